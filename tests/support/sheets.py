"""Small characters and creatures in each format that is read."""

import json
from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, RectangleObject, TextStringObject

from tests.support.play import SAMPLES

SHEETS = SAMPLES.parent / "sheets"

OLDER_BLOCK = """Bog Lurker
Large monstrosity, unaligned
Armor Class 13 (natural armor)
Hit Points 68 (8d10 + 24)
Speed 30 ft., swim 40 ft.
STR DEX CON INT WIS CHA
17 (+3) 9 (−1) 16 (+3) 5 (−3) 12 (+1) 6 (−2)
Saving Throws Con +5
Skills Stealth +3
Damage Resistances cold; bludgeoning from nonmagical attacks
Senses darkvision 60 ft., passive Perception 11
Languages —
Challenge 3 (700 XP)
Reed Cloak. The lurker looks like a tussock while it keeps still.
Actions
Multiattack. The lurker makes two attacks: one with its bite and one with its tail.
Bite. Melee Weapon Attack: +5 to hit, reach 5
ft., one target. Hit: 7 (1d8 + 3) piercing damage plus 2 (1d4) poison damage.
Tail. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 6 (1d6 + 3) bludgeoning
damage, and the target must succeed on a DC 13 Strength saving throw or be knocked prone.
Marsh Gas (Recharge 5–6). The lurker exhales gas in a 15-foot cone. Each creature in that area must
make a DC 13 Constitution saving throw, taking 7 (2d6) poison damage on a failed save, or half as
much damage on a successful one.
"""

NEWER_BLOCK = """Bog Lurker
Large Monstrosity, Unaligned
AC 13 Initiative −1 (9)
HP 68 (8d10 + 24)
Speed 30 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 17 +3 +3 Dex 9 −1 −1 Con 16 +3 +5
Int 5 −3 −3 Wis 12 +1 +1 Cha 6 −2 −2
Skills Stealth +3
Resistances Cold
Senses Darkvision 60 ft.; Passive Perception 11
Languages None
CR 3 (XP 700; PB +2)
Traits
Reed Cloak. The lurker looks like a tussock while it keeps still.
Actions
Multiattack. The lurker makes one Bite attack and one Tail attack.
Bite. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Piercing damage plus 2 (1d4) Poison
damage.
Tail. Melee Attack Roll: +5, reach 10 ft. Hit: 6 (1d6 + 3) Bludgeoning damage. If the target is a
Medium or smaller creature, it has the Prone condition.
Marsh Gas (Recharge 5–6). Constitution Saving Throw: DC 13, each creature in a 15-foot Cone.
Failure: 7 (2d6) Poison damage. Success: Half damage.
"""


def as_file(document):
    return json.dumps(document).encode()


def five_tools():
    bite = (
        "{@atk mw} {@hit 5} to hit, reach 5 ft., one target. {@h}7 ({@damage 1d8 + 3}) piercing "
        "damage plus 2 ({@damage 1d4}) poison damage."
    )
    tail = "{@atkr m} {@hit +5}, reach 10 ft. {@h}6 ({@damage 1d6 + 3}) Bludgeoning damage."
    gas = (
        "{@actSave con} {@dc 13}, each creature in a 15-foot {@variantrule Cone|XPHB}. "
        "{@actSaveFail} 7 ({@damage 2d6}) Poison damage. {@actSaveSuccess} Half damage."
    )
    monster = {
        "name": "Bog Lurker", "size": ["L"], "type": "monstrosity", "ac": [{"ac": 13}], "cr": "3",
        "hp": {"average": 68}, "speed": {"walk": 30, "swim": 40}, "senses": ["darkvision 60 ft."],
        "str": 17, "dex": 9, "con": 16, "int": 5, "wis": 12, "cha": 6, "save": {"con": "+5"},
        "action": [
            {"name": "Multiattack", "entries": ["It makes one Bite attack and one Tail attack."]},
            {"name": "Bite", "entries": [bite]},
            {"name": "Tail", "entries": [tail]},
            {"name": "Marsh Gas {@recharge 5}", "entries": [gas]},
        ],
    }  # fmt: skip
    return {"monster": [monster]}


def pdf(fields):
    writer = PdfWriter()
    writer.add_blank_page(600, 800)
    for number, (name, value) in enumerate(fields.items()):
        texts = {"/T": name, "/V": value}
        widget = {NameObject(key): TextStringObject(text) for key, text in texts.items()}
        widget[NameObject("/Subtype")] = NameObject("/Widget")
        widget[NameObject("/Rect")] = RectangleObject((10, number * 10, 90, number * 10 + 9))
        writer.add_annotation(0, DictionaryObject(widget))
    saved = BytesIO()
    writer.write(saved)
    return saved.getvalue()


def fighter_form(**changed):
    scores = {"STR": "16", "DEX": "12", "CON": "14", "INT": "8", "WIS": "10", "CHA": "11"}
    return {
        "CharacterName": "Hesper", "PlayerName": "A Private Name", "ClassLevel": "Fighter 5",
        "Race ": "Dwarf", "AC": "18", "HPMax": "44", "Speed": "25", **scores, "ST Strength": "+6",
        "Wpn Name": "Warhammer", "Wpn1 AtkBonus": "+6", "Wpn1 Damage": "1d8 + 3 bludgeoning",
        "Backstory": "A long private story.",
    } | changed  # fmt: skip


def beyond(name="Ilse", level=3):
    def proficient(*kinds):
        return [{"type": "proficiency", "subType": kind} for kind in kinds]

    mace = {
        "name": "Mace", "type": "Mace", "filterType": "Weapon", "attackType": 1, "categoryId": 1,
        "damage": {"diceString": "1d6"}, "damageType": "Bludgeoning", "range": 5, "longRange": 5,
        "description": "Some text from a paid book.",
    }  # fmt: skip
    mail = {"name": "Chain Mail", "filterType": "Armor", "armorClass": 16, "armorTypeId": 3}
    cleric = {"id": 2, "name": "Cleric", "spellCastingAbilityId": 5, "canCastSpells": True}
    spells = [
        {"definition": {"name": "Sacred Flame", "level": 0}},
        {"definition": {"name": "Cure Wounds", "level": 1}, "prepared": True},
        {"definition": {"name": "Lantern Ward", "level": 2}, "prepared": True},
    ]
    character = {
        "name": name,
        "stats": [{"id": i, "value": n} for i, n in enumerate((14, 10, 14, 10, 16, 12), 1)],
        "baseHitPoints": 3 + 5 * level,
        "race": {"fullName": "Human", "sizeId": 4, "weightSpeeds": {"normal": {"walk": 30}}},
        "classes": [{"id": 7, "level": level, "isStartingClass": True, "definition": cleric}],
        "modifiers": {"class": proficient("wisdom-saving-throws", "simple-weapons", "insight")},
        "inventory": [
            {"id": i, "equipped": True, "definition": d} for i, d in enumerate((mace, mail))
        ],
        "classSpells": [{"characterClassId": 7, "spells": spells}],
        "campaign": {"characters": [{"username": "someone_else"}]},
    }
    return {"data": character}


def foundry(name="Tamsin"):
    scores = {"str": 8, "dex": 16, "con": 12, "int": 13, "wis": 10, "cha": 14}
    points = {"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": 4}}
    sword = {
        "equipped": True, "proficient": 1, "properties": ["fin"], "type": {"value": "martialM"},
        "damage": {"base": {"number": 1, "denomination": 6, "types": ["piercing"]}},
        "activities": {"a": {"type": "attack", "damage": {"includeBase": True}}},
    }  # fmt: skip
    leather = {"equipped": True, "type": {"value": "light"}, "armor": {"value": 11}}
    rogue = {
        "identifier": "rogue",
        "levels": 3,
        "hd": {"denomination": "d8"},
        "advancement": [points],
    }
    return {
        "name": name,
        "type": "character",
        "system": {
            "abilities": {
                key: {"value": n, "proficient": int(key == "dex")} for key, n in scores.items()
            },
            "attributes": {"ac": {"calc": "default"}, "hp": {"value": 3, "max": None}},
        },
        "items": [
            {"name": "Rogue", "type": "class", "system": rogue},
            {"name": "Halfling", "type": "race", "system": {"movement": {"walk": "25"}}},
            {"name": "Shortsword", "type": "weapon", "system": sword},
            {"name": "Leather Armor", "type": "equipment", "system": leather},
        ],
    }


def pathbuilder():
    build = {
        "name": "Quill", "class": "Fighter", "level": 2, "ancestry": "Human",
        "abilities": {"str": 18, "dex": 14, "con": 12, "int": 10, "wis": 12, "cha": 10},
        "attributes": {"ancestryhp": 8, "classhp": 10, "bonushp ": 1, "speed": 25},
        "proficiencies": {"fortitude": 4, "perception": 4}, "acTotal": {"acTotal": 19},
        "weapons": [{"name": "Longsword", "die": "d8", "attack": 10, "damageBonus": 4}],
    }  # fmt: skip
    return {"success": True, "build": build}


def shadowdarklings():
    stats = {"STR": 15, "DEX": 11, "CON": 12, "INT": 9, "WIS": 10, "CHA": 8}
    return {
        "name": "", "class": "Fighter", "level": 1, "ancestry": "Dwarf", "stats": stats,
        "rolledStats": stats, "armorClass": 13, "maxHitPoints": 9,
        "attacks": ["SPEAR: +2 (N), 1d6", "Grit: advantage on checks of strength"],
    }  # fmt: skip


CHARACTERS = {
    "pdf": pdf(fighter_form()),
    "beyond": as_file(beyond()),
    "foundry": as_file(foundry()),
    "pathbuilder": as_file(pathbuilder()),
    "shadowdarklings": as_file(shadowdarklings()),
}
