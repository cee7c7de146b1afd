"""Every creature fights, and every spell is cast."""

import pytest

from engine.model import events
from engine.model.state.endings import Ending, Giving
from engine.rules.fifth.tables import spell_rows, stat_blocks
from tests.support.fifth import FIFTH, Bout, health, set_health

HARMLESS = {"giant fly", "seahorse", "shrieker fungus"}
# What sets each of these off is in test_reactions.py.
REACTIONS = {name for name, row in spell_rows().items() if row.trigger}
ONLY_ON = {"animal friendship": "wolf", "dominate beast": "wolf"}
BATCHES = 12


def batch(names, number):
    return sorted(names)[number::BATCHES]


@pytest.mark.parametrize("number", range(BATCHES))
def test_every_creature_goes_for_the_party(number):
    idle = set()
    for kind in batch(stat_blocks(), number):
        bout = Bout({"E5": kind}, {"D5": "fighter", "C6": "wizard"}).sturdy()
        for _ in range(3):
            if bout.end_round().blows(bout.foe.name):
                break
        else:
            idle.add(kind)
    assert idle == HARMLESS.intersection(batch(stat_blocks(), number))


def set_for(spell):
    """A fighter with the spell on a scroll, and a friend and a foe for it to work on."""
    row = spell_rows()[spell]
    foes = {} if row.time == "long" else {"E5": ONLY_ON.get(spell, "bandit captain")}
    bout = Bout(foes, {"D5": "fighter", "D6": "rogue"}, gm=True).scroll(spell)
    if spell == "find traps":
        bout.gm("SetTrap", where="G5", name="pit", effect="1d6 damage")
    bout.sturdy(bout.hero, *bout.foes)
    set_health(bout.hero, 1000)
    bout.hurt(bout.heroes[1], {"revivify": 200, "spare the dying": None}.get(spell, 20))
    return bout


def holdings(bout):
    world = bout.game.world
    bodies = [
        (one.cell, health(one), one.temporary, list(one.conditions), one.light)
        for one in world.creatures.values()
    ]
    return bodies, dict(world.areas), bout.level().overlay.model_dump()


@pytest.mark.parametrize("number", range(BATCHES))
def test_every_automatic_spell_changes_something(number, faces):
    automatic = {name for name, row in spell_rows().items() if not row.ruling} - REACTIONS
    for spell in batch(automatic, number):
        bout = set_for(spell)
        # What a spell can cure or dispel must be there first.
        cures = [key for rider in spell_rows()[spell].does for key in rider.cure]
        bout.heroes[1].conditions += cures[:1]
        for foe in bout.foes:
            faces.update({f"save/{foe.id}": [1] * 9, f"attack/{bout.hero.id}": [19] * 9})
            set_health(foe, 45)
            foe.conditions.append("blessed")
            foe.endings["blessed"] = Ending(given=Giving(by=foe.id, magic=True))
        before = holdings(bout)
        bout.cast(spell, bout.foe.name if spell == "dispel magic" else "")
        assert bout.hero.sheet.scrolls == [], spell
        assert holdings(bout) != before, spell
        assert bool(bout.game.table.rulings) == bool(spell_rows()[spell].leaves), spell


@pytest.mark.parametrize("number", range(BATCHES))
def test_every_other_spell_is_spent_shown_kept_up_and_put_to_the_gm(number):
    rulings = {name for name, row in spell_rows().items() if row.ruling}
    for spell in batch(rulings, number):
        bout, row = set_for(spell), spell_rows()[spell]
        bout.cast(spell, "F5" if row.area else "")
        assert bout.hero.sheet.scrolls == [], spell
        assert spell in bout.told(events.Asked)[0].text
        assert (bout.hero.id in bout.game.world.concentrations) == row.concentration, spell
        assert bool(bout.game.world.areas) == bool(row.area) or row.lasts == "1 round", spell
        assert FIFTH.catalog.spells[spell].ruling
