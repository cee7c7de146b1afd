"""A server with a game under way."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from simcord.preview import Preview

from bot.client import Rushlight
from bot.demo.simulator import simulated_discord
from bot.errors import HostError

_PLAYERS = {"Ash": "fighter", "Bram": "thief", "Cleo": "cleric", "Dov": None}
_IN_FIFTH = {"thief": "rogue"}
_MODES: dict[str, dict[str, Any]] = {"bot": {}, "me": {"gm": "me"}, "own": {"rules": "own"}}


@dataclass(frozen=True)
class DemoTable:
    env: simcord.Env
    channel: simcord.ChannelHandle
    gm: simcord.MemberActor
    players: list[simcord.MemberActor]

    def preview(self, port: int = 0) -> Preview:
        viewers = [*self.players, self.gm]
        return self.env.preview(self.channel, viewers=viewers, layout="channel", port=port)


@asynccontextmanager
async def demo_table(
    upload: tuple[str, bytes] | None = None, run_by: str = "bot", **chosen_options: Any
) -> AsyncIterator[DemoTable]:
    """The GM hosts and three players have joined. The fourth has yet to tap Join."""
    with TemporaryDirectory(prefix="rushlight-") as folder:
        async with simulated_discord(Rushlight(Path(folder, "demo.db")), patient=True) as env:
            env.backend.bot_user.name = "Rushlight"
            guild = env.create_guild("Rushlight demo")
            channel = guild.create_text_channel("dungeon")
            role = guild.create_role("GM", permissions=discord.Permissions(manage_channels=True))
            gm = guild.add_member(env.create_user("GM"), roles=[role])
            players = [guild.add_member(env.create_user(name)) for name in _PLAYERS]
            options = chosen_options | _MODES[run_by] | ({"file": upload} if upload else {})
            renamed = _IN_FIFTH if options.get("rules") == "5e" else {}
            started = await gm.slash(channel, "game start", **options)
            posted = channel.history(viewer=players[0])
            if not posted:
                raise HostError(_reply(started))
            lobby = posted[-1]
            for player, chosen in zip(players, _PLAYERS.values(), strict=True):
                if chosen and run_by == "own":
                    await player.click(lobby, label="Join")
                elif chosen:
                    await player.select(lobby, [f"join:{renamed.get(chosen, chosen)}"])
            yield DemoTable(env, channel, gm, players)


def _reply(result: simcord.InteractionResult) -> str:
    replies = [each.message for each in (result.response, *result.followups) if each]
    parts = (part for reply in replies for part in reply.components)
    return "\n".join(part.content for part in parts if isinstance(part, discord.TextDisplay))
