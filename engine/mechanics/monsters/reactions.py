"""How monsters take to the party, and the fight that may come of it."""

from typing import get_args

from engine.catalog.bestiary import Stance
from engine.catalog.tables import rule
from engine.mechanics.clock import TimePassing
from engine.mechanics.creatures.bands import kinds_of
from engine.mechanics.cues import cue_monsters
from engine.mechanics.monsters.speech import break_word, greet
from engine.mechanics.monsters.waking import rouse
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.bands import Band, Fight
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.monsters.bands import kind_name
from engine.queries.space import gap

STANCES: tuple[Stance, ...] = get_args(Stance)


def stance_for(total: int) -> Stance:
    return next((s for s in STANCES[:-1] if total <= rule("reaction", s)), "friendly")


def temper_of(turn: Turn, band: Band) -> int:
    leaning = {"lawful": 1, "neutral": 0, "chaotic": -1}[band.alignment]
    temper = turn.rules.species(turn.world.monsters(band)[0]).temper
    return temper + leaning * rule("reaction", "alignment")


def roll_reaction(turn: Turn, band: Band) -> Stance:
    """The mindless always attack, and a beast is never more than indifferent."""
    first = turn.world.monsters(band)[0]
    tags = turn.rules.species(first).tags
    total = turn.game.dice("reaction", band.id).total("2d6") + temper_of(turn, band)
    turn.hide(events.Rolled(name=kind_name(turn.rules, first), what="reaction", total=total))
    stance = "attacks" if "mindless" in tags else stance_for(total)
    return "indifferent" if stance == "friendly" and "speaks" not in tags else stance


def take_stance(turn: Turn, group: Group, band: Band, seen: list[Creature], stance: Stance) -> None:
    """Set a band's stance and tell the group. `seen` are the members whom the group can see."""
    nearest = min(gap(m, c) for m in turn.world.monsters(band) for c in turn.world.members(group))
    # The party is not attacked just for standing where it stood when it was noticed.
    band.space = min(rule("reaction", "space") if stance == "hostile" else 1, nearest - 1)
    band.stance, band.noticed, band.goal = stance, True, None
    woke = rouse(turn.world, band)
    turn.show(events.Reacted(who=kinds_of(seen), stance=stance, woke=woke), group)
    greet(turn, band, seen, stance)
    cue_monsters(turn, "react", turn.world.monsters(band), stance)
    turn.interrupt(turn.world.leader(group))
    turn.part(TimePassing).alarm |= turn.world.fight is None


def join_battle(turn: Turn, group: Group, band: Band, *, surprised: bool = False) -> None:
    """Put a group and a band into the fight. Its rounds begin after the current command."""
    world = turn.world
    if band.stance != "attacks":
        cue_monsters(turn, "react", world.monsters(band), "attacks")
    band.fighting, band.noticed, band.stance, band.busy_until = True, True, "attacks", 0
    band.goal = world.leader(group).cell
    break_word(turn, band)
    if band.dealings:
        band.dealings.at, band.dealings.won = None, False
    if world.fight is None:
        world.fight, turn.part(TimePassing).alarm = Fight(surprised=surprised), True
    if group.id not in world.fight.groups:
        world.fight.groups.append(group.id)
    turn.interrupt(world.leader(group))
