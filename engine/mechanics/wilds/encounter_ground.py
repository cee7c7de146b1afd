"""Encounters in the country, and the field: a temporary level that is made to play one on."""

from statistics import mean

from engine.base.grid import Cell, around, rectangle
from engine.base.keyed_dice import Dice, in_six
from engine.catalog.catalog import STANDARD
from engine.catalog.environments import visibilities
from engine.catalog.tables import rule, sizes, terrains
from engine.catalog.vocabulary import Place
from engine.catalog.wilds import SQUARE, Land, Pace, paces
from engine.game import Game
from engine.mechanics.creatures.bands import remove
from engine.mechanics.creatures.placing import arrive
from engine.mechanics.exploring.procedures import settle
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.encounters import EncounterSpec, MonsterLine, WanderingSpec
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.spec import LevelSpec
from engine.model.state.bands import Band
from engine.model.state.wilds import FIELD, Sighting
from engine.model.state.world import Group
from engine.queries.contents.monsters import muster, share_met, sized
from engine.queries.story.requirements import meets
from engine.queries.wilds.sky import murk, spread_sky
from engine.queries.wilds.travel_cost import country_of
from engine.rules.terms import Stage

_WIDTH, _HEIGHT = 36, 27
_START = (13, 13)


def encounter_here(game: Game, dice: Dice) -> EncounterSpec:
    """Pick an encounter from the adventure's list, or a local creature that suits the party."""
    country, trek = country_of(game)
    if rows := [row for row in country.encounters if is_about(game, row)]:
        return dice.pick([row for row in rows for _ in range(row.weight)])
    kinds, most = (
        country.land(trek.cell).creatures,
        min(one.sheet.rank for one in game.world.party()) + 1,
    )
    fair = [key for key in kinds if STANDARD.creatures[key].level <= most] or kinds[:1]
    return EncounterSpec(monsters=(MonsterLine(creature=dice.pick(fair)),))


def is_about(game: Game, encounter: EncounterSpec) -> bool:
    return meets(game, game.world.party(), encounter.needs, game.adventure.start.level)


def meets_others(turn: Turn, group: Group, dice: Dice) -> bool:
    """Roll the country's chance of a meeting."""
    if not (turn.rules.runs("hardship") and turn.game.table.settings.wandering and group.members):
        return False
    return not turn.world.leader(group).in_a_town and in_six(dice, country_of(turn.game)[0].danger)


def sighting_distance(game: Game, land: Land, dice: Dice, bulk: int = 0) -> int:
    """Roll the squares at which others can be seen, who are `bulk` sizes larger than a person."""
    low, high = land.times
    rolled = dice.total(land.sighting) * (low + dice.die(high - low + 1) - 1)
    squares = max(round(rolled * (1 + rule("sighting", "size") / 100) ** bulk), 1)
    sky = game.world.sky
    if sky and sky.light == "dim":
        squares = max(squares // 2, 1)
    if grade := murk(game):
        squares = min(squares, max(int(visibilities()[grade].conceals[-1] / SQUARE) - 1, 1))
    return min(squares, rule("sighting", "dark")) if sky and sky.light == "darkness" else squares


def _bulk(game: Game, who: dict[str, int]) -> int:
    """Return the sizes by which others are larger than a person. A crowd counts as one more."""
    ranks = (sizes()[game.catalog.creatures[key].size].rank for key in who)
    standard = sizes()["standard"].rank
    crowd = 1 if sum(who.values()) >= rule("sighting", "crowd") else 0
    return max(ranks, default=standard) - standard + crowd


def _notices_in_time(turn: Turn, group: Group, pace: Pace) -> bool:
    """Roll in secret for the party's best pair of eyes."""
    if not (turn.rules.runs("checks") and turn.able(group)):
        return True
    lookout = max(turn.able(group), key=lambda one: turn.rules.bonus(one, "spot"))
    against = rule("sighting", "spot")
    rolled = turn.rules.check(turn.game.dice("lookout"), lookout, "spot", against, pace.notice)
    what = "to notice others"
    turn.hide(events.Rolled(name=lookout.name, what=what, total=rolled.total, against=against))
    return rolled.passed


def slips_by(turn: Turn, group: Group, pace: Pace) -> bool:
    """Roll for whether the party goes unseen by those whom it has sighted."""
    sighting = country_of(turn.game)[1].sighting
    assert sighting
    if not turn.rules.runs("checks"):
        return True
    clumsiest = min(turn.world.members(group), key=lambda one: turn.rules.bonus(one, "sneak"))
    edge = pace.bonus + sighting.squares // rule("sighting", "distance")
    kinds = (STANDARD.creatures[line.creature] for line in sighting.encounter.monsters)
    level = max((kind.level for kind in kinds), default=0)
    dice = turn.game.dice("stealth", clumsiest.id)
    rolled = turn.rules.check(dice, clumsiest, "sneak", rule("meeting", "notice") + level, edge)
    turn.show(events.Tried.of(clumsiest.name, "skirt", "", rolled), group)
    return rolled.passed


def sight(
    turn: Turn, group: Group, encounter: EncounterSpec, *, pace: str = "", in_camp: bool = False
) -> None:
    """Show an encounter ahead. The party may choose to avoid it, unless it is already close."""
    country, trek = country_of(turn.game)
    going = paces()["steady" if in_camp else pace or trek.pace]
    dice, share = turn.game.dice("sighting"), share_met(turn.game) if encounter.scale else None
    # Their number is settled now, so that those who are met are those who were seen.
    lines = tuple(
        line.model_copy(update={"count": str(sized(dice, line, None)[0])})
        for line in encounter.monsters
    )
    who = {line.creature: count for line in lines if (count := sized(dice, line, share)[0])}
    encounter = encounter.model_copy(update={"monsters": lines})
    levels = [member.sheet.rank for member in turn.world.party()]
    if cast := turn.rules.cast(dice, encounter, Stage(levels, mean(levels))):
        encounter, who = turn.rules.pinned(encounter, cast), {c.species.id: c.number for c in cast}
    squares = sighting_distance(turn.game, country.land(trek.cell), dice, _bulk(turn.game, who))
    late = not _notices_in_time(turn, group, going)
    if late:
        squares = max(squares // rule("sighting", "late"), 1)
    trek.sighting = Sighting(encounter=encounter, squares=squares)
    close, metres = squares <= rule("travel", "near"), round(squares * SQUARE)
    seen = events.SeenAhead(who=who, metres=metres, close=close, late=late, in_camp=in_camp)
    turn.show(seen, group)
    if close and not (going.sneaks and turn.rules.runs("checks") and slips_by(turn, group, going)):
        take_the_field(turn, group, heard=not late)
    elif close:
        trek.sighting = trek.sighting.model_copy(update={"hidden": True})


def make_field(dice: Dice, land: Land, *, road: bool, altitude: int, apart: int) -> LevelSpec:
    """Make a field with clumps of scattered terrain, and a clear way between the two sides."""
    cells = dict.fromkeys(rectangle((0, 0), (_WIDTH - 1, _HEIGHT - 1)), land.ground)
    for terrain, share in land.scatter.items():
        size = 4 if terrains()[terrain].step else 1
        for _ in range(len(cells) * share // 100 // size):
            near = list(around((dice.die(_WIDTH) - 1, dice.die(_HEIGHT) - 1)))
            cells |= {cell: terrain for _ in range(size) if (cell := dice.pick(near)) in cells}
    (x, y), deck = _START, "plank_floor" if land.afloat else land.ground
    cells |= dict.fromkeys(rectangle((x - 2, y - 1), (x + 1, y + 1)), deck)
    if not land.afloat:
        cells |= dict.fromkeys(rectangle((x, y), (x + apart + 1, y + 1)), land.ground)
    if road:
        cells |= dict.fromkeys(
            rectangle((0, y), (_WIDTH - 1, y + 1)), deck if land.afloat else "dirt_road"
        )
    return LevelSpec(
        number=1,
        name=land.name.capitalize(),
        ground=Ground.of(cells, _WIDTH, _HEIGHT, land.ground),
        theme="outdoors",
        wall="solid_rock",
        light="normal",
        altitude=altitude,
        wandering=WanderingSpec(chance=0),
    )


def take_the_field(turn: Turn, group: Group, *, spotted: bool = False, heard: bool = True) -> None:
    """Put both sides on a new field. A long distance is shortened, to skip rounds of walking.

    The party can be surprised only by those whom it has not `heard` coming.
    """
    game, world = turn.game, turn.world
    country, trek = country_of(game)
    assert trek.sighting
    encounter, apart = trek.sighting.encounter, min(trek.sighting.squares, rule("travel", "field"))
    number, lines = world.next_number("fields"), country.on_a_line.get(trek.cell, set())
    trek.sighting, trek.field = (
        None,
        make_field(
            game.dice_once("field", str(number)),
            country.land(trek.cell),
            road=bool(lines - {"river"}),
            altitude=country.patch(trek.cell).altitude,
            apart=apart,
        ),
    )
    leader = world.leader(group)
    trek.back = Place(level=leader.level, cell=leader.cell)
    for member in world.members(group):
        member.level, member.cell = FIELD, _START
        member.in_town = member.on_the_road = member.keeps_dark = False
    spread_sky(game, FIELD)
    home: Cell = (_START[0] + max(apart, 2), _START[1])
    posts = [cell for cell in around(home, 3) if cell[0] >= home[0]]
    encounter = encounter.model_copy(update={"aware": encounter.aware or spotted})
    if band := muster(
        game, Band(id=f"met {number}", home=home, heard=heard), FIELD, encounter, posts
    ):
        band.noticed = spotted
        band.stance = band.stance or ("attacks" if spotted else None)
    arrive(game, group, Place(level=FIELD, cell=_START), "east")
    turn.interrupt(leader)
    settle(turn, group)


def clear_the_field(turn: Turn) -> None:
    """Discard the field once the party has left it. Whatever was left there is lost."""
    world, trek = turn.world, country_of(turn.game)[1]
    for monster in world.monsters_on(FIELD):
        world.labels = [label for label in world.labels if label != monster.label]
        remove(world, monster)
    for one in (*world.party(), *world.benched.values()):
        if one.level == FIELD:
            one.level, one.cell = trek.back.level, trek.back.cell
    gone = {FIELD, *(key for key, each in world.anchored.items() if each.level == FIELD)}
    world.anchored = {key: each for key, each in world.anchored.items() if key not in gone}
    gone |= {key for key, area in world.areas.items() if area.level == FIELD}
    world.areas = {key: area for key, area in world.areas.items() if key not in gone}
    world.agenda = [due for due in world.agenda if due.subject not in gone]
    world.levels_entered = [ref for ref in world.levels_entered if ref != FIELD]
    world.noisy = [ref for ref in world.noisy if ref != FIELD]
    world.holds = [hold for hold in world.holds if hold.level != FIELD]
    world.rally = trek.back if world.rally.level == FIELD else world.rally
    turn.game.forget_level(FIELD)
    trek.field = None
