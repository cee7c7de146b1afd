"""The set pieces of the bundled adventures do what their text promises."""

import pytest

from engine import commands, events
from engine.content.loading import bundled
from engine.dungeon.grid import cell_name, edge_key
from engine.dungeon.kinds import Place
from engine.dungeon.spec import Adventure
from engine.rules.tables import terrains
from tests.support.play import Party, at

GRACKLE, WINTER = "old-grackles-due", "the-winter-door"


def party_at(name, level, cell, *, monsters=False):
    """A lone fighter, who begins there."""
    content = bundled()[name].adventure.model_dump()
    for dungeon in content["dungeons"]:
        for spec in dungeon["levels"]:
            spec["wandering"]["chance"] = 0
            for area in () if monsters else spec["areas"]:
                area["encounter"] = None
    start = Place(level=level, cell=at(cell))
    return Party(Adventure.model_validate(content | {"start": start, "overland": None}))


def use(party, which):
    return party.do(commands.UseFeature(user=1, which=which))


def stages(party):
    return [event.stage for event in party.told(events.HazardStruck)]


@pytest.mark.parametrize("name", bundled())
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
        assert ("hazard:avalanche" in party.level().overlay.found) is caught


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
