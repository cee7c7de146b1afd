"""Random dungeons and random play, for property tests."""

from typing import get_args

from engine.base.grid import BEARINGS, SIDES, beside, cell_name, edge_key, rectangle
from engine.catalog.catalog import STANDARD
from engine.catalog.vocabulary import Place
from engine.model import commands
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.spec import (
    Adventure,
    AreaSpec,
    DoorSpec,
    DungeonSpec,
    Edge,
    FeatureSpec,
    LevelSpec,
    TransitionSpec,
    TrapSpec,
)

CLEAR = ["stone_floor"] * 12 + ["shallow_water", "rubble", "table", "deep_water", "statue", "grass"]
ANY = CLEAR * 2 + ["stone_wall"] * 8 + ["tree", "boulder", "brazier", "candlestick"]


def random_door(rng):
    return Edge(
        kind="door",
        door=DoorSpec(
            kind=rng.choice(["door"] * 4 + ["gate", "portcullis"]),
            secret=rng.random() < 0.15,
            locked=rng.random() < 0.15,
            stuck=rng.random() < 0.1,
            key="brass key",
            position=rng.choice(["closed"] * 4 + ["open"]),
        ),
    )


EFFECTS = [
    {"damage": "2d6"},
    {"damage": "1d2", "volley": "1d6"},
    {"damage": "3d6", "pool": "stamina"},
    {"heal": "1d6"},
    {"kill": True},
    {"fall": 6},
    {"fatigue": 2},
    {"prose": "A bell rings."},
    {"condition": "poisoned", "lasts": "1d6 turns"},
    {"condition": "asleep", "lasts": "2 turns"},
    {"condition": "blinded", "lasts": "5 minutes"},
    {"condition": "burning", "lasts": "3 rounds"},
    {"slide": {"level": 1, "at": "E5"}},
    {"linger": "gas", "lasts": "1 turn", "radius": 3, "effects": {"damage": "1d4"}},
]
TREASURE = {
    "coins": {"gold": "4d6*10"},
    "items": ["blasting keg", "finding wand"],
    "keys": "brass key",
}


def random_trap(rng, key, cell, trigger="enter"):
    return TrapSpec(
        id=key,
        name=f"trap {rng.randrange(99)}",
        trigger=trigger,
        cells=(cell,),
        springs=rng.choice([2, 6]),
        affects=rng.choice(["one", "party"]),
        resets=rng.random() < 0.3,
        save=rng.choice([None, {"defence": "reflex", "then": rng.choice(["negates", "halves"])}]),
        effects=rng.sample(EFFECTS, 2),
    )


def random_things(rng, floor, prefix=""):
    """Traps and features on some of the cells given."""
    cells = rng.sample(floor, min(len(floor), 14))
    traps = [random_trap(rng, f"{prefix}t{i}", cell) for i, cell in enumerate(cells[:6])]
    features = []
    for i, cell in enumerate(cells[6:]):
        key, kind = f"{prefix}f{i}", rng.choice(["cache", "cache", "altar", "inscription"])
        traps += [random_trap(rng, key, cell, "open")] * (i % 3 == 0)
        features.append(
            FeatureSpec(
                id=key,
                cell=cell,
                name=f"{kind} {i}",
                kind=kind,
                hidden=bool(prefix) or i % 2 == 0,
                treasure=TREASURE if kind == "cache" else None,
                effects=rng.sample(EFFECTS, kind == "altar"),
                trap=key if i % 3 == 0 else None,
            )
        )
    return {"traps": traps, "features": features}


def rebuilt(spec, **changes):
    return LevelSpec(**{name: getattr(spec, name) for name in LevelSpec.model_fields} | changes)


def furnished(rng, spec):
    floor = [cell for cell in spec.cells() if spec.ground.at(cell) == "stone_floor"]
    areas = [
        AreaSpec(**dict(area) | {"treasure": ("unguarded",), "sound": "a hum"})
        for area in spec.areas
    ]
    cold = rng.choice([10, 10, -2, -8])
    return rebuilt(spec, areas=areas, temperature=cold, **random_things(rng, floor))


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
        wandering="none",
    )


def peaceful(adventure):
    """The same dungeon with no monsters in it, for tests of something else."""
    (dungeon,) = adventure.dungeons
    levels = tuple(
        rebuilt(
            level,
            areas=[
                AreaSpec(
                    **{name: getattr(area, name) for name in AreaSpec.model_fields}
                    | {"encounter": None}
                )
                for area in level.areas
            ],
            wandering="none",
        )
        for level in dungeon.levels
    )
    fields = {name: getattr(adventure, name) for name in Adventure.model_fields}
    return Adventure(**fields | {"dungeons": (dungeon.model_copy(update={"levels": levels}),)})


def haunted(rng, spec):
    """Any creatures of the bestiary, in any mood, in most of the rooms."""
    areas = []
    for area in spec.areas:
        encounter = {
            "monsters": rng.sample(
                [key for key, row in STANDARD.creatures.items() if row.listed],
                rng.choice([1, 1, 2]),
            ),
            "stance": rng.choice([None, None, "attacks", "hostile", "friendly"]),
            "asleep": rng.choice([None, None, True]),
        }
        extra = rng.choice([{"encounter": encounter}] * 5 + [{"sanctuary": True}, {"ceiling": 1.2}])
        areas.append(
            AreaSpec(**{name: getattr(area, name) for name in AreaSpec.model_fields} | extra)
        )
    return rebuilt(spec, areas=areas, wandering={"chance": 3})


def adventure_of(*levels):
    return Adventure(
        title="Random",
        start=Place(level="d:1", cell=(4, 4)),
        dungeons=(DungeonSpec(id="d", levels=levels),),
    )


def random_adventure(rng, *, monsters=False):
    down = TransitionSpec(cell=(5, 5), kind="stairs_down", to=Place(level="d:2", cell=(3, 3)))
    up = TransitionSpec(cell=(3, 3), kind="stairs_up", to=Place(level="d:1", cell=(5, 5)))
    levels = random_level(rng, stairs=down), random_level(rng, number=2, stairs=up)
    levels = [haunted(rng, level) for level in levels] if monsters else levels
    return adventure_of(*(furnished(rng, level) for level in levels))


ITEMS = ["torch", "lantern", "bandage", "holy symbol", "longsword", "gold", "spike", "finding"]


def random_command(rng, *, demolish=True):
    user = rng.choice([1, 1, 2, 3])
    cell, side = cell_name((rng.randrange(18), rng.randrange(14))), rng.choice(SIDES)
    if rng.random() < 0.5:
        where = [*"1111223", cell, cell, rng.choice(BEARINGS), f"{side} {rng.randint(1, 4)}"]
        where.append(rng.choice(["up", "down", "party", "back", "Room a1", "Room b2", "P2"]))
        alone, swim = rng.random() < 0.12, rng.random() < 0.7
        return commands.Move(user=user, to=rng.choice(where), alone=alone, swim=swim)
    item, which = rng.choice(ITEMS), rng.choice(["", "", "", "1", side, cell])
    calling = rng.choice([None, None, "mage", "thief"])
    options = [
        *[
            commands.Join(
                user=user,
                display_name=f"P{user}",
                rolled=rng.random() < 0.3,
                character_class=calling,
            )
        ]
        * 4,
        *[
            commands.UseDoor(user=user, action=a, which=which)
            for a in get_args(commands.DoorAction)
        ],
        *[commands.Search(user=user), commands.Take(user=user), commands.Tend(user=user)] * 2,
        commands.Leave(user=user),
        commands.Disarm(user=user),
        commands.UseFeature(user=user),
        commands.Rest(user=user, long=rng.random() < 0.3),
        commands.UseItem(user=user, item=item, on=rng.choice(["", "P2"])),
        commands.UseItem(user=user, item="oil", on=side),
        commands.Equip(user=user, item=item),
        commands.Drop(user=user, item=item),
        commands.Give(user=user, item=item, to="P2"),
        commands.GoToTown(user=user),
        rng.choice([commands.Sell, commands.StayAtInn, commands.LevelUp])(user=user),
        commands.Buy(user=user, item=item),
        commands.ChangeSettings(user=user, doors=rng.choice(["swing shut", "stay as left"])),
    ]
    if demolish:
        options += [
            commands.Dig(user=user, where=side),
            commands.UseItem(user=user, item="keg", on=side),
        ]
    return rng.choice(options)


def random_fight_command(rng, game):
    """Mostly things that could work, aimed at creatures that are really there."""
    user = rng.choice([1, 2, 3])
    labels = [f"@{one.label}" for one in game.world.creatures.values() if one.label] or [""]
    whom, actor = rng.choice([*labels, ""]), game.character_of(user)
    x, y = actor.cell if actor else (4, 4)
    cell = cell_name((max(x + rng.randint(-3, 3), 0), max(y + rng.randint(-3, 3), 0)))
    moves = [
        "closer",
        "away",
        "cover",
        "high ground",
        "swap",
        "up",
        "down",
        cell,
        cell,
        whom,
        "ne 2",
    ]
    return rng.choice(
        [
            *[commands.Attack(user=user, target=whom, then=rng.choice(["", "", "away"]))] * 3,
            *[commands.Attack(user=user)] * 3,
            *(
                commands.Cast(user=user, spell=spell.name, target=rng.choice([whom, "", cell]))
                for spell in rng.sample(list(STANDARD.spells.values()), 8)
            ),
            *(commands.Move(user=user, to=to, swim=True) for to in rng.sample(moves, 3)),
            *(
                commands.Maneuver(user=user, kind=kind, target=rng.choice([whom, "", cell]))
                for kind in rng.sample(get_args(commands.ManeuverKind), 3)
            ),
            *[commands.Done(user=user)] * 2,
            rng.choice(
                [commands.Talk(user=user, gift=rng.random() < 0.5), commands.Hire(user=user)]
            ),
            rng.choice(
                [
                    commands.Flee(user=user, bait=rng.choice([None, "food", "coins"])),
                    commands.Dismiss(user=user),
                ]
            ),
        ]
    )
