"""The monsters' half of a round."""

from collections.abc import Callable

from engine.catalog.tables import sizes
from engine.mechanics.creatures.harm import heal
from engine.mechanics.creatures.ice import try_the_ice
from engine.mechanics.environs.zones import circle, fill
from engine.mechanics.fights.ending import scatter
from engine.mechanics.fights.hordes import as_a_horde
from engine.mechanics.fights.monster_turn import approach, hide, take_turn
from engine.mechanics.fights.omens import release, wind_up
from engine.mechanics.fights.upkeep import begin_turn, close_turn
from engine.mechanics.monsters.morale import check_morale, give_way
from engine.mechanics.monsters.waking import rouse
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.zones import Zone
from engine.model.game_time import ROUND
from engine.model.state.bands import Band
from engine.model.state.body import Budget, is_able, is_down
from engine.model.state.creature import Creature
from engine.queries.monsters.bands import fighting_bands
from engine.queries.senses.visibility import tracked
from engine.queries.space import cells_of, gap

_WINDS = ("strong_wind", "severe_wind", "stormy_wind")
_GUST = 7.5  # metres, for each size


def tell_fighters(turn: Turn, event: events.Event) -> None:
    fight = turn.world.fight
    for group in (group for group in turn.world.groups if fight and group.id in fight.groups):
        turn.show(event, group)


def monsters_act(turn: Turn, who: Callable[[Creature], bool] = lambda monster: True) -> None:
    """Play the turns of the fighting monsters that are picked out."""
    for band in [band for band in turn.world.bands.values() if band.fighting]:
        if not any(map(who, turn.world.monsters(band))):
            continue
        if not band.beaten:
            check_morale(turn, band)
        if band.members and band.beaten != "surrendered":
            with as_a_horde(turn, turn.world.monsters(band)[0].level):
                _band_acts(turn, band, who)


def _band_acts(turn: Turn, band: Band, who: Callable[[Creature], bool]) -> None:
    world, monsters = turn.world, turn.world.monsters(band)
    asleep = [monster.id for monster in monsters if "asleep" in monster.conditions]
    rouse(world, band)
    party = [member for member in world.party_on(monsters[0].level) if not is_down(member)]
    known = tracked(turn.game, monsters, party)
    if known:
        band.goal = known[0].cell
    idle = True
    # The nearest go first, and so make room for those behind.
    for monster in sorted(monsters, key=lambda m: min((gap(m, one) for one in party), default=0)):
        if not turn.is_present(monster) or not world.groups or monster.veiled:
            continue
        if not who(monster):
            idle &= monster.effort.used == Budget() and is_able(monster)
            continue
        begin_turn(turn, monster)
        if not turn.is_present(monster):
            continue
        _regenerate(turn, monster)
        # One that was put on ice, and has not moved since, has yet to be weighed.
        if try_the_ice(turn, monster) and not turn.is_present(monster):
            continue
        slow = monster.id in asleep or "surprised" in monster.conditions or monster.effort.done
        quarry = [one for one in known if turn.is_present(one) and not is_down(one)]
        ready = is_able(monster) and not slow
        if ready and release(turn, monster):
            idle = False
        elif ready and (quarry or not known or band.beaten):
            take_turn(turn, monster, quarry)
            wind_up(turn, monster, quarry)
            _beat_wings(turn, monster)
        close_turn(turn, monster)
        idle &= ready and monster.effort.used == Budget() and not turn.rules.stat(monster, "rooted")
        if band.beaten and turn.is_present(monster) and not turn.onlookers(monster):
            scatter(turn, monster)
    if idle and band.stung and band.members and not band.beaten:
        _withdraw(turn, band, known)
    band.stung = False


def _withdraw(turn: Turn, band: Band, known: list[Creature]) -> None:
    """Hide a band that is being shot at by someone whom it cannot reach.

    With nowhere to hide it leaves the level, and is worth no experience for that.
    """
    monsters = [monster for monster in turn.world.monsters(band) if turn.rules.speed(monster)]
    hidden = [hide(turn, monster, known) for monster in monsters]
    if all(hidden):
        band.goal = None
    elif monsters:
        give_way(turn, band, surrender=False, earned=False)


def reserves_come(turn: Turn) -> None:
    """When the last foe in view falls, any of its band that are still unseen come running.

    They do not attack, so whoever has yet to act in this round loses nothing by it.
    """
    world = turn.world
    for band in fighting_bands(world):
        for monster in world.monsters(band):
            if band.goal and is_able(monster) and not monster.lurking and not monster.label:
                approach(turn, monster, band.goal)


def _regenerate(turn: Turn, monster: Creature) -> None:
    amount = round(turn.rules.stat(monster, "regenerates") * min(monster.might, 1))
    if amount and monster.lost.get("health") and not monster.scorched:
        heal(turn, monster, amount)
    monster.scorched = False


def _beat_wings(turn: Turn, monster: Creature) -> None:
    """Raise a wind around a large flier. The larger the flier, the stronger and wider it is."""
    larger = turn.rules.size_of(monster).rank - sizes()["large"].rank
    aloft = turn.rules.stat(monster, "flies") and turn.is_present(monster) and is_able(monster)
    if larger >= 0 and aloft and not turn.rules.counts_squares:
        cells = circle(turn.game.level(monster.level), monster.cell, _GUST * (larger + 1))
        gust = tuple(cell for cell in cells if cell not in cells_of(monster))
        fill(turn, monster.level, monster.id, Zone(environment=_WINDS[larger], cells=gust), ROUND)
