"""Reading characters of other games, for a table under its own rules: Pathfinder and Shadowdark."""

import re
from typing import Any, get_args

from engine.catalog.own.sheets import ABILITIES, SizeWord, word
from engine.catalog.own.typed import read_senses
from engine.catalog.own.typed_attacks import shape_of
from engine.content.remarks import joined
from engine.content.sheets.drafting import Draft, Reading
from engine.content.sheets.loose import items, maybe, number, rows, table, text, texts

Row = dict[str, Any]
_SAVES = {"fortitude": "con", "reflex": "dex", "will": "wis"}
_SKILLS = {
    "perception": "wis", "acrobatics": "dex", "arcana": "int", "athletics": "str",
    "crafting": "int",
    "deception": "cha", "diplomacy": "cha", "intimidation": "cha", "medicine": "wis",
    "nature": "wis", "occultism": "int", "performance": "cha", "religion": "wis", "society": "int",
    "stealth": "dex", "survival": "wis", "thievery": "dex",
}  # fmt: skip
_KINDS = {"B": "bludgeoning", "P": "piercing", "S": "slashing"}
_RUNES = {
    "major": 4,
    "greater": 3,
    "striking": 2,
}  # dice of damage, or with one less, a save's bonus
_NEAR, _FAR = 30, 120  # feet
_ATTACK = re.compile(
    r"(.+?): ?([-+][0-9]{1,2})([^,]*), ?([0-9]*d[0-9]+)(?:/[0-9]*d[0-9]+)? ?([-+] ?[0-9]+)?"
)


def is_from_pathbuilder(document: Any) -> bool:
    return {"abilities", "proficiencies"} <= table(document, "build").keys()


def is_from_shadowdarklings(document: Any) -> bool:
    return {"stats", "maxHitPoints"} <= table(document).keys()


def _character(draft: Draft, data: Row, scores: Row) -> None:
    level, calling = number(data, "level"), word(text(data, "class"))
    by_key = {key.lower(): number(score) for key, score in scores.items()}
    draft.fields |= {
        "level": level,
        "classes": {calling: level} if calling else {},
        "ancestry": word(text(data, "ancestry")),
        "abilities": {name: by_key[name[:3]] for name in ABILITIES if by_key.get(name[:3])},
    }


def read_pathbuilder(document: Row) -> Reading:
    draft, build = Draft("a character from Pathbuilder", "pathfinder"), table(document, "build")
    _character(draft, build, table(build, "abilities"))
    level, given = (
        number(build, "level"),
        {k.strip(): number(v) for k, v in table(build, "attributes").items()},
    )

    def modifier(key: str) -> int:
        return draft.modifier(next(name for name in ABILITIES if name[:3] == key))

    def trained(name: str) -> int:
        rank = number(table(build, "proficiencies").get(name))
        return rank and rank + level

    def total(name: str, ability: str) -> int:
        return (
            modifier(ability)
            + trained(name)
            + sum(map(number, items(table(build, "mods").get(name.title()))))
        )

    each_level = given.get("classhp", 0) + given.get("bonushpPerLevel", 0) + modifier("con")
    resilient = max(
        (
            _dice(text(worn, "res").replace("resilient", "striking")) - 1
            for worn in rows(build, "armor")
            if worn.get("worn")
        ),
        default=0,
    )
    draft.fields |= {
        "armour": number(build, "acTotal.acTotal"),
        "health": given.get("classhp")
        and given.get("ancestryhp", 0) + given.get("bonushp", 0) + level * each_level,
        "size": dict(enumerate(get_args(SizeWord))).get(
            -1 if maybe(build, "size") is None else number(build, "size")
        ),
        "speeds": {"walk": given["speed"] + given.get("speedBonus", 0)}
        if given.get("speed")
        else {},
        "senses": read_senses(", ".join(texts(build, "specials"))),
        "saves": {name: total(name, ability) + resilient for name, ability in _SAVES.items()},
        "skills": {name: total(name, ability) for name, ability in _SKILLS.items()},
        "initiative": total("perception", "wis"),
    }
    worked_out = []
    for weapon in rows(build, "weapons")[:100]:
        name, shape = text(weapon, "name"), shape_of(text(weapon, "name"))
        bonus, more = maybe(weapon, "attack"), maybe(weapon, "damageBonus")
        if bonus is None:
            ability = (
                modifier("dex")
                if not shape.reach
                else max(modifier("str"), modifier("dex") if shape.finesse else -9)
            )
            bonus = ability + trained(text(weapon, "prof")) + number(weapon, "pot")
            worked_out.append(word(name))
        more = modifier("str") * bool(shape.reach) if more is None else more
        damage = f"{_dice(text(weapon, 'str'))}{text(weapon, 'die')}{f'{more:+}' if more else ''}"
        harm = {"damage": damage, "kind": _KINDS.get(text(weapon, "damageType"))}
        draft.add_action(
            name,
            bonus=bonus,
            hit={"harms": [harm]},
            reach=shape.reach,
            range=shape.range * (not shape.reach),
        )
    if worked_out:
        draft.report.guessed.append(
            f"The file has no bonus for these, so I worked one out: {joined(worked_out)}."
        )
    if draft.actions:
        draft.report.guessed.append("The file has no ranges, so those go by each weapon's name.")
    for name in (
        *(next(iter(items(feat)), "") for feat in items(build, "feats")),
        *texts(build, "specials"),
    ):
        draft.add_feature(text(name))
    for caster in rows(build, "spellCasters")[:10]:
        for listed in rows(caster, "spells")[:20]:
            for name in texts(listed, "list"):
                draft.add_spell(name, level=min(number(listed, "spellLevel"), 9))
        draft.fields.setdefault(
            "slots", [slots for slots in map(number, items(caster, "perDay")[1:10]) if slots]
        )
    return draft.character("pathbuilder", text(build, "name"))


def _dice(rune: str) -> int:
    return next((dice for name, dice in _RUNES.items() if name in rune.lower()), 1)


def read_shadowdarklings(document: Row) -> Reading:
    draft = Draft("a character from Shadowdarklings", "shadowdark")
    _character(draft, document, table(document, "stats"))
    draft.fields |= {
        "armour": number(document, "armorClass"),
        "health": number(document, "maxHitPoints"),
    }
    for line in texts(document, "attacks")[:100]:
        if found := _ATTACK.match(line[:200]):
            shape = shape_of(found[1])
            far = 0 if shape.reach else _FAR if "F" in found[3] else _NEAR
            harm = {"damage": re.sub("^d", "1d", found[4]) + (found[5] or "").replace(" ", "")}
            draft.add_action(
                found[1].title(),
                bonus=int(found[2]),
                hit={"harms": [harm]},
                reach=shape.reach,
                range=far,
            )
        else:
            draft.add_feature(line.partition(":")[0])
    for name in text(document, "spellsKnown").split(",")[:200]:
        if name.strip() != "None":
            draft.add_spell(name)
    return draft.character("shadowdarklings", text(document, "name"))
