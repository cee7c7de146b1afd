"""Fifth edition's spells name only what exists, and agree with two published sets of figures."""

import json
import re
from collections.abc import Iterator
from functools import cache

import pytest

from engine.catalog.environments import environments
from engine.catalog.own.sheets import DAMAGE_KINDS
from engine.catalog.riders import Rider
from engine.catalog.tables import conditions, stats
from engine.rules.fifth.deeds import Deed
from engine.rules.fifth.provisos import NUMBERED, SIZED, TERMS, terms_of
from engine.rules.fifth.tables import own_conditions, spell_rows
from tests.support.play import SAMPLES

SOURCES = SAMPLES.parent / "fifth"
with_sources = pytest.mark.skipif(not SOURCES.exists(), reason="the reference figures are not here")

# Spells of up to level 3 whose damage, healing or condition is not their point.
INCIDENTAL = {
    "alter self": "claws are one of three changes of shape",
    "blink": "being ethereal is only how it dodges",
    "glyph of warding": "it is a trap, whose trigger the caster invents",
    "meld into stone": "the damage befalls the caster, if the stone is broken",
    "suggestion": "the charm is played, but the point is the suggestion",
    "wind wall": "the damage is played, but the point is to stop arrows",
}
# Where the first figure in a source is not the one that the row is built on.
OTHER_SIZE = {
    "call lightning": "the source has the cloud, and the row has the bolt",
    "fire storm": "ten cubes are laid as one",
    "magnificent mansion": "its rooms are not on the map",
    "phantasmal force": "it is in one creature's mind",
    "freedom of movement": "it has no area, though a source gives one",
    "demiplane": "the figure is a door's width",
    "gate": "the figure is a portal's width",
    "heroes' feast": "the figure is the table's",
    "planar ally": "the figure is the space where it appears",
    "wall of force": "ten panels are laid as one line",
    "wall of ice": "ten panels are laid as one line",
    "wall of stone": "ten panels are laid as one line",
}


@cache
def texts() -> dict[str, dict]:
    rows = json.loads((SOURCES / "open5e" / "Spell.json").read_text(encoding="utf-8"))
    return {row["fields"]["name"].lower(): row["fields"] for row in rows}


@cache
def activities() -> dict[str, dict]:
    rows = json.loads((SOURCES / "structured" / "spells.json").read_text(encoding="utf-8"))
    return {row["name"].lower(): row for row in rows.values() if row["name"].lower() in texts()}


def parts(deed: Deed) -> Iterator[Deed]:
    yield deed
    for part in (*deed.options.values(), deed.then, deed.again):
        if part:
            yield from parts(part)


def riders(deed: Deed) -> list[Rider]:
    return [rider for part in parts(deed) for rider in part.does]


def unaided(deed: Deed) -> bool:
    return not any(part.ruling or part.leaves for part in parts(deed))


def every_part() -> list[Deed]:
    return [part for row in spell_rows().values() for part in parts(row)]


def spell_conditions() -> list:
    return [row for row in own_conditions().values() if row.spell]


def every_rider() -> list[Rider]:
    added = [rider for row in spell_conditions() for rider in (*row.strikes, *row.marks)]
    return added + [rider for part in every_part() for rider in part.does]


def known_conditions() -> set[str]:
    return {*conditions(), *own_conditions()}


def test_there_are_339_spells_and_at_least_120_need_no_ruling():
    assert len(spell_rows()) == 339
    assert sum(map(unaided, spell_rows().values())) >= 120


def test_every_spell_has_a_short_line_about_it():
    assert [name for name, row in spell_rows().items() if not 0 < len(row.about) < 90] == []


def test_a_spell_does_something_unless_it_is_a_ruling():
    for name, row in spell_rows().items():
        assert bool(riders(row) or row.world or row.lasting) != row.ruling, name


def test_a_spell_that_stays_says_for_how_long():
    for name, row in spell_rows().items():
        untimed = any(r.condition and not (r.lasts or r.until) for r in riders(row))
        if row.lasts or row.concentration or row.lasting or row.again or untimed:
            assert re.fullmatch(r"[0-9]+ (round|minute|hour|day)s?", row.lasts), name


def test_every_condition_that_is_named_exists():
    named = {c for r in every_rider() for c in (r.condition, r.worsens, *r.along, *r.cure) if c}
    assert named - known_conditions() == set()


def test_every_proviso_is_understood():
    provisos = [p for part in every_part() for p in (*part.needs, *part.advantage_if)]
    provisos += [p for rider in every_rider() for p in rider.when]
    provisos += [p for row in spell_conditions() for p in row.provided]
    terms = {term for p in provisos for term in terms_of(p)} - {*TERMS, *known_conditions()}
    assert [term for term in terms if not (SIZED.fullmatch(term) or NUMBERED.fullmatch(term))] == []


def test_every_kind_of_damage_exists():
    dealt = {rider.kind for rider in every_rider() if rider.damage or rider.hurts}
    resisted = {kind for row in spell_conditions() for kind in (*row.resists, *row.vulnerable)}
    immune = {each for row in spell_conditions() for each in row.immune} - known_conditions()
    assert (dealt | immune | (resisted - {"all"})) - set(DAMAGE_KINDS) == set()


def test_every_environment_and_stat_exists():
    filling = {part.lasting.environment for part in every_part() if part.lasting} - {""}
    assert filling - set(environments()) == set()
    assert {stat for row in spell_conditions() for stat in row.grants} - set(stats()) == set()


@with_sources
def test_names_levels_and_concentration_match_the_source():
    ours = {name: (row.level, row.concentration) for name, row in spell_rows().items()}
    assert ours == {name: (row["level"], row["concentration"]) for name, row in texts().items()}


@with_sources
def test_areas_match_a_source():
    wrong = set()
    for name, row in spell_rows().items():
        shapes = [
            each["target"]["template"] for each in activities().get(name, {}).get("activities", ())
        ]
        sizes = {int(shape["size"]) for shape in shapes if shape["size"].isdigit()}
        sizes |= {texts()[name]["shape_size"]} - {None}
        if sizes and not sizes & {part.size for part in parts(row)}:
            wrong.add(name)
    assert wrong == set(OTHER_SIZE)


@with_sources
def test_saves_match_the_text():
    """A spell that is played asks for the first save that its text does, and for no other."""
    for name, row in spell_rows().items():
        pattern = r"(?:makes?|succeeds? on|fails) an? (?:DC [0-9]+ )?(\w+) saving throw"
        text = texts()[name]["desc"] + activities().get(name, {}).get("description", "")
        asked = [ability.lower() for ability in re.findall(pattern, text)]
        ours = {part.save for part in parts(row) if part.save}
        if unaided(row) and name != "sanctuary":  # whose save is made by attackers
            assert ours == set(asked[:1]), name
        else:
            assert ours <= set(asked), name


@with_sources
def test_first_damage_dice_match_the_text():
    for name, row in spell_rows().items():
        text = texts()[name]["desc"] + activities().get(name, {}).get("description", "")
        rolls = [
            roll for rider in riders(row) for roll in (rider.damage, rider.hurts) if "d" in roll
        ]
        if rolls and name != "shillelagh":  # whose text gives only the size of its die
            dice = re.findall(r"([0-9]+d[0-9]+)[^.,]* damage|damage[^.]*?([0-9]+d[0-9]+)", text)
            assert rolls[0].partition("+")[0] == "".join(dice[0]), name


@with_sources
def test_low_spells_that_harm_heal_or_afflict_need_no_ruling():
    def counts(row: dict) -> bool:
        rolls = any(a.get("healing") or a.get("damage", {}).get("parts") for a in row["activities"])
        return rolls or any(effect["statuses"] for effect in row["passive_effects"])

    low = [name for name, row in activities().items() if row["level"] <= 3 and counts(row)]
    assert {name for name in low if not unaided(spell_rows()[name])} == set(INCIDENTAL)
