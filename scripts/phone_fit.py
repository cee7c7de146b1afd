"""Play a whole game, and measure in Chromium whether each card's turn fits a phone's screen.

A card fits if its map and its last control are in view together, at 390 by 844 pixels.
"""

import argparse
import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

import discord
from playwright.async_api import Page
from simcord.preview import Preview

from bot.demo.browser import chromium
from bot.demo.table import DemoTable, demo_table
from scripts.screenshots import SCREENS, settle
from scripts.tapping import labels, newest_card, start, take_a_turn

_MOST_TAPS = 200
_POLL = 1000  # milliseconds, which the page's clock is moved on by instead of waiting
# The demo's own toolbar stands in for what a phone's status bar and keys take from the screen.
# Its banner for new messages comes and goes with the page's timing, so it is counted as room.
_MEASURE = """pictured => {
    const timeline = document.getElementById('channel-timeline');
    const card = document.querySelector('#channel-message-list').lastElementChild;
    const map = [...card.querySelectorAll('img')].filter(image => /map/i.test(image.alt)).pop();
    if (pictured !== Boolean(map?.naturalWidth)) return null;
    timeline.scrollTop = 1e9;
    const bottom = card.getBoundingClientRect().bottom;
    const shown = [...card.querySelectorAll('button')].map(each => each.innerText.trim());
    const height = bottom - (map ?? card.querySelector('code') ?? card).getBoundingClientRect().top;
    const banner = document.getElementById('new-messages').offsetHeight;
    return {height, room: timeline.clientHeight + banner, shown};
}"""


class Fit(NamedTuple):
    card: discord.Message
    height: float  # from the top of the map, or in town of the party's health, to the card's end
    room: float  # between the channel's name and the box for typing


async def measure(page: Page, preview: Preview, card: discord.Message) -> Fit:
    await preview.refresh()
    # The page polls, and an answer that was already on its way would be of the last card.
    for _ in range(2):
        async with page.expect_response("**/api/state") as polled:
            await page.clock.fast_forward(_POLL)
        await (await polled.value).finished()
    while True:
        found = await page.evaluate(_MEASURE, bool(card.attachments))
        if found and {*labels(card)} <= {*found["shown"]}:
            return Fit(card, found["height"], found["room"])
        await page.wait_for_timeout(50)


def _clear_history(table: DemoTable, card: discord.Message) -> None:
    """Drop every other message, since the page would draw them all each time."""
    stored = table.env.backend.messages[table.channel.id]
    for key in [key for key in stored if key != card.id]:
        del stored[key]


async def fits(seed: int, out: Path | None = None, **options: str) -> AsyncIterator[Fit]:
    """Yield the fit of each card of a game for four players, and of each change to one."""
    async with demo_table() as table, chromium() as browser:
        await start(table, seed, **options)
        width, height = SCREENS["phone"]
        page = await browser.new_page(viewport={"width": width, "height": height})

        async with table.env.preview(table.channel, viewers=[table.gm], layout="channel") as shown:
            await page.clock.install()
            await page.goto(shown.url)
            await settle(page)
            for taps in range(_MOST_TAPS):
                card = newest_card(table)
                _clear_history(table, card)
                async with asyncio.timeout(60):
                    fit = await measure(page, shown, card)
                yield fit
                if out:
                    await page.locator("#preview-app").screenshot(path=out / f"{taps:03}.png")
                if "?" not in labels(card):
                    return
                await take_a_turn(table, taps)


async def report(seed: int, out: Path | None, options: dict[str, str]) -> None:
    found = [fit async for fit in fits(seed, out, **options)]
    heights = sorted(fit.height for fit in found)
    print(f"{len(found)} cards, with {found[0].room:.0f} px of room")
    print(f"Median {heights[len(heights) // 2]:.0f} px, tallest {heights[-1]:.0f} px")
    for number, fit in enumerate(found):
        if fit.height > fit.room:
            print(f"Card {number} takes {fit.height:.0f} px")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="a folder for a picture of each card")
    parser.add_argument("options", nargs="*", help="for /game start, like pace=24h")
    given = parser.parse_args()
    if given.out:
        given.out.mkdir(parents=True, exist_ok=True)
    options = dict(option.split("=", 1) for option in given.options)
    asyncio.run(report(given.seed, given.out, options))


if __name__ == "__main__":
    main()
