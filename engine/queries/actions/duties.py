"""What becomes of a command that needs something which the ruleset leaves to the table."""

from engine.base.refusals import Refusal
from engine.base.text import tidy
from engine.game import Game
from engine.model import commands
from engine.rules.terms import Duty

# Each command's duty, and the question that it becomes for the GM. With none, it is refused.
_NEEDS: dict[type[commands.Command], tuple[Duty, str]] = {
    commands.Aid: ("attacks", ""),
    commands.BestMove: ("attacks", ""),
    commands.Break: ("checks", "break through"),
    commands.Cast: ("attacks", ""),
    commands.Dig: ("checks", "dig"),
    commands.Disarm: ("traps", "disarm the trap"),
    commands.Flee: ("monsters", "flee"),
    commands.Hire: ("characters", ""),
    commands.Maneuver: ("attacks", ""),
    commands.MopUp: ("attacks", ""),
    commands.Rest: ("hardship", "rest"),
    commands.Search: ("checks", "search here"),
    commands.Study: ("checks", ""),
    commands.Stunt: ("checks", ""),
    commands.Talk: ("monsters", "talk to them"),
    commands.Tend: ("conditions", "give first aid"),
    commands.WorkTrap: ("traps", "work the trap's mechanism"),
}
_AT_A_DOOR = {"force": "force", "kick": "kick", "pick": "pick", "listen": "listen at"}


def question_for(game: Game, command: commands.Command) -> str | None:
    """Return None for a command that the bot plays; or else the GM's question, which may be ""."""
    duty, text = _NEEDS.get(type(command), (None, ""))
    if isinstance(command, commands.GoToTown) and not game.world.trek:
        # Leaving for the open country needs no rules, but a stay in town does.
        duty = "characters"
    elif isinstance(command, commands.Attack) and not game.world.fight:
        # In a fight a saved attack is rolled, but it is the GM who starts one.
        duty, text = "monsters", f"attack {tidy(command.target).removeprefix('@')[:40] or 'them'}"
    elif isinstance(command, commands.Break | commands.Dig):
        text = f"{text} {tidy(command.where)[:40]}"
    elif isinstance(command, commands.UseDoor) and command.action in _AT_A_DOOR:
        duty, text = "checks", f"{_AT_A_DOOR[command.action]} the door {command.which}"
    return None if duty is None or game.rules.runs(duty) else text.strip()


def referred(game: Game, command: commands.Command) -> commands.Command:
    question = question_for(game, command)
    if question == "":
        raise Refusal("own_rules")
    return commands.Do(user=command.user, at=command.at, text=question) if question else command
