"""Random dungeons and random play, for property tests."""

from engine import commands
from engine.dungeon.grid import BEARINGS, SIDES, beside, cell_name, edge_key, rectangle
from engine.dungeon.kinds import Place
from engine.dungeon.spec import (
    Adventure,
    AreaSpec,
    DoorSpec,
    DungeonSpec,
    Edge,
    Ground,
    LevelSpec,
    TransitionSpec,
)

CLEAR = ["stone_floor"] * 12 + ["shallow_water", "rubble", "table", "deep_water", "statue"]
ANY = CLEAR * 2 + ["stone_wall"] * 8 + ["tree", "boulder", "brazier", "candlestick"]


def random_door(rng):
    return Edge(
        kind="door",
        door=DoorSpec(
            kind=rng.choice(["door"] * 4 + ["gate", "portcullis"]),
            secret=rng.random() < 0.15,
            locked=rng.random() < 0.15,
            position=rng.choice(["closed"] * 4 + ["open"]),
        ),
    )


def random_level(rng, width=14, height=11, number=1, walls=0.13, stairs=None):
    cells = {cell: rng.choice(ANY) for cell in rectangle((0, 0), (width - 1, height - 1))}
    edges = {}
    for cell in cells:
        for side in ("north", "west"):
            if rng.random() < walls and beside(cell, side) in cells:
                edges[edge_key(cell, side)] = (
                    random_door(rng) if rng.random() < 0.3 else Edge(kind="wall")
                )
    areas = []
    for key in "abc":
        x, y = rng.randrange(width - 3), rng.randrange(height - 3)
        block = tuple(rectangle((x, y), (x + 2, y + 2)))
        areas.append(AreaSpec(id=key, name=f"Room {key}{number}", text="Bare.", cells=block))
    cells |= dict.fromkeys(rectangle((3, 3), (5, 5)), "stone_floor")
    if stairs:
        cells[stairs.cell] = stairs.kind
    return LevelSpec(
        number=number,
        ground=Ground.of(cells, width, height, "stone_wall"),
        edges=edges,
        areas=tuple(areas),
        transitions=(stairs,) if stairs else (),
    )


def adventure_of(*levels):
    return Adventure(
        title="Random",
        start=Place(level="d:1", cell=(4, 4)),
        dungeons=(DungeonSpec(id="d", levels=levels),),
    )


def random_adventure(rng):
    down = TransitionSpec(cell=(5, 5), kind="stairs_down", to=Place(level="d:2", cell=(3, 3)))
    up = TransitionSpec(cell=(3, 3), kind="stairs_up", to=Place(level="d:1", cell=(5, 5)))
    return adventure_of(random_level(rng, stairs=down), random_level(rng, number=2, stairs=up))


def random_command(rng):
    user = rng.choice([1, 1, 2, 3])
    cell = cell_name((rng.randrange(18), rng.randrange(14)))
    where = [
        *"111223",
        cell,
        cell,
        rng.choice(BEARINGS),
        f"{rng.choice(SIDES)} {rng.randint(1, 4)}",
        rng.choice(["up", "down", "party", "Room a1", "Room b2", "P2"]),
    ]
    roll = rng.random()
    if roll < 0.08:
        return commands.Join(user=user, display_name=f"P{user}")
    if roll < 0.1:
        return commands.Leave(user=user)
    if roll < 0.25:
        action, which = rng.choice(["open", "close"]), rng.choice(["", "", "1", "north", cell])
        return commands.UseDoor(user=user, action=action, which=which)
    return commands.Move(user=user, to=rng.choice(where), alone=rng.random() < 0.12)
