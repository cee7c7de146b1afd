"""Joining and leaving a game."""

from engine import commands, events
from engine.creatures.names import chosen_name, default_name, token_label
from engine.dungeon.grid import cell_key
from engine.dungeon.kinds import Place
from engine.explore.march import March
from engine.explore.placing import arrive, fall_in, stand_near
from engine.explore.procedures import run_procedures
from engine.refusals import Refusal
from engine.rules.tables import CharacterClass, ancestries, classes
from engine.senses.light import Senses
from engine.state.table import LOBBY
from engine.state.world import Creature, Group
from engine.text import matches
from engine.turns.turn import Turn, handles

MAX_PLAYERS = 8


@handles(commands.Join)
def join(turn: Turn, command: commands.Join) -> None:
    world, seats = turn.world, turn.game.table.seats
    if playing := turn.game.character_of(turn.user):
        raise Refusal("already_joined", name=playing.name)
    if len(world.party()) >= MAX_PLAYERS:
        raise Refusal("party_full", limit=MAX_PLAYERS)
    former = world.benched.get(seats.get(turn.user, ""))
    returning = former is not None and not (command.name or command.character_class)
    character = former if former and returning else _new_character(turn, command, former)
    if former:
        del world.benched[former.id]
    world.creatures[character.id] = character
    seats[turn.user] = character.id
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


def _new_character(turn: Turn, command: commands.Join, former: Creature | None) -> Creature:
    world = turn.world
    others = [c for c in (*world.party(), *world.benched.values()) if c is not former]
    names = [other.name for other in others]
    name = chosen_name(command.name, names) if command.name else None
    chosen = _choose_class(turn, command.character_class)
    name = name or default_name(command.display_name, chosen.name, names)
    ancestry = ancestries()[chosen.ancestry]
    return Creature(
        id=f"pc{world.next_number('character')}",
        name=name,
        label=token_label(name, chosen.name, [other.label for other in others]),
        character_class=chosen.id,
        ancestry=ancestry.id,
        senses=Senses(low_light=ancestry.low_light, darkvision=ancestry.darkvision),
        light=chosen.light,
        level=world.rally.level,
        cell=world.rally.cell,
    )


def _choose_class(turn: Turn, typed: str | None) -> CharacterClass:
    if typed:
        found = matches(typed, classes())
        if len(found) != 1:
            raise Refusal("no_such_class", typed=typed, options=list(classes()))
        return classes()[found[0]]
    present = [member.character_class for member in turn.world.party()]
    fewest = min(map(present.count, classes()))
    lacking = [option for option in classes().values() if present.count(option.id) == fewest]
    return turn.game.dice("ready-made").pick(lacking)


def _join_party(turn: Turn, character: Creature, party: Group) -> None:
    last = turn.world.members(party)[-1]
    party.members.append(character.id)
    stand_near(turn.game, character, Place(level=last.level, cell=last.cell))
    fall_in(turn.world, party)
    run_procedures(turn, party)
    # The same scene goes on, so a newcomer never kills the button that someone is about to tap.
    turn.redraw(party.id)


def _start_party(turn: Turn, character: Creature) -> None:
    game, world = turn.game, turn.world
    first = not world.levels_entered
    party = Group(id=world.next_number("group"), members=[character.id])
    world.groups.append(party)
    arrive(game, party, world.rally)
    way_in = game.level(character.level).spec.transition_by_cell.get(character.cell)
    if first and way_in and way_in.to is None:
        game.chart(character.level).notes.stairs[cell_key(character.cell)] = None
    with March(turn, party) as march:
        march.take_stock()
        if first:
            march.leave_dead_end()


@handles(commands.Leave)
def leave(turn: Turn, command: commands.Leave) -> None:
    world, character = turn.world, turn.actor()
    group = world.group_of(character.id)
    group.members.remove(character.id)
    world.benched[character.id] = world.creatures.pop(character.id)
    turn.announce(events.Left(name=character.name))
    if group.members:
        turn.redraw(group.id)
        return
    world.groups.remove(group)
    if party := world.main_group():
        turn.redraw(party.id)
    else:
        world.rally = Place(level=character.level, cell=character.cell)
        turn.new_scene(LOBBY)
