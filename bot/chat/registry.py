"""Each action is declared once: its slash command, buttons, form, autocomplete and permission."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from bot.chat.call import Call
from bot.chat.message import Message
from engine.queries.actions.verbs import SEPARATOR

Handler = Callable[..., Awaitable[Message | None]]
HandlerT = TypeVar("HandlerT", bound=Handler)
# Every (label, value) that an option could take now. The router narrows them to what was typed.
Completer = Callable[[Call], Awaitable[Sequence[tuple[str, str]]]]
# From a button's argument to the handler's options.
Tap = Callable[[str], dict[str, Any]]
# "seated" is a player or a GM. "host" is also any GM, and whoever can manage the channel.
# "leader" is a host; or where the bot is the GM, any player.
Who = Literal["anyone", "player", "seated", "leader", "host", "gm"]


def split_into(first: str, second: str) -> Tap:
    """Read a button's argument as two options, with a separator between them."""
    return lambda text: dict(zip((first, second), text.partition(SEPARATOR)[::2], strict=True))


class Choice(NamedTuple):
    label: str
    value: str  # as it would be typed
    about: str = ""


# This reads a list from the game, likeliest first. None leaves the field out of its form.
Lister = Callable[[Call], Awaitable[Sequence[Choice] | None]]


@dataclass(frozen=True)
class Pick:
    """How a form's field is chosen from a list."""

    label: str = ""
    choices: Sequence[Choice] | Lister | None = None  # by default, those of the option's type
    many: bool = False  # the handler is given them with commas between
    typed: bool = False  # what is not on the list may be typed instead
    default: str = ""
    blank: str = ""  # what it means to choose nothing


@dataclass(frozen=True)
class Form:
    """A pop-up that asks for some of an action's options.

    A `bool` is a checkbox, a `Literal` or an option in `picks` is a list, and any other is text.
    """

    title: str
    fields: Mapping[str, str]  # an example for each option
    optional: Sequence[str] = ()
    tap: Tap = lambda argument: {}  # for the options that its button gives
    picks: Mapping[str, Pick] = field(default_factory=dict)
    # Its `words` may be long, and are given back if refused. A command opens this form if it lacks
    # the form's `upload`, or where there is no such field, its `words`.
    post: bool = False
    words: str = "text"
    upload: str = ""  # the option that is a file. Such a form's button can have no argument
    fill: Callable[[Call], Awaitable[Mapping[str, str]]] | None = None  # what its fields start as
    long: Sequence[str] = ()  # fields that hold whole lists. Such a form is given back if refused


@dataclass(frozen=True)
class Action:
    name: str  # the slash command, like "game start"
    summary: str
    handler: Handler  # takes the Call, then the options
    who: Who = "anyone"
    guarded: Mapping[str, Who] = field(default_factory=dict)  # options that need another role
    after_the_end: bool = False  # it works on a game that has ended, too
    slash: bool = True
    message_menu: str = ""  # its name among a message's Apps. The handler takes `message_id`
    # Answered in the first response, which alone can choose between public and private.
    instant: bool = False
    options: Mapping[str, str] = field(default_factory=dict)  # the description of each
    renamed: Mapping[str, str] = field(default_factory=dict)  # where Python needs another name
    choices: Mapping[str, Iterable[str]] = field(default_factory=dict)  # where no type lists them
    complete: Mapping[str, Completer] = field(default_factory=dict)
    buttons: Mapping[str, Tap] = field(default_factory=dict)  # by the verb in their id
    forms: Mapping[str, Form] = field(default_factory=dict)  # likewise

    @property
    def parameters(self) -> dict[str, inspect.Parameter]:
        """The handler's options. Its `**`, if it has one, stands for the rest of `options`."""
        _, *declared = inspect.signature(self.handler, eval_str=True).parameters.values()
        named = {each.name: each for each in declared if each.kind is not each.VAR_KEYWORD}
        for rest in (each for each in declared if each.kind is each.VAR_KEYWORD):
            for name in self.options:
                named.setdefault(name, rest.replace(name=name, kind=rest.KEYWORD_ONLY, default=""))
        return named


ACTIONS: dict[str, Action] = {}
VERBS: dict[str, Action] = {}
GROUPS = {
    "bestiary": "For the GM: your own creatures, to spawn in this game",
    "build": "For the GM: change the map, and prepare a game",
    "gm": "For the GM: see everything, and change anything",
    "library": "This server's uploaded maps and adventures",
    "npc": "For the GM: names and faces to speak as, and for tokens",
    "table": "Who the GM is, and who may play",
    "tell": "For the GM: speak to the table, call for checks and give rulings",
    "character": "Your own characters, which I keep for all your games",
    "companion": "Bring or send away a character that the bot plays",
    "game": "Start, inspect and end the game in this channel",
    "item": "Use, ready, drop or give what you carry",
    "wilds": "For the GM: weather, environments, hazards and the road",
    "town": "Buy, sell, heal and gain levels",
}


def action(name: str, summary: str, **declared: Any) -> Callable[[HandlerT], HandlerT]:
    def register(handler: HandlerT) -> HandlerT:
        ACTIONS[name] = new = Action(name, summary, handler, **declared)
        for verb in (*new.buttons, *new.forms):
            assert VERBS.setdefault(verb, new) is new, f"two actions claim the verb {verb!r}"
        return handler

    return register
