"""rushlight demo"""

import asyncio
import contextlib
import signal
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from bot.cli import fail
from bot.cli.files import read, refuse
from bot.importing import read_files
from bot.threads import in_thread
from engine.content.problems import BadFile

if TYPE_CHECKING:
    from bot.demo.table import DemoTable


def main(
    file: Path | None, battle: bool, gm: str, rules: str, level: int, port: int, no_browser: bool
) -> int:
    if find_spec("simcord") is None or find_spec("markdown_it") is None:
        return fail('The demo needs its extra: from a checkout, pip install ".[demo]".')
    if not 0 <= port <= 65535:
        return fail("A port is a number from 1 to 65535.")
    if battle and (file or gm != "bot" or level != 1):
        return fail(
            "--battle has its own map and level, and the bot as its GM, so give none of those."
        )
    if gm == "own" and (rules, level) != ("rushlight", 1):
        return fail("Under --gm own the rules are yours, so leave out --rules and --level.")
    try:
        upload = read(file) if file else None
        if upload is not None:
            read_files([upload])
    except BadFile as error:
        return refuse([file], error)
    options: dict[str, object] = {} if gm == "own" else {"rules": rules, "level": level}
    from bot.demo.battle import battle_table
    from bot.demo.table import demo_table

    opening = battle_table() if battle else demo_table(upload, gm, **options)
    return asyncio.run(_serve(opening, port, open_browser=not no_browser))


async def _serve(
    opening: contextlib.AbstractAsyncContextManager["DemoTable"], port: int, *, open_browser: bool
) -> int:
    from simcord import SetupError

    async with opening as table, contextlib.AsyncExitStack() as stack:
        try:
            preview = await stack.enter_async_context(table.preview(port))
        except (OSError, SetupError) as error:
            return fail(f"Cannot serve the demo on port {port}: {error}")
        print(f"The demo is at {preview.url}")
        print("Tap the card's buttons. “Viewing as” changes player. Ctrl+C stops; nothing is kept.")
        if open_browser:
            await in_thread(webbrowser.open, preview.url)
        closed = asyncio.ensure_future(preview.wait_closed())
        with contextlib.suppress(NotImplementedError):  # Windows has no such signal handlers
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, closed.cancel)
        await asyncio.wait([closed])
    return 0
