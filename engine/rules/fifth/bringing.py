"""How fifth edition takes in a player's own character."""

from engine.base.refusals import Refusal
from engine.catalog.own.merging import renewed
from engine.catalog.own.sheets import OwnCharacter, OwnSheet
from engine.model.state.creature import Creature
from engine.rules.fifth.bodies import XP_AT
from engine.rules.fifth.harm import Harm
from engine.rules.fifth.own_profiles import unplayed
from engine.rules.fifth.sheet import FifthSheet
from engine.rules.fifth.snapshots import snapshot
from engine.rules.fifth.tables import callings, folks


class Bringing(Harm):
    def require_playable(self, sheet: OwnSheet) -> None:
        if sheet.system != "5e":
            raise Refusal("other_system", system=sheet.system)
        if sheet.missing:
            raise Refusal("totals_missing", options=sheet.missing)

    def fit(self, character: Creature, own: OwnCharacter) -> None:
        earlier, sheet = character.sheet, own.sheet
        kept = earlier.model_copy(deep=True) if isinstance(earlier, FifthSheet) else FifthSheet()
        if not own.ready_made:
            by_level = sorted(sheet.classes, key=lambda name: -sheet.classes[name])
            words = " ".join(by_level).lower().split()
            # These choose its token, its place in the line and its hit die, and give it nothing.
            usual = "wizard" if sheet.slots else "fighter"
            kept.character_class = next((name for name in words if name in callings()), usual)
            born = (sheet.ancestry or "").lower()
            kept.ancestry = next((name for name in folks() if name in born), "human")
            kept.rank, kept.xp = sheet.level, max(earlier.xp, XP_AT[sheet.level - 1])
            if character.own and character.own.sheet.spells != sheet.spells:
                kept.swaps = {}
        character.sheet, character.own, character.build = kept, own, None

    def as_own(self, character: Creature) -> OwnCharacter:
        return character.own or OwnCharacter(
            sheet=snapshot(self.making(character)), ready_made=True
        )

    def advance(self, character: Creature) -> None:
        super().advance(character)
        if character.own:
            grown = OwnCharacter(sheet=snapshot(self.making(character)), ready_made=True)
            character.own = renewed(character.own, grown)

    def next_level_at(self, character: Creature) -> int | None:
        rank = character.sheet.rank
        if character.own and not character.own.ready_made:
            return XP_AT[rank] if rank < len(XP_AT) else None
        return super().next_level_at(character)

    def unplayed(self, sheet: OwnSheet) -> dict[str, list[str]]:
        return unplayed(sheet) if sheet.system == "5e" else {}
