import asyncio
import sys

import pytest
from playwright.async_api import expect

from bot.demo.browser import chromium, find_chromium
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
