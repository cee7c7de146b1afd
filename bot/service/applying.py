"""From a command to the entry that the store is to commit."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass

from bot.store.games import Entry
from bot.store.history import Jump
from bot.store.notes import Body, Handout, Speech
from engine.content.playable import Playable
from engine.content.problems import Report
from engine.game import Game
from engine.model.commands import Command, Extend, Undo
from engine.model.edicts import Rewind, Tell
from engine.model.events import Record, Said, Shown
from engine.play import extend, play, undo
from engine.queries.table.faces import face_called
from engine.views.answers import View
from engine.views.scene import outcome_views


@dataclass(frozen=True)
class Request:
    """Who asked, where and when. A button also names the game that it was made for."""

    interaction_id: int
    guild_id: int
    channel_id: int
    user: int
    at: float
    game_id: int | None = None
    avatar: str | None = None
    webhook_channel: int | None = None  # where the bot may speak in a character's name
    hurried: bool = False  # Discord still awaits a first response, so a read must not queue
    picture: bytes = b""  # for a handout
    # For a private panel's button: how to work out the present moment, and the one that it is for.
    moment: tuple[View[int], int] | None = None
    levels: tuple[Playable, Report] | None = None  # for an extension, and where to report on it


def apply(
    game: Game,
    version: int,
    request: Request,
    command: Command,
    scene: int | None = None,
    jump: Jump | None = None,
) -> Entry:
    command = command.model_copy(update={"at": request.at})
    if isinstance(command, Undo | Rewind) and jump:
        if isinstance(command, Rewind):
            command = command.model_copy(update={"steps": len(jump.versions)})
        outcome = undo(game, command, jump.parts, shown=jump.shown)
    elif isinstance(command, Extend) and request.levels:
        outcome = extend(game, command, request.levels[0].adventure, request.levels[1])
        game.table.borrowed += request.levels[0].borrowed
        game.table.spliced = bool(game.table.borrowed)
    else:
        outcome = play(game, command, scene)
    return Entry(
        request.interaction_id,
        request.at,
        command,
        outcome.records,
        outcome_views(game, outcome.records, outcome.cards),
        notes=[*_posts(game, command, outcome.records, version, request), *outcome.pings],
        due=outcome.due,
        step=outcome.step,
        jump=jump,
        art=request.levels[0].art if request.levels else {},
        # It is packed in this thread, since a large battle would hold up the event loop.
        parts=game.save(),
    )


def _posts(
    game: Game, command: Command, records: list[Record], version: int, request: Request
) -> Iterator[Body]:
    for record in records:
        if isinstance(record.event, Said | Shown):
            yield note_for(game, command, record.event, version, request)


def note_for(
    game: Game, command: Command, event: Said | Shown, version: int, request: Request
) -> Speech | Handout:
    if isinstance(event, Shown):
        picture = b64encode(request.picture).decode()
        return Handout(caption=event.caption, picture=picture, rolls=event.rolls, version=version)
    return Speech(
        said=event,
        version=version,
        avatar=None if isinstance(command, Tell) else request.avatar,
        portrait=_portrait(game, command, event),
        webhook_channel=request.webhook_channel,
    )


def _portrait(game: Game, command: Command, said: Said) -> str:
    if said.narration or said.to:
        return ""
    if isinstance(command, Tell):
        return face_called(game, said.name)
    speaker = game.character_of(command.user)
    return speaker.portrait if speaker and speaker.name == said.name else ""
