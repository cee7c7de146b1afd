"""Secret doors, traps and hidden features: noticing them, searching for them, and clues."""

from collections.abc import Iterable
from typing import Literal

from engine import events
from engine.dungeon.grid import Cell, cell_key
from engine.dungeon.level import Level
from engine.dungeon.spec import Secret
from engine.explore.routes import spread
from engine.rules.checks import chance_for, in_six
from engine.rules.modifiers import stat
from engine.rules.tables import rule
from engine.senses.chart import KnownTrap
from engine.senses.perception import lighting, look_around, seen_by
from engine.senses.sight import in_line_of_sight
from engine.state.world import Group
from engine.turns.turn import Turn

Effort = Literal["passing", "search", "thorough"]


def is_hidden(level: Level, secret: Secret) -> bool:
    if secret.kind == "secret":
        door = level.door(secret.key)
        return door is not None and door.hidden
    return secret.ref not in level.overlay.found


def hidden_in(level: Level, cells: Iterable[Cell]) -> dict[Secret, Cell]:
    """What is still hidden in these cells, and where each could be found from."""
    spots = level.spec.secrets_by_cell
    found: dict[Secret, Cell] = {}
    for cell in sorted(cell for cell in cells if cell in spots):
        for secret in spots[cell]:
            if is_hidden(level, secret):
                found.setdefault(secret, cell)
    return found


def notice_in_passing(turn: Turn, group: Group) -> None:
    level = turn.game.level(turn.world.leader(group).level)
    if level.spec.secrets_by_cell:
        near = (in_line_of_sight(level, member.cell, 1) for member in turn.world.members(group))
        look_for(turn, group, frozenset().union(*near), "passing")


def look_for(turn: Turn, group: Group, cells: Iterable[Cell], effort: Effort) -> bool:
    """Whether anything was found. A roll that fails leaves no trace that a player could see."""
    level = turn.game.level(turn.world.leader(group).level)
    hidden = hidden_in(level, cells)
    if not hidden:
        return False
    light, anything = lighting(turn.game, level.ref), False
    # Fingers can do a thorough search, but a glance needs light.
    eyes = [(member, seen_by(light, [member])) for member in turn.able(group)]
    for secret, cell in hidden.items():
        if secret.inside and secret.inside not in level.overlay.found:
            continue
        for member, seen in eyes:
            if effort == "thorough" or (
                cell in seen and _spots(turn, level, member.id, secret, effort)
            ):
                reveal(turn, group, secret, cell, member.name)
                anything = True
                break
    return anything


def _spots(turn: Turn, level: Level, member: str, secret: Secret, effort: Effort) -> bool:
    tried = level.overlay.tried.setdefault(f"{effort}:{secret.ref}", {})
    if member in tried:
        return False
    tried[member] = 1
    creature = turn.world.creatures[member]
    base = chance_for(secret.difficulty) if secret.difficulty else rule("search", "chance")
    chance = base + stat(creature, f"find_{secret.kind}")
    # Keyed by the place, so that the roll for one secret does not depend on there being others.
    where = secret.key if secret.kind == "secret" else cell_key(secret.cell)
    dice = turn.game.dice_once(f"{effort} {secret.kind} {level.ref}:{where}", member)
    found = in_six(dice, chance)
    turn.hide(events.SecretRoll(name=creature.name, what=secret.ref, chance=chance, passed=found))
    return found


def reveal(turn: Turn, group: Group, secret: Secret, cell: Cell, finder: str) -> None:
    leader = turn.world.leader(group)
    level, chart = turn.game.level(leader.level), turn.game.chart(leader.level)
    if secret.kind == "secret":
        level.change_door(secret.key, discovered=True)
        chart.notes.clue = None
        what = "secret door"
    else:
        level.overlay.found.append(secret.ref)
        what = level.spec.feature(secret.key).name if secret.kind == "feature" else ""
    if secret.kind == "trap":
        what = note_trap(turn, level.ref, secret.key, live=True).name
    turn.show(events.Found(name=finder, kind=secret.kind, what=what, cell=cell), group)
    turn.interrupt(leader)
    turn.new_scene(group.id)
    look_around(turn.game, level.ref, also=[cell])


def note_trap(turn: Turn, ref: str, key: str, *, live: bool) -> KnownTrap:
    trap = turn.game.level(ref).spec.trap(key)
    known = KnownTrap(
        name=trap.name, cells=trap.cells, underfoot=trap.trigger == "enter", live=live
    )
    turn.game.chart(ref).note_trap(key, known)
    return known


def give_clue(turn: Turn, group: Group) -> bool:
    """With no open way left, point to the nearest secret door that the party can walk up to."""
    leader = turn.world.leader(group)
    level, chart = turn.game.level(leader.level), turn.game.chart(leader.level)
    spots = {
        cell
        for cell, secrets in level.spec.secrets_by_cell.items()
        if any(secret.kind == "secret" and is_hidden(level, secret) for secret in secrets)
    }
    if chart.notes.clue or not spots:
        return False
    chart.notes.clue = next((c for c, _ in spread(chart, leader.cell) if c in spots), None)
    if chart.notes.clue:
        turn.show(events.Clue(cell=chart.notes.clue), group)
    return chart.notes.clue is not None
