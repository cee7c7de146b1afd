"""The Break command: hacking at things, burning growths, and clearing rubble."""

from math import ceil

from engine.base.dice.averages import average
from engine.base.grid import Cell, beside, cell_key, distance, parse_cell_name
from engine.base.refusals import Refusal
from engine.catalog.effects import Damage
from engine.catalog.environments import growths
from engine.catalog.tables import Terrain, rule, terrains
from engine.mechanics.creatures.harm import exert, require_nobody_dying
from engine.mechanics.effects.ground import breach, touch_growths
from engine.mechanics.environs.growths import patch_of
from engine.mechanics.environs.rescue import kg_a_minute
from engine.mechanics.environs.zones import repave
from engine.mechanics.exploring.march import March
from engine.mechanics.exploring.procedures import run_procedures
from engine.mechanics.fights.powers import spend_actions
from engine.mechanics.fights.typed_targets import fighter
from engine.mechanics.monsters.noise import make_noise
from engine.mechanics.movement.swimming import require_dry
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.dungeon.level import Level
from engine.model.game_time import ROUND, SECOND
from engine.model.state.chart import Chart
from engine.model.state.creature import Creature
from engine.queries.exposure import puts_out
from engine.queries.routes.destinations import read_direction
from engine.queries.routes.openings import Way, ways_onto
from engine.queries.routes.search import route
from engine.queries.things.obstacles import can_break, obstacle
from engine.rules.ruleset import Ruleset

_PICK = "1d8"


def _has(rules: Ruleset, creature: Creature, kind: str | None) -> bool:
    spells = (spell for spell in rules.known_spells(creature) if rules.can_pay(creature, spell))
    harms = (each for spell in spells for each in spell.harms)
    fuel = creature.light or creature.pack.find("torch") or creature.pack.find("oil")
    flame = fuel and not puts_out(creature.exposed, "lantern")
    return bool(kind == "fire" and flame) or any(each.kind == kind for each in harms)


def break_down(turn: Turn, command: commands.Break) -> None:
    game, group = turn.game, turn.explorers()
    require_dry(game, group)
    require_nobody_dying(turn, group)
    leader = turn.world.leader(group)
    way, thing = _target(game.chart(leader.level), leader.cell, command.where)
    hand, level = _best_hand(turn.rules, turn.able(group), thing), game.level(leader.level)
    if (path := route(game.chart(level.ref), leader.cell, way.cell)) is None:
        raise Refusal("nothing_to_break")
    with March(turn, group) as march:
        # A growth is dealt with from a step farther off, which is out of its reach.
        march.follow(path[:-1] if thing.id in growths() else path)
        if thing.kg:
            seconds = ceil(60 * thing.kg / kg_a_minute(turn.rules, turn.able(group)))
            march.spend(seconds, heedless=True)
            turn.show(
                events.Hacked(
                    name=hand.name, terrain=thing.id, broke=True, seconds=seconds, cleared=True
                ),
                group,
            )
            repave(turn, level, [way.beyond], thing.becomes or "")
        else:
            rounds = _hack(turn, level, hand, way, thing, rule("breaking", "rounds"))
            march.spend(rounds * ROUND / SECOND, heedless=True)
        march.take_stock()


def _target(chart: Chart, here: Cell, typed: str) -> tuple[Way, Terrain]:
    """Return the nearest known way to reach the thing named, and that thing's terrain."""
    heading = read_direction(typed)
    cell = beside(here, heading) if heading else parse_cell_name(typed)
    ways = ways_onto(cell) if cell else []
    seen = ((way, obstacle(chart, way) or chart.terrain(way.beyond)) for way in ways)
    found = [(way, thing) for way, thing in seen if thing and chart.walkable(way.cell)]
    if not found or not can_break(found[0][1]):
        raise Refusal("nothing_to_break")
    return min(
        found,
        key=lambda each: (chart.terrain(each[0].cell) is each[1], distance(each[0].cell, here)),
    )


def _best_hand(rules: Ruleset, hands: list[Creature], thing: Terrain) -> Creature:
    """Return whoever hits hardest or, against a growth, whoever has the means to kill it."""
    if growth := growths().get(thing.id):
        if hand := next((one for one in hands if _has(rules, one, growth.kills)), None):
            return hand
        raise Refusal("needs_item", item="a flame" if growth.kills == "fire" else "a spell of cold")
    hand = max(
        hands, key=lambda one: average(_blow(rules, one, thing)[0]) + _blow(rules, one, thing)[1]
    )
    dice, bonus = _blow(rules, hand, thing)
    if thing.health and average(dice) + bonus < 0:
        raise Refusal("too_hard", what=thing.name)
    return hand


def _blow(rules: Ruleset, creature: Creature, thing: Terrain) -> tuple[str, int]:
    """Return the dice of a creature's best blow, and its bonus less the thing's hardness."""
    held = rules.weapons(creature)[0]
    dice = held.harms[0].damage
    options = [(dice, rules.damage_bonus(creature, held) - thing.hardness)]
    if creature.pack.find("pick"):
        options.append((_PICK, rules.damage_bonus(creature, held) - thing.hardness // 2))
    return max(options, key=lambda each: average(each[0]) + each[1])


def strike_at(turn: Turn, command: commands.Break) -> None:
    actor = fighter(turn, turn.rules.attack_actions)
    way, thing = _target(turn.game.chart(actor.level), actor.cell, command.where)
    if thing.kg or distance(actor.cell, way.beyond) > 1.5:
        raise turn.out_of_range(f"the {thing.name}")
    _best_hand(turn.rules, [actor], thing)
    spend_actions(actor, turn.rules.attack_actions)
    _hack(turn, turn.game.level(actor.level), actor, way, thing, 1)
    if turn.is_present(actor):
        run_procedures(turn, turn.world.group_of(actor.id))


def _hack(turn: Turn, level: Level, hand: Creature, way: Way, thing: Terrain, most: int) -> int:
    """Hack at a thing for up to `most` rounds, and return how many it took."""
    if growth := growths().get(thing.id):
        harm = [Damage(damage="1", kind=growth.kills)]
        touch_growths(
            turn, level.ref, patch_of(level, way.beyond) if most > 1 else [way.beyond], harm
        )
        return 1
    dice, (blow, bonus), key = (
        turn.game.dice("break", hand.id),
        _blow(turn.rules, hand, thing),
        cell_key(way.beyond),
    )
    cracks, rounds = level.overlay.cracks.pop(key, 0), 0
    if thing.sturdy and turn.rules.check(dice, hand, "heave", thing.sturdy).passed:
        cracks, rounds = thing.health, 1
    while cracks < thing.health and rounds < most:
        cracks, rounds = cracks + max(dice.total(blow) + bonus, 0), rounds + 1
    make_noise(turn, level.ref, way.cell, "kick", turn.world.group_of(hand.id))
    first, broke = len(turn.records), cracks >= thing.health
    if broke:
        broke = _give_way(turn, level, way, thing)
    else:
        level.overlay.cracks[key] = cracks
    hacked = events.Hacked(
        name=hand.name, terrain=thing.id, broke=broke, seconds=rounds * ROUND // SECOND
    )
    turn.records.insert(
        first,
        events.Record(
            event=hacked, witnesses=tuple(one.id for one in turn.world.party_on(level.ref))
        ),
    )
    turn.redraw_all()
    if most > 1 and turn.is_present(hand):
        exert(turn, hand, rule("dig", "stamina"))
    return rounds


def _give_way(turn: Turn, level: Level, way: Way, thing: Terrain) -> bool:
    if thing.wall:
        return breach(level, way.cell, way.side, hacked=True)
    if thing.holds:
        level.break_ice(way.beyond)
    else:
        # All the cells of a bridge give way at once.
        spans = terrains()[thing.becomes or "rubble"].drop or thing.becomes == "frayed_bridge"
        cells = patch_of(level, way.beyond) if spans else [way.beyond]
        repave(turn, level, cells, thing.becomes or "rubble")
    return True
