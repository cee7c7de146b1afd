from bot.store import thinning
from engine.content.loading import DEFAULT_ADVENTURE, bundled
from scripts.bench_commands import opened, store_game
from scripts.bench_tapes import record


async def test_old_scenes_go_unless_the_journal_pictures_them(tmp_path, monkeypatch):
    """The game is recorded with its caches whole, and played again with them being emptied."""
    tape = record(bundled()[DEFAULT_ADVENTURE].adventure, "1", 40)
    kept = []
    for most in (1000, 3):
        monkeypatch.setattr(thinning, "SCENES_KEPT", most)
        async with opened(tmp_path / f"{most}.db") as table:
            game_id = await store_game(table.store, 1, 1, tape.game())
            for command in tape.commands:
                await table.play(1, command, drawn=False)
            views = [await table.store.outbox.scene(game_id, number) for number in range(99)]
            kept.append([view for view in views if view])
            played = (await table.store.load(1)).game
            assert played.world.clock == tape.game(40).world.clock
            assert played.world.dice == tape.game(40).world.dice
    whole, thinned = kept
    sights = [view for view in whole[:-3] if any(map(thinning.is_a_sight, view.events))]
    assert 0 < len(sights) < len(whole) - 3
    assert thinned == [*sights, *whole[-3:]]
