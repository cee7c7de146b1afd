"""What happens as each creature's turn starts and ends, under rules that have such things."""

from engine.mechanics.creatures.harm import cure, heal
from engine.mechanics.fights.lasting import clear_flashes
from engine.mechanics.fights.monster_turn import take_legendary_action
from engine.mechanics.fights.movement import stride
from engine.mechanics.fights.powers import aftermath
from engine.mechanics.fights.unasked import carry_areas, feel_auras, set_off_own, stand_in_areas
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.fights.plans import Planner
from engine.queries.monsters.bands import is_foe
from engine.queries.space import gap
from engine.queries.table.turn_order import fighters, is_attended, turn_order


def keep_up(turn: Turn) -> None:
    """Bring the party's turns up to date with what has been done."""
    if not turn.rules.has_upkeep:
        return
    aftermath(turn)
    clear_flashes(turn)
    _loosen_grips(turn)
    fight = turn.world.fight
    for member in turn.world.party() if turn.world.areas else ():
        carry_areas(turn, member)
    if not (fight and fight.round):
        return
    for member in fighters(turn.game):
        if not (fight.scores or fight.elapsed):
            begin_turn(turn, member)
        if member.effort.begun and not turn.rules.has_acted(member):
            _stand_up(turn, member)
        elif turn.rules.has_acted(member):
            close_turn(turn, member)


def note_what_is_left(turn: Turn) -> None:
    """Keep a player awaited for a bonus action. By post, the others never wait on only that."""
    if not (turn.rules.has_upkeep and turn.world.fight):
        return
    game = turn.game
    acted = [one for one in fighters(game) if one.effort.used.actions and not one.effort.closed]
    for one in acted:
        one.effort.lingers = False
    others_awaited = bool(game.table.settings.pace and turn_order(game))
    for one in acted:
        may_wait = is_attended(game, one) and not others_awaited
        one.effort.lingers = may_wait and bool(turn.rules.left_of_turn(one))


def begin_turn(turn: Turn, one: Creature) -> None:
    if one.effort.begun or not (turn.rules.has_upkeep and turn.is_present(one)):
        return
    rules, one.effort.begun = turn.rules, True
    _loosen_grips(turn)
    for name in rules.on_turn_start(turn.game.dice, one):
        turn.show_to(events.Recharged(name=one.name, power=name), one)
    if not one.is_monster and one.lost.get("health") and (amount := rules.stat(one, "regenerates")):
        heal(turn, one, amount)
    stand_in_areas(turn, one, "starts")
    feel_auras(turn, one)
    if not (turn.is_present(one) and is_able(one)):
        return
    set_off_own(turn, one, "starts")
    if rules.flees(one) and not one.is_monster:
        planner = Planner(turn.game, one)
        if node := planner.away():
            stride(turn, planner.mover, node.path(), rules.actions, "away", heedless=True)
    if rules.has_knack(one, "idle") or rules.flees(one):
        one.effort.done |= not (one.is_monster and rules.flees(one))
    else:
        _stand_up(turn, one)


def _stand_up(turn: Turn, one: Creature) -> None:
    used, speed = one.effort.used, turn.rules.speed(one)
    free = speed and used.cost <= speed / 2 and not turn.rules.stat(one, "rooted")
    if "prone" in one.conditions and free and turn.is_present(one) and is_able(one):
        one.effort.used = used._replace(cost=used.cost + speed / 2)
        cure(turn, one, "prone")
        turn.show_to(events.StoodUp(name=one.name), one)


def close_turn(turn: Turn, one: Creature) -> None:
    if one.effort.closed or not (one.effort.begun and turn.is_present(one)):
        return
    one.effort.closed = True
    stand_in_areas(turn, one, "ends")
    if turn.is_present(one):
        set_off_own(turn, one, "ends")
    _loosen_grips(turn)
    if one.is_monster or "surprised" in one.conditions:
        return
    for monster in turn.world.monsters_on(one.level):
        ready = turn.is_present(monster) and is_able(monster) and is_foe(turn.world, monster)
        if ready and not monster.puppet and "surprised" not in monster.conditions:
            take_legendary_action(turn, monster)


def _loosen_grips(turn: Turn) -> None:
    for one in [one for one in turn.world.creatures.values() if one.endings]:
        for key, ending in list(one.endings.items()):
            if not (ending.given and ending.given.grip):
                continue
            holder = turn.world.creatures.get(ending.given.by)
            cells = max(ending.given.grip / turn.game.level(one.level).spec.cell_size, 1)
            if not (holder and is_able(holder) and gap(holder, one) <= cells):
                cure(turn, one, key)
