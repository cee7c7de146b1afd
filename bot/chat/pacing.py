"""Staying under Discord's 50 requests a second.

discord.py only slows down once it has been refused, and too many refusals earn a ban.
"""

import asyncio
from collections import deque

import aiohttp

# Requests that leave a second apart may arrive closer together.
_MOST_IN_A_SECOND = 42


class Pacer:
    def __init__(self, most: int = _MOST_IN_A_SECOND) -> None:
        self._turns: deque[float] = deque(maxlen=most)

    def delay(self, now: float) -> float:
        """Book the next turn, and give the seconds until it."""
        full = len(self._turns) == self._turns.maxlen
        self._turns.append(max(now, self._turns[0] + 1) if full else now)
        return self._turns[-1] - now


def is_counted(path: str) -> bool:
    """What is sent with an interaction's or a webhook's token is not the bot's own request."""
    return {"interactions", "webhooks"}.isdisjoint(path.split("/")[:4])


def paced(share: float = 1) -> aiohttp.TraceConfig:
    """For a client's `http_trace`, which sees every request before it is sent.

    The limit is the whole bot's, so a process with some of the shards has that `share` of it.
    """
    pacer, trace = Pacer(max(int(_MOST_IN_A_SECOND * share), 1)), aiohttp.TraceConfig()

    async def wait(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if is_counted(request.url.path):
            await asyncio.sleep(pacer.delay(asyncio.get_running_loop().time()))

    trace.on_request_start.append(wait)
    return trace
