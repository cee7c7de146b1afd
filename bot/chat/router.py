"""The one path from any interaction to its action: acknowledge, permit, run, answer."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import discord

from bot.chat.access import proven_bar
from bot.chat.call import Call
from bot.chat.courier import Courier
from bot.chat.damaged_games import damage_notice
from bot.chat.disambiguation import WHICH, Questions
from bot.chat.discord_errors import FAILURES, described
from bot.chat.forms import Lists, Resumed, answers, modal, post_form, read_lists, submitted
from bot.chat.gate import admit, perform
from bot.chat.gm_panels import gm_screen
from bot.chat.ids import MENU, PREFIX, ComponentId
from bot.chat.live_screens import Screens
from bot.chat.long_lists import REST, Drafts, unfinished
from bot.chat.message import Message, notice
from bot.chat.refusal_panels import refusal_panel
from bot.chat.registry import VERBS, Action, Completer, Form
from bot.chat.suggestions import Suggestions, narrowed
from bot.chat.upload_forms import OpenUploads
from bot.service.games import AlreadyApplied, GameService
from bot.service.reading import Reader
from bot.store.database import trouble_of
from bot.store.library import Library
from bot.threads import OverBudget
from bot.words.failures import BUSY, CAUSES, OVER_BUDGET, RESTARTING, SAVED, failure_text
from bot.words.refusals import explain
from bot.words.text import points
from bot.words.units import speak_in
from engine.base.refusals import Refusal
from engine.content.problems import BadFile

log = logging.getLogger(__name__)

# This reads an action's options. It is put off until permission is checked, since it may refuse.
Options = Callable[[], Mapping[str, Any]]

T = TypeVar("T")

# Discord allows three seconds for a first response. The rest of them is left for the network.
_FIRST_RESPONSE_WAIT = 1.5
# At shutdown, commands get this many seconds to finish. Docker kills a container after ten.
_GRACE = 6
# This is about half a minute's work. Without a limit, an overloaded bot would run out of memory.
_MOST_IN_FLIGHT = 1000
# These refusals come from the gate, and must not cost the drawing of a map.
_NO_SCREEN = ("gm_only", "too_fast", "overdrawn")
# After these, a post would only be refused again, however it was worded.
_NO_VOICE = ("gm_only", "not_joined")


class Router:
    def __init__(
        self, service: GameService, reader: Reader, courier: Courier, library: Library
    ) -> None:
        self._service = service
        self._reader = reader
        self._courier = courier
        self._library = library
        self._questions = Questions()
        self._drafts = Drafts()
        self._uploads = OpenUploads()
        self.screens = Screens(service)
        self._in_flight: set[asyncio.Future[None]] = set()
        self._late: set[asyncio.Task[Any]] = set()
        self._stopping = False
        self._overloaded = False

    async def finish(self) -> None:
        """Turn new commands away, and let those in flight be committed, posted and answered."""
        self._stopping = True
        self.screens.stop()
        try:
            async with asyncio.timeout(_GRACE):
                if self._in_flight:
                    await asyncio.wait(self._in_flight)
                await self._courier.finish()
        except TimeoutError:
            log.warning("Stopping with work in flight. What is owed goes out at the next start")

    async def on_slash(
        self, action: Action, interaction: discord.Interaction, options: Mapping[str, Any]
    ) -> None:
        call = self._call(interaction)
        found = post_form(action, options)
        form = action.forms[found[0]] if found else None
        has_a_file = any(isinstance(value, discord.Attachment) for value in options.values())
        if found and form and not (has_a_file or options.get(form.upload or form.words)):
            await self._open(action, found[0], call, Resumed(given=found[1]))
        else:
            await self._run(action, call, lambda: options)

    async def on_component(self, interaction: discord.Interaction) -> None:
        """Route a click, menu choice or form by its id alone, so that it works after a restart."""
        data: Mapping[str, Any] = interaction.data or {}
        if not str(data.get("custom_id", "")).startswith(PREFIX):
            return
        source = ComponentId.parse(data["custom_id"])
        if source and source.verb == MENU:
            verb, _, argument = str(next(iter(data.get("values", ())), "")).partition(":")
            source = source._replace(verb=verb, argument=argument)
        resumed = Resumed()
        if source and source.verb == REST:
            source, resumed = self._drafts.resume(interaction.user.id, source)
        action = VERBS.get(source.verb) if source else None
        if source and source.verb == WHICH:
            await self._run_again(self._call(interaction), source.argument)
        elif source is None or action is None:
            unknown = notice("I don't know that button. `/game status` shows the current card.")
            await _reply(self._call(interaction), unknown)
        elif (form := action.forms.get(source.verb)) is None:
            read = partial(action.buttons[source.verb], source.argument)
            await self._run(action, self._call(interaction, source), read)
        elif interaction.type is discord.InteractionType.modal_submit:
            await self._submit(action, form, self._call(interaction, source), data)
        else:
            await self._open(action, source.verb, self._call(interaction, source), resumed)

    async def _submit(
        self, action: Action, form: Form, call: Call, data: Mapping[str, Any]
    ) -> None:
        assert call.source
        given, tapped = submitted(form, data), partial(form.tap, call.source.argument)
        files = {form.upload: await self._uploads.take(data["custom_id"])} if form.upload else {}
        if form.post or form.long:
            # The rate limit refuses before the options are read, and the words must outlast that.
            call.options = {option: ", ".join(values) for option, values in given.items()}
        if unfinished(form, given):
            # This stands in for the handler, so that the rest of a list passes the same gate.
            ask = partial(self._drafts.ask, action, form, given)
            await self._run(replace(action, handler=ask), call, dict)
        else:
            await self._run(action, call, lambda: tapped() | answers(action, form, given) | files)

    async def _run_again(self, call: Call, answer: str) -> None:
        """Run an ambiguous command again, with the meaning that the user has chosen."""
        if again := self._questions.answer(call, answer):
            await self._run(again[0], call, lambda: again[1])
        else:
            await _reply(call, notice("That question is no longer open. Give the command again."))

    async def _open(self, action: Action, verb: str, call: Call, resumed: Resumed) -> None:
        """A form must be the first response, so nothing is acknowledged before it."""
        form = action.forms[verb]

        async def permitted_contents() -> tuple[Lists, Resumed]:
            await admit(action, call)
            lists = await read_lists(action, form, call)
            if form.fill and not resumed.given:
                filled = await form.fill(call)
                return lists, Resumed(given={key: [text] for key, text in filled.items() if text})
            return lists, resumed

        try:
            # If this is late the form opens anyway, with text in place of the game's lists. It
            # then holds no secret, and is checked when sent.
            lists, start = await self._in_time(permitted_contents()) or ({}, resumed)
        except Refusal as refusal:
            if await _acknowledged(action, call):
                await _reply(call, await refusal_panel(call, refusal))
        except Exception as error:
            if await _acknowledged(action, call):
                await _reply(call, await _failure(action, call, error))
        else:
            if not (call.source or call.game_id or action.who == "anyone"):
                # A command's form must name its game, or all that is typed in it would be refused.
                await _reply(call, notice(BUSY))
                return
            source = call.source or ComponentId(call.game_id, 0, verb)
            # The game was read in another task, so this one has yet to learn its units.
            speak_in(call.units)
            shown = modal(action, form, source, lists, start)
            self._uploads.keep(shown, call.interaction.id)
            try:
                await call.open_form(shown)
            except FAILURES as error:
                log.warning("Could not open the form of /%s: %s", action.name, described(error))
            if "values" in (call.interaction.data or {}):
                self.screens.clear_menu(call)

    async def on_autocomplete(
        self, action: Action, completer: Completer, interaction: discord.Interaction, typed: str
    ) -> Suggestions:
        call = self._call(interaction)

        async def suggest() -> Suggestions:
            await admit(action, call)
            return narrowed(await completer(call), typed)

        try:
            return await self._in_time(suggest()) or []
        except Refusal:
            return []
        except Exception:
            # The command itself will say what is wrong.
            log.exception("Could not complete /%s in %s", action.name, interaction.channel_id)
            return []

    async def _in_time(self, work: Coroutine[Any, Any, T]) -> T | None:
        """Await the work, or return None if it would miss Discord's three-second deadline.

        Late work is left to end by itself: cancelled, it would unlock a game that a thread reads.
        """
        task = asyncio.create_task(work)
        await asyncio.wait([task], timeout=_FIRST_RESPONSE_WAIT)
        if task.done():
            return task.result()
        self._late.add(task)
        task.add_done_callback(self._forget_late)
        return None

    def _forget_late(self, task: asyncio.Task[Any]) -> None:
        self._late.remove(task)
        if not task.cancelled() and (error := task.exception()):
            log.info("A read that came too late ended in %s", type(error).__name__)

    def _call(self, interaction: discord.Interaction, source: ComponentId | None = None) -> Call:
        return Call(interaction, self._service, self._reader, self._courier, self._library, source)

    async def _run(self, action: Action, call: Call, read: Options) -> None:
        if self._stopping:
            await _reply(call, notice(RESTARTING))
            return
        if self._is_full():
            await _reply(call, notice(BUSY))
            return
        done = asyncio.get_running_loop().create_future()
        self._in_flight.add(done)
        try:
            await _serve(action, call, read, self._questions, self._drafts, self.screens)
        finally:
            self._in_flight.remove(done)
            done.set_result(None)

    def _is_full(self) -> bool:
        """Whether to turn commands away. An overload is logged once, until the queue has halved."""
        waiting = len(self._in_flight)
        full = waiting >= _MOST_IN_FLIGHT
        if full and not self._overloaded:
            log.warning("%d commands are waiting, so new ones are being turned away", waiting)
        self._overloaded = full or (self._overloaded and waiting > _MOST_IN_FLIGHT // 2)
        return full


async def _acknowledged(action: Action, call: Call) -> bool:
    try:
        await call.acknowledge()
    except FAILURES as error:
        # Discord has told the user that it failed, and they will try again: do nothing.
        log.warning("Could not acknowledge /%s: %s", action.name, described(error))
        return False
    return True


async def _serve(
    action: Action,
    call: Call,
    read: Options,
    questions: Questions,
    drafts: Drafts,
    screens: Screens,
) -> None:
    if not action.instant and not await _acknowledged(action, call):
        return
    try:
        message = await _outcome(action, call, read, questions, drafts)
    except AlreadyApplied:
        message = notice("That has already been done.")
    except Exception as error:
        message = await _failure(action, call, error)
    async with screens.replying(call, message):
        await _reply(call, message)


async def _reply(call: Call, message: Message | None) -> None:
    try:
        await call.reply(message)
    except FAILURES as error:
        log.warning("Could not answer in channel %s: %s", call.request.channel_id, described(error))


async def _failure(action: Action, call: Call, error: Exception) -> Message:
    """Log an error and build the reply, which names the cause if somebody can act on it."""
    channel, trouble = call.request.channel_id, trouble_of(error)
    log.error("/%s failed in channel %s", action.name, channel, exc_info=error)
    if isinstance(error, OverBudget) and not call.delivery:
        return notice(OVER_BUDGET)
    if trouble in (None, "corrupt") and not call.delivery:
        wreck = await call.salvage.examine(channel)
        if wreck and (action.after_the_end or not wreck.ended):
            return damage_notice(wreck)
    return notice(failure_text(trouble, saved=bool(call.delivery)))


async def _outcome(
    action: Action, call: Call, read: Options, questions: Questions, drafts: Drafts
) -> Message | None:
    try:
        message = await perform(action, call, read)
    except Refusal as refusal:
        if refusal.code == "ambiguous" and not call.is_a_tap:
            return questions.ask(action, call, refusal)
        if refusal.code == "too_fast" and call.source:
            # The game may not have been read, but a form's id says which it is.
            call.game_id = call.game_id or call.source.game
        if refusal.code not in _NO_VOICE and (again := drafts.give_back(action, call)):
            return notice(explain(refusal), again)
        if action.who == "gm" and call.source and refusal.code not in _NO_SCREEN:
            # The screen that was tapped may be out of date, so the current one says why not.
            with suppress(Refusal):
                return await gm_screen(call, explain(refusal))
        return await refusal_panel(call, refusal)
    except BadFile as error:
        again = drafts.give_back(action, call)
        return notice(points("I can't use that file.", error.reasons), *([again] if again else []))
    if call.delivery == "forbidden" and (bar := await proven_bar(call.interaction)):
        trouble = f"That is saved. {explain(bar)}"
    elif call.delivery and call.delivery != "sent":
        trouble = f"{SAVED} {CAUSES[call.delivery]}"
    else:
        return message
    # It takes the place of a panel that has been used, whose buttons would now be refused.
    return replace(notice(trouble), in_place=bool(message and message.in_place))
