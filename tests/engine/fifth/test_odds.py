"""Fifth edition's odds, found by playing every face that the dice could show."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from engine.queries.fights.targeting import Angles
from engine.queries.movement.footing import spot_of
from tests.support.fifth import FIFTH, Bout, health

D20 = range(1, 21)


def blows(bout, faces, power, stream, dice):
    """The rules' answer to each way that so many d20s could fall."""
    user, target = bout.hero, bout.foe
    situation = Angles(bout.game, user, [target]).situation(power, user.cell, spot_of(user), target)
    for rolled in product(D20, repeat=dice):
        faces[stream] = list(rolled)
        yield FIFTH.strike(bout.game.dice, user, power, target, situation)
        assert faces[stream] == [], "a die was not rolled"


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "hits", "criticals"),
    [
        ([], [], 1, Fraction(12, 20), Fraction(1, 20)),
        ([], ["restrained"], 2, Fraction(336, 400), Fraction(39, 400)),
        (["poisoned"], [], 2, Fraction(144, 400), Fraction(1, 400)),
        (["poisoned"], ["restrained"], 1, Fraction(12, 20), Fraction(1, 20)),
        (["poisoned"], ["restrained", "prone", "blinded"], 1, Fraction(12, 20), Fraction(1, 20)),
        ([], ["restrained", "prone"], 2, Fraction(336, 400), Fraction(39, 400)),
        ([], ["paralyzed"], 2, Fraction(336, 400), Fraction(336, 400)),
    ],
    ids=["plain", "advantage", "disadvantage", "both", "three to one", "twice", "paralyzed"],
)
def test_plus_five_against_fourteen(faces, mine, theirs, dice, hits, criticals):
    bout = Bout({"B1": "skeleton"}, {"A1": "fighter"}, level=1)
    bout.hero.conditions += mine
    bout.foe.conditions += theirs
    sword = FIFTH.power_by_id(bout.hero, "greatsword")
    found = list(blows(bout, faces, sword, f"attack/{bout.hero.id}", dice))
    assert Fraction(sum(blow.hit for blow in found), len(found)) == hits
    assert Fraction(sum(blow.critical for blow in found), len(found)) == criticals


@pytest.mark.parametrize(
    ("foe", "weapon", "hits"),
    [("tarrasque", "dagger", [20]), ("gelatinous cube", "fire bolt", D20[1:])],
)
def test_a_twenty_always_hits_and_a_one_never(faces, foe, weapon, hits):
    """That is +4 against 25, and then +5 against 6."""
    bout = Bout({"B1" if weapon == "dagger" else "F1": foe}, {"A1": "wizard"}, level=1)
    found = blows(bout, faces, FIFTH.power_by_id(bout.hero, weapon), f"attack/{bout.hero.id}", 1)
    assert [blow.roll.die for blow in found if blow.hit] == list(hits)


@pytest.mark.parametrize(
    ("foe", "conditions", "dice", "whole"),
    [
        ("ogre", [], 1, Fraction(15, 20)),  # −1 against 15
        ("ogre", ["restrained"], 2, Fraction(375, 400)),
        ("ogre", ["paralyzed"], 1, 1),
        ("imp", [], 2, Fraction(121, 400)),  # +3, with advantage against magic
    ],
)
def test_a_save_against_a_fireball(faces, foe, conditions, dice, whole):
    bout = Bout({"L6": foe}, {"A1": "wizard"})
    bout.foe.conditions += conditions
    fireball = FIFTH.power_by_id(bout.hero, "fireball, level 3")
    shares = Counter(b.share for b in blows(bout, faces, fireball, f"save/{bout.foe.id}", dice))
    assert set(shares) <= {1, 0.5} and Fraction(shares[1], shares.total()) == whole


def test_the_damage_of_a_save_for_half_has_its_exact_mean(faces):
    """Burning hands is 3d6 against 13, and the ogre saves on a 14. Half is rounded down."""
    bout = Bout({"B1": "ogre"}, {"A1": "wizard"}, level=1)
    saved = bout.game.save()

    def dealt(save, total):
        bout.restore(saved)
        thirds = [(total + spare) // 3 for spare in range(3)]
        faces.update({f"save/{bout.foe.id}": [save], f"damage/{bout.foe.id}": thirds})
        return 68 - health(bout.cast("burning hands", bout.foe.name).foe)

    passes = [save for save in D20 if dealt(save, 12) == 6]
    assert passes == list(range(14, 21))
    totals = Counter(map(sum, product(range(1, 7), repeat=3)))
    weights = {13: Fraction(13, 20), 14: Fraction(7, 20)}
    mean = sum(
        weight * Fraction(ways, 216) * dealt(save, total)
        for save, weight in weights.items()
        for total, ways in totals.items()
    )
    assert mean == Fraction(13, 20) * Fraction(21, 2) + Fraction(7, 20) * 5


def test_the_three_ends_of_dying(faces):
    bout = Bout({"X12": "shrieker fungus"}, {"A1": "fighter", "A2": "fighter"})
    bout.hurt(bout.hero)
    saved = bout.game.save()

    def after(passes, failures, face):
        bout.restore(saved)
        bout.hero.death_rolls = [True] * passes + [False] * failures
        faces[f"dying/{bout.hero.id}"] = [face]
        hero = bout.end_round().hero
        if hero.id not in bout.game.world.creatures:
            return "dead"
        if "dying" in hero.conditions:
            return hero.death_rolls.count(True), hero.death_rolls.count(False)
        return "stable" if "stable" in hero.conditions else f"up with {health(hero)}"

    @cache
    def odds(state):
        if isinstance(state, str):
            return {state: Fraction(1)}
        ends = Counter()
        for face in D20:
            ends.update({end: chance / 20 for end, chance in odds(after(*state, face)).items()})
        return dict(ends)

    assert odds((0, 0)) == {
        "dead": Fraction(404875, 10**6),
        "stable": Fraction(413750, 10**6),
        "up with 1": Fraction(181375, 10**6),
    }
