"""A Foundry actor's totals. Its file stores only the choices that they follow from."""

import math
import re
from copy import deepcopy
from typing import Any

from simpleeval import InvalidExpression, simple_eval

from engine.base.units import feet_from_metres
from engine.catalog.own.sheets import ABILITIES, DAMAGE_KINDS, modifier
from engine.content.sheets.loose import at, fraction, items, maybe, number, rows, table, text, texts
from engine.content.sheets.progression import proficiency

Row = dict[str, Any]
_FUNCTIONS = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": round,
    "max": max,
    "min": min,
    "abs": abs,
}
_MODES = {1: "multiply", 2: "add", 3: "downgrade", 4: "upgrade", 5: "override"}
_WORN = ("equipment", "weapon", "consumable", "tool", "loot")
_UNARMOURED = {
    "mage": (13, ""), "draconic": (13, ""), "unarmoredMonk": (10, "wis"),
    "unarmoredBarb": (10, "con"), "unarmoredBard": (10, "cha"),
}  # fmt: skip
_LONGEST_FORMULA, _MOST_ITEMS = 200, 2000


def own(row: Any) -> Row:
    """Before Foundry 10, the system's part of a document was called its data."""
    return table(row, "system") or table(row, "data")


def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")


class Actor:
    def __init__(self, document: Row) -> None:
        self.system = deepcopy(own(document))
        self.items = rows(document, "items")[:_MOST_ITEMS]
        self.classes = self.of_type("class")
        self.is_npc = text(document, "type") == "npc"
        self.level = sum(number(own(each), "levels") for each in self.classes)
        rank = fraction(self.system, "details.cr") or 0 if self.is_npc else self.level
        self.proficiency = proficiency(rank)
        self._apply_effects(document)

    def of_type(self, *kinds: str) -> list[Row]:
        return [item for item in self.items if text(item, "type") in kinds]

    def modifier(self, ability: str) -> int:
        return modifier(maybe(self.system, f"abilities.{ability[:3]}.value") or 10)

    # Formulas.

    def _refer(self, path: str) -> str:
        parts = path.split(".")
        found: Any = at(self.system, path)
        if path in ("prof", "attributes.prof"):
            found = self.proficiency
        elif path == "details.level":
            found = self.level
        elif parts[0] == "abilities" and parts[-1] == "mod" and len(parts) == 3:
            found = self.modifier(parts[1])
        elif parts[0] in ("classes", "scale") and len(parts) > 2:
            found = self._of_a_class(parts)
        return str(found) if isinstance(found, int | float | str) else "?"

    def _of_a_class(self, parts: list[str]) -> Any:
        for item in self.of_type("class", "subclass", "race"):
            if parts[1] not in (text(own(item), "identifier"), slug(text(item, "name"))):
                continue
            level = number(own(item), "levels") or self.level
            if parts[0] == "classes":
                return level
            for step in rows(own(item), "advancement"):
                if parts[2] == (
                    text(step, "configuration.identifier") or slug(text(step, "title"))
                ):
                    scale = table(step, "configuration.scale")
                    reached = scale.get(
                        str(max((n for n in map(number, scale) if n <= level), default=0))
                    )
                    faces = number(reached, "faces")
                    return (
                        f"{number(reached, 'number') or 1}d{faces}"
                        if faces
                        else at(reached, "value")
                    )
        return None

    def _filled(self, formula: Any, mod: int) -> str:
        written = re.sub(r"\[[^\]]*\]", "", str(formula or 0)[:_LONGEST_FORMULA]).replace(
            "@mod", str(mod)
        )
        return re.sub(r"@([\w.-]*\w)", lambda found: self._refer(found[1]), written)

    def total(self, formula: Any, mod: int = 0) -> int | None:
        """Give None for a formula that has dice in it, or that cannot be worked out."""
        filled = self._filled(formula, mod).strip()
        if (
            not re.fullmatch(r"(?:[-+*/(),.0-9 ]|floor|ceil|round|max|min|abs)+", filled)
            or "**" in filled
        ):
            return None
        try:
            return maybe(simple_eval(filled, functions=_FUNCTIONS, names={}))
        except (InvalidExpression, SyntaxError, ArithmeticError, TypeError, ValueError):
            return None

    def sum(self, *paths: str) -> int:
        return sum(self.total(at(self.system, path)) or 0 for path in paths)

    def roll(self, formula: str, mod: int) -> str:
        """Write a formula as dice and one number, or give "" if it cannot be."""
        filled = self._filled(formula, mod)
        dice = [
            f"{count or 1}d{sides}"
            for count, sides in re.findall(r"(?<![\w)])([0-9]*)d([0-9]+)", filled)
        ]
        rest = self.total(re.sub(r"(?<![\w)])[0-9]*d[0-9]+", "0", filled))
        if rest is None:
            return ""
        return "+".join(dice) + (f"{rest:+}" if rest else "") if dice else str(max(rest, 0))

    # Active effects.

    def _apply_effects(self, document: Row) -> None:
        """Apply those that always hold. Older versions copy an item's to the actor as well."""
        lasting = (
            e
            for e in rows(document, "effects")
            if not any(at(e, f"duration.{k}") for k in ("seconds", "rounds", "turns"))
        )
        carried = (
            e
            for item in self.items
            if self.is_in_use(item)
            for e in rows(item, "effects")
            if e.get("transfer")
        )
        effects = {
            text(e, "name") or text(e, "label"): e
            for e in (*(carried if "system" in document else ()), *lasting)
        }
        for effect in (effect for effect in effects.values() if not effect.get("disabled")):
            for change in rows(effect, "changes") or rows(effect, "system.changes"):
                mode = _MODES.get(number(change, "mode"), text(change, "type"))
                self._change(text(change, "key").partition(".")[2], mode, change.get("value"))

    def is_in_use(self, item: Row) -> bool:
        needs_attuning = at(own(item), "attunement") in ("required", 1) and not at(
            own(item), "attuned"
        )
        return text(item, "type") not in _WORN or (
            bool(at(own(item), "equipped")) and not needs_attuning
        )

    def _change(self, path: str, mode: str, value: Any) -> None:
        *parents, key = path.split(".")[:8]
        holder = self.system
        for name in parents:
            holder[name] = table(holder.get(name))
            holder = holder[name]
        amount, old = self.total(value), self.total(holder.get(key)) or self._inborn(path)
        if path.startswith("traits.") and mode == "add":
            holder[key] = [*items(holder.get(key)), value]
        elif amount is None:
            holder[key] = value if mode == "override" else holder.get(key)
        else:
            ways = {
                "add": old + amount,
                "multiply": old * amount,
                "upgrade": max(old, amount),
                "downgrade": min(old, amount),
                "override": amount,
            }
            holder[key] = ways.get(mode, old)

    def _inborn(self, path: str) -> int:
        """Speeds and senses are kept on the species, unless the actor has its own."""
        key = path.removeprefix("attributes.")
        found = (
            number(own(race), each)
            for race in self.of_type("race")
            for each in (key, key.replace("senses.", "senses.ranges."))
        )
        return max(found, default=0) if key.startswith(("movement.", "senses.")) else 0

    # Totals.

    def distance(self, group: str, name: str) -> int:
        paths = (f"attributes.{group}.{name}", f"attributes.{group}.ranges.{name}")
        amount = max(number(self.system, path) for path in paths) or self._inborn(paths[0])
        units = text(self.system, f"attributes.{group}.units") or next(
            (text(own(r), f"{group}.units") for r in self.of_type("race")), ""
        )
        return round(feet_from_metres(amount)) if units == "m" else amount

    def health(self) -> int:
        if stored := number(self.system, "attributes.hp.max"):
            return stored
        total = self.level * self.sum("attributes.hp.bonuses.level") + self.sum(
            "attributes.hp.bonuses.overall"
        )
        for each in self.classes:
            die = number(
                (text(own(each), "hd.denomination") or text(own(each), "hitDice")).lstrip("d")
            )
            chosen = next(
                (
                    table(s, "value")
                    for s in rows(own(each), "advancement")
                    if s.get("type") == "HitPoints"
                ),
                {},
            )
            for level in range(1, min(number(own(each), "levels"), 20) + 1):
                said = chosen.get(str(level))
                gained = (
                    die
                    if said == "max"
                    else die // 2 + 1
                    if said == "avg" and die
                    else number(said)
                )
                if not gained:
                    return 0
                total += max(gained + self.modifier("con"), 1)
        return total if self.classes else 0

    def armour(self) -> int:
        stored, dexterity = table(self.system, "attributes.ac"), self.modifier("dex")
        way = text(stored, "calc")
        if way == "flat" or not way:
            return number(stored, "flat") or number(stored, "value")
        base, shield = 10 + dexterity, 0
        for worn in (own(item) for item in self.of_type("equipment") if at(own(item), "equipped")):
            kind = text(worn, "type.value") or text(worn, "armor.type")
            value = number(worn, "armor.value") + number(worn, "armor.magicalBonus")
            most = maybe(worn, "armor.dex")
            if kind == "shield":
                shield = value
            elif kind in ("light", "medium", "heavy", "natural") and value:
                base = value + (
                    0 if kind == "heavy" else min(dexterity, 99 if most is None else most)
                )
        if way == "natural":
            base = number(stored, "flat")
        elif way in _UNARMOURED:
            least, ability = _UNARMOURED[way]
            base = least + dexterity + (self.modifier(ability) if ability else 0)
        elif way != "default":
            base = self.total(stored.get("formula")) or 0
        return base and base + shield + self.sum("attributes.ac.bonus")

    def trained(self, row: Any, key: str) -> int:
        return math.floor((fraction(row, key) or 0) * self.proficiency)

    def saves(self) -> dict[str, int]:
        return {
            name: self.modifier(name)
            + self.trained(self.system, f"abilities.{name[:3]}.proficient")
            + self.sum(f"abilities.{name[:3]}.bonuses.save", "bonuses.abilities.save")
            for name in ABILITIES
        }

    def spell_ability(self) -> str:
        own_choice = text(self.system, "attributes.spellcasting")
        return own_choice or next(
            filter(None, (text(own(c), "spellcasting.ability") for c in self.classes)), ""
        )

    # An item's attack.

    def activity(self, item: Row, kind: str) -> Row:
        return next(
            (each for each in rows(own(item), "activities") if each.get("type") == kind), {}
        )

    def attack(self, item: Row) -> Row | None:
        """Return the fields of an `OwnAction`, if the item makes an attack roll."""
        data, activity = own(item), self.activity(item, "attack")
        older = text(data, "actionType")
        if not (activity or older in ("mwak", "rwak", "msak", "rsak")):
            return None
        marks = table(data, "properties")
        marked = (
            {key for key, so in marks.items() if so} if marks else set(texts(data, "properties"))
        )
        kind = text(data, "type.value") or text(data, "weaponType")
        shoots = (
            kind.endswith("R")
            or older.startswith("r")
            or text(activity, "attack.type.value") == "ranged"
        )
        ability = text(activity, "attack.ability") or text(data, "ability")
        if ability == "spellcasting" or (not ability and older.endswith("sak")):
            ability = self.spell_ability()
        usual = (
            max("str", "dex", key=self.modifier) if "fin" in marked else "dex" if shoots else "str"
        )
        mod = 0 if ability == "none" else self.modifier(ability or usual)
        sort, magic = f"bonuses.{'r' if shoots else 'm'}wak", number(data, "magicalBonus")
        bonus = (
            self.total(
                at(activity, "attack.bonus") or data.get("attackBonus") or at(data, "attack.bonus"),
                mod,
            )
            or 0
        )
        if not (at(activity, "attack.flat") or at(data, "attack.flat")):
            bonus += (
                mod
                + magic
                + self.proficiency * self._wields(data, kind)
                + self.sum(f"{sort}.attack")
            )
        mastered = text(data, "type.baseItem") in texts(
            self.system, "traits.weaponProf.mastery.value"
        )
        return self._reach(data, activity, marked, shoots=shoots) | {
            "bonus": bonus,
            "hit": {"harms": self.harms(item, activity, mod, magic + self.sum(f"{sort}.damage"))},
            "finesse": "fin" in marked,
            "magic": bool(magic) or "mgc" in marked,
            "mastery": text(data, "mastery")
            if mastered and text(data, "mastery") not in ("", "nick", "cleave")
            else None,
        }

    def _wields(self, data: Row, kind: str) -> bool:
        if data.get("proficient") is not None:
            return bool(data["proficient"])
        known = texts(self.system, "traits.weaponProf.value")
        return (
            self.is_npc
            or kind[:3] in known
            or text(data, "type.baseItem") in known
            or kind[:3] not in ("sim", "mar")
        )

    def _reach(self, data: Row, activity: Row, marked: set[str], *, shoots: bool) -> Row:
        scale = feet_from_metres(1) if text(data, "range.units") == "m" else 1
        near, far, reach = (
            round(scale * (fraction(data, f"range.{key}") or 0))
            for key in ("value", "long", "reach")
        )
        near = near or number(activity, "range.value")
        if shoots or "thr" in marked:
            return {"reach": 0 if shoots else reach or 5, "range": near or 30, "long": far}
        return {"reach": reach or near or (10 if "rch" in marked else 5)}

    def harms(self, item: Row, activity: Row, mod: int, more: int = 0) -> list[Row]:
        """`more` is added to the first."""
        data = own(item)
        formulas = [
            (text(part[0]), text(part[1]))
            for part in items(data, "damage.parts")
            if isinstance(part, list) and len(part) > 1
        ]
        base = table(data, "damage.base") if at(activity, "damage.includeBase") else {}
        for part in (*([base] if base else []), *rows(activity, "damage.parts")):
            dice = (
                f"{number(part, 'number') or 1}d{number(part, 'denomination')}"
                if number(part, "denomination")
                else ""
            )
            said = (
                text(part, "custom.formula")
                if at(part, "custom.enabled")
                else "+".join(filter(None, [dice, text(part, "bonus")]))
            )
            if said:
                added = "+@mod" if part is base and "@mod" not in said and "d" in said else ""
                formulas.append((said + added, next(iter(texts(part, "types")), "")))
        rolls = (
            (self.roll(f"{said}+{0 if index else more}", mod), kind)
            for index, (said, kind) in enumerate(formulas)
        )
        return [
            {"damage": roll, "kind": kind if kind in DAMAGE_KINDS else None}
            for roll, kind in rolls
            if roll
        ]

    def uses(self, item: Row) -> Row:
        """Return the fields of an `OwnAction` that say when it is used, and how often."""
        data, first = own(item), next(iter(rows(own(item), "activities")), {})
        counted = table(data, "uses") if at(data, "uses.max") else table(first, "uses")
        periods = {
            text(counted, "per"),
            *(text(each, "period") for each in rows(counted, "recovery")),
        }
        wholly = text(counted, "per") == "sr" or any(
            e.get("period") == "sr" and e.get("type") == "recoverAll"
            for e in rows(counted, "recovery")
        )
        recharge = number(data, "recharge.value") or next(
            (
                number(e, "formula")
                for e in rows(counted, "recovery")
                if e.get("period") == "recharge"
            ),
            0,
        )
        time = text(data, "activation.type") or text(first, "activation.type")
        return {
            "time": {
                "special": "free",
                "bonus": "bonus",
                "reaction": "reaction",
                "legendary": "legendary",
            }.get(time),
            "uses": 0 if "recharge" in periods else max(self.total(counted.get("max")) or 0, 0),
            "short": wholly,
            "recharge": recharge,
        }
