"""A player's one private panel: what every page of it shares, and its first page."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import takewhile

import discord
from discord import ButtonStyle, ui

from bot.chat.call import Call
from bot.chat.card_controls import roll_buttons
from bot.chat.gm_panels import gm_screen
from bot.chat.ids import ComponentId, Target
from bot.chat.message import Item, Message, button, in_place, notice, phone_rows
from bot.chat.queue_controls import queue_buttons, queue_items
from bot.words.narration import narrate
from bot.words.sheet import counters_text
from bot.words.text import capital, clip, counted, last_lines, listed, strong
from engine.base.refusals import Refusal
from engine.model.commands import Command
from engine.model.events import Event, MonstersAct
from engine.views.answers import View
from engine.views.menus import OwnTurn, own_turn

# Each page's first component has this number, by which a tapped message is known for the panel.
_MARK = 1000
_LONGEST_RESULT = 900


def page(
    game_id: int,
    own: OwnTurn,
    body: Iterable[Item],
    *buttons: Item,
    result: str = "",
    back: str | None = "turn",
    picture: bytes | None = None,
    headed: bool = True,
) -> Message:
    """Build a page: the result of the last tap, who the player is, the body, and a way back."""
    top: list[Item] = (
        [ui.Container(ui.TextDisplay(clip(result, _LONGEST_RESULT)))] if result else []
    )
    top += [ui.TextDisplay(_heading(own))] if headed else []
    way_back = [button("Back", ComponentId(game_id, 0, back))] if back else []
    items = [*top, *body, *phone_rows([*way_back, *buttons])]
    items[0].id = _MARK
    return Message(items, picture, in_place=True)


def is_own_panel(message: discord.Message | None) -> bool:
    first = message.components[0] if message and message.components else None
    return isinstance(first, discord.TextDisplay | discord.Container) and first.id == _MARK


def _heading(own: OwnTurn) -> str:
    pools = [f"{pool} {have}/{most}" for pool, (have, most) in own.pools.items()]
    counters = {name: count for name, count in own.counters.items() if name != "hit dice"}
    pools += counters_text(counters)
    left = ""
    if own.fighting and own.able and not own.table_rolls:
        parts = [counted(own.actions, "action")] if own.actions or not own.more else []
        turn = f"{listed([*parts, *own.more, counted(own.cells, 'cell')])} of movement left"
        left = f": {turn if own.actions or own.cells or own.more else 'your turn is over'}"
    small_print = f"\n-# {capital(' · '.join(pools))}" if pools else ""
    return f"{strong(own.name)}{left}{small_print}"


def first_page(game_id: int, own: OwnTurn, result: str = "") -> Message:
    target = partial(ComponentId, game_id, own.scene)
    buttons = roll_buttons(target) if own.owes_a_roll else []
    buttons += _turn_buttons(target, own) if own.fighting else []
    if own.table_rolls:
        buttons.append(button("HP…", target("hp")))
    if own.table_rolls and not own.fighting:
        buttons.append(button("Numbers…", target("numbers")))
    if own.keeps_conditions:
        buttons.append(button("Conditions…", target("conditions")))
    if own.can_shop:
        buttons.append(button("Shop…", target("shop"), ButtonStyle.primary))
    if own.casts and not (own.fighting or own.can_shop):
        buttons.append(button("Cast…", target("spells"), ButtonStyle.primary))
    if own.on_a_map:
        buttons.append(button("Area…", target("area")))
    if not own.waiting:
        # Out of turn nothing in it can be used, and the queue's controls need the room.
        buttons.append(button("Pack", target("belongings")))
    buttons += [
        button("Sheet", target("sheet")),
        button("GM", target("panel")) if own.for_gm else button("Orders…", target("orders")),
        *queue_buttons(target, own),
    ]
    if not own.fighting:
        buttons.append(button("Undo my last step", target("undo")))
    return page(game_id, own, queue_items(target, own), *buttons, result=result, back=None)


def _turn_buttons(target: Target, own: OwnTurn) -> Iterator[Item]:
    if own.table_rolls:
        yield button("Attack…", target("targets"), ButtonStyle.primary)
        yield button("Move…", target("moves"), ButtonStyle.primary)
        yield button("Done", target("done"), ButtonStyle.success)
        return
    if own.actions or own.more:
        yield button("✨ Best move", target("best"), ButtonStyle.success)
        yield button("Attack…", target("targets"), ButtonStyle.primary)
        yield button("Cast…", target("spells"), ButtonStyle.primary)
        yield button("Tactics…", target("maneuvers"))
    if own.actions or own.cells or own.more:
        yield button("Move…", target("moves"))
        yield button("Done", target("done"))
    yield button("Flee…", target("escapes"))


def result_text(happened: Sequence[Event]) -> str:
    """Tell what a player's own move did. What the monsters did next is left to the card."""
    own = list(takewhile(lambda event: not isinstance(event, MonstersAct), happened))
    lines = narrate(own)
    if len(own) < len(happened):
        lines.append("-# That ended the round. The card tells what the monsters did.")
    return last_lines(lines, _LONGEST_RESULT)


async def show_first_page(call: Call, result: str = "", *, moved: bool = False) -> Message:
    """Show the panel's first page or, to a player whose character is gone, only the `result`.

    A GM who has `moved` a player's character to the end of its turn gets their own screen back.
    """
    try:
        own = await call.ask(own_turn)
    except Refusal:
        if not result:
            raise
        return in_place(notice(result))
    if moved and own.for_gm and own.waiting:
        return await gm_screen(call, result)
    return first_page(call.game_id, own, result)


async def act(call: Call, command: Command, *, moment: View[int] | None = None) -> Message | None:
    """Play a move, and show its result where the player is looking.

    That is the card, if they tapped the card. Whoever typed a command in a fight may have scrolled
    past the card, which changes in place, so they are shown the panel.
    """
    call.count_once()
    await call.play(command, moment=moment)
    if call.from_a_panel:
        told = result_text(call.witnessed) or "The card shows it."
        return await show_first_page(call, told, moved=True)
    if call.source is None and call.in_a_fight and (result := result_text(call.witnessed)):
        return await show_first_page(call, result)
    return None
