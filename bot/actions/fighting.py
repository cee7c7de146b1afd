"""/attack, /cast, /maneuver, /done, /flee and /talk"""

from functools import partial

from discord.app_commands import Range

from bot.chat import fight_panels
from bot.chat.call import Call
from bot.chat.message import Message
from bot.chat.own_panel import act, result_text, show_first_page
from bot.chat.pack_panels import spellbook_panel, whom_panel
from bot.chat.registry import action, split_into
from bot.chat.saved_attack_panels import foes_panel
from bot.words.text import capital, counted
from engine.model import commands
from engine.model.commands import Bait, Luck, ManeuverKind
from engine.views import answers, menus, recipients
from engine.views.menus import Menu, MenuKind
from engine.views.moments import pack_moment
from engine.views.saved_attacks import foes
from engine.views.sheet import sheet

_THEN = "Where to move afterwards: away, cover, or a cell"


async def _menu(call: Call, kind: MenuKind, spell: str = "") -> Menu:
    return await call.ask(partial(menus.menu, kind=kind, spell=spell))


async def _monsters(call: Call) -> list[tuple[str, str]]:
    known = await call.ask(menus.repertoire)
    return [(f"{name} · {counted(cells, 'cell')}", name) for name, cells in known.monsters]


async def creatures(call: Call) -> list[tuple[str, str]]:
    friends = (await call.ask(menus.repertoire)).friends
    return [*await _monsters(call), *((name, name) for name in friends)]


async def _weapons(call: Call) -> list[tuple[str, str]]:
    return [(capital(name), name) for name in (await call.ask(menus.repertoire)).weapons]


async def spell_names(call: Call) -> list[tuple[str, str]]:
    spells = (await call.ask(menus.repertoire)).spells
    return [
        (f"{capital(s.name)} ({s.price or f'{s.cost} {s.pool}'}): {s.about}", s.name)
        for s in spells
    ]


async def _afterwards(call: Call) -> list[tuple[str, str]]:
    return [(capital(where), where) for where in ("away", "cover", "high ground")]


@action(
    "attack",
    "Walk into reach and strike or shoot; or start a fight",
    who="player",
    options={
        "target": "Its name or label; by default you are shown a list",
        "weapon": "By default whichever promises most",
        "then": _THEN,
        "luck": "Under the GM's own rules: roll two dice, and keep one",
        "keep_turn": "Under the GM's own rules: the attack does not end your turn",
    },
    complete={"target": _monsters, "weapon": _weapons, "then": _afterwards},
    buttons={"targets": lambda _: {}},
)
async def attack(
    call: Call,
    target: str = "",
    weapon: str = "",
    then: str = "",
    luck: Luck = "plain",
    keep_turn: bool = False,
) -> Message | None:
    if not (target or weapon) and (await call.ask(answers.standing)).fighting:
        if not (await call.ask(answers.rules_of)).runs("attacks"):
            return foes_panel(call.game_id, await call.ask(menus.own_turn), await call.ask(foes))
        shown = await _menu(call, "attacks")
        return fight_panels.targets_panel(call.game_id, shown)
    command = commands.Attack(
        user=call.user, target=target, weapon=weapon, then=then, luck=luck, keep_turn=keep_turn
    )
    return await act(call, command)


@action(
    "cast",
    "Cast a spell, or use one of your class's abilities",
    who="player",
    options={
        "spell": "By default you are shown a list",
        "target": "A creature, several with commas, or a cell for an area; by default the best",
        "then": _THEN,
        "slot": "Where the rules have slots: its level; by default the lowest that will do",
    },
    complete={"spell": spell_names, "target": creatures, "then": _afterwards},
    buttons={"spells": lambda _: {}},
)
async def cast(
    call: Call,
    spell: str = "",
    target: str = "",
    then: str = "",
    slot: Range[int, 1, 9] | None = None,
) -> Message | None:
    if spell:
        spell += f", level {slot}" if slot else ""
        return await act(call, commands.Cast(user=call.user, spell=spell, target=target, then=then))
    if not (await call.ask(answers.standing)).fighting:
        own, known = await call.ask(menus.own_turn), await call.ask(sheet)
        return spellbook_panel(call.game_id, own, known)
    shown = await _menu(call, "spells")
    return fight_panels.spells_panel(call.game_id, shown)


@action(
    "spell",
    "Choose the target of one spell",
    who="player",
    slash=False,
    buttons={"spell": lambda spell: {"spell": spell}},
)
async def spell_targets(call: Call, spell: str) -> Message:
    shown = await _menu(call, "spells", spell)
    return fight_panels.spell_targets_panel(call.game_id, shown, spell)


async def _preparable(call: Call) -> list[tuple[str, str]]:
    spells = await call.ask(menus.preparable)
    return [(f"{capital(s.name)} (level {s.level}): {s.about}", s.name) for s in spells]


async def _prepared(call: Call) -> list[tuple[str, str]]:
    return [(capital(name), name) for name in await call.ask(menus.prepared)]


@action(
    "prepare",
    "Where the rules have prepared spells: change one of yours, between fights",
    who="player",
    options={"spell": "One of your class's", "instead_of": "The one to put aside"},
    complete={"spell": _preparable, "instead_of": _prepared},
)
async def prepare(call: Call, spell: str, instead_of: str) -> Message:
    await call.play(commands.Prepare(user=call.user, spell=spell, instead_of=instead_of))
    return await show_first_page(call, result_text(call.witnessed))


@action("turn", "Your panel", who="player", slash=False, buttons={"turn": lambda _: {}})
async def show_turn(call: Call) -> Message:
    return await show_first_page(call)


@action(
    "invoke",
    "Cast on a friend, between fights",
    who="player",
    slash=False,
    buttons={"invoke": lambda spell: {"spell": spell}, "grant": split_into("target", "spell")},
)
async def invoke(call: Call, spell: str, target: str = "") -> Message | None:
    if not target:
        found = await call.ask(partial(recipients.for_spell, typed=spell))
        if found.needs_asking:
            own = await call.ask(menus.own_turn)
            return whom_panel(call.game_id, own, "grant", found, back="spells")
    command = commands.Cast(user=call.user, spell=spell, target=target)
    return await act(call, command, moment=pack_moment)


@action(
    "maneuver",
    "Dash, grapple, bash, trip, disarm, overrun, tumble, jump, or call for surrender",
    who="player",
    options={
        "kind": "By default you are shown a list",
        "target": "A foe; or a cell, to tumble or jump to",
    },
    complete={"target": _monsters},
    buttons={"maneuvers": lambda _: {}},
)
async def maneuver(
    call: Call, kind: ManeuverKind | None = None, target: str = ""
) -> Message | None:
    if kind:
        return await act(call, commands.Maneuver(user=call.user, kind=kind, target=target))
    shown = await _menu(call, "maneuvers")
    return fight_panels.maneuvers_panel(call.game_id, shown)


@action(
    "moves",
    "Where you can move",
    who="player",
    slash=False,
    buttons={"moves": lambda when: {"ahead": when == "ahead"}},
)
async def moves(call: Call, ahead: bool = False) -> Message:
    shown = await call.ask(partial(menus.menu, kind="moves", ahead=ahead))
    return await fight_panels.moves_panel(call.game_id, shown)


@action("done", "End your turn, on guard if you have not attacked", who="player")
async def done(call: Call) -> Message | None:
    return await act(call, commands.Done(user=call.user))


@action("escapes", "Ways to flee", who="player", slash=False, buttons={"escapes": lambda _: {}})
async def escapes(call: Call) -> Message:
    shown = await _menu(call, "escapes")
    return fight_panels.escapes_panel(call.game_id, shown)


@action(
    "flee",
    "Run from a fight, with the whole party",
    who="player",
    options={"bait": "Something to drop behind you"},
)
async def flee(call: Call, bait: Bait | None = None) -> Message | None:
    return await act(call, commands.Flee(user=call.user, bait=bait))


@action(
    "talk",
    "Parley with the creatures in sight, or question prisoners",
    who="player",
    options={"gift": "Give them what they want, or food to a beast"},
)
async def talk(call: Call, gift: bool = False) -> None:
    await call.play(commands.Talk(user=call.user, gift=gift))
