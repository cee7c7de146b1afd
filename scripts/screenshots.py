"""Play the demo in Chromium, and save how it looks.

With no options, it takes the manual's pictures again, at a phone's width. With --file or --taps, it
saves that one scene as it looks on a desktop and on a phone.
"""

import argparse
import asyncio
import re
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import discord
from PIL import Image
from playwright.async_api import Browser, Page, expect

from bot.demo.battle import battle_table
from bot.demo.browser import chromium
from bot.demo.table import DemoTable, demo_table
from engine.content.loading import bundled
from scripts.tapping import labels, newest_card, start, take_a_turn, text, unexplored

Wanted = Callable[[discord.Message], object]

SCREENS = {"desktop": (1100, 1000), "phone": (390, 844)}
PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_SCALE = 1.5
_AVATARS = 60  # the width of their column, which is cut off
_MOST_TAPS, _MOST_GAMES = 60, 12
_BRIEF = 1000  # characters; a longer card makes too tall a picture


async def tap(page: Page, label: str) -> None:
    """Tap the newest button whose label starts with `label`, and wait for the answer."""
    button = page.locator("#channel-message-list").get_by_role(
        "button", name=re.compile(f"^{re.escape(label)}")
    )
    async with page.expect_response(re.compile("action")):
        await button.last.click()
    await settle(page)


async def settle(page: Page) -> None:
    await expect(page.locator("#preview-app")).to_have_attribute(
        "aria-busy", "false", timeout=30_000
    )
    await page.wait_for_timeout(600)
    await page.evaluate("document.getElementById('channel-timeline').scrollTop = 1e9")


async def shoot(upload: tuple[str, bytes] | None, taps: list[str], out: Path) -> None:
    async with demo_table(upload) as table, table.preview() as preview, chromium() as browser:
        page = await browser.new_page()
        await page.goto(preview.url)
        await settle(page)
        for label in taps:
            await tap(page, label)
        for name, (width, height) in SCREENS.items():
            await page.set_viewport_size({"width": width, "height": height})
            await page.mouse.move(0, 0)
            await settle(page)
            await page.locator("#preview-app").screenshot(path=out / f"{name}.png")
            print(out / f"{name}.png")


def is_a_discovery(card: discord.Message) -> bool:
    """A room or a trap is described, with a way on, and nobody to fight."""
    return "\n> " in text(card) and bool(unexplored(card)) and "Search" in labels(card)


def is_a_melee(card: discord.Message) -> bool:
    """The monsters have had a short turn, in a room, and several of them are left."""
    strikes, told = sum(label.startswith("⚔️") for label in labels(card)), text(card)
    return "Their turn" in told and "A passage" not in told and strikes > 1 and len(told) < _BRIEF


async def play_until(table: DemoTable, wanted: Wanted) -> bool:
    """By what the cards offer, so that a change to an adventure needs no change here."""
    for taps in range(_MOST_TAPS):
        card = newest_card(table)
        if "?" not in labels(card):  # the game is over
            break
        if taps and wanted(card):
            return True
        await take_a_turn(table, taps)
    return False


async def reach(table: DemoTable, first_seed: int, wanted: Wanted, **options: str) -> None:
    for seed in range(first_seed, first_seed + _MOST_GAMES):
        await start(table, seed, **options)
        if await play_until(table, wanted):
            return
    raise SystemExit(f"No such scene came in {_MOST_GAMES} games. Try another --seed.")


async def save_newest(browser: Browser, table: DemoTable, name: str, *, gm: bool = False) -> None:
    """The whole of the newest message, which may be taller than a phone."""
    viewer = table.gm if gm else table.players[0]
    async with table.env.preview(table.channel, viewers=[viewer], layout="channel") as preview:
        page = await browser.new_page(
            viewport={"width": SCREENS["phone"][0], "height": 1600}, device_scale_factor=_SCALE
        )
        await page.goto(preview.url)
        await settle(page)
        newest = page.locator("#channel-message-list > *").last
        for picture in await newest.locator("img[alt*='ap']").all():
            await expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=30_000)
        await settle(page)
        shot = await newest.screenshot()
        await page.close()
    path = PICTURES / f"{name}.webp"
    image = Image.open(BytesIO(shot)).convert("RGB")
    image.crop((round(_AVATARS * _SCALE), 0, *image.size)).save(path, quality=78, method=6)
    print(f"{path}: {path.stat().st_size // 1000} KB")


async def illustrate(seed: int) -> None:
    PICTURES.mkdir(exist_ok=True)
    expedition = next(key for key, each in bundled().items() if each.adventure.overland)
    async with battle_table() as table, chromium() as browser:
        if not await play_until(table, is_a_melee):
            raise SystemExit(
                "The battle had no such scene. Try another seed in bot/demo/battle.py."
            )
        await save_newest(browser, table, "battle")
    async with demo_table() as table, chromium() as browser:
        await reach(table, seed, is_a_discovery)
        await save_newest(browser, table, "exploring")
        await reach(table, seed, lambda card: "Make camp" in labels(card), adventure=expedition)
        await save_newest(browser, table, "country")
        await start(table, seed, gm="me")
        await table.players[0].slash(table.channel, "do", text="I tap the wall. Is it hollow?")
        await table.gm.slash(table.channel, "gm panel")
        await save_newest(browser, table, "gm", gm=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2, help="for the manual's pictures")
    parser.add_argument("--file", type=Path, help="a map to play instead of the bundled dungeon")
    parser.add_argument("--taps", nargs="*", help="how each button's label starts")
    parser.add_argument("--out", type=Path, default=Path("screenshots"), help="for the one scene")
    options = parser.parse_args()
    if options.file is None and options.taps is None:
        asyncio.run(illustrate(options.seed))
        return
    options.out.mkdir(parents=True, exist_ok=True)
    upload = (options.file.name, options.file.read_bytes()) if options.file else None
    asyncio.run(shoot(upload, options.taps or [], options.out))


if __name__ == "__main__":
    main()
