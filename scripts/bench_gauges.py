"""A running bot's memory and CPU, read from outside so that reading them adds to neither.

Only Linux has these files.
"""

import asyncio
import os
import re
import time
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Readings:
    """One a second, summed over the bots and their painters."""

    megabytes: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)  # seconds so far


def _family(pid: int) -> list[Path]:
    """The bot's folder, and then its painter's."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [Path(f"/proc/{each}") for each in (pid, *children)]


def resident(pid: int) -> float:
    """In MB. A page that the bot and its painter share is counted once."""
    own, *others = ((folder / "smaps_rollup").read_text() for folder in _family(pid))
    rows = [(own, "Rss"), *((text, "Private_(?:Clean|Dirty)") for text in others)]
    found = (kb for text, row in rows for kb in re.findall(rf"(?m)^{row}: +(\d+)", text))
    return sum(map(int, found)) * 1024 / 1e6


def cpu(pid: int) -> float:
    fields = ((folder / "stat").read_text().rpartition(")")[2].split() for folder in _family(pid))
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


async def watch(pids: list[int], readings: Readings) -> None:
    start = time.monotonic()
    while True:
        readings.megabytes.append(await asyncio.to_thread(lambda: sum(map(resident, pids))))
        readings.cpu.append(sum(map(cpu, pids)))
        await asyncio.sleep(start + len(readings.cpu) - time.monotonic())
