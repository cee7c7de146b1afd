"""Big attacks that are shown a round ahead, and what Best move and companions do in a fight."""

import pytest

from engine.model import commands, events
from engine.model.bundle import Item
from engine.queries.space import gap
from engine.views.attempts import attempt
from tests.support.delve import damage, run
from tests.support.fifth import Bout
from tests.support.fights import FIELD, arena, end_round, put, tough, wound
from tests.support.loaded_dice import every_d20
from tests.support.play import one_room


def wound_up(*classes, heroes="C3", **fields):
    party = tough(arena({"D3": "ogre"}, heroes, *classes, **fields))
    while not party.game.world.fight.omens:
        end_round(party)
    for member in party.game.world.party():
        member.lost.clear()
    return party


def ends(party):
    return [event.how for event in party.told(events.OmenEnded)]


def test_a_dangerous_foe_marks_its_cells_and_a_slight_one_does_not():
    party = wound_up()
    assert party.told(events.WoundUp) and party.view().omens[0].in_the_way == ("P1",)
    slight = tough(arena({"D3": "goblin"}, "C3"))
    assert not any(end_round(slight).game.world.fight.omens for _ in range(4))


def test_the_table_can_turn_them_off():
    party = tough(arena({"D3": "ogre"}, "C3")).do(
        commands.ChangeSettings(user=1, big_attacks=False)
    )
    assert not any(end_round(party).game.world.fight.omens for _ in range(4))


def test_getting_clear_is_safe_and_the_attack_falls_on_nobody():
    party = wound_up().move("clear")
    end_round(party)
    assert ends(party) == ["missed"] and not damage(party)


def test_one_who_stands_on_guard_takes_the_sweep_for_all():
    party = wound_up("fighter", "thief", heroes="C3 C4")
    with every_d20(2):
        run(party, "Attack", 2)
        end_round(party)
    assert ends(party) == ["blocked"] and not damage(party, 2)


def test_distracting_it_spoils_the_attack():
    party = wound_up()
    deed, on = attempt(party.game, 1, "distract the ogre").reading.sure.argument.split("|")
    with every_d20(19):
        run(party, "Stunt", deed=deed, on=on)
    assert ends(party) == ["foiled"] and not party.game.world.fight.omens


def test_best_move_does_not_stay_in_the_way():
    party = wound_up()
    marked = set(next(iter(party.game.world.fight.omens.values())).cells)
    assert run(party, "BestMove").character().cell not in marked and not damage(party)


def test_a_dragon_shows_where_it_will_breathe_and_then_does():
    bout = Bout({"H3": "young white dragon"}, {"C3": "fighter", "C4": "rogue"})
    bout.sturdy()
    for _ in range(12):
        omens = list(end_round(bout).game.world.fight.omens.values())
        if omens and omens[0].power:
            break
    assert "breath" in omens[0].name.lower() and bout.hero.cell in omens[0].cells
    before = bout.hero.lost.get("health", 0)
    assert end_round(bout).hero.lost["health"] > before


@pytest.mark.parametrize("rules", ["rushlight", "5e"])
def test_best_move_keeps_a_mage_out_of_melee(rules):
    if rules == "5e":
        party = Bout({"F3": "gnoll warrior"}, {"E3": "fighter", "C3": "wizard"}, level=1)
        party.sturdy()
    else:
        party = tough(arena({"F3": "hobgoblin"}, "E3 C3", "fighter", "mage"))
    mage, foe = party.character(2), party.foes[0]
    for _ in range(5):
        before = gap(mage, foe)
        run(party, "BestMove", 2)
        assert before == 1 or gap(mage, foe) > 1
        end_round(party)


@pytest.mark.parametrize("seed", "abcdef")
def test_a_companion_does_not_revive_a_friend_into_the_same_blow_again_and_again(seed):
    party = one_room(FIELD, seed=seed, light="normal")
    hero, cleric = run(party, "Hire", character_class="cleric").game.world.party()
    cleric.sheet.abilities["constitution"] = 900
    cleric.pack.add(Item(kind="healing_potion", count=9))
    foe = put(party, "hobgoblin", "B2", stance="indifferent", aware=True)
    foe.lost["health"] = -2000
    fight = run(party.move("A2"), "Attack").game.world.fight
    wound(hero, 1)
    while fight.round < 12 and party.game.world.fight and party.character() is hero:
        before = fight.round
        run(party, "Done")
        assert fight.round - before <= 2
    assert 1 <= fight.felled.count(hero.id) <= 3
