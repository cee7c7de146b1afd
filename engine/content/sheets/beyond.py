"""Reading a character's JSON from D&D Beyond, which stores choices and no totals."""

import math
from collections.abc import Iterator
from typing import Any, get_args

from engine.catalog.own.sheets import ABILITIES, DAMAGE_KINDS, Gait, Mastery, SizeWord, word
from engine.catalog.own.typed import read_kinds
from engine.content.remarks import joined
from engine.content.sheets.drafting import SKILLS, Draft, Reading
from engine.content.sheets.loose import at, items, maybe, number, rows, table, text
from engine.content.sheets.progression import DIVISORS, by_class, proficiency, slots_for

Row = dict[str, Any]
_LIGHT, _MEDIUM, _HEAVY, _SHIELD = 1, 2, 3, 4
_SIZES = {2: "tiny", 3: "small", 4: "medium", 5: "large"}
_TIMES = {2: "free", 3: "bonus", 4: "reaction", 8: "free"}
_MOVING = {
    "walk": "walking",
    "fly": "flying",
    "swim": "swimming",
    "climb": "climbing",
    "burrow": "burrowing",
}
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")  # in the order of their ids
_SKILL_IDS = (
    "athletics", "acrobatics", "sleight of hand", "stealth", "arcana", "history", "investigation",
    "nature", "religion", "animal handling", "insight", "medicine", "perception", "survival",
    "deception", "intimidation", "performance", "persuasion",
)  # fmt: skip
# The codes under which a player's own changes are kept: one that overrides a total, those that add
# to it, and one for a level of proficiency.
_ARMOUR, _SKILL, _SAVE = (1, (2, 3), 0), (23, (24, 25), 26), (38, (39, 40), 41)
_TO_HIT, _DAMAGE, _RENAMED, _HEX_WEAPON = (13, (12,), 0), (0, (10,), 0), 8, (28, 29)
_SHARES = {1: 0, 2: 0.5, 3: 1, 4: 2}
_MOST_ROWS = 1000


def is_a_character(document: Any) -> bool:
    return {"stats", "classes"} <= table(document).keys() and "modifiers" in document


def _dashed(name: str) -> str:
    return "-".join(name.lower().replace(",", "").split())


class _Character:
    def __init__(self, data: Row) -> None:
        self.data, self.draft = data, Draft("a character from D&D Beyond")
        self.classes = rows(data, "classes")[:20]
        self.level = sum(number(each, "level") for each in self.classes)
        self.proficiency = proficiency(self.level)
        self.gear = rows(data, "inventory")[:_MOST_ROWS]
        self.worn = [each for each in self.gear if each.get("equipped")]
        self.class_of = {
            number(feature, "definition.id"): each
            for each in self.classes
            for feature in rows(each, "classFeatures")
        }
        self.modifiers = list(self._modifiers())[:_MOST_ROWS]
        self.changes = rows(data, "characterValues")[:_MOST_ROWS]

    def _modifiers(self) -> Iterator[Row]:
        """Yield those that always hold. An item must be worn, and attuned if need be."""
        for source in ("race", "class", "background", "feat"):
            for each in rows(self.data, f"modifiers.{source}"):
                owner = (
                    self.class_of.get(number(each, "componentId"), {}) if source == "class" else {}
                )
                later = (
                    owner.get("isStartingClass") is False
                    and each.get("availableToMulticlass") is False
                )
                if not later:
                    yield each | {"levels": number(owner, "level") or self.level}
        for item in self.worn:
            attuned = item.get("isAttuned") or not at(item, "definition.canAttune")
            if attuned and not at(item, "definition.isConsumable"):
                yield from (
                    each | {"levels": self.level}
                    for each in rows(item, "definition.grantedModifiers")
                )

    def found(self, kind: str, *subtypes: str) -> list[Row]:
        wanted = (
            m for m in self.modifiers if m.get("type") == kind and text(m, "subType") in subtypes
        )
        return [each for each in wanted if kind != "bonus" or not text(each, "restriction").strip()]

    def value(self, modifier: Row) -> int:
        stat = number(modifier, "statId")
        ability = self.draft.modifier(ABILITIES[stat - 1]) if 0 < stat <= len(ABILITIES) else 0
        trained = self.proficiency if 1 in items(modifier, "bonusTypes") else 0
        return number(modifier, "value") + ability + trained

    def bonus(self, *subtypes: str) -> int:
        return sum(map(self.value, self.found("bonus", *subtypes)))

    def change(self, code: int, key: object = None) -> Any:
        wanted = (
            c
            for c in self.changes
            if c.get("typeId") == code and (key is None or str(c.get("valueId")) == str(key))
        )
        return next((each["value"] for each in wanted if each.get("value") is not None), None)

    def changed(
        self, total: int, codes: tuple[int, tuple[int, ...], int], key: object = None
    ) -> int:
        instead = maybe(self.change(codes[0], key))
        return (
            total + sum(number(self.change(code, key)) for code in codes[1])
            if instead is None
            else instead
        )

    def read(self) -> Reading:
        draft, data = self.draft, self.data
        classes = {
            word(text(each, "definition.name")): number(each, "level") for each in self.classes
        }
        classes.pop("", None)
        draft.fields["abilities"] = {
            a: n for i, a in enumerate(ABILITIES, 1) if (n := self._score(a, i))
        }
        sized = next((size for size in get_args(SizeWord) if self.found("size", size)), None)
        draft.fields |= by_class(classes) | {
            "classes": classes,
            "level": self.level,
            "ancestry": word(text(data, "race.fullName")),
            "size": sized or _SIZES.get(number(data, "race.sizeId")),
            "armour": self._armour(),
            "health": self._health(),
            "speeds": {gait: feet for gait in get_args(Gait) if (feet := self._speed(gait))},
            "senses": {sense: feet for sense in _SENSES if (feet := self._sense(sense))},
            "initiative": self._check("dexterity", "initiative", (0, (), 0), None),
        }
        for field, kind in (
            ("resists", "resistance"),
            ("immune", "immunity"),
            ("vulnerable", "vulnerability"),
        ):
            given = (
                text(m, "subType")
                for m in self.modifiers
                if m.get("type") == kind and not m.get("restriction")
            )
            draft.fields[field] = read_kinds(";".join(given).replace("-", " "))
        extra = (number(each, "value") for each in self.found("set", "extra-attacks"))
        draft.fields["extra_attacks"] = max([draft.fields["extra_attacks"], *extra])
        skills = {
            k: self._check(a, _dashed(k), _SKILL, _SKILL_IDS.index(k) + 2)
            for k, a in SKILLS.items()
        }
        draft.keep_totals({a: self._save(a, i) for i, a in enumerate(ABILITIES, 1)}, skills)
        self._features()
        self._weapons()
        self._limited_uses()
        self._spells()
        if any(each.get("value") for each in self.changes):
            draft.report.guessed.append(
                "It has totals that were changed by hand. Check that I have them right."
            )
        if number(data, "removedHitPoints"):
            draft.report.dropped.append(
                f"Its {number(data, 'removedHitPoints')} points of damage. Characters arrive "
                f"rested."
            )
        return draft.character("dndbeyond", text(data, "name"))

    def _score(self, ability: str, key: int) -> int:
        def stored(group: str) -> int:
            return next(
                (
                    number(each, "value")
                    for each in rows(self.data, group)
                    if number(each, "id") == key
                ),
                0,
            )

        if stored("overrideStats") or not stored("stats"):
            return stored("overrideStats")
        raises = (
            m
            for m in self.found("bonus", "ability-score-maximum")
            if number(m, "statId") in (0, key)
        )
        most = 20 + sum(number(each, "value") for each in raises)
        score = stored("stats") + sum(
            number(each, "value") for each in self.found("bonus", f"{ability}-score")
        )
        fixed = (number(each, "value") for each in self.found("set", f"{ability}-score"))
        return max([min(score, max(most, stored("stats"))) + stored("bonusStats"), *fixed])

    def _health(self) -> int:
        if number(self.data, "overrideHitPoints") or not number(self.data, "baseHitPoints"):
            return number(self.data, "overrideHitPoints")
        tough = sum(
            number(m, "value") * m["levels"] for m in self.found("bonus", "hit-points-per-level")
        )
        stored = number(self.data, "baseHitPoints") + number(self.data, "bonusHitPoints")
        return max(stored + self.level * self.draft.modifier("constitution") + tough, 1)

    def _suits(self, *kinds: int) -> list[Row]:
        return [
            table(each, "definition")
            for each in self.worn
            if number(each, "definition.armorTypeId") in kinds
        ]

    def _armour(self) -> int:
        dexterity = self.draft.modifier("dexterity")
        most = max([2, *map(self.value, self.found("set", "ac-max-dex-armored-modifier"))])
        added = {_LIGHT: dexterity, _MEDIUM: min(dexterity, most), _HEAVY: 0}
        suits = [
            number(each, "armorClass") + added[number(each, "armorTypeId")]
            for each in self._suits(*added)
        ]
        if suits:
            base = max(suits) + self.bonus("armored-armor-class")
        else:
            own = 0 if self.found("ignore", "unarmored-dex-ac-bonus") else dexterity
            best = max([0, *map(self.value, self.found("set", "unarmored-armor-class"))])
            base = 10 + own + best + self.bonus("unarmored-armor-class")
        base = max([base, *map(self.value, self.found("set", "minimum-base-armor"))])
        shield = max([0, *(number(each, "armorClass") for each in self._suits(_SHIELD))])
        return self.changed(base + shield + self.bonus("armor-class"), _ARMOUR)

    def _speed(self, gait: str) -> int:
        given = self.found("set", f"innate-speed-{_MOVING[gait]}", f"speed-{_MOVING[gait]}")
        walk = number(self.data, "race.weightSpeeds.normal.walk")
        # One that has no figure is as fast as walking.
        feet = max(
            [
                number(self.data, f"race.weightSpeeds.normal.{gait}"),
                *(number(m, "value") or walk for m in given),
            ]
        )
        bare = (
            0 if self._suits(_LIGHT, _MEDIUM, _HEAVY, _SHIELD) else self.bonus("unarmored-movement")
        )
        return feet and feet + bare + self.bonus("speed", f"speed-{_MOVING[gait]}")

    def _sense(self, sense: str) -> int:
        custom = (
            number(e, "distance")
            for e in rows(self.data, "customSenses")
            if e.get("senseId") == _SENSES.index(sense) + 1
        )
        given = (
            number(each, "value")
            for kind in ("set-base", "sense")
            for each in self.found(kind, sense)
        )
        return max([0, *custom, *given])

    def _check(
        self, ability: str, name: str, codes: tuple[int, tuple[int, ...], int], key: int | None
    ) -> int:
        general = ("ability-checks", f"{ability}-ability-checks")
        shares = {"expertise": 2, "twice-proficiency": 2, "proficiency": 1}
        share: float = next((each for kind, each in shares.items() if self.found(kind, name)), 0)
        if not share and self.found("half-proficiency", name, *general):
            share = 0.5
        share = _SHARES.get(number(self.change(codes[2], key)), share)
        total = (
            self.draft.modifier(ability)
            + math.floor(share * self.proficiency)
            + self.bonus(name, *general)
        )
        return self.changed(total, codes, key)

    def _save(self, ability: str, key: int) -> int:
        names = (f"{ability}-saving-throws", "saving-throws")
        share = _SHARES.get(
            number(self.change(_SAVE[2], key)), bool(self.found("proficiency", *names))
        )
        total = (
            self.draft.modifier(ability) + math.floor(share * self.proficiency) + self.bonus(*names)
        )
        return self.changed(total, _SAVE, key)

    def _features(self) -> None:
        gained = [
            feature
            for each in self.classes
            for feature in (
                *rows(each, "classFeatures"),
                *rows(each, "subclassDefinition.classFeatures"),
            )
            if max(number(feature, "definition.requiredLevel"), number(feature, "requiredLevel"))
            <= number(each, "level")
        ]
        chosen = rows(self.data, "options.class")
        for each in (
            *gained,
            *chosen,
            *rows(self.data, "race.racialTraits"),
            *rows(self.data, "feats"),
        ):
            name = text(each, "definition.name") or text(each, "name")
            if not (
                at(each, "definition.hideInSheet")
                or each.get("hideInSheet")
                or name.startswith("Core ")
            ):
                self.draft.add_feature(name.partition(": ")[2] if name[:1].isdigit() else name)

    def _martial_die(self) -> int:
        for each in self.classes:
            for feature in rows(each, "classFeatures"):
                if text(feature, "definition.name") == "Martial Arts":
                    return number(feature, "levelScale.dice.diceValue") or 4 + 2 * (
                        (number(each, "level") + 1) // 6
                    )
        return 0

    def _weapons(self) -> None:
        martial = self._martial_die()
        for item in sorted(self.gear, key=lambda item: not item.get("equipped")):
            if text(item, "definition.damage.diceString") and number(item, "definition.attackType"):
                self._weapon(item, martial)
        if martial:
            mod = max(self.draft.modifier("strength"), self.draft.modifier("dexterity"))
            hit = {"harms": [{"damage": _plus(f"1d{martial}", mod), "kind": "bludgeoning"}]}
            self.draft.add_action(
                "Unarmed Strike", bonus=mod + self.proficiency, hit=hit, reach=5, finesse=True
            )

    def _weapon(self, item: Row, martial: int) -> None:
        row, key = table(item, "definition"), item.get("id")
        marks = {text(each, "name").lower() for each in rows(row, "properties")}
        shoots, monkish = number(row, "attackType") == 2, bool(martial and row.get("isMonkWeapon"))
        abilities = ["dexterity"] if shoots else ["strength"]
        abilities += ["strength", "dexterity"] if "finesse" in marks or monkish else []
        abilities += ["charisma"] if any(self.change(code, key) for code in _HEX_WEAPON[1:]) else []
        mod, dice = (
            max(map(self.draft.modifier, abilities)),
            text(row, "damage.diceString").replace(" ", ""),
        )
        if monkish and 0 < number(row, "damage.diceValue") < martial:
            dice = f"1d{martial}"
        granted = [m for m in rows(row, "grantedModifiers") if not m.get("restriction")]
        magic = sum(
            number(m, "value")
            for m in granted
            if (m.get("type"), m.get("subType")) == ("bonus", "magic")
        )
        category = {1: "simple-weapons", 2: "martial-weapons"}.get(
            number(row, "categoryId"), "simple-weapons"
        )
        trained = self.found(
            "proficiency", category, _dashed(text(row, "type")), _dashed(text(row, "name"))
        )
        way = "ranged" if shoots else "melee"
        bonus = (
            mod
            + magic
            + self.proficiency * bool(trained)
            + self.bonus(f"{way}-weapon-attacks", "weapon-attacks")
        )
        one_handed = not (shoots or "two-handed" in marks)
        duelling = (
            sum(map(self.value, self.found("damage", "one-handed-melee-attacks"))) * one_handed
        )
        harms = [
            _harm(
                _plus(dice, self.changed(mod + magic + duelling, _DAMAGE, key)),
                text(row, "damageType"),
            )
        ]
        for more in (
            m for m in granted if m.get("type") == "damage" and text(m, "dice.diceString")
        ):
            harms.append(
                _harm(text(more, "dice.diceString").replace(" ", ""), text(more, "subType"))
            )
        far = shoots or "thrown" in marks
        self.draft.add_action(
            text(self.change(_RENAMED, key)) or text(row, "name"),
            bonus=self.changed(bonus, _TO_HIT, key),
            hit={"harms": harms},
            reach=0 if shoots else 10 if "reach" in marks else 5,
            range=number(row, "range") * far,
            long=number(row, "longRange") * far,
            finesse="finesse" in marks,
            magic=bool(magic or row.get("magic")),
            mastery=next((each for each in get_args(Mastery) if each in marks), None),
        )

    def _uses(self, row: Row) -> int:
        limit = table(row, "limitedUse")
        uses = number(limit, "maxUses")
        stat = self.value({"statId": limit.get("statModifierUsesId")})
        uses = uses * stat if limit.get("operator") == 2 and stat else uses + stat
        if limit.get("useProficiencyBonus"):
            uses = (
                uses * self.proficiency
                if limit.get("proficiencyBonusOperator") == 2
                else uses + self.proficiency
            )
        return max(uses, int(bool(limit.get("statModifierUsesId"))))

    def _limited_uses(self) -> None:
        for source in ("class", "race", "feat", "background"):
            for row in rows(self.data, f"actions.{source}")[:_MOST_ROWS]:
                if uses := self._uses(row):
                    self.draft.add_action(
                        text(row, "name").replace(":", " -"),
                        uses=uses,
                        short=at(row, "limitedUse.resetType") in (1, "Short Rest"),
                        time=_TIMES.get(number(row, "activation.activationType")),
                    )

    def _spells(self) -> None:
        draft, unprepared = self.draft, []
        for listed in rows(self.data, "classSpells"):
            owner = next(
                (c for c in self.classes if c.get("id") == listed.get("characterClassId")), {}
            )
            for spell in rows(listed, "spells")[:_MOST_ROWS]:
                name, level = text(spell, "definition.name"), number(spell, "definition.level")
                prepares = at(owner, "definition.spellPrepareType") and level
                if prepares and not (spell.get("prepared") or spell.get("alwaysPrepared")):
                    unprepared.append(word(name))
                else:
                    draft.add_spell(name, level=level)
        for source in ("class", "race", "feat", "background"):
            for spell in rows(self.data, f"spells.{source}")[:_MOST_ROWS]:
                level, free = number(spell, "definition.level"), self._uses(spell)
                slotless = bool(level) and spell.get("usesSpellSlot") is False
                at_will = slotless and not free and not spell.get("castOnlyAsRitual")
                draft.add_spell(
                    text(spell, "definition.name"),
                    level=level,
                    free=free,
                    at_will=at_will,
                    no_slots=slotless,
                )
        if unprepared:
            draft.report.dropped.append(f"Spells that are not prepared: {joined(unprepared)}.")
        if of_items := [
            word(text(each, "definition.name")) for each in rows(self.data, "spells.item")
        ]:
            draft.report.dropped.append(f"Spells that come from items: {joined(of_items)}.")
        if any(
            key.endswith(("domain spells", "oath spells", "circle spells"))
            for key in draft.features
        ):
            draft.report.dropped.append(
                "The file leaves out the spells that a subclass always prepares. Add those "
                "yourself."
            )
        self._casting()

    def _casting(self) -> None:
        fields, casters = self.draft.fields, []
        for each in self.classes:
            names = (
                text(each, "definition.name").lower(),
                text(each, "subclassDefinition.name").lower(),
            )
            casters += [(each, DIVISORS[name]) for name in names if name in DIVISORS]
        fields["slots"] = slots_for([(number(each, "level"), divisor) for each, divisor in casters])
        if len(casters) == 1:
            # Its own table tells the two editions' first levels apart.
            by_level, level = (
                items(casters[0][0], "definition.spellRules.levelSpellSlots"),
                number(casters[0][0], "level"),
            )
            if 0 <= level < len(by_level):
                fields["slots"] = [slots for slots in map(number, items(by_level[level])) if slots]
        stats = (
            number(s, "spellCastingAbilityId")
            for g in table(self.data, "spells").values()
            for s in rows(g)
        )
        ability = fields["casts_with"] or next(
            (ABILITIES[s - 1] for s in stats if 0 < s <= len(ABILITIES)), None
        )
        if self.draft.spells and ability:
            casting = self.draft.modifier(ability) + self.proficiency
            fields |= {
                "casts_with": ability,
                "spell_dc": 8 + casting + self.bonus("spell-save-dc"),
                "spell_attack": casting + self.bonus("spell-attacks"),
            }


def _plus(dice: str, amount: int) -> str:
    return f"{dice}{amount:+}" if amount else dice


def _harm(damage: str, kind: str) -> Row:
    return {"damage": damage, "kind": kind.lower() if kind.lower() in DAMAGE_KINDS else None}


def read_character(document: Row) -> Reading:
    return _Character(document).read()
