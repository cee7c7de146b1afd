"""The engine's front door: a game and a command in, an outcome or a refusal out."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.base.grid import cell_key
from engine.base.refusals import Refusal
from engine.content.problems import Report
from engine.content.stacking import stack
from engine.dispatch import DISPATCH
from engine.game import Game
from engine.mechanics.creatures.placing import Landings, regroup
from engine.mechanics.discovery.secrets import give_clue
from engine.mechanics.exploring.march import DoorConsent
from engine.mechanics.exploring.procedures import run_procedures
from engine.mechanics.fights.rounds import GmInvolvement, conduct, fall
from engine.mechanics.fights.upkeep import note_what_is_left
from engine.mechanics.gm.checks import keep_rolls
from engine.mechanics.gm.edicts import shown_by_difference
from engine.mechanics.gm.fog import change_hands, refit_scenes
from engine.mechanics.monsters.noise import Noises
from engine.mechanics.party.joining import bring_heirs
from engine.mechanics.presence import name_of, note_activity, note_roused
from engine.mechanics.story.script import follow_script
from engine.mechanics.table.deadlines import restart_timers, set_deadline
from engine.mechanics.table.mending import mend
from engine.mechanics.table.roll_deadlines import set_roll_deadlines
from engine.mechanics.table.tally import keep_tally
from engine.mechanics.table.undoing import note_step, require_undoable
from engine.mechanics.table.voting import needs_no_vote, raise_question, review, stepping_alone
from engine.mechanics.turn import Turn
from engine.model import commands
from engine.model.commands import Aside, Command, Done, Extend, Import, Leave, Reopen, Undo
from engine.model.dungeon.spec import Adventure
from engine.model.edicts import Rewind
from engine.model.events import Deepened, Left, Record, Rewound, Said, Shown, Undone
from engine.model.events.table import SettingsChanged
from engine.model.state.body import is_able
from engine.model.state.table import LOBBY, Scene, Table
from engine.model.state.world import World
from engine.queries.actions.duties import referred
from engine.queries.routes.exits import find_exits
from engine.queries.table.acting import group_for
from engine.queries.table.reminders import Ping, next_due, send_due
from engine.views.scene import SceneView, scene_view

# A slide may land on another. An endless chain of them is left hanging after this many.
_MOST_LANDINGS = 5
_SOUNDS_MARKED = 3
# What a party may not do while it is stopped for the GM.
_HELD_BACK = (
    commands.Step, commands.Cast, commands.UseItem, commands.Maneuver, commands.Tend, commands.Aid,
    commands.BestMove,
)  # fmt: skip


@dataclass(frozen=True)
class Outcome:
    records: list[Record]
    cards: list[int]  # the groups whose scene should be shown again, in order
    pings: list[Ping]
    due: float | None  # when the game next needs a `Tick`
    step: bool  # the world has moved on, so this is something that an undo could take back


def new_game(
    adventure: Adventure,
    *,
    host: int,
    seed: str,
    seed_chosen: bool = False,
    prepared: Mapping[str, bytes] | None = None,
) -> Game:
    """A game that is ready for its `Open` command. `prepared` is a save of one not yet played."""
    table = Table(host=host, seed=seed, seed_chosen=seed_chosen)
    if not prepared:
        return Game(adventure, table, World(rally=adventure.start))
    game = Game.load(adventure, prepared)
    table.npcs, table.bestiary = game.table.npcs, game.table.bestiary
    table.settings, game.table = game.table.settings, table
    table.from_a_setup = True
    # A party that was waiting to come in belongs to the game in which the setup was made.
    game.world.benched, game.world.heirs = {}, {}
    return game


def rematch(lost: Game, seed: str, prepared: Mapping[str, bytes]) -> Game:
    """Make a lost game anew. Its host and bans stay, so that nobody gains a right by asking."""
    old = lost.table
    game = new_game(lost.adventure, host=old.host, seed=seed, prepared=prepared)
    table = game.table
    if not prepared or table.settings.rules == old.settings.rules:
        table.settings = old.settings
    table.borrowed, table.spliced = list(old.borrowed), old.spliced
    table.npcs, table.bestiary = list(old.npcs), list(old.bestiary)
    table.barred, table.barred_unnamed = list(old.barred), list(old.barred_unnamed)
    return game


def play(game: Game, command: Command, scene: int | None = None) -> Outcome:
    """Apply a command, or raise `Refusal` with the game untouched.

    `scene` is given for a command that answers a card, and must be the player's current one.
    """
    if game.table.ended and not isinstance(command, Reopen | Import):
        raise Refusal("ended")
    turn = Turn(game, command.user, DISPATCH, command.at)
    if scene is not None and not (command.user in game.world.heirs and isinstance(command, Done)):
        _require_scene(turn, scene)
    learnt, asked, scenes = game.cells_learnt(), game.table.proposals, game.table.scene_count
    helpless = [one for one in game.world.players() if not is_able(one)]
    had_a_gm = bool(game.table.gms)
    _submit(turn, command)
    note_what_is_left(turn)
    if bool(game.table.gms) != had_a_gm:
        change_hands(turn)
    note_activity(turn, command)
    if game.table.paused_by_fault and command.user:
        restart_timers(turn)
    _follow_through(turn, forgiving=isinstance(command, Leave))
    note_roused(turn, helpless)
    keep_tally(turn)
    proposed = game.table.proposals > asked and game.table.scene_count == scenes
    step = turn.moved_on or not (isinstance(command, Aside) or proposed)
    if step:
        note_step(turn, command, learnt=game.cells_learnt() > learnt)
    return _outcome(turn, step=step)


def _submit(turn: Turn, command: Command) -> None:
    """Hand a command to its handler, unless it must wait for the GM or for a vote."""
    command = referred(turn.game, command)
    if turn.world.holds and isinstance(command, _HELD_BACK):
        raise Refusal("waits_for_gm")
    if not isinstance(command, commands.Step | commands.Cast | commands.UseItem):
        turn.run(command)
    elif needs_no_vote(turn, command):
        with stepping_alone(turn, command):
            turn.run(command)


def undo(
    game: Game, command: Undo | Rewind, other: Mapping[str, bytes], *, shown: bool = False
) -> Outcome:
    """Go back, or forward again, to the game whose parts are given.

    `shown` says that the table has been told of something that this takes back.
    """
    if isinstance(command, Undo):
        require_undoable(game, command.user)
    before, party = _sights(game), {one.player: one.name for one in game.world.players()}
    scenes, count, settings = game.table.scenes, game.table.scene_count, game.table.settings
    game.rewind(other)
    mend(game)
    refit_scenes(game)
    table, turn = game.table, Turn(game, command.user, DISPATCH, command.at)
    table.undoable = None
    unseen = not shown and table.settings == settings
    if isinstance(command, Rewind) and unseen and _sights(game) == before:
        # Only secrets have changed, so the players' cards stand and they are told nothing.
        table.scenes, table.scene_count = scenes, count
        return _outcome(turn, step=False)
    # A player's undo keeps its round's deadline, or it would be a way to put that off for ever.
    table.wait, table.proposal = table.wait if isinstance(command, Undo) else None, None
    table.resting, table.streak = False, (0, 0)
    if isinstance(command, Rewind):
        table.roll_waits, table.rolls_in = {}, []
    if isinstance(command, Undo):
        turn.announce(Undone(name=name_of(turn, command.user)))
    else:
        turn.announce(
            Rewound(steps=command.steps, redone=command.redo, checkpoint=command.checkpoint)
        )
    if table.settings != settings:
        turn.announce(SettingsChanged(settings=table.settings))
    for name in (name for user, name in party.items() if not game.character_of(user)):
        turn.announce(Left(name=name))
    turn.redraw_all()
    return _outcome(turn, step=False)


def extend(game: Game, command: Extend, bottom: Adventure, report: Report) -> Outcome:
    """Add levels under the deepest. If they do not fit, `BadFile` is raised and nothing changes."""
    turn, old = Turn(game, command.user, DISPATCH, command.at), game.adventure
    adventure = stack(old, bottom, report)
    with shown_by_difference(turn):
        game.adopt(adventure)
        game.world.goal_reached &= adventure.goal == old.goal
        for ref in game.world.levels_entered:
            _reopen_stairs(game, ref)
    if not game.table.gms or adventure.goal != old.goal:
        goal = adventure.goal.text if adventure.goal and adventure.goal != old.goal else ""
        turn.announce(Deepened(goal=goal))
        for group_id in list(game.table.scenes):
            turn.new_scene(group_id)
    game.table.undoable = None
    _follow_through(turn, forgiving=False)
    return _outcome(turn, step=False)


def _reopen_stairs(game: Game, ref: str) -> None:
    """Forget that stairs led nowhere if they now lead on, or the party would never try them."""
    chart = game.chart(ref)
    for way in game.spec(ref).transitions:
        if way.to and chart.notes.stairs.get(cell_key(way.cell), way.to) is None:
            del chart.notes.stairs[cell_key(way.cell)]
            chart.derived.clear()


def _sights(game: Game) -> list[SceneView]:
    views = (scene_view(game, group) for group in game.world.groups)
    return [view.model_copy(update={"number": 0, "ballot": None}) for view in views]


def _require_scene(turn: Turn, scene: int) -> None:
    game = turn.game
    group = game.world.group_of(turn.actor().id)
    if game.table.scenes[group.id].number != scene:
        others = {other.number for other in game.table.scenes.values()}
        raise Refusal("stale", other_group=scene in others)


def _follow_through(turn: Turn, *, forgiving: bool) -> None:
    """Settle votes, fights and scenes. Any command can settle a vote, as when a voter leaves."""
    review(turn)
    keep_rolls(turn)
    _play_on(turn, forgiving=forgiving)
    keep_rolls(turn)
    review(turn)
    _update_scenes(turn)
    if turn.part(DoorConsent).question:
        raise_question(turn)
        _play_on(turn, forgiving=forgiving)
        keep_rolls(turn)
        _update_scenes(turn)


def _outcome(turn: Turn, *, step: bool) -> Outcome:
    game, before = turn.game, turn.game.table.wait
    set_deadline(turn)
    set_roll_deadlines(turn)
    if game.table.wait is not before:
        turn.redraw_all()
    if game.table.preparing:
        # Events from the GM's preparation are hidden, or a recap would tell of them later.
        turn.records = [record.model_copy(update={"witnesses": ()}) for record in turn.records]
    pings = send_due(game, turn.now) if game.table.paused is None else []
    return Outcome(turn.records, _cards(turn), pings, next_due(game, turn.now), step)


def _play_on(turn: Turn, *, forgiving: bool) -> None:
    """Play all that follows from a command without anyone being asked."""
    world, table = turn.world, turn.game.table
    for _ in range(_MOST_LANDINGS):
        if table.ended:
            return
        follow_script(turn)
        _settle_landings(turn)
        conduct(turn, forgiving=forgiving)
        follow_script(turn)
        if world.heirs and not (world.fight or table.ended or world.holds or table.preparing):
            if world.party() or forgiving or turn.part(GmInvolvement).forgiven:
                bring_heirs(turn)
            else:
                fall(turn)
        elif not turn.part(Landings).groups:
            return


def _settle_landings(turn: Turn) -> None:
    landed, turn.part(Landings).groups = turn.part(Landings).groups, []
    for group_id in dict.fromkeys(landed):
        if group := turn.world.group(group_id):
            run_procedures(turn, group)
            if group.members:
                turn.new_scene(regroup(turn, group).id)


def _update_scenes(turn: Turn) -> None:
    game, table = turn.game, turn.game.table
    living = [group.id for group in game.world.groups] or [LOBBY]
    table.scenes = {key: scene for key, scene in table.scenes.items() if key in living}
    for group_id in living:
        if group_id in turn.trails or group_id not in table.scenes:
            table.scenes[group_id] = _new_scene(turn, group_id)
            turn.redraw(group_id)
        scene = table.scenes[group_id]
        scene.sounds = [*scene.sounds, *turn.part(Noises).marks.get(group_id, ())][-_SOUNDS_MARKED:]
    turn.trails.clear()
    turn.part(Noises).marks.clear()


def _cards(turn: Turn) -> list[int]:
    """The groups whose cards have changed, with the acting player's last."""
    own = group_for(turn.game, turn.user)
    own_id = own.id if own else LOBBY
    cards = sorted(set(turn.touched).intersection(turn.game.table.scenes))
    told = any(r.witnesses is None and not isinstance(r.event, Said | Shown) for r in turn.records)
    if turn.game.table.preparing:
        return []
    return sorted(cards, key=lambda key: key == own_id) or ([own_id] if told else [])


def _new_scene(turn: Turn, group_id: int) -> Scene:
    game, group = turn.game, turn.world.group(group_id)
    exits = []
    if (
        group
        and not game.table.ended
        and (not game.world.fight or turn.world.leader(group).in_town)
    ):
        exits = find_exits(game, group)
        if not any(way.fresh and not way.risks_a_fall for way in exits) and give_clue(turn, group):
            exits = find_exits(game, group)
    game.table.scene_count += 1
    return Scene(number=game.table.scene_count, exits=exits, trail=turn.trails.get(group_id, []))
