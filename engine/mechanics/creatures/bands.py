"""Bookkeeping for bands of monsters: labels, who is still a foe, the dead, and experience."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from engine.mechanics.creatures.experience import award
from engine.mechanics.cues import cue_monsters
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.bundle import Bundle
from engine.model.game_time import MINUTE
from engine.model.state.creature import Creature
from engine.model.state.world import World
from engine.queries.contents.piles import leave_on_floor
from engine.queries.monsters.bands import band_of, kind_name, letter_for
from engine.rules.ruleset import Ruleset

_LABELS_REST = 10 * MINUTE


def kinds_of(monsters: Sequence[Creature]) -> events.Kinds:
    """Count monsters by species, or by name for those that the GM made up."""
    names = ((m.build and m.build.name) or (m.kind.noun if m.kind else "") for m in monsters)
    return dict(
        Counter(name or monster.species for name, monster in zip(names, monsters, strict=True))
    )


def give_label(rules: Ruleset, world: World, monster: Creature) -> None:
    """Name and number a monster at first sight, so that no number hints at unseen ones."""
    _free_labels(world)
    name, letter = kind_name(rules, monster), letter_for(rules, monster)
    number = next(n for n in count(1) if f"{letter}{n}" not in world.labels)
    name = name[:1].upper() + name[1:]
    monster.name, monster.label = f"{name} {number}", f"{letter}{number}"
    alone = monster.build and monster.build.name and band_of(world, monster).size == 1
    if alone and all(other.name != name for other in world.creatures.values()):
        monster.name = name
    world.labels.append(monster.label)


def _free_labels(world: World) -> None:
    """Let the labels of the fallen be used again, once nobody could take them for the same foes."""
    lull = world.lull
    if lull and not world.fight and world.clock - lull.since > _LABELS_REST:
        world.labels = [label for label in world.labels if label not in lull.fallen]
        world.lull = None


def foes_remain(world: World) -> bool:
    """Those that the party never saw do not keep a fight going."""
    fighting = (band for band in world.bands.values() if band.fighting and not band.beaten)
    return any(monster.label for band in fighting for monster in world.monsters(band))


def provoke(turn: Turn, monster: Creature) -> None:
    """Turn the monster's band hostile, so that it attacks at the next check for meetings."""
    band = band_of(turn.world, monster)
    if band.beaten == "surrendered":
        band.beaten = None
    if band.stance != "attacks":
        cue_monsters(turn, "react", turn.world.monsters(band), "attacks")
    band.stance, band.noticed, band.stung, band.busy_until = "attacks", True, True, 0


def worth(rules: Ruleset, monster: Creature) -> int:
    return round(rules.species(monster).xp * monster.might)


def earn(turn: Turn, monsters: list[Creature], share: float = 1) -> None:
    """Award experience for monsters, once each. In a fight it is saved up until the end.

    One that the party never saw is worth nothing, or the sum would tell of it.
    """
    seen, total = [monster for monster in monsters if monster.label], 0
    for monster in seen:
        xp = max(round(worth(turn.rules, monster) * share) - monster.sheet.xp, 0)
        monster.sheet.xp, total = monster.sheet.xp + xp, total + xp
    if turn.world.fight:
        turn.world.fight.xp += total
    elif seen and (groups := turn.onlookers(seen[0])):
        award(turn, groups[0], total)


def drop_loot(turn: Turn, monster: Creature) -> None:
    goods, monster.pack = monster.pack, Bundle()
    leave_on_floor(turn.game, monster.level, monster.cell, goods, goods.worth)


def slay(turn: Turn, monster: Creature) -> None:
    turn.show_to(events.Slain(name=monster.name), monster)
    beaten = bool(band_of(turn.world, monster).beaten)
    cue_monsters(turn, "defeat", [monster], "slain", again=beaten)
    earn(turn, [monster])
    drop_loot(turn, monster)
    if turn.world.fight and turn.onlookers(monster):
        turn.world.fight.fallen.append(monster.label)
    remove(turn.world, monster)


def remove(world: World, monster: Creature) -> None:
    leave_band(world, monster)
    del world.creatures[monster.id]
    world.story.roles.pop(monster.id, None)
    _forget(world, monster.id)


def leave_band(world: World, monster: Creature) -> None:
    band = band_of(world, monster)
    band.members.remove(monster.id)
    if not band.members:
        del world.bands[band.id]
        _forget(world, band.id)


def _forget(world: World, key: str) -> None:
    """Drop the timers and dice of a monster or band, so that the dead do not bloat the state."""
    world.agenda = [due for due in world.agenda if due.subject != key]
    for stream in [stream for stream in world.dice if stream.partition("/")[2] == key]:
        del world.dice[stream]
