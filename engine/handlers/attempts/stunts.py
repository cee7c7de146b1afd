"""The Stunt command."""

from engine.base.grid import Cell, cell_name, parse_cell_name
from engine.base.refusals import Refusal
from engine.mechanics.attempts.answers import give_answer
from engine.mechanics.attempts.stunts import Trick
from engine.mechanics.clock import TimePassing, pass_time
from engine.mechanics.exploring.procedures import settle
from engine.mechanics.fights.movement import stride
from engine.mechanics.fights.powers import spend_actions
from engine.mechanics.fights.typed_targets import fighter
from engine.mechanics.turn import Turn
from engine.model import commands
from engine.model.game_time import ROUND
from engine.queries.attempts.stunts import ANSWER, Stunt, Stunts
from engine.queries.attempts.things import Surroundings
from engine.queries.fights.plans import Planner
from engine.queries.space import gap_from
from engine.queries.table.acting import require_able
from engine.queries.table.speech import LONGEST_ACTION, speakable


def try_stunt(turn: Turn, command: commands.Stunt) -> None:
    actor = turn.actor()
    require_able(turn.game, actor)
    if actor.in_town:
        raise Refusal("no_map_here")
    near = Surroundings(turn.game, actor)
    stunts, text = Stunts(near), speakable(command.text, LONGEST_ACTION) if command.text else ""
    written = next(
        (each for each in near.answers if (ANSWER, each.key) == (command.deed, command.on)), None
    )
    if written and written.answer.is_only_words:
        give_answer(turn, near, written, stunts.of_an_answer(written), text)
        return
    stunt = next((s for s in stunts.all() if (s.deed, s.on) == (command.deed, command.on)), None)
    if stunt is None:
        raise Refusal("no_stunt")
    fighting = turn.world.fight is not None
    if fighting and not _take_the_turn(turn, near, stunt):
        return
    if not fighting:
        turn.explorers()
    turn.past_refusing()
    if written:
        give_answer(turn, near, written, stunt, text)
    else:
        Trick(turn, near, stunt).play()
    if not fighting and near.group in turn.world.groups and near.group.members:
        turn.part(TimePassing).alarm = False
        if not turn.world.fight:
            pass_time(turn, ROUND, wary=True)
        settle(turn, near.group)


def _take_the_turn(turn: Turn, near: Surroundings, stunt: Stunt) -> bool:
    """Walk to it if that is needed, and spend the attack. Return whether it can go ahead."""
    actor, rules = fighter(turn, turn.rules.attack_actions), turn.rules
    planner, spare = Planner(turn.game, actor), rules.actions - rules.attack_actions
    foe = next((one for one in near.monsters if f"@{one.label}" == stunt.on), None)
    cell = parse_cell_name(stunt.on) if stunt.deed in ("tip", "burn") else None

    def is_at_hand(here: Cell) -> bool:
        if cell:
            return max(abs(here[0] - cell[0]), abs(here[1] - cell[1])) <= 1
        return not (foe and stunt.deed in ("ignite", "improvise")) or gap_from(here, 1, foe) <= 1

    nodes = (node for node in planner.nodes if node.used.actions <= spare)
    node = next((node for node in nodes if is_at_hand(node.cell)), None)
    if node is None:
        raise turn.out_of_range(foe.name if foe else cell_name(cell or actor.cell))
    if not stride(turn, planner.mover, node.path(), spare, "to"):
        return False
    spend_actions(actor, rules.attack_actions)
    assert turn.world.fight
    turn.world.fight.blows = True
    return foe is None or turn.is_present(foe)
