import asyncio
import sys
import time

import discord
import pytest
from playwright.async_api import expect

from bot.chat import channels
from bot.cli import main
from bot.demo import simulator
from bot.demo.battle import battle_table
from bot.demo.browser import chromium, find_chromium
from bot.demo.table import demo_table
from bot.service import worker
from scripts import tapping
from scripts.screenshots import settle, tap


@pytest.mark.skipif(find_chromium() is None, reason="no Chromium is installed")
async def test_clicking_through_the_demo(tmp_path):
    command = sys.executable, "-m", "bot", "demo", "--no-browser"
    demo = await asyncio.create_subprocess_exec(
        *command, cwd=tmp_path, stdout=asyncio.subprocess.PIPE
    )
    try:
        url = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode().split()[-1]
        assert url.startswith("http://127.0.0.1:")
        async with chromium() as browser:
            page = await browser.new_page()
            await page.goto(url)
            await settle(page)
            channel = page.locator("#channel-message-list")
            await page.locator("#viewer-picker").select_option(label="Dov")
            await settle(page)
            await tap(page, "Join")
            await expect(channel).to_contain_text("Dov joins as an elf mage")
            await tap(page, "1 ")
            await expect(channel).to_contain_text("north passage")
            picture = channel.get_by_alt_text("Map: ").last
            assert await picture.evaluate("image => image.decode().then(() => image.naturalWidth)")
    finally:
        demo.terminate()
        await asyncio.wait_for(demo.communicate(), 30)
    assert demo.returncode == 0
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(find_chromium() is None, reason="no Chromium is installed")
async def test_the_demo_waits_for_a_bot_that_is_slower_than_the_simulator_allows(monkeypatch):
    monkeypatch.setattr(simulator, "SETTLE_SECONDS", 0.001)
    # So short a wait would not cover the pauses between requests, as the real one does.
    monkeypatch.setattr(channels, "AT_ONCE", 10**9)
    upload = "cellar.txt", b"#######\n#@..+.#\n#######\n"
    async with demo_table(upload) as table, table.preview() as preview, chromium() as browser:
        page = await browser.new_page()
        await page.goto(preview.url)
        await settle(page)
        await page.locator("#viewer-picker").select_option(label="Dov")
        await settle(page)
        async with page.expect_response("**/api/action") as answer:
            await tap(page, "Join")
        assert (await (await answer.value).json())["settlement"] == "settled"
        await expect(page.locator("#channel-message-list")).to_contain_text("Dov joins")


async def test_a_timer_that_falls_due_during_slow_work_still_fires(monkeypatch):
    monkeypatch.setattr(simulator, "SETTLE_SECONDS", 0.001)
    fired = asyncio.Event()

    class Slow(discord.Client):
        async def on_ready(self):
            await asyncio.gather(asyncio.sleep(0.01), asyncio.to_thread(time.sleep, 0.3))
            fired.set()

    async with simulator.simulated_discord(Slow(intents=discord.Intents.none()), patient=True):
        await asyncio.wait_for(fired.wait(), 60)


def test_a_file_that_the_bot_runs_out_of_time_for_is_one_sentence(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(worker, "MOST_SECONDS", 0)
    monkeypatch.setattr(worker, "_WORKER", worker.Worker())
    (tmp_path / "cellar.txt").write_text("#####\n#@..#\n#####\n")
    assert main(["demo", "--no-browser", "--file", str(tmp_path / "cellar.txt")]) == 1
    assert "Reading it took over 0 seconds" in capsys.readouterr().err


async def test_the_battle_opens_mid_fight_on_a_painted_map_with_the_bot_as_gm():
    async with battle_table() as table:
        card = tapping.newest_card(table)
        assert "⚔️ Round" in tapping.text(card) and "Ruined observatory" in tapping.text(card)
        assert card.attachments and "GM" not in tapping.labels(card)
        for taps in range(8):
            if "Their turn" not in tapping.text(tapping.newest_card(table)):
                await tapping.take_a_turn(table, taps)
        assert "Their turn" in tapping.text(tapping.newest_card(table))


def test_the_battle_takes_no_other_map(capsys):
    assert main(["demo", "--battle", "--gm", "me"]) == 1
    assert "its own map" in capsys.readouterr().err
