"""The set pieces of the bundled adventures do what their text promises."""

import pytest

from engine.base.grid import cell_name, edge_key
from engine.catalog.tables import terrains
from engine.catalog.vocabulary import Place
from engine.content.loading import bundled
from engine.model import commands, events
from engine.model.dungeon.spec import Adventure
from tests.support.delve import damage
from tests.support.play import Party, at
from tests.support.wilds import linger

GRACKLE, WINTER = "old-grackles-due", "the-winter-door"
BEES = "nobody-told-the-bees"  # its goal is a quest and not a room: see test_bundled_quests.py
SAWPIT = "The Sawpit:1"


def party_at(name, level, cell, *classes, monsters=False, seed="test"):
    """By default a lone fighter, who begins there."""
    content = bundled()[name].adventure.model_dump()
    for dungeon in content["dungeons"]:
        for spec in dungeon["levels"]:
            spec["wandering"]["chance"] = 0
            for area in () if monsters else spec["areas"]:
                area["encounter"] = None
    start = Place(level=level, cell=at(cell))
    moved = Adventure.model_validate(content | {"start": start, "overland": None})
    return Party(moved, *classes, seed=seed)


def use(party, which):
    return party.do(commands.UseFeature(user=1, which=which))


def stages(party):
    return [event.stage for event in party.told(events.HazardStruck)]


@pytest.mark.parametrize("name", [name for name in bundled() if name != BEES])
def test_standing_in_the_last_room_wins_only_once_its_guards_are_dealt_with(name):
    content = bundled()[name].adventure
    level = content.levels[content.goal.level]
    room = level.area_by_id[content.goal.area]
    cell = next(c for c in room.cells if terrains()[level.ground.at(c)].walkable)
    for guarded in (True, False):
        party = party_at(name, content.goal.level, cell_name(cell), monsters=guarded)
        assert party.game.world.goal_reached is not guarded


def test_the_avalanche_gives_warning_and_strikes_only_whoever_stays():
    for way, caught in (("E4", False), (None, True)):
        party = party_at(WINTER, "main:1", "F3")
        assert stages(party) == ["omen"]
        if way:
            party.move(way)
        party.do(commands.Rest(user=1))
        assert "struck" in stages(party)
        assert bool(damage(party)) is caught


def test_the_bell_brings_the_snow_down_from_a_safe_place():
    party = use(party_at(WINTER, "main:1", "C5"), "bell")
    assert stages(party) == ["omen"]
    party.do(commands.Rest(user=1)).move("G3")
    assert party.cell() == "G3" and not stages(party)
    assert "hazard:avalanche" not in party.level().overlay.found


def test_the_rope_drops_the_roof_on_the_quarry_and_not_on_the_party():
    party = use(party_at(WINTER, "main:2", "K9", monsters=True), "rope")
    assert party.level().terrain(at("V10")).id == "dense_rubble"
    assert "hazard:cave_in" not in party.level().overlay.found


def test_the_footnote_shows_the_side_door_and_gives_its_key():
    party = party_at(GRACKLE, "print:3", "H2").do(commands.Take(user=1))
    door = party.game.level("main:3").door(edge_key(at("R8"), "west"))
    assert not door.hidden
    assert door.spec.key in [item.name for item in party.character().pack.items]


def test_a_swimmer_can_reach_the_ferrymans_chest():
    party = party_at(GRACKLE, "main:2", "L7")
    for _ in range(20):
        if party.cell() != "L10":
            party.do(commands.Move(user=1, to="L10", swim=True))
    assert party.do(commands.Take(user=1)).character().pack.find("hunters_bow")


def test_the_expedition_starts_with_no_map_and_a_trail_to_follow():
    view = Party(bundled()[WINTER].adventure).view()
    assert [mark.name for mark in view.country.landmarks] == ["Barleymow"]
    assert "" in view.country.lands
    assert ("trail", "north-east") in [(way.track, way.bearing) for way in view.exits]


def cells_in(party, environment):
    zones = party.level().overlay.zones.values()
    return {cell for zone in zones if zone.environment == environment for cell in zone.cells}


def test_the_pitch_starts_a_fire_that_spreads_and_glows_but_never_takes_the_road():
    party = use(party_at(WINTER, SAWPIT, "D5"), "kettle")
    assert not party.level().door(edge_key(at("N5"), "west")).closed
    at_first = cells_in(party, "forest_fire")
    at_last = cells_in(linger(party, 15 * 60), "forest_fire")
    assert at_first and at_first < at_last
    assert not any(party.level().ground(cell).walkable for cell in at_last)
    assert "severe_heat" in party.character().exposed and not damage(party)
    assert not cells_in(linger(party, 90 * 60), "forest_fire")
    assert party.level().terrain(at("I3")).id == "scorched_ground"


def in_the_pay_office(seed):
    party = party_at(WINTER, SAWPIT, "Q5", seed=seed)
    return party.move(next(way.number for way in party.view().exits if way.bearing == "south"))


def test_the_sump_is_always_seen_and_the_way_to_the_wages_goes_round_it():
    for seed in map(str, range(10)):
        party = in_the_pay_office(seed)
        assert [trap.name for trap in party.chart().notes.traps.values()] == ["meltwater sump"]
        party.do(commands.Take(user=1))
        assert party.character().pack.find("key") and not party.told(events.TrapSprung)


def test_whoever_fiddles_with_the_sump_may_go_under():
    soaked = 0
    for seed in map(str, range(20)):
        party = in_the_pay_office(seed)
        party.do(commands.Disarm(user=1))
        soaked += any(
            one.fatigue and "chilled" in one.conditions for one in party.game.world.party()
        )
    assert 0 < soaked < 20
