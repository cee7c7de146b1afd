"""A group on the move: single steps, routes, and carrying on to the next decision."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engine.base.grid import (
    OPPOSITE,
    Bearing,
    Cell,
    Side,
    beside,
    cell_key,
    cell_name,
    edge_key,
    side_towards,
)
from engine.catalog.tables import rule
from engine.catalog.vocabulary import Place
from engine.mechanics.clock import TimePassing, pass_time
from engine.mechanics.creatures.placing import (
    Landings,
    bring_tail_clear,
    form_up,
    make_room,
    regroup,
    stand_near,
)
from engine.mechanics.exploring.latches import try_handle
from engine.mechanics.exploring.onward import Leg, Onward
from engine.mechanics.exploring.procedures import run_procedures
from engine.mechanics.monsters.noise import footsteps, listen_at
from engine.mechanics.movement.jumping import cross
from engine.mechanics.movement.stepping import failures_to_leave, keeps_its_feet, take_hold
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.events import StopReason
from engine.model.game_time import SECOND
from engine.model.state.chart import Chart
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.exposure import trapped_in
from engine.queries.movement.footing import settle_in_place
from engine.queries.movement.going import Going
from engine.queries.routes.crossings import crossing_to, has_a_rope
from engine.queries.routes.openings import (
    Way,
    area_of,
    is_narrow,
    is_worth_taking,
    stairs_lead_on,
    trace,
    ways_from,
)
from engine.queries.routes.search import PLAIN_STEP, is_clear, is_thin_ice, may_step, route
from engine.queries.routes.water import chart_for, is_swimming

# With nothing to decide, a walk still reports back after this many steps.
_LONGEST_WALK = 200
# The same for a walk in a straight line. It is also as much of a trail as a map shows.
_LONGEST_WANDER = 60
# What lies this few steps after setting out is no new decision.
_IN_PLAIN_VIEW = 3


@dataclass
class DoorConsent:
    """Whether a walk may go through a risky door without asking the party first."""

    agreed: bool = True
    question: tuple[commands.Command, events.Motion] | None = None  # the door that it stopped at


class Halt(Exception):
    """Ends a walk early. All that has happened so far stands."""

    def __init__(self, reason: StopReason) -> None:
        self.reason = reason


class March:
    """One walk by a group. Leaving its `with` block reports the stop and starts a new scene."""

    def __init__(self, turn: Turn, group: Group, *, stay_apart: bool = False) -> None:
        self.rules = turn.rules
        self.turn = turn
        self.game = turn.game
        self.group = group
        self.trail = [self.here]
        self.steps = 0
        self.reason: StopReason = "arrived"
        self.may_dive = self.may_cross = self.dares = False
        self._metres = math.inf  # of movement, since the checks that come once a round were due
        self._stay_apart = stay_apart
        self._first_record = len(turn.records)

    @property
    def leader(self) -> Creature:
        return self.game.world.leader(self.group)

    @property
    def here(self) -> Cell:
        return self.leader.cell

    @property
    def chart(self) -> Chart:
        chart = chart_for(self.game, self.leader)
        if self.may_cross:
            return chart.for_crossing()
        return chart.for_swimming() if self.may_dive else chart

    def __enter__(self) -> "March":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Halt):
            self.reason = error.reason
        elif error is not None:
            return False
        self._finish()
        return True

    def step(self, onto: Cell) -> None:
        """The leader takes one step, and each of the others moves up one place in the file."""
        if any(self.rules.stat(member, "stuck") for member in self.game.world.members(self.group)):
            raise Halt("stuck")
        if side := side_towards(self.here, onto):
            self.open_door(side, onward=True)
        chart = self.chart
        terrain = chart.terrain(onto)
        if terrain and may_step(chart, self.here, onto):
            if is_thin_ice(chart, onto) and self.steps and not is_thin_ice(chart, self.here):
                raise Halt("thin_ice")
            seconds = self._stride(onto, known=chart.is_explored(onto) and terrain.water != "swim")
        elif crossing := crossing_to(chart, self.here, onto):
            roped = has_a_rope(self.game.world.members(self.group))
            rolled = self.turn.rules.runs("checks")
            if crossing.is_deadly and rolled and not (self.dares or roped):
                raise Halt("brink")
            seconds = cross(self.turn, self.group, crossing)
            if not self.group.members:
                raise Halt("trouble")
        else:
            raise Halt("deep_water" if terrain and terrain.water == "swim" else "blocked")
        # Consent covers one entry into deep water, so the player is asked again about the next.
        self.may_dive &= not (terrain and terrain.water == "swim")
        self.steps += 1
        self.trail.append(onto)
        footsteps(self.turn, self.group)
        pass_time(self.turn, seconds * SECOND)
        self.take_stock()

    def _stride(self, onto: Cell, *, known: bool) -> float:
        """Move the file on, and return the seconds that it takes at the pace of its slowest."""
        turn, members = self.turn, self.game.world.members(self.group)
        costs = [(self._metres_for(one, onto), one) for one in turn.able(self.group)]
        plain = max(metres * self.rules.slowness(one) for metres, one in costs)
        seconds = plain / self.game.level(self.leader.level).spec.cell_size * PLAIN_STEP
        # Checks come as often by distance as they would in a fight.
        if self._metres >= rule("movement", "round"):
            self._metres = 0
            for member in members:
                member.effort.balanced = False
        self._metres += max(metres for metres, _ in costs)
        file, lost = dict.fromkeys([onto, *(member.cell for member in members)]), 0
        for member, cell in zip(members, [*file, *[self.here] * len(members)], strict=False):
            failures = failures_to_leave(turn, member)
            member.cell = cell
            take_hold(turn, member)
            lost = max(lost, failures + (not keeps_its_feet(turn, member)))
        return seconds / (rule("movement", "explored") if known else 1) + lost * PLAIN_STEP

    def _metres_for(self, walker: Creature, onto: Cell) -> float:
        going = Going(self.game, walker)
        step = going.footing.step_onto(self.here, onto)
        if step is None:
            # Whoever does not fit, or cannot swim, is got through somehow by the others.
            return rule("squeezing", "cost") * going.footing.cell_size
        # A gust that bars the way lasts a round, so a walker just waits for it to drop.
        metres, _ = going.price(self.here, step) or (2 * step.cost, True)
        return metres

    def spend(self, seconds: float, *, heedless: bool = False, wary: bool = False) -> None:
        """Let time pass, and halt if something interrupts the group.

        Long work is `heedless`, and little but monsters will stop it. Work that can easily be left
        is `wary`, and is dropped as soon as a deadly place wounds anyone.
        """
        if seconds > PLAIN_STEP:
            bring_tail_clear(self.game, self.group)
        pass_time(self.turn, seconds * SECOND, wary=wary)
        if heedless:
            self.turn.interrupted.discard(self.group.id)
        self.stop_if_interrupted()

    def take_stock(self) -> None:
        run_procedures(self.turn, self.group)
        self.stop_if_interrupted()

    def stop_if_interrupted(self) -> None:
        turn = self.turn
        if (
            turn.part(TimePassing).alarm
            or self.group.id in turn.interrupted
            or not turn.able(self.group)
        ):
            raise Halt("trouble")

    def open_door(self, side: Side, *, onward: bool = False) -> None:
        """Open the door on this side of the leader, if there is a closed one."""
        door = self.game.level(self.leader.level).door(edge_key(self.here, side))
        if door is None or not self.chart.door(self.here, side) or not door.closed:
            return
        if listen_at(self.turn, self.group, self.here, side):
            raise Halt("trouble")
        self.ask_first(side, "open", onward=onward)
        opened = try_handle(self.turn, self.group, door)
        self.spend(door.kind.seconds)
        if not opened:
            raise Halt("shut")
        self.take_stock()

    def ask_first(self, side: Side, action: commands.DoorAction, *, onward: bool = False) -> None:
        """Halt at a door with a noise behind it, unless the party has agreed to open it."""
        turn, key, look = self.turn, edge_key(self.here, side), self.chart.door(self.here, side)
        if key not in self.chart.notes.noisy or look is None:
            return
        if not turn.part(DoorConsent).agreed:
            which = f"{cell_name(self.here)} {side}"
            command = commands.UseDoor(user=turn.user, action=action, which=which, onward=onward)
            turn.part(DoorConsent).question = (
                command,
                events.Motion(kind="door", what=f"{action} the {side} {look.kind}"),
            )
            raise Halt("trouble")
        self.chart.notes.noisy.remove(key)

    def follow(self, path: Sequence[Cell] | None) -> None:
        if path is None:
            raise Halt("blocked")
        for last, cell in zip((self.here, *path), path, strict=False):
            if self.here != last:
                # A creature stood where the leader was to land, so they rejoin the path.
                for detour in (route(self.chart, self.here, cell) or ())[:-1]:
                    self.step(detour)
            self.step(cell)

    def walk_to(self, cell: Cell) -> None:
        self.follow(route(self.chart, self.here, cell))

    def straight(self, bearing: Bearing, steps: int | None) -> None:
        """Walk in a line: so many steps, or else until there is something to decide."""
        area = area_of(self.chart, self.here)
        for taken in range(steps or _LONGEST_WANDER):
            onto = beside(self.here, bearing)
            side = side_towards(self.here, onto)
            door = self.chart.door(self.here, side) if side else None
            if taken and not steps and door and door.position == "closed":
                raise Halt("door")
            self.step(onto)
            if not steps and (reason := self._worth_a_pause(area)):
                raise Halt(reason)
        self.reason = "arrived" if steps else "far"

    def _worth_a_pause(self, area: str) -> StopReason | None:
        if area_of(self.chart, self.here) not in ("", area):
            return "room"
        if stairs_lead_on(self.chart, self.here):
            return "stairs"
        ways = list(ways_from(self.chart, self.here))
        return "fork" if is_narrow(self.chart, self.here) and len(ways) > 2 else None

    def go_through(self, way: Way, approach: Sequence[Cell] = (), *, fresh: bool = True) -> None:
        """Take a way, and keep going for as long as there is only one thing to do.

        A `fresh` way is taken to explore. Any other leads back, and ends at the first room or fork.
        """
        onward = Onward(self.game, self.group) if fresh else None
        self.follow(approach)
        self.walk_to(way.cell)
        self._wander(Leg([way.beyond], way.side), onward)

    def _wander(self, leg: Leg, onward: Onward | None) -> None:
        start, rooms = self.steps, len(self.chart.notes.rooms)
        while self.steps - start < _LONGEST_WALK:
            area = area_of(self.chart, self.here)
            for cell in leg.path:
                self.step(cell)
                if len(self.chart.notes.rooms) > rooms:
                    raise Halt("room")
            came_in = area_of(self.chart, self.here) not in ("", area)
            after = self._next_leg(leg.heading, self.steps - start, onward)
            if not isinstance(after, Leg):
                raise Halt("room" if came_in else after)
            leg = after
        raise Halt("far")

    def _next_leg(self, heading: Side, steps: int, onward: Onward | None) -> Leg | StopReason:
        chart, here = self.chart, self.here
        if not is_narrow(chart, here):
            return onward.choose(heading, steps) if onward else "open_ground"
        if stairs_lead_on(chart, here):
            return "stairs"
        ahead = [way for way in ways_from(chart, here) if way.side != OPPOSITE[heading]]
        ways = [way for way in ahead if is_worth_taking(chart, way)]
        # A dead end is where a secret door would be, so the party is left to search or turn back.
        if not ways:
            return "dead_end"
        if len(ways) > 1:
            return onward.choose(heading, steps) if onward else "fork"
        way = ways[0]
        at_a_door = trace(chart, way) == ("door", way)
        # The player who chose a passage has seen its first few steps, and any danger in them.
        risky = steps > _IN_PLAIN_VIEW and way.beyond in chart.dangers
        if onward and (at_a_door or risky or cell_key(here) in chart.notes.piles):
            return onward.by(way)
        return "door" if at_a_door and steps > _IN_PLAIN_VIEW else Leg([way.beyond], way.side)

    def leave_dead_end(self, *, fresh: bool = False) -> None:
        """After an arrival, walk on if there is only one way to go."""
        if area_of(self.chart, self.here):
            self._leave_room(fresh=fresh)
        ways = list(ways_from(self.chart, self.here))
        if is_narrow(self.chart, self.here) and len(ways) == 1 and is_clear(self.chart, *ways[0]):
            self.go_through(ways[0], fresh=fresh)

    def _leave_room(self, *, fresh: bool) -> None:
        if fresh and not self._rooms_told():
            onward = Onward(self.game, self.group)
            if isinstance(leg := onward.choose("north", 0), Leg):
                self._wander(leg, onward)
        raise Halt("room")

    def _rooms_told(self) -> list[str]:
        told = (record.event for record in self.turn.records[self._first_record :])
        return [event.room for event in told if isinstance(event, events.RoomEntered)]

    def _finish(self) -> None:
        turn, group = self.turn, self.group
        if group.members and not self.leader.in_town:
            self._gather()
        for member in self.game.world.members(group):
            member.effort.balanced = False
        if group.members and not self._stay_apart:
            group = regroup(turn, group)
        carried_off = self.group.id in turn.part(Landings).groups
        turn.new_scene(group.id, [] if carried_off else self.trail[-_LONGEST_WANDER:])

    def _gather(self) -> None:
        turn, group = self.turn, self.group
        if self.reason == "room" and not trapped_in(self.game.world.members(group)):
            form_up(self.game, group)
        if not is_swimming(self.game, self.leader):
            self._land_stragglers()
        make_room(self.game, group)
        if self.here != self.trail[-1] and group.id not in turn.part(Landings).groups:
            self.trail += route(self.chart, self.trail[-1], self.here) or []
        for member in self.game.world.members(group):
            settle_in_place(self.game, member)
        run_procedures(turn, group)
        if group.members:
            self._report()

    def _land_stragglers(self) -> None:
        for member in self.game.world.members(self.group):
            if is_swimming(self.game, member):
                failures_to_leave(self.turn, member)
                stand_near(self.game, member, Place(level=member.level, cell=self.here))

    def _report(self) -> None:
        room = self.chart.room(self.here)
        if self.reason != "room" or room is None:
            stopped = events.Stopped(reason=self.reason, steps=self.steps, cell=self.here)
            self.turn.show(stopped, self.group)
            return
        if room.name not in self._rooms_told():
            self.turn.show(events.RoomEntered(room=room.name, text="", first=False), self.group)
