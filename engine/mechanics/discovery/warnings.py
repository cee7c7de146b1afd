"""The sign that the party is given before anything that could kill one of them in a blow."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.base.dice.averages import average
from engine.base.grid import Cell, bearing, distance
from engine.catalog import effects
from engine.catalog.environments import hazards
from engine.catalog.parley import phrases
from engine.mechanics.creatures.falling import crushing_dice
from engine.mechanics.monsters.wandering import steps_from
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.level import Level
from engine.model.dungeon.spec import AreaSpec
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.things.trap_reach import is_armed, is_known, is_ours

_AHEAD = 2  # steps: as far as the other side of a door
# A blow counts as deadly if a good roll, and not only the very best, would fell someone unhurt.
_A_GOOD_ROLL = 1.25
_A_DIE, _A_DIE_OF_FALLING = 3.5, 3


class _Danger(NamedTuple):
    key: str
    cells: Iterable[Cell]
    sign: str  # its author's
    kind: str


def give_warnings(turn: Turn, group: Group) -> None:
    leader = turn.world.leader(group)
    level = turn.game.level(leader.level)
    for danger in list(_dangers(turn, group, level)):
        near = steps_from(level, leader.cell, _AHEAD, through_any_door=True)
        if cell := next((cell for cell in danger.cells if cell in near), None):
            level.overlay.found.append(danger.key)
            text = danger.sign or turn.game.dice_once("sign", danger.key).pick(
                phrases().signs[danger.kind]
            )
            turn.show(events.Forewarned(text=text, bearing=bearing(leader.cell, cell)), group)
            turn.interrupt(leader)


def _dangers(turn: Turn, group: Group, level: Level) -> Iterator[_Danger]:
    members, told = turn.world.members(group), level.overlay.found
    (x, y), entered = members[0].cell, turn.game.chart(level.ref).notes.rooms

    def frailest() -> Creature:
        return min(members, key=lambda member: turn.rules.full(member, "health"))

    for trap in level.spec.traps:
        key = f"sign trap:{trap.id}"
        if distance(trap.cells[0], (x, y)) > _AHEAD + len(trap.cells) or key in told:
            continue
        lurking = is_armed(level, trap) and not (is_known(level, trap) or is_ours(level, trap))
        # One on a hidden thing can hurt nobody until that is found, and must not give it away.
        lurking &= not any(
            each.trap == trap.id and each.hidden and f"feature:{each.id}" not in told
            for each in level.spec.features
        )
        if lurking and (trap.sign or _is_deadly(turn, frailest(), _harm_of(trap.effects))):
            yield _Danger(key, trap.cells, trap.sign, "trap")
    for area in level.spec.areas:
        (left, top), (right, bottom) = area.corners
        near = left - _AHEAD <= x <= right + _AHEAD and top - _AHEAD <= y <= bottom + _AHEAD
        key = f"sign room:{area.id}"
        if near and area.id not in entered and key not in told:
            kind = _threat_in(turn, level, area, frailest())
            if kind or area.sign:
                yield _Danger(key, area.cells, area.sign, kind)


def _threat_in(turn: Turn, level: Level, area: AreaSpec, victim: Creature) -> str:
    rules, band = turn.rules, turn.world.bands.get(f"{level.ref}:{area.id}")
    hostile = band and not band.known and band.stance not in ("indifferent", "friendly")
    for monster in turn.world.monsters(band) if band and hostile else ():
        powers = (power for power in rules.every_power(monster) if power.harms)
        worst = max((sum(average(h.damage) for h in power.harms) for power in powers), default=0)
        if _is_deadly(turn, victim, worst * rules.damage_scale(monster)):
            return "monster"
    things = (
        feature for feature, _, room in level.spec.placed_features if room and room.id == area.id
    )
    deadly = any(_is_deadly(turn, victim, _harm_of(feature.effects)) for feature in things)
    return "feature" if deadly else ""


def _is_deadly(turn: Turn, victim: Creature, harm: float) -> bool:
    return harm * _A_GOOD_ROLL >= turn.rules.full(victim, "health")


def _harm_of(befall: Iterable[effects.Effect]) -> float:
    total = 0.0
    for effect in befall:
        if isinstance(effect, effects.Kill):
            return float("inf")
        if isinstance(effect, effects.Damage) and effect.pool == "health":
            total += average(effect.damage) * average(effect.volley or "1")
        elif isinstance(effect, effects.Fall):
            total += _A_DIE * (effect.fall // _A_DIE_OF_FALLING)
        elif isinstance(effect, effects.Crush):
            total += _A_DIE * crushing_dice(effect.crush, effect.drop)
        elif isinstance(effect, effects.Unleash) and hazards()[effect.hazard].bury:
            return float("inf")
    return total
