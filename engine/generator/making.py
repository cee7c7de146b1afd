"""A whole adventure from a seed."""

from dataclasses import dataclass
from typing import Literal

from engine.base.grid import OPPOSITE, cell_key, level_ref
from engine.base.text import fold, matches, quoted
from engine.catalog.vocabulary import Place
from engine.content.problems import BadFile, Loaded, Report
from engine.content.remarks import advice, counted
from engine.content.revising import changed, with_levels
from engine.generator.casting import FINALE, danger_of
from engine.generator.chance import Chance, Writer
from engine.generator.describing import describe
from engine.generator.furnishing import lay_floors, strew_rubble
from engine.generator.layout import Brief, lay_out
from engine.generator.locking import hang_doors
from engine.generator.plan import Plan, Room
from engine.generator.stocking import fill, haul
from engine.generator.tables import Quest, Theme, caches, themes
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.spec import (
    Adventure,
    AreaSpec,
    DungeonSpec,
    Goal,
    LevelSpec,
    TransitionSpec,
)

Size = Literal["small", "medium", "large"]
SIZES: dict[Size, tuple[int, int]] = {"small": (6, 8), "medium": (10, 14), "large": (20, 28)}
MAX_DEPTH = 10
_DUNGEON = "main"
_PRIZE = 100  # gold, for each level of danger


@dataclass(frozen=True)
class _Order:
    seed: str
    size: Size
    depth: int
    party_level: int
    theme: Theme
    quest: Quest
    writer: Writer


def generate(
    seed: str,
    *,
    size: Size = "medium",
    depth: int = 1,
    theme: str | None = None,
    party_level: int = 1,
) -> Loaded:
    """The same arguments always give the same adventure. Wrong ones raise `BadFile`."""
    chosen = _checked(seed, size, depth, theme)
    chance = Chance.of(seed, "story")
    writer, quest = Writer(chance), chance.pick(chosen.quests)
    order = _Order(seed, size, depth, party_level, chosen, quest, writer)
    plans = [_plan(order, number) for number in range(1, depth + 1)]
    vaults = [
        (_ref(number), key)
        for number, plan in enumerate(plans, 1)
        for key, room in _keyed(plan).items()
        if room.role == "vault"
    ]
    stocked = fill(
        _adventure(order, plans),
        seed,
        party_level,
        finale=FINALE,
        dwellers=chosen.dwellers,
        spare=vaults,
    )
    levels = zip(stocked.levels.items(), plans, strict=True)
    adventure = with_levels(stocked, {ref: _with_chests(lv, plan) for (ref, lv), plan in levels})
    rooms = sum(len(plan.chambers) for plan in plans)
    taken = f"Theme: {chosen.id}. {counted(depth, 'level')}, {rooms} rooms."
    return Loaded("random", adventure, Report(taken=[taken]))


def _checked(seed: str, size: Size, depth: int, theme: str | None) -> Theme:
    reasons = []
    if size not in SIZES:
        reasons.append(f"{quoted(size)} is not a size. Use one of: {', '.join(SIZES)}.")
    if not 1 <= depth <= MAX_DEPTH:
        reasons.append(f"The depth is {depth}; it can be from 1 to {MAX_DEPTH} levels.")
    typed = theme if theme and fold(theme) else Chance.of(seed, "theme").pick(list(themes()))
    found = matches(typed, themes())
    if len(found) != 1:
        reasons.append(f"{quoted(typed)} is not a theme. {advice(typed, themes())}")
    if reasons:
        raise BadFile(*reasons)
    return themes()[found[0]]


def _plan(order: _Order, number: int) -> Plan:
    chance, theme = Chance.of(order.seed, f"level {number}"), order.theme
    last = number == order.depth
    brief = Brief(
        theme,
        rooms=chance.between(*SIZES[order.size]),
        first="entrance" if number == 1 else "landing",
        last="finale" if last else "stairhead",
        last_is_cave=order.quest.natural if last else chance.percent(theme.caves),
    )
    while True:
        plan = lay_out(chance, brief)
        lay_floors(plan, chance, theme)
        if describe(plan, chance, order.writer, theme, order.quest):
            break
    strew_rubble(plan, chance, theme)
    _lay_hoards(order, plan, chance, danger_of(number, order.party_level))
    hang_doors(plan, chance, order.writer, theme)
    return plan


def _lay_hoards(order: _Order, plan: Plan, chance: Chance, danger: int) -> None:
    for room in (room for room in plan.rooms if room.role in ("vault", "finale")):
        treasure = haul(chance, "hoard", danger)
        if room.role == "finale":
            prize = {**treasure.valuables, order.quest.prize: _PRIZE * danger}
            treasure = treasure.model_copy(update={"valuables": prize})
        name = chance.pick([cache for cache in caches().values() if cache.terrain]).name
        plan.add_feature(plan.nooks(room)[0], name=name, kind="cache", treasure=treasure)


def _ref(number: int) -> str:
    return level_ref(_DUNGEON, number)


def _keyed(plan: Plan) -> dict[str, Room]:
    """Key the rooms by number, outwards from the way in, with the last room last."""
    rooms = [room for room in plan.hops(plan.rooms[0]) if room.role != "junction"]
    rooms.sort(key=lambda room: room.role in ("finale", "stairhead"))
    return {str(number): room for number, room in enumerate(rooms, 1)}


def _adventure(order: _Order, plans: list[Plan]) -> Adventure:
    writer, quest = order.writer, order.quest
    name = writer.any(order.theme.names)

    def told(template: str) -> str:
        return writer.any([template]).format(name=name)

    start = Place(level=_ref(1), cell=plans[0].up.cell)
    levels = tuple(_level(order, plans, number) for number in range(1, order.depth + 1))
    last = levels[-1].areas[-1].id
    return Adventure(
        title=writer.any(order.theme.titles).format(name=name),
        intro=told(quest.intro),
        start=start,
        goal=Goal(
            text=told(quest.goal), level=_ref(order.depth), area=last, ending=told(quest.ending)
        ),
        dungeons=(DungeonSpec(id=_DUNGEON, entrance=start, levels=levels),),
    )


def _level(order: _Order, plans: list[Plan], number: int) -> LevelSpec:
    plan, theme = plans[number - 1], order.theme
    xs, ys = zip(
        *plan.walkable(plan.ground), *(c for r in plan.rooms for c in r.cells), strict=True
    )
    return LevelSpec(
        number=number,
        name=order.writer.any(theme.levels),
        ground=Ground.of(plan.ground, max(xs) + 2, max(ys) + 2, theme.rock),
        theme=theme.look,
        wall=theme.wall,
        edges=plan.edges,
        areas=tuple(_area(key, room) for key, room in _keyed(plan).items()),
        transitions=tuple(_stairs(plans, number)),
        pillars=tuple(plan.pillars),
        flows={cell_key(cell): side for cell, side in plan.flows.items()},
        features=tuple(plan.features.values()),
    )


def _area(key: str, room: Room) -> AreaSpec:
    assert room.setting
    return AreaSpec(
        id=key,
        name=room.name,
        text=room.text,
        gm_note=" ".join(room.notes),
        cells=tuple(room.cells),
        light=room.setting.light,
        sound=room.setting.sound,
        sanctuary=room.role == "entrance",
    )


def _stairs(plans: list[Plan], number: int) -> list[TransitionSpec]:
    plan = plans[number - 1]
    above = plans[number - 2].down if number > 1 else None
    ways = [TransitionSpec(cell=plan.up.cell, kind="stairs_up")]
    if above:
        to = Place(level=_ref(number - 1), cell=above.cell)
        ways = [ways[0].model_copy(update={"to": to, "facing": OPPOSITE[above.out]})]
    if plan.down:
        below = plans[number].up
        to, facing = Place(level=_ref(number + 1), cell=below.cell), OPPOSITE[below.out]
        ways.append(TransitionSpec(cell=plan.down.cell, kind="stairs_down", to=to, facing=facing))
    return ways


def _with_chests(level: LevelSpec, plan: Plan) -> LevelSpec:
    """Stocking never alters a map's ground, so chests are drawn in afterwards, where they fit."""
    drawn = {cache.name: cache.terrain for cache in caches().values() if cache.terrain}
    rooms, chests = _keyed(plan), {}
    plan.features = {feature.cell: feature for feature in level.features}
    for cell, feature in plan.features.items():
        room = rooms[level.area_by_cell[cell].id]
        if feature.name in drawn and cell not in plan.flows and plan.can_block(room, [cell]):
            chests[cell] = plan.ground[cell] = drawn[feature.name]
    return changed(level, ground=level.ground.with_cells(chests))
