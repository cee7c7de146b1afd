"""The `rushlight` command. Each subcommand is imported only when it is run."""

import argparse
import atexit
import gc
import io
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from bot.errors import HostError
from bot.store.sqlite_check import sqlite_trouble

_BETWEEN_COLLECTIONS = 100_000  # objects


def _up_to(most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not (typed.isdecimal() and 1 <= int(typed) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from 1 to {most:,}")
        return int(typed)

    return read


def _sizes(typed: str) -> list[int]:
    sizes: set[int] = set()
    for part in typed.split(","):
        ends = [_up_to(8)(end.strip()) for end in part.split("-", 1)]
        sizes.update(range(min(ends), max(ends) + 1))
    return sorted(sizes)


class Argument:
    """What `add_argument` is given. The manual is written from these too."""

    def __init__(self, name: str, **options: Any) -> None:
        self.name, self.options = name, options


_ID = _up_to(2**63 - 1)
_FILES = "each goes under the one before; a picture is a map's art"
_RULES = (
    Argument("--rules", choices=("rushlight", "5e"), default="rushlight", help="what is played"),
    Argument("--level", type=_up_to(5), default=1, metavar="N", help="the party's, up to 5"),
)
_MAPS = (
    Argument("files", type=Path, nargs="+", metavar="FILE", help=_FILES),
    Argument("--grid", default="", help="for a bare picture: like 30x20, or 70 pixels"),
)
# Each command's summary, and then its arguments.
COMMANDS: dict[str, tuple[str, *tuple[Argument, ...]]] = {
    "run": ("run the bot, from DISCORD_TOKEN and RUSHLIGHT_DATABASE",),
    "health": ("exit 0 if the bot is connected and answering, or else 1",),
    "doctor": (
        "check the settings, database, token and commands",
        Argument(
            "--channel",
            type=_ID,
            metavar="ID",
            help="also try each kind of post there, and then delete it",
        ),
    ),
    "backup": (
        "copy the database, even while the bot runs",
        Argument("file", type=Path, metavar="FILE", help="an earlier backup is replaced"),
    ),
    "restore": (
        "put a backup in the database's place",
        Argument("file", type=Path, metavar="FILE", help="it is checked, and not changed"),
    ),
    "forget": (
        "delete a user's data, as their /forget does",
        Argument("user", type=_ID, metavar="ID", help="their Discord id"),
    ),
    "demo": (
        "play in a local browser, with no token",
        Argument("--file", type=Path, help="play this map instead of the bundled dungeon"),
        Argument(
            "--battle", action="store_true", help="open a fifth-edition fight on a battle map"
        ),
        Argument(
            "--gm",
            choices=("bot", "me", "own"),
            default="bot",
            help="who runs it: the bot, you, or you under your own rules",
        ),
        *_RULES,
        Argument("--port", type=int, default=0, help="by default, any free one"),
        Argument("--no-browser", action="store_true", help="only print the address"),
    ),
    "convert": (
        "write a map in our own format",
        *_MAPS,
        Argument(
            "--out",
            type=Path,
            help="a new file, with any pictures beside it; by default it is printed",
        ),
    ),
    "schema": ("print the JSON Schema of our own format",),
    "add": (
        "put a map in the bot's library",
        *_MAPS,
        Argument("--name", default="", help="by default its own title"),
        Argument("--server", type=_ID, default=0, metavar="ID", help="by default every server"),
        Argument("--owner", type=_ID, default=0, metavar="ID", help="keep it to this user"),
        Argument("--replace", action="store_true", help="delete an earlier entry of the same name"),
    ),
    "check": (
        "read a map, a character or a creature, and report on it",
        *_MAPS,
        Argument("--json", action="store_true", help="print the report as JSON"),
        Argument("--picture", type=Path, metavar="OUT", help="save the GM's map"),
    ),
    "simulate": (
        "play whole games with automatic players",
        Argument("adventure", nargs="?", help="a name, random or a file; by default all bundled"),
        Argument("--games", type=_up_to(100_000), default=20, metavar="N"),
        Argument("--seed", default="0", metavar="S"),
        Argument("--players", type=_sizes, default=[4], metavar="N", help="like 4, 1-6 or 1,3,5"),
        *_RULES,
        Argument("--replay", metavar="SEED", help="play only the game with this seed"),
        Argument("--classes", action="store_true", help="print what each class did"),
        Argument("--json", action="store_true", help="print the results as JSON"),
    ),
}


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="rushlight", description="A game master for Discord.")
    commands = root.add_subparsers(dest="command", required=True)
    for name, (summary, *arguments) in COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        for argument in arguments:
            command.add_argument(argument.name, **argument.options)
    return root


def main(arguments: Sequence[str] | None = None) -> int:
    # Collections as modules load, and as the process ends, would be a fifth of a short command.
    gc.set_threshold(_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    options = vars(parser().parse_args(arguments))
    # A title may have characters that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    if options["command"] in ("backup", "restore", "demo") and (trouble := sqlite_trouble()):
        return fail(trouble)
    try:
        status: int = import_module(f"bot.cli.{options.pop('command')}").main(**options)
    except HostError as error:
        return fail(str(error))
    except KeyboardInterrupt:
        return 0
    return status


def fail(sentence: str) -> int:
    print(sentence, file=sys.stderr)
    return 1
