"""Reading what a GM types: levels, places, creatures, amounts and effects. Nothing is hidden."""

import re
from collections.abc import Mapping

from pydantic import TypeAdapter, ValidationError

from engine.dungeon.encounters import COUNT
from engine.dungeon.grid import SIDES, Cell, Side, cell_name, parse_cell_name, rectangle
from engine.dungeon.level import Level
from engine.explore.stairs import level_name
from engine.monsters.bands import kind_name
from engine.pace.spans import read_span
from engine.refusals import Refusal
from engine.rules.effects import Effect, Effects, Tell
from engine.rules.fields import Duration, names_of, read_dice
from engine.rules.space import cells_of
from engine.rules.tables import conditions
from engine.state.creature import Creature
from engine.state.game import Game
from engine.text import fold, matches, nearest, tidy
from engine.turns.clock import HOUR, SECOND, roll_duration
from engine.turns.turn import Turn

MOST_CELLS = 2500
_EFFECTS: TypeAdapter[Effects] = TypeAdapter(Effects)
_DURATION: TypeAdapter[str] = TypeAdapter(Duration)
_LONGEST_SPAN = 30 * 24 * HOUR
_HARMS = (
    "fire",
    "cold",
    "acid",
    "poison",
    "piercing",
    "slashing",
    "crushing",
    "radiant",
    "lightning",
)


def level_called(game: Game, typed: str) -> Level:
    if not typed.strip():
        group = game.world.main_group()
        return game.level(game.world.leader(group).level if group else game.world.rally.level)
    names = {level_name(game, ref): ref for ref in game.adventure.levels}
    numbers = {str(spec.number): ref for ref, spec in reversed(game.adventure.levels.items())}
    return game.level(row_called(typed, names | numbers, "level"))


def row_called(typed: str, names: Mapping[str, str], what: str) -> str:
    found = sorted({names[name] for name in matches(typed, names)})
    if len(found) == 1:
        return found[0]
    one_each = list({key: name for name, key in names.items()}.values())
    options = matches(typed, names) or one_each * (len(one_each) <= 20)
    raise Refusal(
        "no_such_name", typed=typed, what=what, guess=nearest(typed, names), options=options
    )


def cells_at(level: Level, typed: str) -> list[Cell]:
    """A cell, a block, or a room by its name or key."""
    corners = [parse_cell_name(part) for part in re.split(r":|\.\.| to |-(?=[a-z])", fold(typed))]
    if area := next(
        (a for a in level.spec.areas if fold(typed) in (fold(a.name), fold(a.id))), None
    ):
        return list(area.cells)
    first, last = corners[0], corners[-1]
    if first and last and len(corners) <= 2:
        size = (abs(first[0] - last[0]) + 1) * (abs(first[1] - last[1]) + 1)
        if not (level.spec.in_bounds(first) and level.spec.in_bounds(last)) or size > MOST_CELLS:
            corner = cell_name((level.spec.width - 1, level.spec.height - 1))
            raise Refusal("bad_place", typed=typed, corner=corner, limit=MOST_CELLS)
        return list(rectangle(first, last))
    rooms = {area.name: area.id for area in level.spec.areas}
    return list(level.spec.area_by_id[row_called(typed, rooms, "cell, block or room")].cells)


def cell_at(level: Level, typed: str) -> Cell:
    """Of a block or a room, the middle."""
    cells = cells_at(level, typed)
    x, y = (sum(axis) / len(cells) for axis in zip(*cells, strict=True))
    return min(cells, key=lambda cell: (abs(cell[0] - x) + abs(cell[1] - y), cell))


def edges_at(level: Level, typed: str) -> tuple[list[Cell], Side | None]:
    place, _, last = fold(typed).rpartition(" ")
    side = next((side for side in SIDES if last in (side, side[0])), None) if place else None
    return cells_at(level, place if side else typed), side


def handle_of(creature: Creature) -> str:
    """A name that the GM can tell it by, even before the party has given it one."""
    return (
        creature.name if creature.label else f"{kind_name(creature)} at {cell_name(creature.cell)}"
    )


def creatures_called(game: Game, level: Level, typed: str) -> list[Creature]:
    """One by its name, label or cell; or the party, or all the monsters on the level."""
    world, wanted = game.world, fold(typed).removeprefix("@")
    if wanted in ("party", "everyone", "the party"):
        found = world.party()
    elif wanted in ("all", "monsters", "all monsters"):
        found = world.monsters_on(level.ref)
    else:
        found = _one_called(game, level, typed)
    if not found:
        raise Refusal("no_such_creature", typed=typed, options=[])
    return found


def _one_called(game: Game, level: Level, typed: str) -> list[Creature]:
    wanted, cell = fold(typed).removeprefix("@"), parse_cell_name(fold(typed))
    known = [*game.world.party(), *game.world.monsters_on(level.ref)]
    handles = {handle_of(creature): creature for creature in known}
    found = [c for name, c in handles.items() if fold(name) == wanted]
    found = found or [c for c in known if c.label and fold(c.label) == wanted]
    found = found or [c for c in known if c.level == level.ref and cell in cells_of(c)]
    if not found and not wanted[-1:].isdigit():
        found = [handles[name] for name in matches(typed, handles)]
    if len(found) > 1:
        raise Refusal("ambiguous", typed=typed, options=[handle_of(one) for one in found])
    if not found:
        raise Refusal("no_such_creature", typed=typed, options=list(handles))
    return found


def health_change(typed: str) -> tuple[str, str]:
    """A sign and a roll. With no sign it is damage, which is what is wanted most often."""
    text = fold(typed)
    sign = text[0] if text[:1] in ("+", "-", "=") else "-"
    try:
        return sign, read_dice(text.removeprefix(sign))
    except ValueError as error:
        raise Refusal("bad_amount", typed=typed) from error


def read_effects(typed: str) -> tuple[Effect, ...]:
    """“2d6 fire damage; poisoned for 1 hour”. Whatever is no effect is told as it is."""
    found: list[Effect] = []
    for part in filter(None, map(str.strip, tidy(typed).split(";"))):
        # A comma joins effects too, unless it is only a comma in a sentence.
        pieces = [_effect(piece) for piece in re.split(r",? and |, ", part)]
        found += filter(None, pieces) if all(pieces) else [Tell(prose=part[:1000])]
    return tuple(found[:10])


def _effect(typed: str) -> Effect | None:
    text, fields = fold(typed), dict[str, object]()
    name, _, lasts = text.partition(" for ")
    if match := re.fullmatch(
        rf"(?:damage |takes? )?({COUNT})(?: (?!damage)([a-z]+))?( damage)?", text
    ):
        is_harm = match[2] is None or match[3] or match[2] in _HARMS
        fields = {"damage": match[1], "kind": match[2]} if is_harm else {}
    elif match := re.fullmatch(
        r"(heal|fall|open|reveal|blast|push) ([a-z]*[0-9]\S*?)(?: ?m)?", text
    ):
        fields = {match[1]: match[2]}
    elif text.startswith("cure ") and text[5:] in names_of(conditions()):
        fields = {"cure": text[5:]}
    elif text == "kill":
        fields = {"kill": True}
    elif name in names_of(conditions()) and name != "dying":
        fields = {
            "condition": name,
            "lasts": lasts or ("1 round" if name == "prone" else "10 minutes"),
        }
    try:
        return _EFFECTS.validate_python(fields)[0] if fields else None
    except ValidationError as error:
        raise Refusal("bad_amount", typed=typed) from error


def game_span(turn: Turn, typed: str) -> int:
    """“3 rounds”, “1d4 turns” or “2h”, in milliseconds of game time."""
    try:
        span = roll_duration(turn.game.dice("gm"), _DURATION.validate_python(typed))
    except ValidationError:
        span = (read_span(typed) or 0) * SECOND
    if not 0 < span <= _LONGEST_SPAN:
        raise Refusal("bad_span", typed=typed, what="game time")
    return span
