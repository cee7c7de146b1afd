"""Opening and shutting a door by hand, with whatever keys the party has."""

from typing import Literal

from engine.base.text import fold
from engine.catalog.tables import rule
from engine.mechanics.creatures.harm import exert
from engine.mechanics.monsters.noise import make_noise
from engine.mechanics.story.tolls import admit
from engine.mechanics.traps.sensors import DoorsHandled
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.bundle import Item
from engine.model.dungeon.level import Door
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.routes.openings import Way


def try_handle(turn: Turn, group: Group, door: Door, by: Creature | None = None) -> bool:
    """Try a door as `by`, or else as the leader. Return whether it opened, or show why not."""
    leader, hand = by or turn.world.leader(group), by or turn.able(group)[0]
    level = turn.game.level(leader.level)
    turn.part(DoorsHandled).tries.append((hand.id, door.key))
    if door.state.wedged:
        door = pull_spike(turn, hand, door)
    if door.fastening(leader.cell) == "sealed" and admit(turn, group, door.spec, quietly=True):
        door = level.change_door(door.key, unsealed=True)
    if door.fastening(leader.cell) == "locked" and _use_keys(turn, group, door):
        door = level.change_door(door.key, unlocked=True)
    if fast := door.fastening(leader.cell):
        turn.game.chart(level.ref).notes.doors[door.key] = door.look(fast)
        keys = fast == "locked" and any(one.pack.find("key") for one in turn.world.members(group))
        held = events.DoorHeld(name=hand.name, kind=door.kind.id, fast=fast, keys_tried=keys)
        turn.show(held, group)
        return False
    level.change_door(
        door.key, position="open", unbarred=True, opened_by_party=True, unsealed=False
    )
    turn.show(events.DoorOpened(name=hand.name, kind=door.kind.id), group)
    make_noise(turn, level.ref, leader.cell, "door", group)
    return True


def pull_spike(turn: Turn, hand: Creature, door: Door) -> Door:
    if not door.state.barricaded:
        hand.pack.add(Item(kind="spike"))
    return turn.game.level(hand.level).change_door(door.key, wedged=False, barricaded=False)


def _use_keys(turn: Turn, group: Group, door: Door) -> bool:
    """Use up the keys that fit a door's locks, and return whether there were enough."""
    fitting = [
        (member, item)
        for member in turn.world.members(group)
        for item in member.pack.items
        if item.kind == "key" or door.spec.keeps_key
        if door.spec.key and fold(item.name) == fold(door.spec.key)
        for _ in range(item.count)
    ]
    if len(fitting) < door.spec.keyholes:
        return False
    if not door.spec.keeps_key:
        for member, item in fitting[: door.spec.keyholes]:
            member.pack.remove(item)
    turn.show(events.DoorUnlocked(key=fitting[0][1].name), group)
    return True


def shut_door(turn: Turn, group: Group, hand: Creature, door: Door, way: Way) -> None:
    level, chart = turn.game.level(hand.level), turn.game.chart(hand.level)
    if door.state.wedged:
        pull_spike(turn, hand, door)
    chart.notes.doors[door.key] = level.change_door(door.key, position="closed").look()
    turn.show(events.DoorClosed(name=hand.name, kind=door.kind.id), group)
    make_noise(turn, level.ref, way.cell, "door", group)


def strain(
    turn: Turn, hands: list[Creature], door: Door, way: Way, action: Literal["force", "kick"]
) -> tuple[bool, int]:
    """Let each try a door once, the strongest first. Return whether it gave, and how many tried."""
    level, group = turn.game.level(hands[0].level), turn.world.group_of(hands[0].id)
    tried, gave = [], False
    for hand in sorted(hands, key=turn.rules.brawn, reverse=True):
        if not gave:
            tried.append(hand)
            dice = turn.game.dice(action, hand.id)
            kicking, written = action == "kick", door.spec.written_force
            gave = turn.rules.forces(dice, hand, door.kind, kicking=kicking, difficulty=written)
    if gave:
        opened = {"position": "open", "opened_by_party": True}
        result = {"position": "broken"} if action == "kick" else opened
        level.change_door(door.key, unstuck=True, unbarred=True, wedged=False, **result)
    else:
        turn.game.chart(level.ref).notes.doors[door.key] = door.look(door.fastening(way.cell))
    names = tuple(hand.name for hand in tried)
    turn.show(events.DoorStrained(names=names, kind=door.kind.id, action=action, gave=gave), group)
    make_noise(turn, level.ref, way.cell, action, group)
    for hand in tried:
        exert(turn, hand, rule(action, "stamina"))
    return gave, len(tried)
