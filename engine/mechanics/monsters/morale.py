"""Whether a band that is losing fights on, runs or gives up."""

from engine.mechanics.creatures.bands import drop_loot, earn, kinds_of
from engine.mechanics.cues import cue_monsters
from engine.mechanics.monsters.speech import call_out
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.bands import Band
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.monsters.bands import kind_name
from engine.queries.space import gap


def check_morale(turn: Turn, band: Band) -> None:
    """Check morale after a new setback. Two setbacks in the same round make one check."""
    monsters = turn.world.monsters(band)
    dead = band.size - len(monsters)
    setbacks = {
        "first death": dead > 0,
        "half down": 2 * dead >= band.size or _is_failing(turn, band, monsters),
    }
    new = [name for name, happened in setbacks.items() if happened and name not in band.tried]
    band.tried += new
    if new and not _holds(turn, band, 0):
        give_way(turn, band, surrender=_is_cornered(turn, monsters))


def _is_failing(turn: Turn, band: Band, monsters: list[Creature]) -> bool:
    return band.size == 1 and turn.rules.share_left(monsters[0]) <= 0.5


def _holds(turn: Turn, band: Band, pressure: int) -> bool:
    """Roll 2d6 against the band's best morale score. A score of 12 never fails."""
    score = max(turn.rules.species(monster).morale for monster in turn.world.monsters(band))
    if score >= 12:
        return True
    total = turn.game.dice("morale", band.id).total("2d6") + pressure
    name = kind_name(turn.rules, turn.world.monsters(band)[0])
    turn.hide(events.Rolled(name=name, what="morale", total=total, against=score))
    return total <= score


def _is_cornered(turn: Turn, monsters: list[Creature]) -> bool:
    party = [member for member in turn.world.party_on(monsters[0].level) if is_able(member)]
    mobile = (one for one in monsters if is_able(one) and not turn.rules.stat(one, "rooted"))
    pinned = all(any(gap(monster, member) <= 1 for member in party) for monster in mobile)
    return pinned and all(turn.rules.has_tag(monster, "speaks") for monster in monsters)


def demand_surrender(turn: Turn, speaker: Creature, band: Band) -> None:
    monsters = turn.world.monsters(band)
    losing = len(monsters) < band.size or _is_failing(turn, band, monsters)
    listens = losing and "demand" not in band.tried
    if listens:
        band.tried.append("demand")
    turn.show_to(events.Demanded(name=speaker.name), speaker)
    if listens and not _holds(turn, band, turn.rules.bonus(speaker, "persuade")):
        give_way(turn, band, surrender=True)
    else:
        _tell(turn, monsters, "held")


def give_way(turn: Turn, band: Band, *, surrender: bool, earned: bool = True) -> None:
    monsters = turn.world.monsters(band)
    for monster in monsters:
        cue_monsters(turn, "defeat", [monster], "routed", again=bool(band.beaten))
    band.beaten = "surrendered" if surrender else "routed"
    _tell(turn, monsters, band.beaten)
    if surrender:
        call_out(turn, band, monsters, "yields")
    earn(turn, monsters if earned else [])
    if surrender:
        for monster in monsters:
            drop_loot(turn, monster)


def _tell(turn: Turn, monsters: list[Creature], how: events.Breaking) -> None:
    if seen := [monster for monster in monsters if turn.onlookers(monster)]:
        turn.show_to(events.Broke(who=kinds_of(seen), how=how), seen[0])
