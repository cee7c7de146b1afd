"""The fifth-edition bestiary holds together, and has the figures of Open5e's copy of SRD 5.2."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from bot.render.token_art import token_table
from engine.catalog import tables as world
from engine.catalog.fields import DICE, read_duration
from engine.catalog.own.sheets import DAMAGE_KINDS
from engine.catalog.riders import Rider
from engine.rules.fifth.creatures import StatBlock
from engine.rules.fifth.deeds import Deed
from engine.rules.fifth.natures import FifthCondition
from engine.rules.fifth.provisos import NUMBERED, SIZED, TERMS, terms_of
from engine.rules.fifth.tables import stat_blocks, traits

SOURCE = Path(__file__).parents[4] / "shared" / "fifth" / "open5e"
needs_source = pytest.mark.skipif(not SOURCE.is_dir(), reason="Open5e's data is not here")

TIMES = {
    "ACTION": "action",
    "BONUS_ACTION": "bonus",
    "REACTION": "reaction",
    "LEGENDARY_ACTION": "legendary",
}
MISNAMED = {("black pudding", "parry"): "split"}
# The save and the damage of these are wholly in the part that is left to the GM.
LEFT_OUT = {("otyugh", "bite"): "save", ("stone giant", "deflect missile"): "save and damage"}
DAMAGE = re.compile(rf"(\d+)(?: \(([^)]+)\))? ({'|'.join(DAMAGE_KINDS)}) damage", re.IGNORECASE)


def read_source(name: str) -> dict[str, dict[str, Any]]:
    rows = json.loads((SOURCE / f"{name}.json").read_text(encoding="utf-8"))
    return {row["pk"]: row["fields"] for row in rows}


@cache
def source_actions() -> list[tuple[StatBlock, str, dict[str, Any]]]:
    creatures, found = read_source("Creature"), []
    for action in read_source("CreatureAction").values():
        block = stat_blocks()[creatures[action["parent"]]["name"].lower()]
        name = action["name"].partition("(")[0].strip().lower()
        found.append((block, MISNAMED.get((block.id, name), name), action))
    return found


def resolved_actions() -> Iterator[tuple[tuple[str, str], Deed, str]]:
    for block, name, action in source_actions():
        if name in block.actions and not block.actions[name].ruling:
            yield (block.id, name), block.actions[name], action["desc"]


def parts(deed: Deed) -> list[Deed]:
    inner = [*deed.options.values(), *([deed.then] if deed.then else [])]
    return [deed, *(part for each in inner for part in parts(each))]


def every_deed() -> list[Deed]:
    actions = [deed for block in stat_blocks().values() for deed in block.actions.values()]
    unasked = [trait.deed for trait in traits().values() if trait.deed]
    return [part for deed in actions + unasked for part in parts(deed)]


def every_rider() -> list[Rider]:
    return [rider for deed in every_deed() for rider in deed.does]


def creature_conditions() -> dict[str, FifthCondition]:
    return world.read_table("fifth/creature_conditions", FifthCondition)


def condition_names() -> set[str]:
    return {*world.read_table("fifth/conditions", FifthCondition), *creature_conditions()}


def without_level(spell: str) -> str:
    return spell.rstrip(" 0123456789")


@needs_source
def test_armour_class_hit_points_and_challenge_are_the_sources():
    theirs = {
        row["name"].lower(): (row["armor_class"], row["hit_points"], float(row["challenge_rating"]))
        for row in read_source("Creature").values()
    }
    assert {key: (b.armour, b.health, b.challenge) for key, b in stat_blocks().items()} == theirs


@needs_source
def test_every_action_of_the_source_is_there_once_with_its_timing():
    ours = []
    for key, block in stat_blocks().items():
        ours += [(key, name, deed.time) for name, deed in block.actions.items()]
        if block.multiattack:
            ours.append((key, "multiattack", "action"))
        if block.casting and block.casting.spells:
            ours.append((key, "spellcasting", "action"))
    theirs = [(block.id, name, TIMES[row["action_type"]]) for block, name, row in source_actions()]
    assert len(theirs) == 989
    assert sorted(ours) == sorted(theirs)


@needs_source
def test_attack_bonuses_are_the_sources():
    for key, deed, prose in resolved_actions():
        bonus = re.search(r"Attack Roll: \+(\d+)", prose)
        assert deed.attack == (int(bonus[1]) if bonus else None), key


@needs_source
def test_damage_dice_and_kinds_are_the_sources():
    for key, deed, prose in resolved_actions():
        theirs = {
            ((dice or flat).replace(" ", ""), kind.lower())
            for flat, dice, kind in DAMAGE.findall(prose)
        }
        riders = [rider for part in parts(deed) for rider in part.does]
        ours = {(rider.damage or rider.hurts, rider.kind) for rider in riders if rider.kind}
        if "damage" in LEFT_OUT.get(key, ""):
            continue
        # These spell out another action of theirs, or a kind that the source leaves open.
        if key in {("aboleth", "psychic drain"), ("allosaurus", "claws")} or "Origin" in prose:
            assert ours > theirs, key
        else:
            assert ours == theirs, key


@needs_source
def test_saves_and_their_difficulties_are_the_sources():
    for key, deed, prose in resolved_actions():
        saves = re.findall(r"([A-Z][a-z]+) Saving Throw:_? DC (\d+)", prose)
        theirs = {(ability.lower(), int(dc)) for ability, dc in saves}
        ours = {(part.save, part.dc or deed.dc) for part in parts(deed) if part.save}
        if key not in LEFT_OUT and key != ("aboleth", "psychic drain"):
            assert ours == theirs, key
            assert any(part.halves for part in parts(deed)) == ("Success: Half" in prose), key


@needs_source
def test_spells_and_their_difficulties_are_the_sources():
    spells = {row["name"].lower() for row in read_source("Spell").values()}
    for block, name, action in source_actions():
        deed = block.actions.get(name, Deed())
        if name == "spellcasting" or deed.casts:
            assert block.casting, block.id
            assert set(map(without_level, deed.casts or block.casting.spells)) <= spells, block.id
            if dc := re.search(r"spell save DC (\d+)", action["desc"]):
                assert (deed.dc or block.casting.dc) == int(dc[1]), (block.id, name)


def test_there_are_331_creatures_and_each_can_be_shown():
    assert len(stat_blocks()) == 331
    for block in stat_blocks().values():
        assert block.icon in token_table().icons, block.id
        assert 0 < len(block.about) < 70, block.id
        assert block.disguise is None or block.disguise in world.terrains(), block.id


def test_the_traits_named_are_those_of_the_table():
    assert {name for block in stat_blocks().values() for name in block.traits} == set(traits())
    assert {trait.glows for trait in traits().values() if trait.glows} <= set(world.light_kinds())
    for row in (*traits().values(), *creature_conditions().values()):
        assert set(row.grants) <= set(world.stats()), row.id


def test_every_condition_named_exists_and_every_monsters_condition_is_given():
    named = {
        name
        for rider in every_rider()
        for name in (rider.condition, rider.worsens, *rider.along, *rider.cure)
        if name
    }
    assert set(creature_conditions()) <= named <= condition_names()


def test_every_proviso_can_be_judged():
    provisos = [
        *(each for deed in every_deed() for each in (*deed.needs, *deed.advantage_if)),
        *(each for rider in every_rider() for each in rider.when),
        *(each for trait in traits().values() for each in trait.provided),
    ]
    terms = {term for each in provisos for term in terms_of(each)} - {*TERMS, *condition_names()}
    assert [term for term in terms if not (SIZED.fullmatch(term) or NUMBERED.fullmatch(term))] == []


def test_every_kind_of_damage_exists():
    kinds = {rider.kind for rider in every_rider() if rider.kind or rider.damage}
    immunities = set()
    for block in stat_blocks().values():
        kinds |= {*block.resists, *block.vulnerable}
        immunities |= set(block.immune)
    for trait in traits().values():
        kinds |= {*trait.absorbs, *trait.stopped_by}
        immunities |= set(trait.immune)
    assert kinds <= set(DAMAGE_KINDS)
    assert immunities <= {*DAMAGE_KINDS, *condition_names(), "exhaustion"}


def test_rolls_and_durations_can_be_read():
    for rider in every_rider():
        for roll in filter(None, (rider.damage, rider.hurts, rider.heal, rider.temporary)):
            assert DICE.fullmatch(roll), roll
        for time in filter(None, (rider.lasts, rider.worse_lasts)):
            assert read_duration(time) == time.removesuffix("s")


def test_routines_and_actions_name_only_what_the_creature_has():
    for block in stat_blocks().values():
        spells = map(without_level, block.casting.spells if block.casting else ())
        steps = {name for each in block.multiattack for step in each for name in step.split(" | ")}
        assert steps <= {*block.actions, *spells}, block.id
        made = {name for deed in block.actions.values() for name in deed.makes}
        assert made <= {*block.actions, "dash", "disengage", "hide"}, block.id
        legendary = any(deed.time == "legendary" for deed in block.actions.values())
        assert block.legendary_actions == (3 if legendary else 0), block.id
