"""The moment that a private panel was made for, as a number for its buttons to carry.

A card's buttons carry their scene's number. A panel outlives scenes, so its buttons carry a
digest of whatever gives them their meaning, and do nothing once that has changed.
"""

from hashlib import blake2b

from engine.game import Game
from engine.model.state.table import LOBBY
from engine.queries.table.acting import acting_for, group_for


def desk_moment(game: Game, user: int) -> int:
    """Return a digest that changes with each scene, round, turn and hold."""
    world, fight = game.world, game.world.fight
    turn = (fight.round, fight.current, fight.gm_phase) if fight else None
    return _digest(game.table.scene_count, world.clock, turn, len(world.holds))


def pack_moment(game: Game, user: int) -> int:
    """Return a digest that changes with the character's pack and pools, and with each round."""
    one, fight = acting_for(game, user), game.world.fight
    if one is None:
        return _digest(None)
    spent = [one.lost.get(pool, 0) for pool in ("power", "stamina")]
    spent += [left for left, _ in game.rules.counters(one).values()]
    when = game.world.clock if fight else None
    return _digest(one.id, one.pack.model_dump_json(), one.light, spent, when)


def shown_moment(game: Game, *shown: object) -> int:
    """Return a digest that changes with each round, and with whatever a panel has shown."""
    return _digest(game.world.fight.round if game.world.fight else 0, *shown)


def own_scene(game: Game, user: int) -> int:
    group = group_for(game, user)
    return game.table.scenes[group.id if group else LOBBY].number


def live_scenes(game: Game, user: int) -> list[int]:
    return [scene.number for scene in game.table.scenes.values()]


def _digest(*facts: object) -> int:
    return int.from_bytes(blake2b(repr(facts).encode(), digest_size=4).digest()) + 1
