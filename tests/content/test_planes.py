"""Portals to other planes, and what each plane does to a party."""

from pathlib import Path

import pytest

from engine.catalog.catalog import STANDARD
from engine.catalog.vocabulary import Place
from engine.content.loading import load
from engine.model import commands, edicts, events
from engine.model.dungeon.spec import Adventure
from tests.support.delve import damage, verbs
from tests.support.play import Party, at
from tests.support.wilds import linger

OVEN, WELL, CELLAR, ATTIC = "F3", "C5", "K5", "F9"


KITCHEN = "main:1"
CUPBOARDS = load(Path(__file__).with_name("cupboards.yaml").read_bytes()).adventure


def in_the_kitchen(cell, *classes):
    start = Place(level=KITCHEN, cell=at(cell))
    return Party(Adventure.model_validate(CUPBOARDS.model_dump() | {"start": start}), *classes)


def by_the_portal(party):
    return party.move(next(way.number for way in party.view().exits if way.terrain))


def through(cupboard, *classes):
    return by_the_portal(in_the_kitchen(cupboard, *classes))


@pytest.mark.parametrize(("cupboard", "plane", "environment"), [
    (OVEN, "fire", "burning_heat"), (WELL, "water", "underwater"), (CELLAR, "earth", "sealed"),
    (ATTIC, "ethereal", "light_fog"),
])  # fmt: skip
def test_each_cupboard_opens_on_its_plane(cupboard, plane, environment):
    party = through(cupboard)
    assert party.level().spec.plane == plane
    assert {environment, "no_gravity"} <= set(party.character().exposed)


@pytest.mark.parametrize("cupboard", [OVEN, WELL, CELLAR])
@pytest.mark.parametrize("calling", STANDARD.callings)
def test_anyone_can_fetch_what_is_kept_there_and_come_back_unhurt(cupboard, calling):
    party = through(cupboard, calling).do(commands.Take(user=1))
    assert party.told(events.Looted)
    assert by_the_portal(party).character().level == KITCHEN and not damage(party)


def test_the_chalk_keeps_the_oven_off_a_latecomer_and_a_lingerer():
    party = through(OVEN).do(commands.Join(user=2, display_name="P2", character_class="mage"))
    assert "burning_heat" in party.character(2).exposed
    causes = {event.cause for event in linger(party, 9 * 3600).told(events.Hurt)}
    assert causes == {"raw_element"}


def test_the_well_takes_the_breath_and_offers_nothing_slow():
    party = through(WELL)
    assert "take" in verbs(party) and {"search", "sleep", "dig"}.isdisjoint(verbs(party))
    assert linger(party, 100).told(events.Breath)


def test_the_cellars_air_goes_stale_and_wakes_a_sleeper():
    party = through(CELLAR)
    party.character().conditions.append("blessed")
    party.do(commands.Rest(user=1, long=True))
    assert "stale_air" in party.character().exposed and party.game.world.clock < 8 * 3_600_000
    assert not damage(party) and "sleep" not in verbs(party)


def test_with_no_gm_the_attic_is_explored_by_its_exits():
    party = through(ATTIC).move(1).move(1).do(commands.UseFeature(user=1, which="stool"))
    assert "blessed" in party.character().conditions


def test_a_gm_opens_the_attic_a_room_at_a_time_as_its_note_says():
    party = by_the_portal(in_the_kitchen(ATTIC).do(edicts.Appoint(user=9)))
    note = party.level().spec.areas[0].gm_note
    for block, room in (("E2:H5", "Finished Things"), ("I2:L5", "The Brother's Corner")):
        assert block in note and not any(way.fresh for way in party.view().exits)
        assert party.do(edicts.Unfog(user=9, where=block)).move(1).view().where.room == room
