"""Whether a group meets what a door, stairs, a feature or a trigger needs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.base.text import fold
from engine.catalog.effects import Landing
from engine.catalog.requirements import Facts, Requirement
from engine.game import Game
from engine.model.bundle import COPPER_A_GOLD, Item
from engine.model.dungeon.level import Level
from engine.model.dungeon.spec import AreaSpec, FeatureSpec, TrapSpec
from engine.model.game_time import HOUR
from engine.model.state.creature import Creature
from engine.queries.contents.written_monsters import has_anyone
from engine.queries.wilds.sky import climate_of

DAY = 24 * HOUR


def meets(game: Game, members: list[Creature], needs: Iterable[Requirement], here: str) -> bool:
    """`here` is a level of the dungeon that a place is in, unless it names another."""
    for need in needs:
        alternatives = (_is_so(game, members, each, here) != each.negate for each in need.any_of)
        holds = _is_so(game, members, need, here) and (not need.any_of or any(alternatives))
        if holds == need.negate:
            return False
    return True


def text_now(game: Game, members: list[Creature], thing: AreaSpec | FeatureSpec) -> str:
    fitting = (v for v in thing.variants if meets(game, members, v.needs, members[0].level))
    return next((variant.text for variant in fitting), thing.text)


def names_for(item: Item) -> frozenset[str]:
    return _folded(item.name, item.title or item.row.name)


@lru_cache(maxsize=512)
def _folded(*names: str) -> frozenset[str]:
    return frozenset(map(fold, names))


def carried(members: list[Creature], name: str) -> list[tuple[Creature, Item]]:
    held = ((member, item) for member in members for item in member.pack.items)
    wanted = fold(name)
    return [(member, item) for member, item in held if wanted in names_for(item)]


def copper_of(facts: Facts) -> int:
    return round(facts.gold * COPPER_A_GOLD)


def number_in(value: str) -> int | None:
    return int(value) if value.removeprefix("-").isdecimal() else None


def time_since(game: Game, hour: int, clock: int) -> int:
    """Return the game time since this hour of the first day, which is negative before it."""
    climate, hours = climate_of(game), game.adventure.hours
    return round(((climate.hour if climate else hours.start) - hour) * HOUR) + clock


def trap_at(level: Level, place: Landing) -> TrapSpec | None:
    """Where traps overlap, the smallest is meant, so that a chest's can be told from its room's."""
    there = (trap for trap in level.spec.traps if place.at in trap.cells)
    return min(there, key=lambda trap: len(trap.cells), default=None)


def _is_so(game: Game, members: list[Creature], facts: Facts, here: str) -> bool:
    return all(_of_the_party(members, facts)) and all(_of_the_world(game, facts, here))


def _of_the_party(members: list[Creature], facts: Facts) -> Iterator[bool]:
    if facts.carrying:
        yield sum(item.count for _, item in carried(members, facts.carrying)) >= facts.count
    if facts.gold:
        yield sum(member.pack.copper for member in members) >= copper_of(facts)
    if facts.condition:
        yield any(facts.condition in member.conditions for member in members)
    if facts.character_class or facts.rank:
        yield any(
            facts.character_class in (None, sheet.character_class) and sheet.rank >= facts.rank
            for sheet in (member.sheet for member in members)
        )
    if facts.in_town:
        yield any(member.in_a_town for member in members)


def _of_the_world(game: Game, facts: Facts, here: str) -> Iterator[bool]:
    story = game.world.story
    if facts.flag:
        yield _flag_fits(story.flags.get(facts.flag, ""), facts)
    if facts.quest:
        yield facts.quest in story.quests and story.quests[facts.quest].stage == "done"
    if facts.time:
        hours = game.adventure.hours
        daylight = (hours.dusk - hours.dawn) * HOUR % DAY
        is_day = time_since(game, hours.dawn, game.world.clock) % DAY < daylight
        yield is_day == (facts.time == "day")
    if facts.place:
        level = game.level(facts.place.level_from(here))
        if facts.monsters:
            yield facts.monsters in _presence(game, level, facts.place)
        if facts.trap:
            yield facts.trap == _standing(level, facts.place)


def _flag_fits(value: str, facts: Facts) -> bool:
    if facts.at_least is not None:
        number = number_in(value)
        return number is not None and number >= facts.at_least
    return value == facts.equals if facts.equals else value not in ("", "false", "0")


def _presence(game: Game, level: Level, place: Landing) -> tuple[str, ...]:
    area = level.area(place.at)
    if area is None or not has_anyone(game.rules, area.encounter):
        return ("gone",)
    if area.id not in level.overlay.stocked:
        return ("present",)
    band = game.world.bands.get(f"{level.ref}:{area.id}")
    if band is None or band.beaten:
        return ("gone",)
    if band.known and band.stance in ("indifferent", "friendly"):
        return ("present", "calm")
    return ("present",)


def _standing(level: Level, place: Landing) -> str:
    trap = trap_at(level, place)
    if trap is None or trap.id in level.overlay.harmless:
        return "harmless"
    return "found" if f"trap:{trap.id}" in level.overlay.found else "unknown"
