"""The buttons that each stand for one of the engine's legal actions."""

from bot.chat.call import Call
from bot.chat.message import Message
from bot.chat.own_panel import act
from bot.chat.registry import Tap, action
from engine.queries.actions.verbs import VERBS, command_for

# These may have more to ask, or to show afterwards, so each has an action of its own.
_ELSEWHERE = ("dig", "sell", "weigh")


def _tap(verb: str) -> Tap:
    return lambda argument: {"verb": verb, "argument": argument}


@action(
    "tap",
    "Do what a card or a panel offers",
    who="player",
    slash=False,
    buttons={verb: _tap(verb) for verb in VERBS if verb not in _ELSEWHERE},
)
async def tap(call: Call, verb: str, argument: str) -> Message | None:
    return await act(call, command_for(verb, argument, call.user))
