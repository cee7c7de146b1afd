"""Hundreds of monsters in one fight."""

from random import Random
from statistics import median

from engine.model.commands import Done
from engine.play import play
from engine.queries.fights.crowds import Horde, crowd_of
from engine.queries.space import by_cell, gap
from scripts.bench_rows import battle
from scripts.bench_tapes import PLAYERS


def names(crowd):
    at = {cell: sorted(one.id for one in there) for cell, there in crowd.at.items()}
    return [one.id for one in crowd.others], at


def test_a_horde_keeps_up_with_those_who_move_grow_leave_and_come():
    game, chance = battle(40), Random(1)
    world, ref = game.world, game.world.party()[0].level
    horde, gone = Horde(world, ref), []
    for _ in range(200):
        one, change = chance.choice(world.monsters_on(ref)), chance.random()
        if change < 0.1:
            gone.append(world.creatures.pop(one.id))
        if change < 0.05 or (change > 0.9 and gone):
            back = gone.pop(0)
            world.creatures[back.id] = back
        if change < 0.85:
            one.cell = chance.randrange(27, 33), chance.randrange(27, 33)
            one.span, one.level = chance.choice((1, 1, 2)), "elsewhere" if change > 0.82 else ref
        asking = chance.choice(world.monsters_on(ref))
        assert names(horde.around(asking)) == names(crowd_of(game, asking))
    assert horde.around(world.party()[0]) is None


def test_a_horde_closes_round_the_party_and_no_two_share_a_cell():
    game = battle(120)
    for user in [*PLAYERS] * 8:
        play(game, Done(user=user))
    party = game.world.party()
    monsters = game.world.monsters_on(party[0].level)
    biters = [one for one in monsters if one.species in ("orc", "wolf")]
    assert len(biters) > 50 and all(len(there) == 1 for there in by_cell(monsters).values())
    gaps = sorted(min(gap(one, member) for member in party) for one in biters)
    # The first ring is full, and most of the rest are packed into the next two.
    assert gaps.count(1) >= 12 and median(gaps) <= 3
