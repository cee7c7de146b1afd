from random import Random

import pytest

from bot.words.refusals import explain
from bot.words.scene import heading, story
from engine.dungeon.grid import SIDES, beside, edge_key
from engine.explore.routes import route
from engine.play import play
from engine.refusals import Refusal
from engine.rules.modifiers import left
from engine.state.game import Game
from engine.views.scene import SceneView, outcome_views
from tests.support.dungeons import adventure_of, random_adventure, random_command, random_level
from tests.support.play import Party


def attempt(game, command):
    before = game.save()
    try:
        outcome = play(game, command)
    except Refusal as refusal:
        assert game.save() == before
        return explain(refusal)
    return outcome_views(game, outcome.records, outcome.cards)


@pytest.mark.parametrize("seed", range(30))
def test_random_play_is_the_same_after_saving_and_loading_at_any_point(seed):
    rng = Random(seed)
    content = random_adventure(rng)
    stored = content.stored
    steady, reloaded = (Party(content, "fighter", "cleric", "thief").game for _ in range(2))
    for _ in range(80):
        command = random_command(rng)
        result = attempt(steady, command)
        assert result == attempt(reloaded, command)
        assert steady.save() == reloaded.save()
        reloaded = Game.load(content, reloaded.save())
        for view in result if isinstance(result, list) else ():
            assert (
                SceneView.model_validate_json(view.model_dump_json(exclude_defaults=True)) == view
            )
            assert all(story(view)) and heading(view)
        for group in steady.world.groups:
            leader = steady.world.leader(group)
            for member in steady.world.members(group):
                assert member.level == leader.level
                assert steady.level(member.level).terrain(member.cell).step
                assert all(left(member, pool) >= 0 for pool in ("health", "stamina", "power"))
                assert (left(member, "health") == 0) == ("dying" in member.conditions)
                assert member.in_town == leader.in_town
                wet = steady.chart(member.level).for_swimming()
                assert member.in_town or route(wet, leader.cell, member.cell) is not None
    assert content.model_dump_json().encode() == stored


def can_reach(game, start):
    """By the content alone: every cell that ordinary doors lead to."""
    level, found = game.level("d:1"), [start]
    for cell in found:
        for side in SIDES:
            edge, onto = level.spec.edges.get(edge_key(cell, side)), beside(cell, side)
            door = edge and edge.door
            shut = door and (door.secret or door.locked or door.stuck or door.kind == "portcullis")
            passable = not edge or (door and (door.position == "open" or not shut))
            if passable and level.terrain(onto).walkable and onto not in found:
                found.append(onto)
    return set(found)


@pytest.mark.parametrize("seed", range(25))
def test_always_tapping_the_first_exit_uncovers_all_that_can_be_reached(seed):
    party = Party(adventure_of(random_level(Random(seed), 20, 16, walls=0.2)), "fighter", "thief")
    for _ in range(200):
        if not any(way.fresh for way in party.view().exits):
            break
        party.move(1)
    else:
        pytest.fail("the exits never ran out")
    assert can_reach(party.game, (4, 4)) <= set(party.chart().seen_cells())
