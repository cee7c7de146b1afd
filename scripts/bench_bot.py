"""`rushlight run` against the stand-in at HOST:PORT, with gauges. They go to a file as it stops.

One action is added, whose button carries a whole command. So a recorded game can be played
through the router, with no need to turn each command back into its own button.
"""

import asyncio
import json
import os
import re
import socket
import sys
import time
from array import array
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import discord
import yarl

from bot.chat.call import Call
from bot.chat.painter import PAINTER
from bot.chat.registry import action
from bot.cli import run
from engine.commands import Command

_BEAT = 0.02  # seconds between readings of the event loop's lag


@dataclass
class Gauges:
    """From the first tap on."""

    played: int = 0
    # In seconds. A list of so many would itself show as growth.
    lags: "array[float]" = field(default_factory=lambda: array("f"))
    megabytes: list[float] = field(default_factory=list)  # resident, once a second
    cpu: list[float] = field(default_factory=list)  # seconds so far, once a second


def _processes() -> list[Path]:
    """Only Linux has these folders."""
    return [Path(f"/proc/{pid}") for pid in (os.getpid(), PAINTER.pid) if pid]


def _resident() -> float:
    """Of the bot and its painter, with a page that they share counted once."""
    own, *others = ((folder / "smaps_rollup").read_text() for folder in _processes())
    rows = [(own, "Rss"), *((text, "Private_(?:Clean|Dirty)") for text in others)]
    found = (kb for text, row in rows for kb in re.findall(rf"(?m)^{row}: +(\d+)", text))
    return sum(map(int, found)) * 1024 / 1e6


def _cpu() -> float:
    fields = ((folder / "stat").read_text().rpartition(")")[2].split() for folder in _processes())
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


async def _watch(gauges: Gauges) -> None:
    start = time.monotonic()
    while True:
        if len(gauges.megabytes) <= time.monotonic() - start:
            gauges.megabytes.append(await asyncio.to_thread(_resident))
            gauges.cpu.append(_cpu())
        asleep = time.monotonic()
        await asyncio.sleep(_BEAT)
        gauges.lags.append(time.monotonic() - asleep - _BEAT)


def _point_at(address: str) -> None:
    """No name is ever looked up, so nothing that is missed here can reach the real Discord."""
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/")

    def refuse(host: object, *_: Any, **__: Any) -> Any:
        raise OSError(f"the benchmark stays on this machine, and will not look up {host}")

    socket.getaddrinfo = refuse


def main(address: str, report: Path) -> int:
    _point_at(address)
    gauges, watchers = Gauges(), list[asyncio.Task[None]]()
    buttons = {"taped": lambda argument: {"taped": argument}}

    @action("taped", "Play a recorded command", who="player", slash=False, buttons=buttons)
    async def play(call: Call, taped: str) -> None:
        if not watchers:
            watchers.append(asyncio.create_task(_watch(gauges)))
        name, fields = json.loads(taped)
        await call.play(Command.kinds[name](user=call.user, **fields), any_scene=True)
        gauges.played += 1

    status = run.main()
    report.write_text(json.dumps(asdict(gauges), default=list))
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
