"""The rolls of the dying, and what stops them."""

from engine.catalog.tables import rule
from engine.mechanics.clock import cancel, schedule
from engine.mechanics.creatures.harm import afflict, cure, weigh_death_rolls
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import HOUR
from engine.model.state.creature import Creature, Due


def roll_for_life(turn: Turn, due: Due) -> None:
    victim, rules = turn.world.creatures[due.subject], turn.rules
    if not rules.runs("conditions"):
        return
    schedule(turn.world, rules.death_roll_every, due.kind, victim.id)
    rolled = rules.death_roll(turn.game.dice("dying", victim.id), victim)
    # Where the dying become stable, the die's two ends mean more.
    natural = rolled.die if rules.stabilises else 0
    passed = natural != 1 and (rolled.passed or natural == 20)
    victim.death_rolls += [passed] * (2 if natural == 1 else 1)
    successes, failures = victim.death_rolls.count(True), victim.death_rolls.count(False)
    if rules.stabilises:
        saved = events.DeathSaved(
            name=victim.name,
            die=rolled.die,
            bonus=rolled.bonus,
            successes=successes,
            failures=failures,
        )
        turn.show_to(saved, victim)
    if natural == 20:
        cure(turn, victim, "dying")
    elif not passed:
        weigh_death_rolls(turn, victim, told=rules.stabilises)
    elif successes >= rule("dying", "rolls"):
        stop_dying(turn, victim)


def stop_dying(turn: Turn, patient: Creature) -> None:
    """Bring someone round or, where the rules have it so, leave them stable at 0 health."""
    if not turn.rules.stabilises:
        cure(turn, patient, "dying")
    elif "dying" in patient.conditions:
        patient.conditions.remove("dying")
        patient.death_rolls = []
        cancel(turn.world, "death roll", patient.id)
        afflict(turn, patient, "stable", turn.game.dice("duration", patient.id).die(4) * HOUR)


def cool(turn: Turn, due: Due) -> None:
    turn.world.corpses.pop(due.detail, None)
