"""What `/look` says, and a map's alt text."""

from collections.abc import Sequence
from functools import singledispatch

from bot.words.goods import goods_text
from bot.words.monsters import state_of
from bot.words.own_rules import environment_about
from bot.words.own_sheets import kind_of
from bot.words.places import LIGHT, door_name, door_state, exit_summary, place_name
from bot.words.sentences import quote
from bot.words.text import a_or_an, capital, clip, listed, plain, strong
from bot.words.units import distance_text
from engine.base.grid import cell_name
from engine.catalog.builds import PLAIN_CLASS
from engine.catalog.environments import environments
from engine.catalog.tables import Terrain, door_kinds, light_kinds, terrains
from engine.model.exit import Exit
from engine.model.known_room import KnownRoom
from engine.views.looking import CellLook, MemberLook, Surroundings, Thing
from engine.views.monsters import Monster
from engine.views.picture import AreaMark, MapView, Token

ALT_TEXT = 1024


@singledispatch
def describe(look: object) -> str:
    raise NotImplementedError(type(look).__name__)


@describe.register
def _surroundings(look: Surroundings) -> str:
    lines = [f"### {plain(place_name(look.where))}", quote(look.text)]
    lines.append(f"You stand in {LIGHT[look.where.light]}.")
    lines += [
        f"**{capital(row.name)}.** {environment_about(row, table_rolls=look.table_rolls)}"
        for row in map(environments().__getitem__, look.where.around)
    ]
    if look.monsters:
        near = (f"{plain(one.name)} ({cell_name(one.cell)})" for one in look.monsters[:20])
        lines.append(f"**Creatures:** {', '.join(near)}.")
    if look.things:
        lines.append(f"**In sight:** {', '.join(map(_thing, look.things))}.")
    if look.doors:
        doors = (f"{door_name(door)} ({door_state(door.look)})" for door in look.doors[:12])
        lines.append(f"**Doors:** {', '.join(doors)}.")
    if look.features:
        found = (f"{plain(feature.name)} ({cell_name(feature.cell)})" for feature in look.features)
        lines.append(f"**Of note:** {', '.join(found)}.")
    for trap in look.traps[:5]:
        state = "still live" if trap.live else "harmless now"
        lines.append(f"**Trap:** {plain(trap.name)}, {state}.")
    for cell, goods in look.piles[:3]:
        lines.append(f"**On the floor at {cell_name(cell)}:** {plain(goods_text(goods))}.")
    if look.exits:
        lines += ["**Exits:**", *(f"- {plain(exit_summary(way))}" for way in look.exits)]
    return "\n".join(filter(None, lines))


def _thing(thing: Thing) -> str:
    more = f" and {thing.count - 1} more" if thing.count > 1 else ""
    return f"{terrains()[thing.terrain].name} ({cell_name(thing.nearest)}{more})"


@describe.register
def _cell(look: CellLook) -> str:
    terrain = terrains()[look.terrain]
    room = f", in {plain(look.room)}" if look.room else ""
    lines = [f"**{cell_name(look.cell)}: {terrain.name}**{room}. {terrain.about} {_going(terrain)}"]
    lines += [
        f"The {door.kind} on its {side} side is {door_state(door)}. {door_kinds()[door.kind].about}"
        for side, door in look.doors
    ]
    if look.marks:
        lines.append(f"Here: {listed(map(strong, look.marks))}.")
    if look.pile:
        lines.append(f"On the floor: {plain(goods_text(look.pile))}.")
    if look.occupants:
        lines.append(f"Standing here: {listed(map(strong, look.occupants))}.")
    seen = f"You see it in {LIGHT[look.light]}." if look.light else "It is out of sight now."
    lines.append(seen + (" The party has walked here." if look.explored else ""))
    return "\n".join(lines)


def _going(terrain: Terrain) -> str:
    if not terrain.walkable or terrain.step is None:
        return "You can climb it in a fight." if terrain.top else "You cannot walk here."
    return f"Slow going: a step takes {terrain.step:g} seconds." if terrain.step > 6 else ""


@describe.register
def _member(look: MemberLook) -> str:
    member, senses = look.member, look.senses
    kind = f", {a_or_an(kind_of(member.ancestry, member.character_class))},"
    who = strong(member.name) + ("" if member.character_class == PLAIN_CLASS else kind)
    lines = [f"{who} is at {cell_name(member.cell)} in {plain(member.level)}."]
    if member.light:
        light = light_kinds()[member.light]
        lines.append(
            f"Carries a {light.name}: good light to {distance_text(light.normal)}, "
            f"dim to {distance_text(light.dim)}."
        )
    if senses.low_light:
        lines.append("Sees well in dim light, and a little beyond it.")
    if senses.darkvision:
        lines.append(f"Sees {distance_text(senses.darkvision)} in the dark.")
    return "\n".join(lines)


@describe.register
def _monster(look: Monster) -> str:

    state = listed([f"{look.size} in size", *state_of(look)])
    return f"{strong(look.name)}, at {cell_name(look.cell)}: {state}.\n{quote(look.about)}"


@describe.register
def _exit(look: Exit) -> str:
    about = door_kinds()[look.door].about if look.door else ""
    return f"Exit {plain(exit_summary(look))}. {about}".strip()


@describe.register
def _room(look: KnownRoom) -> str:
    text = quote(look.text) or "You noted nothing else about it."
    return f"{strong(look.name)}, entered at {cell_name(look.cell)}.\n{text}"


def alt_text(view: MapView, place: str, exits: Sequence[Exit]) -> str:
    """Describe a map for screen readers, most important first, since the end may be cut."""
    foes = [_token(token) for token in view.tokens if token.side == "foe"]
    others = [_token(token) for token in view.tokens if token.side != "foe"]
    areas = [_area(area) for area in view.areas if area.laid and area.label and area.cells]
    parts = [
        f"Map: {place}.",
        clip(f"Foes: {'; '.join(foes)}.", 400) if foes else "No foes in sight.",
        f"Exits: {'; '.join(map(exit_summary, exits))}." if exits else "",
        clip(f"Areas: {'; '.join(areas)}.", 200) if areas else "",
        *(f"A sound near {cell_name(sound.cell)}." for sound in view.sounds[:3]),
        capital("; ".join(others)) + "." if others else "",
    ]
    return clip(" ".join(filter(None, parts)), ALT_TEXT)


def _area(area: AreaMark) -> str:
    """Name an area by the corners of the block that holds it."""
    columns, rows = zip(*area.cells, strict=True)
    first, last = cell_name((min(columns), min(rows))), cell_name((max(columns), max(rows)))
    return f"{area.label} at {first}" if first == last else f"{area.label} from {first} to {last}"


def _token(token: Token) -> str:
    state = token.conditions if token.health == "unhurt" else (token.health, *token.conditions)
    return ", ".join([f"{token.name} at {cell_name(token.cell)}", *state])
