"""Fifth edition's ruleset. Each module adds one subject's answers to those of the one before."""

from types import MappingProxyType

from engine.base.keyed_dice import Dice
from engine.base.refusals import Refusal
from engine.base.text import matches, nearest
from engine.model.dungeon.encounters import EncounterSpec
from engine.model.dungeon.written import WrittenMonsters, WrittenTrap
from engine.model.state.creature import Creature
from engine.rules.fifth.bringing import Bringing
from engine.rules.fifth.catalog import FifthCatalog
from engine.rules.fifth.encounters import as_named, by_budget, is_rated
from engine.rules.fifth.facts import block_lists, own_lists
from engine.rules.fifth.sheet import MOST_SCROLLS, MOST_SWAPS, sheet_of
from engine.rules.fifth.tables import spell_rows, stat_blocks
from engine.rules.terms import Casting, Stage


class Fifth(Bringing):
    about = "fifth edition"
    offers_initiative = takes_sheets = True
    usual_settings = MappingProxyType({"units": "feet", "diagonals": "1 step"})

    def __init__(self) -> None:
        super().__init__(FifthCatalog())

    def stat_block(self, creature: Creature) -> tuple[str, ...]:
        if creature.kind:
            return tuple(own_lists(creature.kind))
        block = stat_blocks().get(creature.species)
        return tuple(block_lists(block)) if block else ()

    def cast(self, dice: Dice, spec: EncounterSpec, stage: Stage) -> list[Casting]:
        if is_rated(spec):
            return as_named(self.catalog, dice, spec)
        return by_budget(self.catalog, dice, spec, stage)

    def pinned(self, spec: EncounterSpec, cast: list[Casting]) -> EncounterSpec:
        lines = (
            WrittenMonsters(name=kind.id, count=str(number), role=role, about=kind.rating.lower())
            for kind, number, role, _ in cast
        )
        return spec.model_copy(update={"written": tuple(lines)})

    def knows_as_written(self, spec: EncounterSpec) -> bool:
        return is_rated(spec)

    def rolls_as_written(self, trap: WrittenTrap) -> bool:
        return trap.attack is not None or trap.difficulty is not None

    def prepared(self, character: Creature) -> list[str]:
        return list(self.profile(character).prepared)

    def preparable(self, character: Creature) -> list[str]:
        who = self.profile(character)
        classes = {character.sheet.character_class, *who.classes}
        return [
            name
            for name, row in spell_rows().items()
            if not classes.isdisjoint(row.classes) and row.level <= len(who.slots)
            if who.prepared and name not in who.prepared
        ]

    def prepare(self, character: Creature, spell: str, instead_of: str) -> tuple[str, str]:
        sheet, who = sheet_of(character), self.profile(character)
        if not who.prepared:
            raise Refusal("no_preparing")
        new = _spell_called(spell, self.preparable(character))
        alike = [
            old for old in who.prepared if bool(who.spell(old).level) == bool(who.spell(new).level)
        ]
        old = _spell_called(instead_of, alike)
        first = next((name for name, now in sheet.swaps.items() if now == old), old)
        if first not in sheet.swaps and len(sheet.swaps) >= MOST_SWAPS:
            raise Refusal("too_many", what="changed spells", limit=MOST_SWAPS)
        sheet.swaps[first] = new
        return new, old

    def give_scroll(self, character: Creature, spell: str) -> str:
        scrolls = sheet_of(character).scrolls
        if len(scrolls) >= MOST_SCROLLS:
            raise Refusal("too_many", what="scrolls", limit=MOST_SCROLLS)
        scrolls.append(_spell_called(spell, list(spell_rows())))
        return scrolls[-1]


def _spell_called(typed: str, names: list[str]) -> str:
    found = matches(typed, names)
    if len(found) > 1:
        raise Refusal("ambiguous", typed=typed, options=found[:10])
    if not found:
        guess = nearest(typed, names)
        raise Refusal("no_such_spell", typed=typed, guess=guess, options=names[:12])
    return found[0]
