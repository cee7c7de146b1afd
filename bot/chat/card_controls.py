"""A card's buttons and menu. What does not fit on a phone as a button goes in the menu."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import partial
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.ids import MENU, ComponentId, Target
from bot.chat.message import Item, button, menu, phone_lines, phone_rows, rows
from bot.words.offers import offer_label
from bot.words.places import exit_label
from bot.words.text import capital, clip, listed
from engine.base.grid import distance
from engine.catalog.catalog import Catalog
from engine.queries.actions.verbs import SEPARATOR
from engine.rules import RULESETS
from engine.views.scene import SceneView

MOST_BUTTONS = 9
_MOST_ROWS = 4
_MOST_ROWS_IN_A_FIGHT = 3  # whose status is longer
_MOST_IN_A_MENU = 25
_LAST_ROW = 2
_LONGEST_FOE = 13  # a longer name would leave no room for two on a row
_URGENT = {
    "tend": ButtonStyle.danger,
    "rescue": ButtonStyle.danger,
    "clear": ButtonStyle.danger,
    "approach": ButtonStyle.danger,
    "avoid": ButtonStyle.primary,
    "fight": ButtonStyle.danger,
}


class _Rank(IntEnum):
    """Which controls keep their buttons when there are too many."""

    ALWAYS = auto()
    URGENT = auto()
    USEFUL = auto()
    HANDY = auto()
    SPARE = auto()
    FIRST_IN_THE_MENU = auto()
    MENU = auto()


class _Control(NamedTuple):
    label: str
    verb: str
    argument: str = ""
    rank: _Rank = _Rank.MENU
    style: ButtonStyle = ButtonStyle.secondary
    # A fight's card changes under the players' fingers, so each kind of button keeps to its row.
    row: int = 0


# The lists that these open are private, since each player's choices differ.
_BLOWS = (
    _Control("✨ Best move", "best", rank=_Rank.ALWAYS, style=ButtonStyle.success),
    _Control("Attack…", "targets", rank=_Rank.ALWAYS, style=ButtonStyle.primary),
    _Control("Cast…", "spells", rank=_Rank.URGENT, style=ButtonStyle.primary),
)
_ROLLS = (
    _Control("🎲 Roll", "dice", rank=_Rank.ALWAYS, style=ButtonStyle.success),
    _Control("Advantage or bonus…", "dicewith", rank=_Rank.URGENT),
)


def controls(game_id: int, view: SceneView) -> list[Item]:
    if view.ended:
        return _ending(game_id, view)
    if not view.party:
        return _lobby(game_id, view)
    settling = view.ballot and view.ballot.group == view.group
    if (view.gm and view.gm.held) or (settling and not view.round):
        # The group is going nowhere until this is settled.
        wanted = [*_ballot(view), *_utilities(view)]
    elif view.round and view.gm and view.gm.table_rolls:
        wanted = [
            *_own_fight(view),
            *_in_row(1, _strikes(view, "foe")),
            *_in_row(2, _utilities(view)),
            *_sundries(view),
        ]
    elif view.round:
        wanted = [
            *_BLOWS,
            *_in_row(1, _ballot(view), _openings(view)),
            *_in_row(2, _tricks(view)),
            *_in_row(3, _footwork(view), _utilities(view)),
            *_sundries(view),
        ]
    elif parley := list(_parley(view)):
        rest = _in_the_menu(_exploring(view))
        wanted = [*_ballot(view), *parley, *rest, *_utilities(view), *_sundries(view)]
    else:
        wanted = [*_ballot(view), *_exploring(view), *_utilities(view), *_sundries(view)]
    wanted = [*_called_roll(view), *wanted, *_own_conditions(view)]
    most_rows = _MOST_ROWS_IN_A_FIGHT if view.round and not view.offers else _MOST_ROWS
    return _lay_out(partial(ComponentId, game_id, view.number), wanted, most_rows)


def _lay_out(target: Target, wanted: list[_Control], most_rows: int) -> list[Item]:
    """Give buttons to the controls of best rank, in their own order, and list the rest."""
    by_row = sorted(wanted, key=lambda each: each.row)
    worthy = list(dict.fromkeys(each for each in by_row if each.rank <= _Rank.SPARE))

    def runs(chosen: set[_Control]) -> Iterator[Iterator[_Control]]:
        return (run for _, run in groupby(filter(chosen.__contains__, worthy), attrgetter("row")))

    def fits(chosen: set[_Control]) -> bool:
        lines = (phone_lines(each.label for each in run) for run in runs(chosen))
        return len(chosen) <= MOST_BUTTONS and sum(map(len, lines)) <= most_rows

    def made(each: _Control) -> Item:
        return button(each.label, target(each.verb, each.argument), each.style)

    chosen: set[_Control] = set()
    for each in sorted(worthy, key=lambda each: each.rank):
        if each.rank is _Rank.ALWAYS or fits(chosen | {each}):
            chosen.add(each)
    shown = [row for run in runs(chosen) for row in phone_rows(map(made, run))]
    rest = sorted((each for each in wanted if each not in chosen), key=lambda each: each.rank)
    options = [(each.label, f"{each.verb}:{each.argument}") for each in rest]
    # The map numbers every exit, so a player must be told where those with no button are.
    ways = [each.argument for each in rest if each.verb == "go" and each.argument.isdecimal()]
    title = f"More… (and {'exits' if ways[1:] else 'exit'} {listed(ways)})" if ways else "More…"
    return [*shown, menu(target(MENU), title, options)] if options else shown


def _in_row(row: int, *controls: Iterable[_Control]) -> list[_Control]:
    return [each._replace(row=row) for each in chain(*controls)]


def _ending(game_id: int, view: SceneView) -> list[Item]:
    target = partial(ComponentId, game_id, 0)
    buttons = []
    if view.can_go_on:
        buttons.append(button("On to a new dungeon", target("onward"), ButtonStyle.success))
    if view.defeated:
        buttons.append(button("Play again", target("again"), ButtonStyle.success))
    levels = view.reckoning.levels[:_MOST_IN_A_MENU] if view.reckoning else ()
    maps = [(name, f"revealed:{number}") for number, name in enumerate(levels)]
    # After a win, the card itself shows one of the levels.
    unshown = maps if view.defeated else maps[1:]
    others = [menu(target(MENU), "See what you missed on…", maps)] if unshown else []
    return [*rows(buttons), *others]


def _lobby(game_id: int, view: SceneView) -> list[Item]:
    target = partial(ComponentId, game_id, 0)
    join = button("Join", ComponentId(game_id, view.number, "join"), ButtonStyle.success)
    others = [button("GM", target("panel"))] if view.gm else []
    others.append(button("?", target("explain")))
    own = [
        button("Join with a file…", target("joinfile"), ButtonStyle.primary),
        button("My characters", target("choose")),
    ]
    brought = rows(own) if RULESETS[view.rules].takes_sheets else []
    if view.gm and view.gm.table_rolls:
        return [*rows([join, button("Join as…", target("enrol")), *others]), *brought]
    characters = character_menu(game_id, RULESETS[view.rules].catalog, "Or choose your character…")
    return [*rows([join, *others]), *brought, characters]


def character_menu(game_id: int, catalog: Catalog, title: str) -> Item:
    """The ready-made characters, then rolled ones, then each class in the other ancestries."""
    choices = catalog.callings.items()
    picks = [(f"{capital(row.name)} ({row.ancestry})", f"join:{key}") for key, row in choices]
    picks += [(f"Roll a {row.name}", f"roll:{key}") for key, row in choices]
    if len(picks) + len(choices) > _MOST_IN_A_MENU:
        # There is no room for the other ancestries, which `/join` still offers.
        return menu(ComponentId(game_id, 0, MENU), title, picks)
    picks += [
        (f"{capital(ancestry)} {row.name}", f"join:{key}{SEPARATOR}{ancestry}")
        for key, row in choices
        for ancestry in catalog.ancestries
        if ancestry != row.ancestry
    ]
    return menu(ComponentId(game_id, 0, MENU), title, picks)


def _ballot(view: SceneView) -> Iterator[_Control]:
    if view.ballot and not (view.gm and view.gm.held):
        number = str(view.ballot.number)
        yield _Control("Agree", "agree", number, _Rank.ALWAYS, ButtonStyle.success)
        yield _Control("Object", "object", number, _Rank.ALWAYS, ButtonStyle.danger)


def roll_buttons(target: Target) -> list[Item]:
    """Build the buttons for a called roll, for a ping or a panel."""
    return [button(each.label, target(each.verb), each.style) for each in _ROLLS]


def _called_roll(view: SceneView) -> list[_Control]:
    if not view.rolls:
        return []
    # In a fight they have the last row, so that the buttons above keep their places.
    return _in_row(_LAST_ROW if view.round else 0, _ROLLS)


def _own_conditions(view: SceneView) -> Iterator[_Control]:
    if not RULESETS[view.rules].runs("conditions"):
        yield _Control("Conditions…", "conditions", rank=_Rank.FIRST_IN_THE_MENU)


def _parley(view: SceneView) -> Iterator[_Control]:
    """While one is open its choices have the buttons, and all else is in the menu."""
    for offer in view.offers:
        if offer.verb == "parley":
            safe = ButtonStyle.secondary if offer.target == "leave" else ButtonStyle.primary
            style = (
                ButtonStyle.success if offer.advised else ButtonStyle.danger if offer.risk else safe
            )
            yield _Control(offer_label(offer), offer.verb, offer.target, _Rank.ALWAYS, style)


def _in_the_menu(controls: Iterable[_Control]) -> Iterator[_Control]:
    others = (each for each in controls if each.verb != "parley")
    return (each._replace(rank=_Rank.FIRST_IN_THE_MENU) for each in others)


def _exploring(view: SceneView) -> Iterator[_Control]:
    # A way back gives place to something to do, unless there is no way on.
    way_back = _Rank.HANDY if any(way.fresh for way in view.exits) else _Rank.USEFUL
    for way in view.exits:
        rank = _Rank.URGENT if way.fresh and not way.remote else _Rank.USEFUL
        style = ButtonStyle.primary if way.fresh else ButtonStyle.secondary
        yield _Control(
            exit_label(way), "go", str(way.number), rank if way.fresh else way_back, style
        )
    spent = view.is_spent and not view.gm  # a human GM may have more to show
    for offer in view.offers:
        if offer.prominent or (spent and offer.verb == "town"):
            usual = _URGENT.get(offer.verb, ButtonStyle.secondary)
            style = ButtonStyle.success if offer.advised else usual
            rank = _Rank.USEFUL if style is ButtonStyle.secondary else _Rank.URGENT
            yield _Control(offer_label(offer), offer.verb, offer.target, rank, style)
    if view.map and any(not member.in_town for member in view.elsewhere):
        yield _Control("Regroup", "regroup", rank=_Rank.USEFUL)
    if view.map is None and not view.party[0].on_the_road:
        yield _Control("Shop…", "shop", rank=_Rank.URGENT)
    if view.can_finish:
        # Green is for what a careful party would do now, and it would take the loot first.
        loot = any(offer.verb == "take" for offer in view.offers)
        style = ButtonStyle.secondary if loot else ButtonStyle.success
        yield _Control("Finish", "finish", rank=_Rank.ALWAYS, style=style)


def _openings(view: SceneView) -> Iterator[_Control]:
    """Yield what this moment of a fight calls for."""
    dying = [member for member in view.party if "dying" in member.conditions]
    for one in dying[:2]:
        label = f"🩸 Help {clip(one.name, 10)}"
        yield _Control(label, "aid", f"@{one.label}", _Rank.URGENT, ButtonStyle.success)
    if view.can_mop_up and not view.ballot:
        yield _Control("Finish it by orders", "mop", rank=_Rank.USEFUL)
    if any(omen.in_the_way for omen in view.omens):
        yield _Control("Get clear", "go", "clear", _Rank.URGENT, ButtonStyle.primary)
    crowded = dying or view.omens or view.can_mop_up or view.ballot or view.lesson == "flee"
    yield from _strikes(view, "attack", crowded=bool(crowded))
    if view.lesson == "flee":
        # The card's hint names this button, so it must not be left in the menu.
        yield _Control("Flee…", "escapes", rank=_Rank.ALWAYS, style=ButtonStyle.danger)


def _tricks(view: SceneView) -> Iterator[_Control]:
    """Yield what the room has to use. Only the first is worth a row of the card."""
    for place, offer in enumerate(view.offers):
        rank = _Rank.FIRST_IN_THE_MENU if place else _Rank.USEFUL
        yield _Control(offer_label(offer), offer.verb, offer.target, rank)


def _strikes(view: SceneView, verb: str, *, crowded: bool = False) -> Iterator[_Control]:
    """Yield the three nearest foes: by name if there is room, and otherwise by label."""
    foes = [monster for monster in view.monsters if monster.foe]
    foes.sort(key=lambda foe: min(distance(foe.cell, member.cell) for member in view.party))
    short = len(foes) <= 2 and all(len(foe.name) <= _LONGEST_FOE for foe in foes)
    for place, foe in enumerate(foes[:3]):
        rank = _Rank.HANDY if place else _Rank.USEFUL
        label = f"⚔️ {foe.name if short and not crowded else foe.label}"
        yield _Control(label, verb, f"@{foe.label}", rank, ButtonStyle.danger)


def _footwork(view: SceneView) -> Iterator[_Control]:
    yield _Control("Done", "done", rank=_Rank.ALWAYS)
    yield _Control("Move…", "moves", rank=_Rank.URGENT)
    yield _Control("Tactics…", "maneuvers", rank=_Rank.SPARE)
    if view.lesson != "flee":
        yield _Control("Flee…", "escapes", rank=_Rank.SPARE)


def _own_fight(view: SceneView) -> Iterator[_Control]:
    yield _Control("Attack…", "targets", rank=_Rank.ALWAYS, style=ButtonStyle.primary)
    yield _Control("Move…", "moves", rank=_Rank.ALWAYS, style=ButtonStyle.primary)
    yield _Control("Done", "done", rank=_Rank.ALWAYS, style=ButtonStyle.success)
    yield _Control("HP…", "hp", rank=_Rank.HANDY, row=2)
    if view.gm and view.gm.order:
        # Scores are given as a fight starts, and seldom after.
        rank = _Rank.URGENT if view.round == 1 else _Rank.MENU
        yield _Control("Initiative…", "initiative", rank=rank, row=2)


def _utilities(view: SceneView) -> Iterator[_Control]:
    by_post = bool(view.timing.pace)
    yield _Control("Sheet", "sheet", rank=_Rank.SPARE if view.round else _Rank.URGENT)
    if view.map or view.road:
        yield _Control("Map", "map", rank=_Rank.SPARE)
    if by_post:
        yield _Control("Catch up", "recap", rank=_Rank.SPARE if view.round else _Rank.HANDY)
    yield _Control("Join", "join", rank=_Rank.SPARE if view.round else _Rank.HANDY)
    wanted = _Rank.URGENT if view.gm or view.monsters else _Rank.HANDY
    yield _Control("Do…", "do", rank=_Rank.SPARE if view.round else wanted)
    if view.gm:
        yield _Control("GM", "panel", rank=_Rank.ALWAYS)
    yield _Control("?", "explain", rank=_Rank.ALWAYS)
    if view.map:
        yield _Control("Look", "look")
        yield _Control("Area…", "area")
    if not by_post:
        yield _Control("Catch up", "recap")


def _sundries(view: SceneView) -> Iterator[_Control]:
    """Yield the less usual things to do, so that none of them needs typing."""
    yield _Control("Say…", "say")
    yield _Control("Use or give something from my pack…", "belongings")
    if view.gm and view.gm.table_rolls:
        yield _Control("Numbers: armour, attacks and bonuses…", "numbers")
    if view.round:
        yield _Control("Standing orders and reminders…", "orders")
        return
    if view.road:
        yield _Control("To a cell, or in a direction…", "trek")
    elif view.map:
        yield _Control("Go to a cell or in a direction…", "goto")
    spent = view.is_spent and not view.gm
    rest = [o for o in view.offers if not (o.prominent or (spent and o.verb == "town"))]
    aimed = [offer for offer in rest if offer.target]
    for offer in [
        *(offer for offer in rest if not offer.target),
        *aimed[: 7 if view.map else None],
    ]:
        yield _Control(offer_label(offer), offer.verb, offer.target)
    yield _Control("Standing orders and reminders…", "orders")
    if view.map is None:
        return
    yield _Control("Undo my last step", "undo")
    yield _Control("Join as a character of your choice…", "choose")
    if len(view.party) > 1:
        for way in [way for way in view.exits if way.fresh and way.kind != "journey"][:4]:
            yield _Control(f"Scout alone: {exit_label(way)}", "scout", str(way.number))
    away = [member.name for member in view.elsewhere if not member.in_town]
    for name in dict.fromkeys([*away[:2], *view.rooms]):
        yield _Control(f"Go to {name}", "go", f"@{name}")
