"""A fifth-edition fight on an imported map, set up as a GM would."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files

from bot.demo.table import DemoTable, demo_table

_MAP = "ruined-observatory.uvtt"
_SEED = 2  # so that it is the game in the README's picture
_PARTY = {"Ash": "G6", "Cleo": "G8", "Bram": "F7", "Dov": "E6"}
_FOES = {"J7": "ogre", "I6": "goblin warrior", "J5": "goblin warrior", "I8": "wolf"}


@asynccontextmanager
async def battle_table() -> AsyncIterator[DemoTable]:
    """The GM then steps down, so that the bot plays the monsters."""
    upload = _MAP, files("assets").joinpath("samples", _MAP).read_bytes()
    async with demo_table(upload, "me", rules="5e", level=3, seed=_SEED) as table:
        gm, channel = table.gm, table.channel
        await table.players[-1].slash(channel, "join", **{"class": "wizard"})
        for name, cell in _PARTY.items():
            await gm.slash(channel, "gm move", who=name, where=cell)
        for cell, creature in _FOES.items():
            placed = {"creature": creature, "where": cell, "stance": "attacks", "hidden": True}
            await gm.slash(channel, "gm spawn", **placed)
        await gm.slash(channel, "gm hide", who="I5:K8", hidden=False)
        await gm.slash(channel, "gm fight", do="start")
        await gm.slash(channel, "table resign")
        yield table
