"""The GM running the table: time, fights, monsters' turns and absent players."""

from engine.base.refusals import Refusal
from engine.mechanics.clock import TimePassing, pass_time
from engine.mechanics.effects.applying import Scope, apply_effects
from engine.mechanics.fights.ending import end_fight
from engine.mechanics.fights.initiative import end_gm_turn, set_score
from engine.mechanics.fights.monster_turn import take_turn, use_on
from engine.mechanics.fights.rounds import GmInvolvement
from engine.mechanics.fights.saved_attacks import go_for
from engine.mechanics.fights.standing_orders import play_by_orders
from engine.mechanics.fights.upkeep import begin_turn
from engine.mechanics.gm.edicts import chosen, game_span, monsters_chosen
from engine.mechanics.monsters.reactions import join_battle
from engine.mechanics.party.joining import bench
from engine.mechanics.traps.springing import spring
from engine.mechanics.turn import Turn
from engine.model import edicts, events
from engine.model.game_time import SECOND
from engine.model.state.bands import Fight
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.fights.powers import named_power
from engine.queries.gm.targets import handle_of
from engine.queries.monsters.bands import band_of, is_foe
from engine.queries.senses.visibility import monsters_in_view
from engine.queries.table.turn_order import turn_order


def advance(turn: Turn, edict: edicts.PassTime) -> None:
    """Pass game time, during which torches burn, conditions end and wanderers come as usual."""
    start, first = turn.world.clock, len(turn.records)
    span = game_span(turn, edict.span)
    pass_time(turn, span)
    passed = events.TimePassed(seconds=(turn.world.clock - start) // SECOND)
    if turn.world.clock - start < span:
        turn.hide(events.TimeInterrupted())
    turn.records.insert(first, events.Record(event=passed))
    turn.redraw_all()


def set_fight(turn: Turn, edict: edicts.SetFight) -> None:
    world, by_the_gm = turn.world, not turn.rules.runs("monsters")
    if edict.on and world.fight:
        raise Refusal("too_late", what="A fight can be started", when="when none is on")
    if not (edict.on or world.fight):
        raise Refusal("too_late", what="A fight can be ended", when="while one is on")
    world.holds = []
    if not edict.on:
        end_fight(turn, "called")
        return
    for group in (group for group in world.groups if not world.leader(group).in_town):
        seen = monsters_in_view(turn.game, world.members(group))
        bands = {monster.band: band_of(world, monster) for monster in seen}.values()
        hostile = [band for band in bands if band.stance in ("attacks", "hostile")]
        for band in hostile or [band for band in bands if band.stance != "friendly"] or bands:
            band.beaten = None
            join_battle(turn, group, band)
    if by_the_gm and world.groups:
        world.fight = world.fight or Fight(groups=[group.id for group in world.groups])
        turn.part(TimePassing).alarm = False
        turn.announce(events.FightBegan(surprised=None, called=True))
    if world.fight is None:
        raise Refusal("no_one_to_fight")


def control(turn: Turn, edict: edicts.Control) -> None:
    for monster in monsters_chosen(turn, edict, edict.who):
        monster.puppet = edict.take


def strike(turn: Turn, edict: edicts.Strike) -> None:
    """Have monsters walk up to the GM's chosen target and attack, as their turn for this round."""
    by_the_rules = turn.rules.runs("attacks")
    chooses = bool(edict.weapon) and turn.rules.has_upkeep
    if by_the_rules and (
        (edict.weapon and not chooses) or edict.luck != "plain" or edict.keep_turn
    ):
        raise Refusal("unused_option", option="weapon", when="under the GM's own rules")
    monsters = monsters_chosen(turn, edict, edict.who)
    target = _character(turn, edict, edict.target)
    at_hand = [one for one in monsters if not one.lurking and one.level == target.level]
    # An attack that costs no turn needs none, as with a reaction or a legendary action.
    ready = list(filter(is_able if edict.keep_turn or chooses else turn.rules.has_a_turn, at_hand))
    if not at_hand:
        wanted = "monster that is on their level and is not hidden"
        raise Refusal("wrong_creature", name=edict.who, wanted=wanted)
    if not ready and not by_the_rules and any(map(is_able, at_hand)):
        raise Refusal("out_of_turn", name=edict.who)
    if not ready:
        raise Refusal("wrong_creature", name=edict.who, wanted="monster that can still act")
    for monster in ready:
        if turn.is_present(target) and turn.is_present(monster):
            join_battle(turn, turn.world.group_of(target.id), band_of(turn.world, monster))
            if chooses:
                _chosen_strike(turn, monster, target, edict.weapon)
            elif by_the_rules:
                begin_turn(turn, monster)
                take_turn(turn, monster, [target])
                monster.effort.done = True
            else:
                _saved_strike(turn, monster, target, edict)


def _chosen_strike(turn: Turn, monster: Creature, target: Creature, typed: str) -> None:
    """Use one action of a stat block. The monster keeps whatever is left of its turn."""
    rules = turn.rules
    power = named_power(typed, rules.every_power(monster), "no_such_weapon")
    spent = monster.effort.done or power.actions > rules.actions_left(monster)
    if power.timing in ("action", "bonus") and spent:
        raise Refusal("cannot_now", what=power.name, why="it has had its turn")
    if why := rules.why_not(monster, power):
        raise Refusal("cannot_now", what=power.name, why=why)
    if power.hostile and not (power.area or rules.fits(monster, power, target)):
        raise Refusal("cannot_now", what=power.name, why=f"it does not work on {target.name}")
    if not use_on(turn, monster, power, target):
        name = handle_of(rules, monster)
        turn.hide(events.FellShort(name=name, target=target.name, armed=True, keeps_turn=True))


def _saved_strike(turn: Turn, monster: Creature, target: Creature, edict: edicts.Strike) -> None:
    struck = go_for(turn, monster, target, edict.weapon, edict.luck)
    saved = turn.rules.saved_attacks(monster)
    # If the chosen attack does not reach, another may, as a player would find too.
    may_try_another = not struck and bool(edict.weapon) and len(saved) > 1
    monster.effort.done |= not (edict.keep_turn or may_try_another)
    if not struck and turn.is_present(monster):
        short = events.FellShort(
            name=handle_of(turn.rules, monster),
            target=target.name,
            armed=bool(saved),
            keeps_turn=not monster.effort.done,
        )
        turn.hide(short)


def _character(turn: Turn, edict: edicts.Edict, typed: str) -> Creature:
    found, *others = chosen(turn, edict, typed)
    if found.is_monster or others:
        raise Refusal("wrong_creature", name=typed, wanted="single character")
    return found


def rank(turn: Turn, edict: edicts.Rank) -> None:
    for creature in chosen(turn, edict, edict.who):
        set_score(turn, creature, edict.score)


def skip_player(turn: Turn, edict: edicts.SkipPlayer) -> None:
    awaited = turn_order(turn.game)
    skipped = [_character(turn, edict, edict.who)] if edict.who else awaited
    if not any(one in awaited for one in skipped):
        raise Refusal("nothing_waits")
    for member in skipped:
        play_by_orders(turn, member, "skipped")


def carry_on(turn: Turn, edict: edicts.Next) -> None:
    world, fight = turn.world, turn.world.fight
    if edict.spring and not any(why.trap or why.effects for why in world.holds):
        raise Refusal("unused_option", option="spring", when="when the party is stopped at a trap")
    if world.holds:
        _release(turn, spring_traps=edict.spring)
    elif not (fight and fight.gm_phase):
        raise Refusal("nothing_waits")
    elif not turn.rules.runs("monsters"):
        end_gm_turn(turn, fight)
    else:
        for monster in world.creatures.values():
            monster.effort.done |= monster.puppet and is_foe(world, monster)


def _release(turn: Turn, *, spring_traps: bool) -> None:
    holds, turn.world.holds = turn.world.holds, []
    turn.announce(events.Held(released=True))
    turn.part(GmInvolvement).forgiven = True
    if spring_traps:
        for why in holds:
            victim = turn.world.creatures.get(why.victim)
            if victim is None or victim.level != why.level:
                continue
            if why.trap:
                spring(turn, victim, turn.game.level(why.level).spec.trap(why.trap))
            else:
                targets = [one for one in turn.world.party() if one.id in why.targets]
                scope = Scope(turn.world.group_of(victim.id), why.level, why.cell, targets)
                apply_effects(turn, why.effects, scope)
    turn.redraw_all()


def kick(turn: Turn, edict: edicts.Kick) -> None:
    """Remove a character, and bar its player from joining again until the GM readmits them."""
    character, table = _character(turn, edict, edict.who), turn.game.table
    if character.player:
        table.barred.append(character.player)
        table.rulings = [ruling for ruling in table.rulings if ruling.user != character.player]
    bench(turn, character)
    turn.part(GmInvolvement).forgiven = True
