"""Fifth edition's sheets and bodies: who a creature is, its health and speed, rest and levels."""

from engine.base.keyed_dice import Dice
from engine.catalog.bestiary import Species
from engine.catalog.builds import PLAIN_SPECIES
from engine.catalog.own.sheets import ABILITIES
from engine.catalog.tables import Pool
from engine.model.state.creature import Creature
from engine.model.state.sheet import Sheet
from engine.rules.fifth.callings import Feature
from engine.rules.fifth.catalog import PLAIN_BLOCK
from engine.rules.fifth.formulas import filled
from engine.rules.fifth.heroes import Making, hero_profile
from engine.rules.fifth.natures import Nature
from engine.rules.fifth.own_profiles import character_profile, creature_profile, own_species
from engine.rules.fifth.profiles import Held, Profile, monster_profile
from engine.rules.fifth.repertoire import by_id, slot
from engine.rules.fifth.sheet import FifthSheet, sheet_of
from engine.rules.fifth.tables import callings, own_conditions, spell_rows
from engine.rules.ruleset import Ruleset
from engine.rules.terms import Rest

HIT_DICE, _RECOVERED = "hit dice", "slot recovery"
# From level 1.
XP_AT = (
    0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000,
    140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000,
)  # fmt: skip
_HIGHEST_READY_MADE = 5
_KG_FOR_EACH_STRENGTH = 7.5
_METRES_FOR_EACH_EXHAUSTION = 1.5
# The world asks after pools that these rules do not count, and must never find them low.
_UNCOUNTED = 100


class Bodies(Ruleset):
    pools = ("health",)
    short_rest = 60
    fatigue_penalty = -2

    def profile(self, creature: Creature) -> Profile:
        if creature.kind:
            return creature_profile(creature.kind)
        if creature.species:
            plain = creature.species == PLAIN_SPECIES
            return monster_profile(PLAIN_BLOCK if plain else creature.species)
        made = self.making(creature)
        return character_profile(creature.own.sheet, made) if creature.own else hero_profile(made)

    def species(self, monster: Creature) -> Species:
        return own_species(monster.kind) if monster.kind else super().species(monster)

    def making(self, creature: Creature) -> Making:
        sheet, form = sheet_of(creature), ""
        for key in creature.conditions:
            if not form and (row := own_conditions().get(key)):
                form = row.form or ""
        return Making(
            sheet.character_class,
            sheet.ancestry,
            sheet.rank,
            tuple(sheet.abilities.items()),
            tuple(sheet.drained.items()),
            tuple([item.kind for item in creature.pack.items if item.worn]),
            tuple(sheet.swaps.items()),
            tuple(sheet.scrolls),
            form,
        )

    def natures(self, creature: Creature) -> list[Held]:
        found = list(self.profile(creature).held)
        for key in creature.conditions:
            if row := own_conditions().get(key):
                ending = creature.endings.get(key)
                found.append(Held(key, row, ending.given.by if ending and ending.given else ""))
        return found

    def has_knack(self, creature: Creature, knack: str) -> bool:
        rows = filter(None, map(own_conditions().get, creature.conditions))
        return knack in self.profile(creature).knacks or any(knack in row.knacks for row in rows)

    def givers_of(self, creature: Creature, knack: str) -> list[str]:
        if not creature.endings:
            return []
        return [h.giver for h in self.natures(creature) if h.giver and knack in h.nature.knacks]

    def has_tag(self, creature: Creature, tag: str) -> bool:
        if tag == "undead":
            return self.profile(creature).type == tag
        return super().has_tag(creature, tag)

    def is_immune(self, creature: Creature, condition: str) -> bool:
        # Falling to 0 is not being put to sleep, though both leave a creature unconscious.
        names = {condition, _ALSO_CALLED.get(condition, condition)}
        return any(not names.isdisjoint(held.nature.immune) for held in self.natures(creature))

    # Sheets.

    def character_sheet(
        self, calling: str, ancestry: str, dice: Dice | None = None, earlier: Sheet | None = None
    ) -> Sheet:
        sheet = FifthSheet(character_class=calling, ancestry=ancestry)
        if isinstance(earlier, FifthSheet) and earlier.character_class == calling:
            sheet = earlier.model_copy(update={"ancestry": ancestry}, deep=True)
        if earlier:
            sheet.rank, sheet.xp = min(earlier.rank, _HIGHEST_READY_MADE), earlier.xp
        if dice:
            best_first = list(callings()[calling].abilities)
            scores = sorted((dice.total("4d6kh3") for _ in best_first), reverse=True)
            # A background raises one score by 2, and another by 1.
            scores[:2] = scores[0] + 2, scores[1] + 1
            sheet.abilities = dict(zip(best_first, scores, strict=True))
        return sheet

    def monster_sheet(self, species: Species) -> Sheet:
        return FifthSheet(rank=species.level)

    def can_read(self, sheet: Sheet) -> bool:
        return isinstance(sheet, FifthSheet)

    def is_sound(self, creature: Creature) -> bool:
        sheet = creature.sheet
        if not isinstance(sheet, FifthSheet):
            return False
        spells = {*sheet.swaps.values(), *sheet.scrolls}
        whole = len(sheet.abilities) in (0, len(ABILITIES))
        ranked = creature.is_monster or sheet.rank <= _HIGHEST_READY_MADE
        if own := creature.own:
            fits = own.sheet.system == "5e" and not own.sheet.missing
            ranked = fits and (ranked or not own.ready_made)
        return whole and ranked and spells <= spell_rows().keys()

    def xp_needed(self, level: int) -> int | None:
        return XP_AT[level - 1] if 1 < level <= _HIGHEST_READY_MADE else None

    # Rest.

    def rest(self, creature: Creature, how: Rest) -> tuple[Pool, ...]:
        sheet = sheet_of(creature)
        if how != "short":
            sheet.used, sheet.drained, sheet.vigour = {}, {}, 0
            return self.pools
        for counter, back in self._short_rest_gives(creature).items():
            sheet.used[counter] -= back
        if recovered := self._slots_recovered(creature):
            sheet.used[_RECOVERED] = 1
            for level in recovered:
                sheet.used[slot(level)] -= 1
        sheet.used = {counter: count for counter, count in sheet.used.items() if count}
        return ()

    def _short_rest_gives(self, creature: Creature) -> dict[str, int]:
        used, powers = sheet_of(creature).used, by_id(self.profile(creature)).values()
        paid = (power.adds or power for power in powers)
        return {
            p.counter: min(p.short, used[p.counter])
            for p in paid
            if p.short and used.get(p.counter)
        }

    def _slots_recovered(self, creature: Creature) -> list[int]:
        """The levels of the slots that a wizard's study brings back, the highest first."""
        who, used = self.profile(creature), sheet_of(creature).used
        rows = (row for row in who.natures.values() if isinstance(row, Feature) and row.recovers)
        levels = 0 if _RECOVERED in used else sum(int(filled(r.recovers, who.values)) for r in rows)
        found: list[int] = []
        for level in range(len(who.slots), 0, -1):
            found += [level] * min(used.get(slot(level), 0), (levels - sum(found)) // level)
        return found

    def mends_by_resting(self, dice: Dice, creature: Creature) -> int:
        """Spend hit dice, for as long as at least half of an average one would be of use."""
        who, used = self.profile(creature), sheet_of(creature).used
        healed = 0
        while self._wants_a_hit_die(creature, healed):
            used[HIT_DICE] = used.get(HIT_DICE, 0) + 1
            healed += max(dice.die(who.hit_die) + who.modifier("constitution"), 1)
        return healed

    def _wants_a_hit_die(self, creature: Creature, healed: int = 0) -> bool:
        who = self.profile(creature)
        wanted = creature.lost.get("health", 0) - healed
        left = sheet_of(creature).used.get(HIT_DICE, 0) < who.level
        return left and bool(who.hit_die) and wanted > 0 and 4 * wanted >= who.hit_die

    def gains_by_resting(self, creature: Creature) -> bool:
        restored = self._short_rest_gives(creature) or self._slots_recovered(creature)
        return bool(restored) or self._wants_a_hit_die(creature)

    def is_weakened(self, creature: Creature) -> bool:
        sheet = sheet_of(creature)
        return bool(sheet.used or sheet.drained or sheet.vigour < 0)

    # The body's numbers.

    def full(self, creature: Creature, pool: Pool) -> int:
        if pool != "health":
            return _UNCOUNTED
        own = (creature.build and creature.build.health) or self.profile(creature).health
        return max(own + sheet_of(creature).vigour, 1)

    def change_full_health(self, creature: Creature, amount: int) -> None:
        sheet = sheet_of(creature)
        if amount > 0 and sheet.vigour > 0:
            # The same blessing twice is no greater than once.
            sheet.vigour = max(sheet.vigour, amount)
        else:
            sheet.vigour += amount

    def speed(self, creature: Creature) -> float:
        base = creature.build.speed if creature.build else self.profile(creature).speed
        if not base:
            return 0
        base += self.stat(creature, "speed") - _METRES_FOR_EACH_EXHAUSTION * creature.fatigue
        return max(base, 0) / (2 if self.stat(creature, "slowed") else 1)

    def slowness(self, walker: Creature) -> float:
        return 1

    def endurance(self, creature: Creature) -> int:
        return self.profile(creature).scores["constitution"]

    def carries_up_to(self, creature: Creature, burden: int) -> float:
        """There is one limit, and no load below it is any burden."""
        strength = self.profile(creature).scores["strength"]
        return strength * _KG_FOR_EACH_STRENGTH + self.stat(creature, "carry")

    def brawn(self, creature: Creature) -> int:
        return self.profile(creature).scores["strength"]

    def armour(self, creature: Creature) -> int:
        who = self.profile(creature)
        armour, extra = (creature.build and creature.build.armour) or who.armour, 0
        for key in creature.conditions:
            row = self.catalog.conditions[key]
            extra += row.grants.get("armour", 0)
            if isinstance(row, Nature):
                based = row.base_armour and row.base_armour + who.modifier("dexterity")
                armour = max(armour, based, row.least_armour)
        return armour + extra

    def saved_armour(self, creature: Creature) -> int:
        return self.armour(creature)


# The world's conditions, by the names that stat blocks are immune to them under.
_ALSO_CALLED = {
    "held": "paralyzed",
    "webbed": "restrained",
    "asleep": "unconscious",
    "envenomed": "poisoned",
}
