from bot.store import thinning
from engine.content.loading import DEFAULT_ADVENTURE, bundled
from engine.generator.making import generate
from engine.play import play
from engine.views.scene import scene_view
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


async def test_a_damaged_old_scene_does_not_stop_the_command_that_thins_it(tmp_path, monkeypatch):
    tape = record(bundled()[DEFAULT_ADVENTURE].adventure, "1", 20)
    monkeypatch.setattr(thinning, "SCENES_KEPT", 3)
    async with opened(tmp_path / "games.db") as table:
        await store_game(table.store, 1, 1, tape.game())
        for command in tape.commands:
            await table.play(1, command, drawn=False)
            async with table.store.database.transaction() as sql:
                await sql.execute("UPDATE scenes SET view = x'00' WHERE past = 2")
                ((kept, newest),) = await sql.execute_fetchall(
                    "SELECT count(*), max(number) FROM scenes"
                )
    assert kept == 3 and newest > 6


def test_cards_are_the_same_from_a_lightened_game_as_from_one_just_loaded():
    tape = record(generate("2", size="small", depth=3).adventure, "2", 120)
    game, listed_afar = tape.game(), 0
    for command in tape.commands:
        play(game, command)
        loaded = game.copy()
        game.lighten()
        view = scene_view(game, game.world.main_group())
        assert view == scene_view(loaded, loaded.world.main_group())
        here = game.rooms_entered(game.world.party()[0].level) if view.party else view.rooms
        listed_afar += not set(view.rooms) <= set(here)
    assert listed_afar > 10
