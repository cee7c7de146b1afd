"""rushlight run"""

import asyncio
import contextlib
import signal

import aiohttp
import discord

from bot.cli import fail
from bot.client import PERMISSIONS, Rushlight
from bot.logs import redacted, start_logging
from bot.settings import BadSetting, load_settings
from bot.store.database import DatabaseUnusable

_WHERE = "the Bot page of your application at https://discord.com/developers/applications"


def main() -> int:
    try:
        settings = load_settings()
    except BadSetting as error:
        return fail(str(error))
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        return fail(f"DISCORD_TOKEN is not set: copy the token from {_WHERE} into a .env file.")
    wrong = f"Discord does not accept DISCORD_TOKEN: reset it on {_WHERE} and use the new one."
    if not (token.isascii() and token.isprintable()):
        return fail(wrong)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    start_logging(settings.rushlight_log_level, token.removeprefix("Bot "))
    try:
        asyncio.run(serve(Rushlight(settings.rushlight_database), token.removeprefix("Bot ")))
    except discord.LoginFailure:
        return fail(wrong)
    except DatabaseUnusable as error:
        return fail(str(error))
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        return fail(redacted(f"Could not connect to Discord: {error}.", token.removeprefix("Bot ")))
    return 0


async def serve(bot: Rushlight, token: str) -> None:
    async with bot:
        await bot.login(token)
        assert bot.application_id is not None
        print(
            "Invite the bot:", discord.utils.oauth_url(bot.application_id, permissions=PERMISSIONS)
        )
        connection = asyncio.create_task(bot.connect())
        with contextlib.suppress(NotImplementedError):  # Windows has no such signal handlers
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, connection.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await connection
