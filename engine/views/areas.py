"""The preview of an area, and a measurement, each on what its user knows."""

from collections.abc import Iterator
from itertools import chain
from typing import Literal

from engine.base.grid import STEP, Cell, around, distance, nearest_first
from engine.base.models import Frozen
from engine.base.refusals import Refusal
from engine.catalog.vocabulary import MapStyle
from engine.game import Game
from engine.model.areas import POINTED, RecentArea, Shape, Template
from engine.model.state.creature import Creature
from engine.queries.areas.aiming import aimed, best_aim
from engine.queries.areas.lingering import may_remove
from engine.queries.areas.outlook import Outlook, caught, level_at, outlook
from engine.queries.areas.typed import read_size, require_size
from engine.queries.gm.targets import handle_of
from engine.queries.gm.typed_values import level_handles, level_shown
from engine.queries.level_names import level_name
from engine.queries.senses.sight import in_line_of_sight
from engine.queries.senses.visibility import monsters_in_view
from engine.queries.space import cells_apart
from engine.queries.table.acting import own_character
from engine.queries.table.turn_order import turn_order
from engine.views import gm
from engine.views.maps import fully_stocked, gm_map, party_map
from engine.views.moments import shown_moment
from engine.views.picture import AreaMark, MapView

_MOST_NEAR = 14  # creatures that are weighed in aiming, and listed to aim at
_CONTEXT = 4  # cells around the area's own, on a GM's map


class Caught(Frozen):
    name: str
    monster: bool


class Placing(Frozen):
    """Another place for the same area, and whom it would catch there."""

    how: Literal["monsters", "party", "on", "from", "toward", "step"]
    name: str = ""  # of a creature or a direction
    template: Template
    monsters: int
    characters: int


class AreaPreview(Frozen):
    template: Template
    caught: tuple[Caught, ...]
    placings: tuple[Placing, ...]
    recent: tuple[RecentArea, ...]
    removable: tuple[tuple[str, str], ...]  # the key and name of each area left on this level
    gm: bool
    may_deal: bool
    has_a_turn: bool
    moment: int
    level: str
    style: MapStyle
    map: MapView


def _known(game: Game, user: int, level_place: int = 0) -> Outlook:
    """A GM knows even of the monsters in rooms that nobody has been near."""
    if user in game.table.gms:
        return outlook(fully_stocked(game, level_at(game, level_place)), user, level_place)
    # Only those with a character can lay an area, though an onlooker may measure.
    own_character(game, user)
    return outlook(game, user)


def last_area(game: Game, user: int) -> RecentArea:
    return next(iter(game.table.player(user).areas), RecentArea())


def level_names(game: Game, user: int) -> list[str]:
    return list(level_handles(game))


def typed_level(game: Game, user: int, level: str) -> int:
    """Read a level's name or number as a `LevelPlace`."""
    if not level.strip():
        return 0
    return list(game.adventure.levels).index(level_shown(game, level).ref) + 1


def typed_size(game: Game, user: int, size: str, level_place: int = 0) -> float:
    return read_size(size, outlook(game, user, level_place).cell_size)


def typed_template(
    game: Game, user: int, shape: Shape, size: str, at: str, toward: str, level_place: int = 0
) -> Template:
    return _known(game, user, level_place).template(shape, size, at, toward)


def likeliest(game: Game, user: int, shape: Shape, metres: float, level_place: int = 0) -> Template:
    """Place an area where it would do the most, or failing that, at the user's own feet."""
    known = _known(game, user, level_place)
    require_size(metres, known.cell_size)
    best = list(_best(known, shape, metres))
    if best:
        return max(best, key=lambda each: abs(each.monsters - each.characters)).template
    aim = STEP["north"] if shape in POINTED else None
    return Template(shape=shape, metres=metres, cell=_standpoint(known), aim=aim)


def preview(game: Game, user: int, template: Template, level_place: int = 0) -> AreaPreview:
    known = _known(game, user, level_place)
    cells, own = known.cells(template), known.own
    yours = (key for key, it in known.areas.items() if not own or may_remove(game, own, it))
    return AreaPreview(
        template=template,
        caught=tuple(
            Caught(name=handle_of(game.rules, one), monster=one.is_monster)
            for one in caught(template, cells, known.creatures)
        ),
        placings=(*_best(known, template.shape, template.metres), *_others(known, template)),
        recent=game.table.player(user).areas,
        removable=tuple((key, known.areas[key].name) for key in yours),
        gm=known.gm,
        may_deal=known.gm or not game.rules.runs("attacks"),
        has_a_turn=bool(own and game.world.fight and own in turn_order(game)),
        moment=_moment(known, template),
        level=level_name(game, known.ref),
        style=game.table.settings.maps,
        map=_map(known, template, cells),
    )


def area_moment(game: Game, user: int, template: Template, level_place: int = 0) -> int:
    """Return a digest that changes with each round, and with whom an area is known to catch."""
    return _moment(_known(game, user, level_place), template)


def _moment(known: Outlook, template: Template) -> int:
    inside = caught(template, known.cells(template), known.creatures)
    who = [one.id if known.gm else one.label for one in inside]
    return shown_moment(known.game, known.ref, who)


def _standpoint(known: Outlook) -> Cell:
    if known.own:
        return known.own.cell
    if known.ref == level_at(known.game, 0):
        return gm.centre_of(known.game)
    # The main group's cell means nothing on another level, where it may well be rock.
    cells = (one.cell for one in (*known.game.world.party_on(known.ref), *known.creatures))
    return next(filter(known.is_open, chain(cells, known.game.spec(known.ref).cells())), (0, 0))


def _near(known: Outlook) -> list[Creature]:
    """List the creatures most likely to be aimed at: those that the party sees come first."""
    party, here = known.game.world.party_on(known.ref), _standpoint(known)
    shown = {one.id for one in (*party, *monsters_in_view(known.game, party))}
    ranked = sorted(known.creatures, key=lambda c: (c.id not in shown, distance(c.cell, here)))
    return ranked[:_MOST_NEAR]


def _placing(known: Outlook, template: Template, **about: str) -> Placing:
    inside = caught(template, known.cells(template), known.creatures)
    monsters = sum(one.is_monster for one in inside)
    counts = {"monsters": monsters, "characters": len(inside) - monsters}
    return Placing.model_validate({"template": template, **counts, **about})


def _best(known: Outlook, shape: Shape, metres: float) -> Iterator[Placing]:
    party = known.game.world.party_on(known.ref)
    monsters = monsters_in_view(known.game, party)
    monsters.sort(key=lambda one: distance(one.cell, _standpoint(known)))
    monsters = monsters[: 2 * _MOST_NEAR]
    if template := best_aim(known, shape, metres, monsters, party):
        yield _placing(known, template, how="monsters")
    if known.gm and (template := best_aim(known, shape, metres, party, monsters)):
        yield _placing(known, template, how="party")


def _others(known: Outlook, template: Template) -> Iterator[Placing]:
    (x, y), near = template.cell, [one for one in _near(known) if known.is_open(one.cell)]
    named = [(handle_of(known.game.rules, one), one) for one in near]
    changes: list[tuple[str, str, dict[str, Cell]]] = []
    if template.aim is None:
        changes += [("on", name, {"cell": one.cell}) for name, one in named]
        changes += [("step", way, {"cell": (x + dx, y + dy)}) for way, (dx, dy) in STEP.items()]
    else:
        aims = ((name, (one.cell[0] - x, one.cell[1] - y)) for name, one in named)
        changes += [("toward", name, {"aim": aim}) for name, aim in aims if aim != (0, 0)]
        changes += [("toward", f"the {way}", {"aim": step}) for way, step in STEP.items()]
    listed = set()
    for how, name, change in changes:
        moved = template.model_copy(update=change)
        # A step onto a creature's cell is listed already, under that creature's name.
        if moved not in listed and known.is_open(moved.cell):
            listed.add(moved)
            yield _placing(known, moved, how=how, name=name)
    if template.aim and known.gm:
        for name, one in named:
            foes = [other for other in near if other.is_monster != one.is_monster] or near
            target = min(foes, key=lambda other: distance(other.cell, one.cell))
            moved = aimed(template.shape, template.metres, one, target.cell)
            if known.is_open(moved.cell):
                yield _placing(known, moved, how="from", name=name)


def _map(known: Outlook, template: Template, cells: set[Cell]) -> MapView:
    game, start = known.game, template.cell
    wanted = [start, *nearest_first(start, cells)]
    if known.gm:
        party = (one.cell for one in game.world.party_on(known.ref))
        context = filter(known.is_open, around(start, _CONTEXT))
        view = gm_map(game, known.ref, action=[*wanted, *party, *context])
    else:
        assert known.own
        view = party_map(game, game.world.group_of(known.own.id), first=wanted)
    marks = [AreaMark(cells=tuple(sorted(cells)), colour="orange", laid=True)] if cells else []
    return view.model_copy(update={"areas": (*view.areas, *marks), "exits": (), "trail": ()})


def measure(game: Game, user: int, start: str, end: str) -> gm.Measure:
    if user in game.table.gms:
        return gm.measure(game, user, start, end)
    known = outlook(game, user)
    first, last = known.place(start), known.place(end)
    for typed, found in ((start, first), (end, last)):
        if len(found.creatures) > 1:
            raise Refusal("needs_one", typed=typed, options=[one.name for one in found.creatures])
    cells = cells_apart(first.cell, last.cell, game.table.settings.diagonal)
    return gm.Measure(
        start=first.handle,
        end=last.handle,
        cells=cells,
        metres=cells * known.cell_size,
        clear=last.cell in in_line_of_sight(known.ground, first.cell),
        charted=True,
    )


def place_names(game: Game, user: int, level: str = "") -> list[str]:
    """List what a user could name as a place, for suggestions."""
    if user in game.table.gms:
        known = _known(game, user, typed_level(game, user, level))
    else:
        known = outlook(game, user)
    creatures = [handle_of(game.rules, one) for one in _near(known)]
    return [*creatures, *(area.name for area in known.areas.values())]
