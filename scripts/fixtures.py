"""Play a game, and save it in this version's formats for every later version to open.

    python -m scripts.fixtures

Run it after adding a migration or raising the export's format. It writes only what is missing,
since a fixture's worth is that an older version made it.
"""

import argparse
import asyncio
from contextlib import suppress
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from bot.importing import read_files
from bot.render.uploads import portrait
from bot.service.applying import Request
from bot.service.games import GameService
from bot.store.backup import back_up
from bot.store.database import Database, migrations
from bot.store.games import GameStore
from bot.store.library import Sharing
from bot.transfer.format import FORMAT
from bot.transfer.writing import write_export
from engine.base.grid import cell_name
from engine.base.refusals import Refusal
from engine.catalog.orders import Quiet
from engine.content.loading import DEFAULT_ADVENTURE, bundled
from engine.content.playable import Playable
from engine.content.problems import Report
from engine.game import Game
from engine.model import commands, edicts
from engine.queries.table.real_time import DAY

FOLDER = Path(__file__).parent.parent / "tests" / "fixtures"
# Every fixture has these, so they never change.
GUILD, CHANNEL, GM, ANN, BOB = (10**18 + number for number in range(5))
BEGAN = 1_800_000_000.0
_CELLAR = b"#######\n#<....#\n#.....#\n#######\n"


def database_fixture() -> Path:
    return FOLDER / f"database-{len(migrations())}.sqlite"


def export_fixture() -> Path:
    return FOLDER / f"export-{FORMAT}.rushlight"


class Table:
    """One channel, played through the service with no Discord."""

    def __init__(self, database: Database, now: float = BEGAN) -> None:
        self.store = GameStore(database)
        self.service = GameService(self.store)
        self.now, self._ids = now, count(int(now) * 1000)

    def request(self, user: int, **supplied: Any) -> Request:
        self.now += 60
        return Request(next(self._ids), GUILD, CHANNEL, user, self.now, **supplied)

    async def play(self, command: commands.Command, **supplied: Any) -> int:
        return (await self.service.play(self.request(command.user, **supplied), command))[0]

    async def game(self) -> Game:
        saved = await self.store.load(CHANNEL)
        assert saved
        return saved.game


def _picture(size: tuple[int, int]) -> bytes:
    out = BytesIO()
    Image.linear_gradient("L").resize(size).convert("RGB").save(out, "PNG")
    return out.getvalue()


async def play_a_game(table: Table) -> int:
    """By post under a GM, up to the middle of a fight. Gives its id."""
    cellar = read_files([("cellar.txt", _CELLAR), ("cellar.png", _picture((112, 64)))]).playable
    await table.store.library.add(GUILD, ANN, "The cellar", cellar, Sharing.PLAYERS)
    opening = commands.Open(user=GM, pace=DAY, gm=True)
    undercroft = Playable(bundled()[DEFAULT_ADVENTURE].adventure)
    game_id = await table.service.start(table.request(GM), undercroft, 1, opening)
    await table.play(commands.Extend(user=GM), levels=(cellar, Report()))
    for command in (
        commands.Join(user=ANN, display_name="Ann", character_class="fighter"),
        commands.Join(user=BOB, display_name="Bob", character_class="cleric"),
        commands.SetPortrait(user=ANN, picture=portrait(_picture((96, 96)))),
        commands.GiveOrders(user=BOB, conduct="heal"),
        commands.Notify(user=BOB, direct=True, quiet=Quiet(start=60, end=420, zone="Europe/Paris")),
        commands.Search(user=ANN),
        commands.Say(user=ANN, text="Stay close.", to="Bob"),
        edicts.Checkpoint(user=GM, name="Before the fight"),
    ):
        await table.play(command)
    while post := await table.store.outbox.next_post(game_id):
        await table.store.outbox.posted(post, CHANNEL + 1000 + post.view.number)
    await _pick_a_fight(table)
    return game_id


async def _pick_a_fight(table: Table) -> None:
    where = cell_name((await table.game()).world.players()[0].cell)
    await table.play(edicts.Spawn(user=GM, creature="zombie", where=where, count=2))
    with suppress(Refusal):  # they may have started it themselves
        await table.play(edicts.SetFight(user=GM, on=True))
    await table.play(edicts.Wound(user=GM, who="Bob", change="-1"))
    await table.play(edicts.Rewind(user=GM))
    await table.play(commands.Attack(user=ANN))
    await table.play(commands.Do(user=BOB, text="Can I bar the door?"))
    assert (await table.game()).world.fight, "the fixture is to be in the middle of a fight"


async def save_a_game(path: Path) -> bytes:
    """In a new database. Gives the game's export."""
    database = Database(path)
    await database.open()
    try:
        table = Table(database)
        export = write_export(await table.service.custody.dossier(await play_a_game(table)))
    finally:
        await database.close()
    assert export and not export.left_out
    return export.data


def main() -> None:
    parser = argparse.ArgumentParser(description="Save a game in this version's formats.")
    parser.parse_args()
    FOLDER.mkdir(exist_ok=True)
    database, export = database_fixture(), export_fixture()
    wanted = [path for path in (database, export) if not path.exists()]
    with TemporaryDirectory() as folder:
        played = Path(folder, "games.db")
        exported = asyncio.run(save_a_game(played))
        if database in wanted:
            back_up(played, database)
        if export in wanted:
            export.write_bytes(exported)
    print("\n".join(f"Wrote {path}" for path in wanted) or "This version has its fixtures.")


if __name__ == "__main__":
    main()
