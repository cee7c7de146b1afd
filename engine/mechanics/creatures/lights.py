"""Carried lights: lighting them, putting them out, and their fuel burning down."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.catalog.goods import item_kinds
from engine.catalog.tables import rule
from engine.catalog.vocabulary import LIGHT_LEVELS
from engine.mechanics.clock import cancel, schedule
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.game_time import MINUTE, time_until
from engine.model.state.body import is_able
from engine.model.state.creature import Creature, Due
from engine.model.state.world import Group
from engine.queries.exposure import puts_out
from engine.queries.senses.perception import lighting, senses_of

_LAMPS = ("lantern", "torch")  # best first


def fuel_holder(turn: Turn, bearer: Creature, lamp: str) -> Creature | None:
    """Return the bearer, or else a companion, who has fuel for this kind of light."""
    company = turn.world.members(turn.world.group_of(bearer.id))
    fuel = item_kinds()[lamp].fuel or ""
    return next((one for one in (bearer, *company) if one.pack.find(fuel)), None)


def can_light(turn: Turn, bearer: Creature, lamp: str) -> bool:
    if bearer.in_town or turn.game.level(bearer.level).terrain(bearer.cell).water == "swim":
        return False
    if puts_out(bearer.exposed, item_kinds()[lamp].light or ""):
        return False
    # A torch is its own fuel, so a half-burnt one is no longer in the pack.
    has_lamp = item_kinds()[lamp].fuel == lamp or bearer.pack.find(lamp)
    return bool(has_lamp and (lamp in bearer.fuel_left or fuel_holder(turn, bearer, lamp)))


def kindle(turn: Turn, bearer: Creature, lamp: str) -> None:
    put_out(turn, bearer)
    row, burns = item_kinds()[lamp], bearer.fuel_left.pop(lamp, None)
    if burns is None:
        holder = fuel_holder(turn, bearer, lamp)
        fuel = holder.pack.find(row.fuel or "") if holder else None
        assert holder and fuel
        holder.pack.remove(fuel)
        burns = row.burns * MINUTE
    bearer.light, bearer.keeps_dark = lamp, False
    schedule(turn.world, burns, "light dies", bearer.id)
    if (warning := burns - rule("light", "warning") * MINUTE) > 0:
        schedule(turn.world, warning, "light gutters", bearer.id)


def put_out(turn: Turn, bearer: Creature) -> None:
    """Put out the bearer's light, keeping what is left of its fuel for next time."""
    if bearer.light and (burns := time_until(turn.world, "light dies", bearer.id)):
        bearer.fuel_left[bearer.light] = burns
    cancel(turn.world, "light dies", bearer.id)
    cancel(turn.world, "light gutters", bearer.id)
    bearer.light = None


@contextmanager
def lights_out(turn: Turn) -> Iterator[None]:
    """Put out the party's lights during the block, so that sleep or travel wastes no fuel."""
    lit = [(member, member.light) for member in turn.world.party() if member.light]
    for member, _ in lit:
        put_out(turn, member)
    yield
    for member, lamp in lit:
        if turn.is_present(member) and can_light(turn, member, lamp):
            kindle(turn, member, lamp)


def keep_a_light(turn: Turn, group: Group) -> None:
    """A group that would be left in the dark lights the best it has, unless it chose the dark."""
    members = turn.world.members(group)
    if any(member.light or member.keeps_dark for member in members):
        return
    ambient = turn.game.level(members[0].level).ambient(members[0].cell)
    if LIGHT_LEVELS.index(ambient) >= LIGHT_LEVELS.index("dim") or all(
        turn.rules.stat(member, "darkvision") for member in members
    ):
        return
    for lamp in _LAMPS:
        for member in sorted(members, key=lambda one: lamp not in one.fuel_left):
            if is_able(member) and can_light(turn, member, lamp):
                kindle(turn, member, lamp)
                turn.show(events.Lit(name=member.name, lamp=lamp), group)
                return


def light_the_dark(turn: Turn, group: Group) -> None:
    """In a fight the party spreads out, so whoever is left in the dark lights their own."""
    members = turn.world.members(group)
    if any(member.keeps_dark for member in members):
        return
    for member in members:
        if member.light or not is_able(member):
            continue
        seems = lighting(turn.game, member.level).seems(
            member.cell, member.cell, senses_of(turn.rules, member)
        )
        lamps = (lamp for lamp in _LAMPS if can_light(turn, member, lamp))
        if seems == "darkness" and (lamp := next(lamps, None)):
            kindle(turn, member, lamp)
            turn.show(events.Lit(name=member.name, lamp=lamp), group)


def spare_the_lights(turn: Turn, group: Group) -> None:
    """Put out all but the best light, since one is enough for a group that walks together."""
    lit = [member for member in turn.world.members(group) if member.light]
    for member in sorted(lit, key=lambda one: one.light != _LAMPS[0])[1:]:
        put_out(turn, member)


def gutter(turn: Turn, due: Due) -> None:
    bearer = turn.world.creatures[due.subject]
    assert bearer.light
    last = fuel_holder(turn, bearer, bearer.light) is None
    turn.show_to(events.Guttering(name=bearer.name, lamp=bearer.light, last=last), bearer)
    if last:
        turn.interrupt(bearer)


def burn_out(turn: Turn, due: Due) -> None:
    bearer = turn.world.creatures[due.subject]
    lamp, bearer.light = bearer.light, None
    assert lamp
    if is_able(bearer) and can_light(turn, bearer, lamp):
        kindle(turn, bearer, lamp)
        turn.show_to(events.Lit(name=bearer.name, lamp=lamp, fresh=True), bearer)
    else:
        turn.show_to(events.Doused(name=bearer.name, lamp=lamp, why="spent"), bearer)
        turn.interrupt(bearer)
