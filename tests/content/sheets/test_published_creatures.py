"""Two published bestiaries, turned back into text and read, against the figures that they list."""

import json
from functools import cache

import pytest

from engine.catalog.own.sheets import ABILITIES, OwnAction
from engine.content.sheets.action_text import read_action
from engine.content.sheets.reading import read_creatures
from engine.rules.fifth.tables import stat_blocks
from tests.support.play import SAMPLES

SOURCES = SAMPLES.parent / "fifth"
pytestmark = pytest.mark.skipif(not SOURCES.exists(), reason="the reference figures are not here")
# The key leaves out the fire damage that its own text gives.
WRONG_IN_THE_KEY = [("Pit Fiend", "Mace")]
SECTIONS = {"special_abilities": "", "actions": "Actions", "reactions": "Reactions"}


@cache
def older():
    return json.loads((SOURCES / "monsters-5.1.json").read_text("utf-8"))


def note(entry):
    usage = entry.get("usage", {})
    if "min_value" in usage:
        return f" (Recharge {usage['min_value']}–6)"
    return f" ({usage['times']}/Day)" if "times" in usage and "(" not in entry["name"] else ""


def as_text(monster):
    speeds = [f"{gait} {feet}" for gait, feet in monster["speed"].items() if gait != "hover"]
    lines = [
        monster["name"],
        f"{monster['size']} {monster['type']}, {monster['alignment']}",
        f"Armor Class {monster['armor_class'][0]['value']}",
        f"Hit Points {monster['hit_points']} ({monster['hit_points_roll']})",
        f"Speed {', '.join(speeds).replace('walk ', '')}",
        "STR DEX CON INT WIS CHA",
        " ".join(f"{monster[name]} ({(monster[name] - 10) // 2:+})" for name in ABILITIES),
        f"Languages {monster['languages'] or '—'}",
        f"Challenge {monster['challenge_rating']} ({monster['xp']:,} XP)",
    ]
    for key, heading in (SECTIONS | {"legendary_actions": "Legendary Actions"}).items():
        lines += [heading] if heading and monster.get(key) else []
        lines += [f"{each['name']}{note(each)}. {each['desc']}" for each in monster.get(key, ())]
    return "\n".join(lines)


@cache
def read_older():
    return [(each, read_creatures(as_text(each).encode())) for each in older()]


def listed_damage(attack):
    """Where there is a choice, the first is meant."""
    parts = (each["from"]["options"][0] if "from" in each else each for each in attack["damage"])
    return [(part["damage_dice"], part["damage_type"]["index"]) for part in parts]


def read_damage(action):
    saved = action.save.failure.harms if action.save else ()
    return [(harm.damage, harm.kind) for harm in (*action.hit.harms, *saved)]


def test_nineteen_in_twenty_older_attacks_are_read_exactly_and_the_rest_are_reported():
    exact, misread, total = 0, [], 0
    for monster, reading in read_older():
        actions = {each.name.lower(): each for each in reading.creatures[0].actions}
        for attack in monster.get("actions", ()):
            if not ("attack_bonus" in attack and attack.get("damage")):
                continue
            total += 1
            action = actions[attack["name"].partition(" (")[0].lower()]
            wanted, found = listed_damage(attack), read_damage(action)
            # The key often leaves out damage that is saved against.
            on_a_hit = found[: len(action.hit.harms)]
            if action.bonus == attack["attack_bonus"] and wanted in (found, on_a_hit):
                exact += 1
            elif not (action.partly and action.name in " ".join(reading.warnings)):
                misread.append((monster["name"], attack["name"], wanted, found))
    assert [each[:2] for each in misread] == WRONG_IN_THE_KEY
    assert total == 527 and exact >= 0.95 * total


def test_every_older_creature_has_its_totals_and_as_many_actions():
    for monster, reading in read_older():
        [sheet] = reading.creatures
        listed = monster["armor_class"][0]["value"], monster["hit_points"]
        assert (sheet.armour, sheet.health, sheet.challenge) == (
            *listed,
            monster["challenge_rating"],
        )
        assert sheet.abilities == {name: monster[name] for name in ABILITIES}, sheet.name


def test_it_reads_the_same_with_its_lines_run_together():
    differing = [
        monster["name"]
        for monster, reading in read_older()
        if read_creatures(" ".join(as_text(monster).split()).encode()).creatures
        != reading.creatures
    ]
    assert differing == []


def test_older_multiattacks_have_the_attacks_that_are_listed_or_are_reported():
    right, wrong = 0, []
    for monster, reading in read_older():
        for entry in (
            e for e in monster.get("actions", ()) if e.get("multiattack_type") == "actions"
        ):
            counts = [each["count"] for each in entry["actions"]]
            routines = reading.creatures[0].multiattack
            if (
                all(isinstance(n, int) for n in counts)
                and routines
                and len(routines[0]) == sum(counts)
            ):
                right += 1
            elif "Multiattack" not in " ".join(reading.warnings):
                wrong.append((monster["name"], entry["desc"], routines))
    assert wrong == [] and right >= 100


def test_newer_attacks_and_saves_agree_with_our_own_bestiary():
    creatures = json.loads((SOURCES / "open5e" / "Creature.json").read_text("utf-8"))
    names = {row["pk"]: row["fields"]["name"].lower() for row in creatures}
    agreed, differing = 0, []
    for row in json.loads((SOURCES / "open5e" / "CreatureAction.json").read_text("utf-8")):
        block = stat_blocks().get(names[row["fields"]["parent"]])
        deed = block and block.actions.get(row["fields"]["name"].partition(" (")[0].lower())
        action = OwnAction.model_validate(read_action(row["fields"]["desc"])[0] | {"name": "it"})
        if not (deed and action.is_played) or action.partly:
            continue
        outcome = action.hit if action.bonus is not None else action.save.failure
        found = action.bonus, [(harm.damage, harm.kind) for harm in outcome.harms]
        if found == (deed.attack, [(r.damage, r.kind) for r in deed.does if r.damage]):
            agreed += 1
        else:
            differing.append((block.id, row["fields"]["name"], found))
    assert differing == [] and agreed >= 400
