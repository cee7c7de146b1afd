"""The buttons and the menu of the GM's screen, with the likeliest next move first."""

from collections.abc import Iterator
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.card_controls import MOST_BUTTONS
from bot.chat.ids import MENU, Target
from bot.chat.message import Item, button, menu, phone_rows
from bot.words.gm_screen import state_text
from bot.words.riders import results_text
from bot.words.saved_numbers import attack_facts
from bot.words.text import capital, clip
from engine.queries.actions.verbs import SEPARATOR, without_separator
from engine.views.gm import Desk

_MOST_IN_A_MENU = 25


class Control(NamedTuple):
    label: str
    verb: str
    argument: str = ""
    style: ButtonStyle = ButtonStyle.secondary


# By verb, in the menu's order.
_TOOLS = {
    "narrate": "Narrate…", "voice": "Speak as…", "confide": "Whisper…", "check": "Check…",
    "spawn": "Spawn…", "shift": "Move…", "tocell": "Move to a cell…", "wound": "HP…",
    "area": "Area…", "mark": "Condition…", "arm": "Numbers…",
    "bestow": "Give…", "setdoor": "Door…", "unfog": "Reveal…",
    "veil": "Hide or show…", "banish": "Remove…", "control": "Play monsters…",
    "takeover": "Take over a character…",
    "rank": "Initiative…", "waylay": "Encounter…", "place": "Place…", "weather": "Weather…",
    "handout": "Handout…",
    "elapse": "Pass time…", "stats": "Creature…", "key": "Room key", "plan": "Whole map",
    "sight": "Players' map", "log": "Log", "rewind": "Undo…", "redo": "Redo…",
    "creature": "Your own creatures",
}  # fmt: skip
_INSIDE = (
    "spawn", "shift", "tocell", "setdoor", "unfog", "veil", "banish", "control", "rank", "plan",
    "area",
)  # fmt: skip
_OUTSIDE = ("waylay", "place", "weather")
_NEED_PLAYERS = ("narrate", "voice", "confide", "handout", "check", "bestow", "elapse", "sight")


def controls(target: Target, desk: Desk) -> list[Item]:
    buttons = [*_awaited(desk), *_usual(desk)][:MOST_BUTTONS]
    if not desk.quarry:
        return [*_rows(target, buttons), _tool_menu(target, desk, buttons)]
    # The one menu is taken by the first monster still to move. The next screen has the next one's.
    monster = desk.to_move[0]
    options = [
        (one.name, f"hunt:@{one.label}{SEPARATOR}{monster}", state_text(one)) for one in desk.quarry
    ]
    ways = {each.name: attack_facts(each) for each in desk.weapons if len(desk.weapons) > 1}
    ways |= {each.name: results_text(each) for each in desk.powers}
    attacker = without_separator(monster)
    options += [
        (
            f"{one.name}, with {way}",
            f"maul:{SEPARATOR.join([f'@{one.label}', attacker, way])}",
            does,
        )
        for one in desk.quarry
        for way, does in ways.items()
    ]
    quarry = menu(target(MENU), f"{capital(monster)} goes for…", options)
    return [quarry, *_rows(target, [*buttons[: MOST_BUTTONS - 1], Control("More…", "tools")])]


def _rows(target: Target, buttons: list[Control]) -> list[Item]:
    return phone_rows(button(c.label, target(c.verb, c.argument), c.style) for c in buttons)


def _tool_options(desk: Desk, shown: list[Control]) -> list[tuple[str, str]]:
    left_out = {*(_INSIDE if desk.outside else _OUTSIDE), *(each.verb for each in shown)}
    left_out.update(_NEED_PLAYERS if desk.preparing else ())
    left_out.update(["control"] if desk.table_rolls else ["arm"])
    left_out.update(() if desk.ranks else ["rank"])
    left_out.update(() if desk.round else ["takeover"])
    tools = [Control(label, verb) for verb, label in _TOOLS.items()]
    offered = (each for each in (*_fighting(desk), *tools) if each.verb not in left_out)
    return [(each.label, f"{each.verb}:{each.argument}") for each in offered]


def _tool_menu(target: Target, desk: Desk, shown: list[Control]) -> Item:
    options = _tool_options(desk, shown)
    if len(options) >= _MOST_IN_A_MENU:
        options[_MOST_IN_A_MENU - 2 :] = [("Every tool…", "tools:")]
    return menu(target(MENU), "More…", [*options, ("Refresh", "panel:")])


def every_tool(target: Target, desk: Desk) -> list[Item]:
    """List the tools in two menus, since there are more than one would hold."""
    options = [*_tool_options(desk, []), ("Refresh", "panel:")]
    half = len(options) // 2
    return [
        menu(target(MENU, str(number)), f"{part[0][0].rstrip('…')} to {part[-1][0]}", part)
        for number, part in enumerate((options[:half], options[half:]))
    ]


def _awaited(desk: Desk) -> Iterator[Control]:
    if desk.preparing:
        yield Control("Open the table", "unveil", style=ButtonStyle.success)
    if desk.ward:
        yield Control(f"Play {clip(desk.ward, 12)}…", "turn", style=ButtonStyle.primary)
    if desk.holds or desk.gm_phase:
        yield Control("Carry on" if desk.holds else "End my turn", "next", "", ButtonStyle.success)
    if any(hold.trap or hold.effects for hold, _ in desk.holds):
        yield Control("Spring it", "next", "spring", ButtonStyle.danger)
    number = str(desk.rulings[0][0]) if desk.rulings else ""
    if desk.blow:
        yield Control("Hit", "rule", f"{number}{SEPARATOR}yes", ButtonStyle.success)
        yield Control("Half", "rule", f"{number}{SEPARATOR}half", ButtonStyle.primary)
        yield Control("Miss", "rule", f"{number}{SEPARATOR}no", ButtonStyle.danger)
    elif desk.rulings:
        yield Control("Yes", "rule", f"{number}{SEPARATOR}yes", ButtonStyle.success)
        yield Control("No", "rule", f"{number}{SEPARATOR}no", ButtonStyle.danger)
        yield Control("Ask a check…", "rulecheck", number, ButtonStyle.primary)
        yield Control("Reply…", "rulenote", number)
    if any(roll.awaited for roll in desk.rolls):
        yield Control("Roll for them", "rollfor")
    if desk.in_sight and not desk.round:
        yield from _fighting(desk)
    if desk.to_move and (desk.gm_phase or not desk.table_rolls):
        yield Control("Strike…", "strike", style=ButtonStyle.danger)


def _fighting(desk: Desk) -> Iterator[Control]:
    if desk.awaited:
        yield Control("Skip them", "skip")
    if desk.round:
        yield Control("End the fight", "battle")
    elif not (desk.preparing or desk.outside):
        yield Control("Start a fight", "battle", "start", ButtonStyle.danger)


def _usual(desk: Desk) -> Iterator[Control]:
    if desk.preparing:
        yield from _tools("spawn", "setdoor", "key", "plan", "rewind")
    elif desk.round:
        yield from _tools("wound", "shift", "mark", "narrate", "rewind")
        yield from _fighting(desk)
        yield from _tools("check", "spawn")
    elif desk.outside:
        yield from _tools("narrate", "check", "waylay", "weather", "place", "rewind")
    else:
        yield from _tools("narrate", "check", "key", "spawn", "setdoor", "rewind", "wound")
        yield from _tools("unfog", "plan")


def _tools(*verbs: str) -> Iterator[Control]:
    return (Control(_TOOLS[verb], verb) for verb in verbs)
