"""After every step: who has noticed whom, and what comes of it."""

from dataclasses import dataclass, field

from engine.base.grid import Cell
from engine.base.keyed_dice import in_six
from engine.base.refusals import Refusal
from engine.catalog.tables import rule
from engine.mechanics.clock import TimePassing
from engine.mechanics.creatures.bands import earn
from engine.mechanics.monsters.first_sight import (
    break_cover,
    introduce,
    lure,
    mark_crowd,
    tell_of_lair,
)
from engine.mechanics.monsters.reactions import join_battle, roll_reaction, take_stance
from engine.mechanics.monsters.stocking import stock_near
from engine.mechanics.monsters.waking import go_and_look
from engine.mechanics.monsters.wandering import keep_watch
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.bands import Band
from engine.model.state.body import is_down
from engine.model.state.chart import KnownFeature
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.monsters.threats import guards_of, unfriendly_in_view
from engine.queries.senses.perception import lighting, seen_by
from engine.queries.senses.shadows import SIGHT_RANGE
from engine.queries.senses.visibility import (
    any_in,
    in_line,
    lines_from,
    monsters_in_view,
    perceived,
    watches,
)
from engine.queries.space import gap


@dataclass
class Meetings:
    """What the checks for meetings remember during one command."""

    party_is_arriving: bool = False  # the first character has come in, and the others have not
    bands_checked: set[str] = field(default_factory=set)  # they have had their roll to notice


def stock_rooms(turn: Turn, group: Group) -> None:
    members = turn.world.members(group)
    keep_watch(turn, members[0].level)
    stock_near(turn, members[0].level, [member.cell for member in members])


def meet(turn: Turn, group: Group) -> None:
    world, leader = turn.world, turn.world.leader(group)
    clear = None
    for band in list(world.bands.values()):
        first = world.creatures[band.members[0]]
        if first.level == leader.level and (band.fighting or gap(first, leader) <= 2 * SIGHT_RANGE):
            # Skip the bands that have no clear line to the group, which is nearly all of them.
            clear = clear or lines_from(turn.game, world.members(group))
            if band.noticed or any_in(clear, world.monsters(band)):
                _Meeting(turn, group, band).unfold()
                clear = None
    mark_crowd(turn, leader.level, monsters_in_view(turn.game, world.party_on(leader.level)))


class _Meeting:
    """The check between one group and one band: who notices whom, and whether they fight."""

    def __init__(self, turn: Turn, group: Group, band: Band) -> None:
        self.rules = turn.rules
        self.turn, self.game, self.group, self.band = turn, turn.game, group, band
        self.party = turn.world.members(group)
        self.monsters = turn.world.monsters(band)
        self.standing = [member for member in self.party if not is_down(member)]

    def unfold(self) -> None:
        band, ambush = self.band, self._springs()
        seen = perceived(self.game, self.party, self.monsters)
        first = bool(seen) and not band.known
        # One that has just lost interest takes it up again only if the party comes back to it.
        busy = band.busy_until > self.turn.world.clock and (
            self.turn.world.fight is not None or self._nearest() > 1
        )
        idle = not (band.noticed or band.beaten or busy) and self.standing
        notices = bool(idle) and (ambush or self._notices(seen, first=first))
        band.noticed |= notices and bool(seen)
        if new := [monster for monster in seen if not monster.label]:
            self._introduce(new, first=first)
        if notices and seen:
            stance = band.stance or ("attacks" if ambush else roll_reaction(self.turn, band))
            take_stance(self.turn, self.group, band, seen, stance)
        elif notices:
            # It has seen them from the dark, and comes for a closer look.
            band.aware = True
            go_and_look(self.turn.world, band, self.standing[0].cell)
        if band.noticed and seen and self.standing and not (band.beaten or busy):
            fair = not self.turn.part(Meetings).party_is_arriving
            self._press(seen, surprise=first and notices and fair, ambush=ambush and fair)

    def _introduce(self, new: list[Creature], *, first: bool) -> None:
        band = self.band
        band.known = True
        # A stance is set briefly, so that a band that has just noticed is not called unaware.
        pinned, band.stance = band.stance, band.stance or "uncertain"
        introduce(self.turn, self.group, new, more=not first)
        band.stance = pinned
        if first:
            tell_of_lair(self.turn, self.group, new[0])
        self.turn.part(Meetings).bands_checked.add(band.id)
        self.turn.part(TimePassing).alarm |= first and self.turn.world.fight is None

    def _nearest(self) -> int:
        """The distance to the nearest character in a clear line who is not in a sanctuary."""
        level = self.game.level(self.party[0].level)
        exposed = [m for m in self.standing if not ((a := level.area(m.cell)) and a.sanctuary)]
        gaps = (
            gap(monster, member)
            for monster in self.monsters
            for member in exposed
            if gap(monster, member) <= SIGHT_RANGE and in_line(self.game, member, monster)
        )
        return min(gaps, default=SIGHT_RANGE + 1)

    def _springs(self) -> bool:
        """Reveal lurkers that are approached, spotted or provoked. Return whether they ambush."""
        lurkers = [monster for monster in self.monsters if monster.lurking and not monster.veiled]
        if not lurkers:
            return False
        reach = 1 if self.band.under else rule("meeting", "spring")
        ambush = self._nearest() <= reach and not self.band.noticed
        if ambush or self.band.noticed or self._spots(lurkers):
            for monster in lurkers:
                break_cover(self.turn, monster)
        return ambush

    def _spots(self, lurkers: list[Creature]) -> bool:
        """Give each character one secret roll to spot lurkers whose cells are in sight."""
        band, ref = self.band, lurkers[0].level
        cells = seen_by(self.rules, lighting(self.game, ref), self.party)
        if not (shown := [monster for monster in lurkers if monster.cell in cells]):
            return False
        for monster in shown:
            if self.rules.species(monster).disguise == "chest":
                self._bait(monster)
        fresh = [member for member in self.standing if f"spot:{member.id}" not in band.tried]
        band.tried += [f"spot:{member.id}" for member in fresh]
        chance = rule("meeting", "spot") - bool(band.under)
        for member in fresh:
            dice = self.game.dice_once(f"spot {band.id}", member.id)
            band.heard |= self.rules.notices(dice, member, "find_feature", chance)[1]
        return band.heard

    def _bait(self, monster: Creature) -> None:
        features = self.game.chart(monster.level).notes.features
        lair = self.game.level(self.party[0].level).spec.area_by_id.get(self.band.lair)
        inside = any(self.game.level(m.level).area(m.cell) is lair for m in self.party)
        if inside and lure(monster) not in features:
            features[lure(monster)] = KnownFeature(
                name="chest", kind="cache", cell=monster.cell, verb="", spent=False
            )
            self.turn.show(events.Noticed(what="chest", cell=monster.cell), self.group)

    def _watched(self) -> bool:
        eyes = (monster for monster in self.monsters if not monster.lurking)
        return any(watches(self.game, m, member) for m in eyes for member in self.standing)

    def _notices(self, seen: list[Creature], *, first: bool) -> bool:
        band, watched = self.band, self._watched()
        lit = any(member.light for member in self.party)
        if watched and (lit or band.aware or not seen):
            return True
        if first:
            dice = self.game.dice("surprise", band.id)
            return watched and not in_six(dice, rule("meeting", "surprise"))
        near = bool(seen) and self._nearest() <= rule("meeting", "near")
        return (watched or near) and not self._creeps()

    def _creeps(self) -> bool:
        """Whether the party sneaks by. Its least stealthy member rolls, at most once a command."""
        turn = self.turn
        if self.band.id in turn.part(Meetings).bands_checked or turn.world.clock == turn.began:
            return True
        turn.part(Meetings).bands_checked.add(self.band.id)
        worst = min(self.standing, key=lambda member: turn.rules.bonus(member, "sneak"))
        difficulty = rule("meeting", "notice") + max(one.sheet.rank for one in self.monsters)
        rolled = turn.rules.check(self.game.dice("stealth", worst.id), worst, "sneak", difficulty)
        turn.show(events.Tried.of(worst.name, "sneak", "", rolled), self.group)
        if rolled.passed:
            earn(turn, self.monsters, 0.5)
        return rolled.passed

    def _press(self, seen: list[Creature], *, surprise: bool, ambush: bool) -> None:
        """A band that knows of the party attacks it, or waits until it comes too close."""
        band, turn = self.band, self.turn
        if band.fighting:
            band.goal = min(self.standing, key=lambda member: gap(member, seen[0])).cell
            if turn.world.fight and self.group.id not in turn.world.fight.groups:
                join_battle(turn, self.group, band)
            return
        nearest = self._nearest()
        if band.stance == "uncertain" and nearest <= band.space:
            worse = roll_reaction(turn, band) in ("attacks", "hostile", "uncertain")
            take_stance(turn, self.group, band, seen, "attacks" if worse else "indifferent")
        elif band.stance == "hostile" and nearest <= max(band.space, 1):
            take_stance(turn, self.group, band, seen, "attacks")
        if band.stance == "attacks" and nearest <= SIGHT_RANGE:
            chance = rule("meeting", "ambush" if ambush else "surprise")
            dice = self.game.dice("surprised", band.id)
            surprised = surprise and not band.heard and in_six(dice, chance)
            join_battle(turn, self.group, band, surprised=surprised)


def resent_theft(turn: Turn, group: Group, cell: Cell) -> None:
    """Make a band attack if it sees its own lair being looted."""
    ref = turn.world.leader(group).level
    area = turn.game.level(ref).area(cell)
    band = turn.world.bands.get(f"{ref}:{area.id}") if area else None
    if band and band.noticed and band.stance != "attacks":
        owners = [one for one in guards_of(turn.game, group, [cell]) if one.band == band.id]
        if owners:
            take_stance(turn, group, band, owners, "attacks")
            join_battle(turn, group, band)


def require_peace(turn: Turn, group: Group) -> None:
    """Refuse long work while unfriendly monsters are in view."""
    if near := unfriendly_in_view(turn.game, group):
        raise Refusal("not_alone", name=near[0].name)
