"""The roll for a stunt."""

from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.creature import Creature
from engine.queries.attempts.stunts import Stunt


def attempt(turn: Turn, actor: Creature, stunt: Stunt, check: str | None, text: str = "") -> bool:
    """Tell of the attempt, and return whether it works. With no `check` it always does."""
    told = events.Attempted(name=actor.name, what=stunt.label, text=text)
    if check:
        dice = turn.game.dice("stunt", actor.id)
        rolled = turn.rules.named_roll(dice, actor, check, stunt.difficulty)
        result = {"check": stunt.check, "roll": (rolled.die, rolled.bonus), "passed": rolled.passed}
        told = told.model_copy(update=result)
    turn.show_to(told, actor)
    return told.passed
