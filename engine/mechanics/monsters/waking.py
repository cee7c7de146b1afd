"""How monsters wake at a noise, and come to look."""

from engine.base.grid import Cell
from engine.catalog.tables import rule
from engine.mechanics.clock import schedule
from engine.mechanics.monsters.stocking import stock_near
from engine.mechanics.turn import Turn
from engine.model.game_time import ROUND, time_until
from engine.model.state.bands import Band
from engine.model.state.world import World
from engine.queries.senses.sound import earshot, loudness_around, may_carry

# These put monsters on their guard, and draw wanderers. A door or a step might be anyone.
_ALARMING = ("force", "kick", "dig", "blast", "fight")
_PATIENCE = 20  # rounds


def overhear(turn: Turn, ref: str, cell: Cell, what: str, loudness: float | None = None) -> None:
    world = turn.world
    if not turn.rules.runs("monsters"):
        return
    loudness = rule("sound", what) if loudness is None else loudness
    level = turn.game.level(ref)
    if what in _ALARMING:
        if ref not in world.noisy:
            world.noisy.append(ref)
        stock_near(turn, ref, [cell], earshot(level, loudness))
    listeners = [
        monster
        for monster in world.monsters_on(ref)
        if _is_idle(world, world.bands[monster.band], what)
        and may_carry(level, cell, loudness, monster.cell)
        and level.air.dulls("hearing", monster.cell) > rule("sound", "drowned")
    ]
    heard = loudness_around(level, cell, loudness) if listeners else {}
    for monster in listeners:
        band, asleep = world.bands[monster.band], "asleep" in monster.conditions
        least = rule("meeting", "wake" if asleep and what not in _ALARMING else "hear")
        if heard.get(monster.cell, 0) < least:
            continue
        if asleep and what == "footsteps":
            continue  # the stealth check decides whether footsteps wake it
        rouse(world, band)
        band.aware |= what in _ALARMING
        stays = monster.lurking or _guards_the_goal(turn, band)
        if not stays and turn.rules.species(monster).speed:
            go_and_look(world, band, cell)


def _guards_the_goal(turn: Turn, band: Band) -> bool:
    """Whether a band guards the goal. It stays put, so that the finale happens in its room."""
    goal = turn.game.adventure.goal
    return goal is not None and band.id == f"{goal.level}:{goal.area}"


def _is_idle(world: World, band: Band, what: str) -> bool:
    """Whether a band would react to this noise. One already seen ignores all but alarming ones."""
    busy = band.noticed or band.beaten or band.busy_until > world.clock
    return not busy and (what in _ALARMING or not band.known)


def rouse(world: World, band: Band) -> bool:
    """Wake the monsters whose sleep is natural, and return whether there were any."""
    sleepers = [
        monster
        for monster in world.monsters(band)
        if "asleep" in monster.conditions
        and time_until(world, "condition ends", monster.id, "asleep") is None
    ]
    for monster in sleepers:
        monster.conditions.remove("asleep")
    return bool(sleepers)


def go_and_look(world: World, band: Band, cell: Cell) -> None:
    band.goal, band.patience = cell, _PATIENCE
    if time_until(world, "prowl", band.id) is None:
        # The merely curious wait an extra round, so they are still in their room as its door opens.
        schedule(world, ROUND * (1 if band.noticed else 2), "prowl", band.id)
