"""Bringing a character into the game, and taking one out of it."""

from engine.base.refusals import Refusal
from engine.catalog.vocabulary import Place
from engine.mechanics.clock import schedule
from engine.mechanics.creatures.characters import character_for
from engine.mechanics.creatures.harm import wake_refreshed
from engine.mechanics.creatures.needs import start_needs
from engine.mechanics.creatures.own_characters import can_be_played, own_character_for
from engine.mechanics.creatures.placing import arrive, fall_in, stand_near
from engine.mechanics.creatures.roster import withdraw
from engine.mechanics.environs.daylight import start_the_sky
from engine.mechanics.exploring.march import March
from engine.mechanics.exploring.procedures import run_procedures
from engine.mechanics.exploring.stairs import note_way_out
from engine.mechanics.monsters.encounters import Meetings
from engine.mechanics.turn import Turn
from engine.mechanics.wilds.arrival import begin_trek, greet, take_in
from engine.model import commands, events
from engine.model.game_time import time_until
from engine.model.state.creature import Creature
from engine.model.state.table import Player
from engine.model.state.wilds import FIELD
from engine.model.state.world import Group, Heir

MAX_PLAYERS = 8


def bring_heirs(turn: Turn) -> None:
    """Bring in a new character for each waiting player. This is called between fights."""
    for user in list(turn.world.heirs):
        heir = turn.world.heirs.pop(user)
        try:
            take_seat(turn, heir.join, heir)
        except Refusal:
            # Someone took the chosen name meanwhile, or the rules no longer take the sheet.
            own = heir.join.own if can_be_played(turn, heir.join) else None
            take_seat(turn, heir.join.model_copy(update={"name": None, "own": own}), heir)


def take_seat(turn: Turn, command: commands.Join, heir: Heir | None = None) -> None:
    character, returning = (own_character_for if command.own else character_for)(turn, command)
    turn.game.table.seats[command.user] = character.id
    played = turn.game.table.players.setdefault(command.user, Player()).characters
    if character.id not in played:
        played.append(character.id)
    if heir:
        character.sheet.xp = max(character.sheet.xp, heir.xp)
        while turn.rules.can_advance(character):
            turn.rules.advance(character)
    companions = [member for member in turn.world.party() if not member.player]
    if companions and len(turn.world.party()) >= MAX_PLAYERS:
        bench(turn, companions[-1])
    enter(turn, character, turn.world.main_group(), returning=returning, heir=heir is not None)


def enter(
    turn: Turn,
    character: Creature,
    party: Group | None,
    *,
    returning: bool,
    heir: bool = False,
    quietly: bool = False,
) -> None:
    world = turn.world
    world.benched.pop(character.id, None)
    world.creatures[character.id] = character
    for due in character.paused:
        schedule(world, due.at, due.kind, due.subject, due.detail)
    character.paused = []

    if not returning and time_until(world, "fatigue", character.id) is None:
        wake_refreshed(turn, character)
    if not character.conditions:
        start_needs(turn.rules, world, character)
    joined = events.Joined(
        name=character.name,
        character_class=character.calling,
        ancestry=character.ancestry,
        returning=returning,
        companion=not character.player,
        heir=heir,
    )
    if not quietly:
        turn.announce(joined)
    if party:
        _join_party(turn, character, party)
    else:
        _start_party(turn, character)


def _join_party(turn: Turn, character: Creature, party: Group) -> None:
    last = turn.world.members(party)[-1]
    party.members.append(character.id)
    character.in_town, character.level, character.cell = last.in_town, last.level, last.cell
    character.on_the_road = last.on_the_road
    fall_in(turn.game, party)
    if not character.in_town:
        stand_near(turn.game, character, Place(level=last.level, cell=last.cell))
        run_procedures(turn, party)
    # The scene goes on, so that a newcomer does not make anyone's buttons go stale.
    turn.redraw(party.id)


def _start_party(turn: Turn, character: Creature) -> None:
    game, world = turn.game, turn.world
    first = turn.part(Meetings).party_is_arriving = not (world.levels_entered or world.trek)
    party = Group(id=world.next_number("group"), members=[character.id])
    world.groups.append(party)
    character.in_town = character.on_the_road = False
    character.level, character.cell = world.rally.level, world.rally.cell
    begin_trek(turn)
    character.in_town = bool(world.trek and not world.trek.inside and world.rally.level != FIELD)
    start_the_sky(turn)
    if character.in_town:
        take_in(turn, party)
        greet(turn, party)
        turn.new_scene(party.id)
        return
    arrive(game, party, world.rally)
    if first:
        note_way_out(game, world.rally)
    with March(turn, party) as march:
        march.take_stock()
        if first:
            march.leave_dead_end()


def bench(turn: Turn, character: Creature) -> None:
    withdraw(turn, character)
    turn.world.benched[character.id] = character
    turn.announce(events.Left(name=character.name))
