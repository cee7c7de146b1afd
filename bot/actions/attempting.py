"""/do, and the page that shows what is at stake in a stunt."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle, ui

from bot.chat.call import Call
from bot.chat.ids import ComponentId
from bot.chat.message import Item, Message, button, notice, phone_rows, section
from bot.chat.own_panel import page, result_text
from bot.chat.registry import Form, action, split_into
from bot.narrator.asking import consult
from bot.words.attempts import option_label, stakes_text
from bot.words.text import plain, strong
from engine.model import commands
from engine.queries.actions.verbs import SEPARATOR, command_for
from engine.queries.attempts.words import deeds_in
from engine.queries.meanings.option import Option
from engine.views import answers
from engine.views.attempts import Understood, attempt, weighed
from engine.views.menus import own_turn

_UNSURE = "I am not sure what you mean. Is it one of these?"
_LOST = (
    "I can't see how to make that work here, so nothing has happened. You could look closely at "
    "something, talk, distract, frighten, hide, climb, throw, tip over, burn or barricade."
)
# A screen reader tells buttons apart by their labels alone.
_TRIES = ("Try it", "Try the second", "Try the third", "Try the fourth", "Try the fifth")
_LOOKING = {"examine", "search", "read"}


@action(
    "do",
    "Try something in your own words",
    who="player",
    options={"text": "What you try"},
    forms={"do": Form("What do you try?", {"text": "tip the table over on the goblins"})},
)
async def do(call: Call, text: str) -> Message | None:
    if not (await call.ask(answers.standing)).bot_runs_it:
        await call.play(commands.Do(user=call.user, text=text), any_scene=True)
        return None if call.source else notice("The GM has been asked. You can play on meanwhile.")
    understood = await consult(call, await call.ask(partial(attempt, text=text)))
    message = await _answer(call, understood)
    if message and understood.read_by:
        # Somebody who joined after the narrator was turned on has seen no announcement.
        note: Item = ui.TextDisplay(f"-# 🤖 Your words went to {plain(understood.read_by)}.")
        return replace(message, items=[*message.items, note])
    return message


async def _answer(call: Call, understood: Understood) -> Message | None:
    sure, others, play_acting, _ = understood.reading
    if play_acting:
        act = commands.Act(user=call.user, text=understood.text, reply=understood.reply)
        # A reply is the listener's, who may have gone while the model was thinking.
        await call.play(act, any_scene=True, scene=understood.scene if act.reply else None)
        return await _after(call, understood, others)
    if sure and sure.harmless:
        await call.play(command_of(call.user, sure, understood.text), scene=understood.scene)
        return await _after(call, understood, others)
    if sure:
        return await _offer(call, understood.scene, [sure, *others])
    whole = ComponentId(call.game_id, understood.scene, "act", understood.text)
    acting = [button("Just act it out", whole)] if ComponentId.parse(str(whole)) == whole else []
    return await _offer(call, understood.scene, others, _UNSURE if others else _LOST, *acting)


def command_of(user: int, option: Option, text: str) -> commands.Command:
    if option.verb == "study" and (text.endswith("?") or deeds_in(text) - _LOOKING):
        # Whatever is done with the thing is told in the player's own words.
        return commands.Study(user=user, on=option.argument, text=text)
    if option.verb == "stunt":
        deed, on = option.argument.split(SEPARATOR, 1)
        return commands.Stunt(user=user, deed=deed, on=on, text=text)
    return command_for(option.verb, option.argument, user)


async def _after(call: Call, understood: Understood, others: list[Option]) -> Message | None:
    """Tell the result, with the other readings for as long as the scene is the same."""
    told = result_text(call.witnessed)
    if not (await call.ask(answers.standing, ended=True)).playing or not told:
        return None
    own = await call.ask(own_turn)
    body = _choices(call, own.scene, others, own.fighting) if own.scene == understood.scene else []
    return page(call.game_id, own, body, result=told, headed=False, back=None)


async def _offer(
    call: Call, scene: int, options: list[Option], lead: str = "", *more: Item
) -> Message:
    own = await call.ask(own_turn)
    body: list[Item] = [ui.TextDisplay(lead)] if lead else []
    body += _choices(call, scene, options, own.fighting)
    return page(call.game_id, own, body, *more, back=None)


def _choices(call: Call, scene: int, options: list[Option], fighting: bool) -> list[Item]:
    """One that has stakes gets a paragraph, and the rest only a button."""
    paragraphs: list[Item] = []
    buttons = []
    distinct = {option_label(option): option for option in reversed(options)}
    for place, option in enumerate(each for each in options if each in distinct.values()):
        target, label = (
            ComponentId(call.game_id, scene, option.verb, option.argument),
            option_label(option),
        )
        style = ButtonStyle.secondary if place else ButtonStyle.primary
        if option.stakes:
            text = f"{strong(label)}\n{stakes_text(option.stakes, in_a_fight=fighting)}"
            paragraphs.append(section(text, button(_TRIES[len(paragraphs)], target, style)))
        else:
            buttons.append(button(label, target, style))
    first_is_plain = bool(options) and not options[0].stakes
    return (
        [*phone_rows(buttons), *paragraphs]
        if first_is_plain
        else [*paragraphs, *phone_rows(buttons)]
    )


@action(
    "weigh",
    "See a stunt's check and stakes",
    who="player",
    slash=False,
    buttons={"weigh": split_into("deed", "on")},
)
async def weigh(call: Call, deed: str, on: str) -> Message:
    scene, stunt = await call.ask(partial(weighed, deed=deed, on=on))
    option = Option("stunt", f"{deed}{SEPARATOR}{on}", stunt, {}, stakes=stunt)
    return await _offer(call, scene, [option])
