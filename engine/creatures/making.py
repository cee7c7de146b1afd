"""Making a character: ready-made, or rolled."""

from collections.abc import Mapping
from typing import TypeVar

from engine import commands
from engine.creatures.names import chosen_name, default_name, token_label
from engine.refusals import Code, Refusal
from engine.rules.goods import Stock
from engine.rules.tables import Ability, Ancestry, CharacterClass, Row, ancestries, classes
from engine.state.creature import Creature
from engine.text import matches
from engine.things.bundle import Bundle, Item
from engine.turns.turn import Turn

RowT = TypeVar("RowT", bound=Row)
_BEST_SCORE = 18


def new_character(turn: Turn, command: commands.Join, others: list[Creature]) -> Creature:
    world, names = turn.world, [other.name for other in others]
    name = chosen_name(command.name, names) if command.name else None
    ancestry = _chosen(command.ancestry, ancestries(), "no_such_ancestry")
    calling = _chosen(command.character_class, classes(), "no_such_class") or _lacking(turn)
    ancestry = ancestry or ancestries()[calling.ancestry]
    name = name or default_name(command.display_name, calling.name, names)
    key = f"pc{world.next_number('character')}"
    scores = list(calling.abilities.values())
    if command.rolled:
        dice = turn.game.dice("abilities", key)
        scores = sorted((dice.total("4d6kh3") for _ in scores), reverse=True)
    return Creature(
        id=key,
        name=name,
        label=token_label(name, calling.name, [other.label for other in others]),
        character_class=calling.id,
        ancestry=ancestry.id,
        abilities=_abilities(calling, ancestry, scores),
        pack=_kit(calling),
        level=world.rally.level,
        cell=world.rally.cell,
    )


def _chosen(typed: str | None, table: Mapping[str, RowT], code: Code) -> RowT | None:
    if not typed:
        return None
    found = matches(typed, table)
    if len(found) != 1:
        raise Refusal(code, typed=typed, options=list(table))
    return table[found[0]]


def _lacking(turn: Turn) -> CharacterClass:
    present = [member.character_class for member in turn.world.party()]
    fewest = min(map(present.count, classes()))
    lacking = [option for option in classes().values() if present.count(option.id) == fewest]
    return turn.game.dice("ready-made").pick(lacking)


def _abilities(
    calling: CharacterClass, ancestry: Ancestry, scores: list[int]
) -> dict[Ability, int]:
    return {
        ability: max(3, min(score + ancestry.abilities.get(ability, 0), _BEST_SCORE))
        for ability, score in zip(calling.abilities, scores, strict=True)
    }


def _kit(calling: CharacterClass) -> Bundle:
    pack = Bundle(coins={"gold": calling.gold})
    for stock in map(Stock.model_validate, calling.kit):
        pack.add(Item(kind=stock.item, count=stock.count or 1))
    for item in pack.items:
        item.worn = item.row.slot is not None
    return pack
