"""The Attack, Cast and Done commands, in a fight and as the start of one."""

from contextlib import suppress

from engine.base.grid import Cell, parse_cell_name
from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.catalog.powers import Power
from engine.mechanics.clock import TimePassing, pass_time
from engine.mechanics.creatures.harm import afflict
from engine.mechanics.exploring.procedures import settle
from engine.mechanics.fights.attacks import best_use, carry_out, further_targets, split_targets
from engine.mechanics.fights.movement import stride
from engine.mechanics.fights.powers import unleash
from engine.mechanics.fights.saved_attacks import go_for
from engine.mechanics.fights.starting import fall_upon, open_fight
from engine.mechanics.fights.typed_targets import (
    BY_MENU,
    fighter,
    named_creature,
    named_target,
    read_cell,
)
from engine.mechanics.fights.upkeep import keep_up
from engine.mechanics.monsters.encounters import require_peace
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.game_time import MINUTE, ROUND
from engine.model.state.body import Effort, is_able
from engine.model.state.creature import Creature
from engine.queries.areas.lingering import known_areas
from engine.queries.fights.plans import TARGETS_WEIGHED, Planner, corpses_near, neediest_first
from engine.queries.fights.powers import named_power, named_spell
from engine.queries.fights.surroundings import is_immersed
from engine.queries.movement.bonds import bonds_of
from engine.queries.routes.destinations import seen_cell
from engine.queries.senses.visibility import monsters_in_view
from engine.queries.space import gap
from engine.queries.table.acting import acting_for, require_able
from engine.queries.table.known_names import find_creature, find_creatures
from engine.queries.table.turn_order import by_initiative, is_up


def attack(turn: Turn, command: commands.Attack) -> None:
    if not turn.rules.runs("attacks"):
        _saved_attack(turn, command)
        return
    _refuse_luck(command)
    actor = fighter(turn, turn.rules.actions_to_attack(turn.actor()))
    planner, powers = Planner(turn.game, actor), _weapons(turn, command.weapon)
    if not (command.target or planner.foes):
        raise Refusal("no_foe")
    targets = _foes(planner, command.target) if command.target else planner.foes
    _check_then(planner, command.then)
    plan = next(filter(None, (planner.attack(target, powers) for target in targets)), None)
    if plan:
        carry_out(turn, planner, plan)
    elif actor.effort.made:
        raise turn.out_of_range(targets[0].name)
    else:
        # Refuse if another foe is in reach, so that a tap on a shared button wastes no attack.
        weighed = planner.foes[:TARGETS_WEIGHED]
        if others := [foe.name for foe in weighed if planner.attack(foe, powers)]:
            raise Refusal("out_of_range", name=targets[0].name, options=others)
        _close_in(turn, planner, targets[0], powers)
    _and_then(turn, command.then)


def _saved_attack(turn: Turn, command: commands.Attack) -> None:
    actor = fighter(turn)
    if not turn.rules.saved_attacks(actor):
        raise Refusal("no_saved_attack")
    planner = Planner(turn.game, actor)
    if not (command.target or planner.foes):
        raise Refusal("no_foe")
    target = (_foes(planner, command.target) if command.target else planner.foes)[0]
    _check_then(planner, command.then)
    struck = go_for(turn, actor, target, command.weapon, command.luck)
    _and_then(turn, command.then)
    actor.effort.done |= struck and not command.keep_turn


def _refuse_luck(command: commands.Attack) -> None:
    if command.luck != "plain" or command.keep_turn:
        option = "keep_turn" if command.keep_turn else "luck"
        raise Refusal("unused_option", option=option, when="under the GM's own rules")


def _weapons(turn: Turn, typed: str) -> list[Power]:
    if not (powers := turn.rules.plain_attacks(turn.actor())):
        raise Refusal("cannot_now", what="an attack", why="no action can be taken just now")
    return [named_power(typed, powers, "no_such_weapon")] if typed else powers


def _close_in(turn: Turn, planner: Planner, target: Creature, powers: list[Power]) -> None:
    """Spend the turn approaching a target that is out of reach, and attack if it comes in reach."""
    actor, path = planner.actor, planner.towards(target)
    held = turn.rules.stat(actor, "rooted")
    if not planner.mover.trimmed(path, turn.rules.actions) or (
        held and not bonds_of(turn.rules, actor)
    ):
        raise turn.out_of_range(target.name)
    spare = turn.rules.actions - turn.rules.attack_actions
    # With no action to spare, a struggle takes the one that was meant for the attack.
    near = [] if held and actor.effort.used.actions >= spare else planner.mover.trimmed(path, spare)
    # Sure footing, or a struggle won, may yet bring it into reach.
    if not stride(turn, planner.mover, near, spare, "to") or not turn.is_present(target):
        return
    planner = Planner(turn.game, actor)
    if turn.rules.has_a_turn(actor) and (plan := planner.attack(target, powers)):
        carry_out(turn, planner, plan)
    else:
        stride(turn, planner.mover, planner.towards(target), turn.rules.actions, "closer")


def _foes(planner: Planner, typed: str) -> list[Creature]:
    """Find whom an attack may go for. Of several, it takes the first that it can reach."""
    areas = known_areas(planner.game, planner.actor.level).values()
    if found := find_creatures(typed, planner.monsters, areas):
        return found
    return [named_target(typed, planner.monsters, [planner.actor, *planner.friends], "an attack")]


def _check_then(planner: Planner, where: str) -> None:
    if where and fold(where) not in BY_MENU and read_cell(planner, fold(where)) is None:
        raise Refusal("needs_cell")


def _and_then(turn: Turn, where: str) -> None:
    """Make the move that follows an attack. If the move is refused, the attack still stands."""
    if where:
        with suppress(Refusal):
            turn.run(commands.Move(user=turn.user, to=where))


def cast(turn: Turn, command: commands.Cast) -> None:
    spell = _spell(turn, command.spell)
    actor = fighter(turn, spell.actions)
    planner = Planner(turn.game, actor)
    _check_then(planner, command.then)
    if spell.timing == "long":
        raise Refusal("cannot_now", what=spell.name, why="it takes too long for a fight")
    if spell.does("hide") and not planner.angles.can_hide():
        raise Refusal("cannot_now", what=spell.name, why="a foe has you in plain view")
    if cell := _aimed_cell(planner, spell, command.target):
        unleash(turn, actor, spell, cell)
    elif spell.ruling:
        unleash(turn, actor, spell, _subject(planner, spell, command.target))
    else:
        first, *rest = split_targets(spell, command.target)
        plan = best_use(planner, spell, first)
        also = further_targets(planner, spell, plan.target, rest, plan.node.cell)
        carry_out(turn, planner, plan, also)
    _and_then(turn, command.then)


def _spell(turn: Turn, typed: str) -> Power:
    rules, actor = turn.rules, turn.actor()
    spell = named_spell(turn.game, actor, typed)
    if spell.ruling and not turn.game.table.gms:
        raise Refusal("cannot_now", what=spell.name, why="only a human GM could say what it does")
    if spell.price and (why := rules.why_not(actor, spell)):
        raise Refusal("cannot_now", what=spell.name, why=why)
    if spell.does("revive") and not corpses_near(turn.game, actor):
        raise Refusal("cannot_now", what=spell.name, why="nobody has died here in the last minute")
    if spell.thrown and is_immersed(turn.game, actor):
        raise Refusal("cannot_throw", what=spell.name)
    if not rules.can_cast(actor, spell):
        raise Refusal("no_magic", spell=spell.name)
    if not rules.can_pay(actor, spell):
        cost, have = rules.cost_of(actor, spell), rules.left(actor, spell.pool)
        raise Refusal("cannot_afford", spell=spell.name, cost=cost, pool=spell.pool, have=have)
    return spell


def _subject(planner: Planner, spell: Power, typed: str) -> Creature:
    """Find whom a spell is about that goes to the GM. It is theirs to say what it can reach."""
    if typed:
        return named_creature(typed, [planner.actor, *planner.mover.others])
    return next(iter(planner.monsters if spell.hostile else ()), planner.actor)


def _aimed_cell(planner: Planner, spell: Power, typed: str) -> Cell | None:
    cell = parse_cell_name(fold(typed))
    placed = (spell.area and (spell.hostile or spell.price)) or spell.ruling or spell.teleports
    if not (cell and placed) or find_creature(typed, planner.monsters):
        return None
    if not planner.can_aim_at(spell, seen_cell(planner.game, planner.actor.level, cell)):
        raise Refusal("out_of_reach", cells=planner.angles.farthest(spell))
    return cell


def done(turn: Turn, command: commands.Done) -> None:
    """End the actor's turn. From a player who is down, it only shows that they are watching."""
    actor = acting_for(turn.game, turn.user)
    down = turn.user in turn.world.heirs or (actor is not None and not is_able(actor))
    if down and actor and is_up(turn.game, actor):
        actor.effort.done = True
        turn.show_to(events.Passed(name=actor.name, defends=False), actor)
        return
    if down and not turn.is_deputising and turn.world.fight:
        turn.world.fight.watched = False
        return
    actor = fighter(turn)
    unspent = turn.rules.actions_left(actor) >= turn.rules.attack_actions
    defends = unspent and turn.rules.has_a_turn(actor) and turn.rules.runs("attacks")
    if defends:
        afflict(turn, actor, "defending", ROUND)
    actor.effort.done = True
    turn.show_to(events.Passed(name=actor.name, defends=defends), actor)


def start_with_an_attack(turn: Turn, command: commands.Attack) -> None:
    _refuse_luck(command)
    _weapons(turn, command.weapon)
    _start(turn, command.target, command if command.target else None)


def _start(turn: Turn, typed: str, first_blow: commands.Command | None) -> None:
    group = turn.explorers()
    near = monsters_in_view(turn.game, turn.world.members(group))
    near.sort(key=lambda one: (bool(turn.world.bands[one.band].beaten), gap(turn.actor(), one)))
    if not near:
        raise Refusal("no_foe")
    if typed:
        areas = known_areas(turn.game, near[0].level).values()
        near = find_creatures(typed, near, areas) or [named_creature(typed, near)]
    fall_upon(turn, group, near[0])
    open_fight(turn)
    # By initiative, whoever starts a fight must still wait for their turn.
    if first_blow and not by_initiative(turn.game):
        keep_up(turn)
        with suppress(Refusal):
            turn.run(first_blow)


def cast_at_leisure(turn: Turn, command: commands.Cast) -> None:
    group, actor = turn.explorers(), turn.actor()
    require_able(turn.game, actor)
    spell = _spell(turn, command.spell)
    planner = Planner(turn.game, actor)
    first, *rest = split_targets(spell, command.target)
    if spell.hostile and (planner.monsters or not spell.ruling) and spell.timing != "long":
        _start(turn, "" if spell.area else first, command)
        return
    target = _aimed_cell(planner, spell, first) or _friend(turn, planner, spell, first)
    also = [] if isinstance(target, tuple) else further_targets(planner, spell, target, rest, None)
    if spell.minutes:
        require_peace(turn, group)
        pass_time(turn, spell.minutes * MINUTE)
    # A long casting that is broken off spends nothing.
    if not turn.part(TimePassing).alarm and turn.is_present(actor) and is_able(actor):
        unleash(turn, actor, spell, target, also)
    actor.effort = Effort()
    turn.rules.on_new_round(actor)
    pass_time(turn, ROUND)
    settle(turn, group)


def _friend(turn: Turn, planner: Planner, spell: Power, typed: str) -> Creature:
    actor, group = planner.actor, turn.explorers()
    if spell.ruling:
        return _subject(planner, spell, typed)
    friends = [actor, *(member for member in turn.world.members(group) if member is not actor)]
    if spell.does("revive"):
        friends = corpses_near(turn.game, actor)
    if spell.aim == "friend" and typed:
        friends = [named_creature(typed, friends)]
    elif spell.aim == "self" and not spell.area:
        friends = [actor]
    if not (targets := neediest_first(turn.rules, spell, friends)):
        raise Refusal("unhurt", name=friends[0].name)
    if not (fitting := [one for one in targets if turn.rules.fits(actor, spell, one)]):
        raise Refusal("cannot_now", what=spell.name, why=f"it does not work on {targets[0].name}")
    return actor if spell.aim == "self" else fitting[0]
