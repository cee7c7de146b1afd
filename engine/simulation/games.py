"""Whole games between automatic players."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count, cycle, islice
from typing import Literal

from engine.base.refusals import Refusal
from engine.catalog.orders import COMPANION_ORDERS
from engine.game import Game
from engine.model import commands, events
from engine.model.dungeon.spec import Adventure
from engine.model.state.body import is_able
from engine.model.state.world import Group
from engine.play import new_game, play
from engine.policy.exploring import Explorer
from engine.policy.fighting import fight_commands
from engine.queries.actions.fighting import Tactics
from engine.queries.table.acting import group_for, own_character
from engine.queries.table.deeds import Deeds, Ledger
from engine.queries.table.real_time import DAY
from engine.queries.table.reminders import next_due
from engine.views.monsters import monsters_seen
from engine.views.scene import Member, SceneView, member_view, scene_view
from engine.views.sheet import sheet
from engine.views.vitals import vitals
from engine.views.waiting import ballot

Result = Literal["won", "lost", "stalled"]
# A game that goes this many decisions without anything new being found or seen has stalled.
_PATIENCE = 400
# Decisions in a fight with no foe in view, after which the party stops waiting to be hit.
_BLIND = 12
_NEWS = (events.RoomEntered, events.LevelEntered, events.Found)


@dataclass
class Report:
    result: Result = "stalled"
    decisions: int = 0
    days: int = 0
    rounds: list[int] = field(default_factory=list)  # of each fight
    deaths: int = 0
    line_up: tuple[str, ...] = ()  # classes
    deeds: Deeds = field(default_factory=Counter)


def simulate(
    adventure: Adventure, seed: str, players: int = 4, rules: str | None = None, level: int = 1
) -> Report:
    """Play a game at a pace of a day. Each player visits daily, and does all that they can."""
    game = new_game(adventure, host=1, seed=seed)
    play(game, commands.Open(user=1, pace=DAY, rules=rules, level=level))
    first = game.dice_once("line-up", "").die(len(game.catalog.callings))
    line_up = tuple(islice(cycle(game.catalog.callings), first, first + players))
    for user, calling in enumerate(line_up, 1):
        play(game, commands.Join(user=user, display_name=f"P{user}", character_class=calling))
    table = AutoTable(game)
    table.report.line_up = line_up
    for visit in count():
        table.wait_until(visit * DAY / players)
        table.report.days = visit // players + 1
        table.idle += 1
        while not game.table.ended and table.idle < _PATIENCE and table.act(visit % players + 1):
            pass
        if game.table.ended or table.idle >= _PATIENCE:
            break
    return table.report


class AutoTable:
    """Automatic players in every seat."""

    def __init__(self, game: Game) -> None:
        self._ledger = Ledger()
        self.game, self.report, self.idle = game, Report(deeds=self._ledger.deeds), 0
        self._explorer = Explorer(partial(sheet, game))
        self._fled, self._blind = False, 0
        self._charted: dict[str, int] = {}
        self._now, self._due = 0.0, next_due(game, 0)
        self.records: list[events.Record] = []  # of the last command

    def wait_until(self, moment: float) -> None:
        # A player who comes on the stroke of the deadline is in time.
        while self._due is not None and self._due < moment:
            self._now = self._due
            self._play(commands.Tick(user=0))
        self._now = moment

    def act(self, user: int) -> bool:
        for command in self._choices(user):
            try:
                self._play(command)
            except Refusal:
                continue
            self.report.decisions += 1
            self.idle += 1
            self._note_new_ground()
            return True
        return False

    def _note_new_ground(self) -> None:
        """Count newly charted cells as progress, since a maze's rooms may be very far apart."""
        for ref in {member.level for member in self.game.world.party()}:
            changes = self.game.chart(ref).changes
            if changes > self._charted.get(ref, 0):
                self._charted[ref], self.idle = changes, 0

    def _play(self, command: commands.Command) -> None:
        party = self.game.world.party()
        outcome = play(self.game, command.model_copy(update={"at": self._now}))
        self._due, self.records = outcome.due, outcome.records
        told = [record.event for record in outcome.records]
        for event in told:
            self._note(event)
        party += self.game.world.party()
        self._ledger.read(told, {member.name: member.sheet.character_class for member in party})

    def _choices(self, user: int) -> Iterator[commands.Command]:
        game = self.game
        character, group = game.character_of(user), group_for(game, user)
        if character is None or group is None:
            return
        # A whole scene is too dear to make for someone who only has to vote, fight or wait.
        if ballot(game):
            yield commands.Vote(user=user, agree=True)
        elif not game.world.fight:
            view = scene_view(game, group, pictured=False)
            if self._has_seen_it_all(view):
                yield commands.End(user=user)
            yield from self._explorer.choices(user, view, vitals(game, group))
        elif _has_a_move(member_view(game, character)):
            yield from self._fight(user, group)
        elif game.world.fight.watched and not is_able(character):
            yield commands.Done(user=user)

    def _fight(self, user: int, group: Group) -> Iterator[commands.Command]:
        if not self._fled and _is_hopeless(self.game, group):
            self._fled = True
            yield commands.Flee(user=user, bait="food")
            yield commands.Flee(user=user)
        tactics = Tactics(self.game, own_character(self.game, user))
        self._blind = 0 if tactics.foes else self._blind + 1
        if self._blind > _BLIND:
            self._blind = 0
            yield commands.Flee(user=user)
        yield from fight_commands(user, tactics, COMPANION_ORDERS)

    def _has_seen_it_all(self, view: SceneView) -> bool:
        """Whether a map with no goal is fully explored, which is the only way to win it."""
        more = any(way.fresh or way.fast for way in view.exits)
        return self.game.adventure.goal is None and not more

    def _note(self, event: events.Event) -> None:
        if isinstance(event, _NEWS) and getattr(event, "first", True):
            self.idle = 0
        elif isinstance(event, events.FightEnded):
            if event.resumed and self.report.rounds:
                self.report.rounds.pop()
            self.report.rounds.append(event.rounds)
            self._fled = False
        elif isinstance(event, events.Died):
            self.report.deaths += 1
        elif isinstance(event, events.Ended):
            self.report.result = "lost" if event.defeated else "won"


def _has_a_move(own: Member) -> bool:
    """Whether a player can act. One who was marked as away comes back by acting."""
    return own.awaited or (own.away and not own.acted and own.health[0] > 0)


def _is_hopeless(game: Game, group: Group) -> bool:
    party = vitals(game, group)
    left, full = (sum(one.health[i] for one in party) for i in (0, 1))
    seen = monsters_seen(game, game.world.members(group)) if left / full < 0.3 else ()
    return any(monster.foe and monster.health in ("unhurt", "hurt") for monster in seen)
