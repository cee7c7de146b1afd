"""The lists in the GM's forms, each with its likeliest choices first."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.chat.call import Call
from bot.chat.condition_picks import SPANS as _SPANS
from bot.chat.condition_picks import USUAL_SPELLS, lasts_choices
from bot.chat.registry import Choice, Pick
from bot.words.gm_screen import state_text
from bot.words.own_sheets import in_brief
from bot.words.places import door_state
from bot.words.text import capital, clip, counted
from engine.base.grid import cell_name, column_name
from engine.catalog.goods import item_kinds, item_names
from engine.catalog.tables import coins, conditions
from engine.queries.conditions import CONCENTRATING
from engine.queries.gm.typed_values import ABILITIES
from engine.views.answers import rules_of
from engine.views.gm import Stats
from engine.views.gm_lists import Lists, lists
from engine.views.npcs import npcs
from engine.views.own_sheets import bestiary

_PARTY, _ALL_MONSTERS = Choice("The whole party", "party"), Choice("Every monster", "monsters")
_USUAL_CONDITIONS = (
    "prone", "poisoned", "frightened", "stunned", "held", "grappled", "blinded", "asleep",
    "unconscious", "dead",
)  # fmt: skip
_USUAL_GOODS = ("xp", "healing potion", "torch")
_HARMS = ("1d4 damage", "1d6 damage", "2d6 damage", "3d6 damage", "prone", "poisoned for 1 hour")
_BOONS = ("heal 1d6", "gain 25 xp", "gain 100 xp", "reveal 6")
_DIFFICULTIES = {5: "trivial", 10: "easy", 15: "fair", 20: "hard", 25: "very hard", 30: "heroic"}
_NEAR_ROOMS, _NEAR_DOORS = 3, 3


def words(values: Iterable[object]) -> list[Choice]:
    return [Choice(capital(str(value)), str(value)) for value in values]


def either(if_so: str, if_not: str) -> Pick:
    """Ask for a `bool` as two named choices, where an empty checkbox would not be clear."""
    return Pick("What to do", [Choice(if_so, "true"), Choice(if_not, "false")], default="true")


def _of_the_level(choose: Callable[[Lists], Iterable[Choice]], label: str) -> Pick:
    async def read(call: Call) -> list[Choice]:
        return list(choose(await call.ask(lists)))

    return Pick(label, read)


def handle(one: Stats) -> str:
    """What is in brackets decides who is meant. The name is for the log, where commas divide."""
    return f"{clip(one.name.replace(',', ''), 50)} ({one.label})"


def _creatures(found: Iterable[Stats]) -> list[Choice]:
    return [
        Choice(f"{one.label} · {capital(one.name)}", handle(one), state_text(one)) for one in found
    ]


def _characters(found: Lists) -> list[Choice]:
    return [*_creatures(found.characters), _PARTY] if found.characters else []


def _monsters(found: Lists) -> list[Choice]:
    return [*_creatures(found.monsters), _ALL_MONSTERS] if found.monsters else []


def _anyone(found: Lists) -> list[Choice]:
    met = [one for one in found.monsters if one.named]
    return [*_creatures(met[:12]), *_characters(found), *_monsters(found)]


def rooms(found: Lists) -> list[Choice]:
    return [
        Choice(
            f"{key} · {name}",
            f"{clip(name, 50)} (key {key})",
            f"{counted(away, 'cell')} away" if away else "The party is here",
        )
        for key, name, away in found.rooms
    ]


def _places(found: Lists) -> list[Choice]:
    met = (one for one in found.monsters if one.named)
    beside = [
        Choice(f"Beside {one.name}", handle(one), f"At {cell_name(one.cell)}")
        for one in (*found.characters, *met)
    ]
    return [*rooms(found)[:_NEAR_ROOMS], *beside, *rooms(found)]


def _doors(found: Lists) -> Iterable[Choice]:
    for cell, side, room, look, hidden in found.doors:
        where, state = f"{cell_name(cell)} {side}", door_state(look)
        label = f"{where} · {room}" if room else where
        yield Choice(label, where, f"Secret, {state}" if hidden else capital(state))


def _lines(middle: int, size: int) -> list[int]:
    """List a level's columns or rows, beginning with the 24 that are around the action."""
    first = max(min(middle - 12, size - 24), 0)
    return [*range(first, size), *range(first)]


def _conditions(found: Lists) -> list[Choice]:
    table = conditions()
    held = (key for one in (*found.characters, *found.monsters) for key in one.conditions)
    present = [table[key].name if key in table else key for key in held if key != "dying"]
    rest = (row.name for key, row in table.items() if not row.untold and key != "dying")
    spells = (f"{CONCENTRATING} on {spell}" for spell in USUAL_SPELLS[1:])
    return words([*present, *_USUAL_CONDITIONS, CONCENTRATING, *rest, *spells])


def _ends(found: Lists) -> list[Choice]:
    everyone = [*found.characters, *(one for one in found.monsters if one.named)]
    casters = [
        (one.name, handle(one), one.concentrating)
        for one in (*found.characters, *found.monsters)
        if one.concentrating
    ]
    return lasts_choices("its", casters, [(one.name, handle(one)) for one in everyone])


async def _bestiary(call: Call) -> list[Choice]:
    level, catalog = (await call.ask(lists)).party_level, await call.catalog()
    own = reversed(await call.ask(bestiary))
    choices = [Choice(each.name, each.name, in_brief(each)) for each in own if each.name]
    for row in sorted(catalog.listed.values(), key=lambda row: abs(row.level - level)):
        rank = "" if catalog.borrowed else f"{row.rating}, "
        choices.append(Choice(capital(row.name), row.name, f"{rank}{row.health} hp, {row.size}"))
    return choices


async def _checks(call: Call) -> list[Choice]:
    skills = [row.name for row in (await call.catalog()).skills.values()]
    own = not (await call.ask(rules_of)).runs("checks")
    others = ("perception", "investigation", "insight", "persuasion") if own else ()
    saves = (f"{ability} save" for ability in ABILITIES)
    return words([*others, *skills, *ABILITIES, *saves])


def _outcomes(label: str, usual: Iterable[str]) -> Pick:
    async def read(call: Call) -> list[Choice]:
        cells = (cell_name(door.cell) for door in (await call.ask(lists)).doors[:_NEAR_DOORS])
        doors = [Choice(f"Open the door at {cell}", f"open {cell}") for cell in cells]
        return [*words(usual), *doors]

    return Pick(label, read, typed=True, blank="Nothing more")


def _changes() -> list[Choice]:
    hurt = [*range(1, 11), 12, 15, 20, "1d4", "1d6", "1d8", "2d6", "3d6"]
    healed = [1, 5, 10, "1d8", "2d8"]
    return [
        *(Choice(f"{amount} damage", str(amount)) for amount in hurt),
        *(Choice(f"Heal {amount}", f"+{amount}") for amount in healed),
        Choice("Down to 0", "=0"),
        *(Choice(f"{amount} damage", str(amount)) for amount in range(11, 62)),
        *(Choice(f"Heal {amount}", f"+{amount}") for amount in range(2, 28)),
    ]


async def _speakers(call: Call) -> list[Choice]:
    met = (one.name for one in (await call.ask(lists)).monsters if one.named)
    return words([*(npc.name for npc in await call.ask(npcs)), *met, "A voice"])


async def _goods(call: Call) -> list[Choice]:
    items = (row.name for row in item_kinds().values() if row.name in item_names())
    return words([*_USUAL_GOODS, *(row.name for row in coins().values()), *items])


ANYONE = replace(_of_the_level(_anyone, "Who"), many=True)
MONSTERS = replace(_of_the_level(_monsters, "Which monsters"), many=True)
CHARACTERS = replace(_of_the_level(_characters, "Who"), many=True)
CHARACTER = _of_the_level(lambda found: _creatures(found.characters), "Which character")
LISTENER = _of_the_level(lambda found: words(one.name for one in found.characters), "To")
SPEAKER = Pick("Who speaks", _speakers, typed=True)
ROOM = replace(_of_the_level(rooms, "Which room"), typed=True)
PLACE = replace(_of_the_level(_places, "Where"), typed=True)
DOOR = _of_the_level(_doors, "Which door")
COLUMN = _of_the_level(lambda f: words(map(column_name, _lines(f.centre[0], f.size[0]))), "Column")
ROW = _of_the_level(lambda f: words(y + 1 for y in _lines(f.centre[1], f.size[1])), "Row")
CONDITION = replace(_of_the_level(_conditions, "Condition"), typed=True)
LASTS = replace(_of_the_level(_ends, "For how long"), many=True, typed=True, blank="Until lifted")
CREATURE = Pick("Creature", _bestiary, typed=True)
GOODS = Pick("What", _goods, typed=True)
CHECK = Pick("Check", _checks, typed=True)
DIFFICULTY = Pick(
    "Difficulty",
    [Choice(str(n), str(n), capital(_DIFFICULTIES.get(n, ""))) for n in (5, *range(8, 26), 30)],
    typed=True,
    default="15",
)
SUCCESS = _outcomes("On a success", _BOONS)
FAILURE = _outcomes("On a failure", _HARMS)
CHANGE = Pick("Damage or healing", _changes(), typed=True)
SPANS = words(_SPANS)
