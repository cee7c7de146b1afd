"""Who is met under fifth edition: by the experience budget, or as a donjon export names them."""

import json

import pytest

from engine.content.loading import bundled, load
from engine.model import commands
from engine.rules.fifth.encounters import BUDGETS
from engine.views.maps import fully_stocked
from tests.support.donjon import export, room
from tests.support.fifth import FIFTH
from tests.support.play import SAMPLES, Party, adventure

DRAWING = """
    ###############
    #<.+111a22222##
    ####111#22222##
    ###############
"""
CLASSES = ("fighter", "rogue", "cleric", "wizard")


def party_in(content, level=1, size=4, seed="test"):
    opening = commands.Open(user=1, rules="5e", level=level)
    return Party(content, *CLASSES[:size], seed=seed, opening=opening)


def bands_of(party):
    game = fully_stocked(party.game, party.character().level)
    return [[one.species for one in game.world.monsters(b)] for b in game.world.bands.values()]


def xp_of(band):
    return sum(FIFTH.catalog.creatures[kind].xp for kind in band)


@pytest.mark.parametrize(("level", "size"), [(1, 4), (3, 4), (5, 4), (3, 1), (5, 2)])
def test_no_encounter_of_the_starter_passes_the_high_budget(level, size):
    starter = next(iter(bundled().values())).adventure
    worth = [xp_of(band) for band in bands_of(party_in(starter, level, size)) if band]
    low, _, high = (each * size for each in BUDGETS[level - 1])
    assert len(worth) >= 3 and max(worth) <= high and sum(worth) / len(worth) >= low / 2


def test_the_same_room_holds_more_for_a_greater_party():
    rooms = {"1": {"name": "Lair", "encounter": {"monsters": "2d4 goblins"}}}
    content = adventure("@.+.......\n..#...1...\n..#.......", rooms=rooms)
    worth = [xp_of(bands_of(party_in(content, level))[0]) for level in (1, 3, 5)]
    assert 100 <= worth[0] <= 200 < worth[1] <= 600 < worth[2] <= 2000


def donjon(*monsters, **fields):
    rooms = room(1), room(2, monster=list(monsters))
    return load(json.dumps(export(DRAWING, *rooms, **fields)).encode()).adventure


def test_a_donjon_export_has_the_monsters_that_it_names():
    crowd = "Ogre Zombie (cr 2, mm 316) and 3 x Goblin (cr 1/4, mm 166); deadly, 600 xp"
    assert bands_of(party_in(donjon(crowd))) == [["ogre zombie", *["goblin warrior"] * 3]]


def test_so_it_does_where_our_own_bestiary_has_nothing_like_them():
    dragon = "Silver Dragon Wyrmling (cr 2, mm 118); deadly, 450 xp"
    assert bands_of(party_in(donjon(dragon))) == [["silver dragon wyrmling"]]


def test_one_that_is_not_in_the_open_rules_has_a_stand_in_of_its_rating():
    [[kind]] = bands_of(party_in(donjon("Quaggoth Thonot (cr 3, mm 256); hard, 700 xp")))
    assert FIFTH.catalog.creatures[kind].challenge == 3


@pytest.mark.parametrize(("face", "opens"), [(14, False), (15, True)])
def test_a_donjon_door_is_forced_against_its_own_difficulty(faces, face, opens):
    door = {"col": 3, "row": 1, "type": "door", "desc": "Stuck Iron Door (DC 20 to break)"}
    rooms = {"id": 1, "doors": {"west": [door]}, "contents": {"detail": {}}}, room(2)
    party = party_in(load(json.dumps(export(DRAWING, *rooms)).encode()).adventure, size=1)
    faces[f"force/{party.character().id}"] = [face]
    party.door("force")
    assert any(door.position != "closed" for door in party.level().overlay.doors.values()) == opens


@pytest.mark.parametrize("path", sorted((SAMPLES / "donjon-json").glob("[dw]*.json")), ids=str)
def test_each_real_export_is_stocked_with_fifth_editions_creatures(path):
    kinds = {
        kind for band in bands_of(party_in(load(path.read_bytes()).adventure)) for kind in band
    }
    assert kinds and kinds <= FIFTH.catalog.creatures.keys()
