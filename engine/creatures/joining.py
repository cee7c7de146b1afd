"""Joining and leaving a game."""

from engine import commands, events
from engine.creatures.harm import wake_refreshed
from engine.creatures.making import character_for
from engine.creatures.roster import withdraw
from engine.dungeon.kinds import Place
from engine.explore.march import March
from engine.explore.placing import arrive, fall_in, stand_near
from engine.explore.procedures import run_procedures
from engine.explore.stairs import note_way_out
from engine.refusals import Refusal
from engine.state.creature import Creature
from engine.state.world import Group
from engine.turns.clock import schedule, time_until
from engine.turns.turn import Turn, handles

MAX_PLAYERS = 8


@handles(commands.Join)
def join(turn: Turn, command: commands.Join) -> None:
    world, seats = turn.world, turn.game.table.seats
    if playing := turn.game.character_of(turn.user):
        raise Refusal("already_joined", name=playing.name)
    if len(world.party()) >= MAX_PLAYERS:
        raise Refusal("party_full", limit=MAX_PLAYERS)
    character, returning = character_for(turn, command)
    world.benched.pop(character.id, None)
    world.creatures[character.id] = character
    seats[turn.user] = character.id
    for due in character.paused:
        schedule(world, due.at, due.kind, due.subject, due.detail)
    character.paused = []
    if not returning and time_until(world, "fatigue", character.id) is None:
        wake_refreshed(turn, character)
    turn.announce(
        events.Joined(
            name=character.name,
            character_class=character.character_class,
            ancestry=character.ancestry,
            returning=returning,
        )
    )
    if party := world.main_group():
        _join_party(turn, character, party)
    else:
        _start_party(turn, character)


def _join_party(turn: Turn, character: Creature, party: Group) -> None:
    last = turn.world.members(party)[-1]
    party.members.append(character.id)
    character.in_town, character.level, character.cell = last.in_town, last.level, last.cell
    fall_in(turn.world, party)
    if not character.in_town:
        stand_near(turn.game, character, Place(level=last.level, cell=last.cell))
        run_procedures(turn, party)
    # The same scene goes on, so a newcomer never kills the button that someone is about to tap.
    turn.redraw(party.id)


def _start_party(turn: Turn, character: Creature) -> None:
    game, world = turn.game, turn.world
    first = not world.levels_entered
    party = Group(id=world.next_number("group"), members=[character.id])
    world.groups.append(party)
    character.in_town = False
    arrive(game, party, world.rally)
    if first:
        note_way_out(game, world.rally)
    with March(turn, party) as march:
        march.take_stock()
        if first:
            march.leave_dead_end()


@handles(commands.Leave)
def leave(turn: Turn, command: commands.Leave) -> None:
    character = turn.actor()
    withdraw(turn, character)
    turn.world.benched[character.id] = character
    turn.announce(events.Left(name=character.name))
