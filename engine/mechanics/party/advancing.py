"""Gaining levels, and telling what they bring."""

from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.rules.ruleset import Ruleset


def gain_levels(turn: Turn, character: Creature, group: Group) -> None:
    rules = turn.rules
    before = _numbers(rules, character)
    known = {spell.name for spell in rules.known_spells(character)}
    while rules.can_advance(character):
        rules.advance(character)
    rises = {name: n - before.get(name, 0) for name, n in _numbers(rules, character).items()}
    advanced = events.Advanced(
        name=character.name,
        level=character.sheet.rank,
        gains={name: rise for name, rise in rises.items() if rise},
        learnt=tuple(s.name for s in rules.known_spells(character) if s.name not in known),
    )
    turn.show(advanced, group)


def _numbers(rules: Ruleset, character: Creature) -> dict[str, int]:
    numbers: dict[str, int] = {pool: rules.full(character, pool) for pool in rules.pools}
    for attack in rules.plain_attacks(character)[:1]:
        numbers["to hit"] = rules.attack_bonus(character, attack)
        numbers["damage"] = rules.damage_bonus(character, attack)
    figures = rules.figures(character)
    return numbers | figures.defences
