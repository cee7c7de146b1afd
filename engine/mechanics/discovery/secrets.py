"""Secret doors, traps and hidden features: noticing them, searching for them, and clues."""

from collections.abc import Iterable
from typing import Literal

from engine.base.grid import Cell, cell_key
from engine.catalog.fields import chance_for
from engine.catalog.tables import rule
from engine.catalog.trap_design import experience
from engine.mechanics.creatures.experience import award
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.level import Level
from engine.model.dungeon.spec import Secret, TrapSpec
from engine.model.state.chart import KnownTrap
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.routes.search import spread
from engine.queries.senses.perception import lighting, look_around, seen_by
from engine.queries.senses.sight import in_line_of_any
from engine.queries.things.trap_reach import (
    designed,
    is_armed,
    is_known,
    is_ours,
    is_shunned,
    marked_cells,
)

Effort = Literal["passing", "search", "thorough"]
_DEEPEST = 5  # the level below which a secret is worth no more


def is_hidden(level: Level, secret: Secret) -> bool:
    if secret.kind == "secret":
        door = level.door(secret.key)
        return door is not None and door.hidden
    return secret.ref not in level.overlay.found


def hidden_in(level: Level, cells: Iterable[Cell]) -> dict[Secret, Cell]:
    """Map each secret still hidden in these cells to a cell from which it could be found."""
    spots, cells = level.spec.secrets_by_cell, set(cells)
    found: dict[Secret, Cell] = {}
    for cell in sorted(cell for cell in cells if cell in spots):
        for secret in spots[cell]:
            if is_hidden(level, secret):
                found.setdefault(secret, cell)
    # A trap that is set off from a distance can be found from the same distance.
    for trap in (t for t in designed(level) if t.trigger in ("near", "sight")):
        secret = Secret("trap", trap.id, trap.cells[0], trap.find)
        if is_hidden(level, secret) and (edge := cells.intersection(marked_cells(level, trap))):
            found.setdefault(secret, min(edge))
    return found


def notice_in_passing(turn: Turn, group: Group) -> None:
    level = turn.game.level(turn.world.leader(group).level)
    if level.spec.secrets_by_cell:
        near = in_line_of_any(level, [member.cell for member in turn.world.members(group)], 1)
        look_for(turn, group, near, "passing")


def look_for(turn: Turn, group: Group, cells: Iterable[Cell], effort: Effort) -> bool:
    """Roll to find secrets, and return whether any was found. Players never see a failed roll."""
    level = turn.game.level(turn.world.leader(group).level)
    cells = set(cells)
    anything = _look_for_secrets(turn, group, hidden_in(level, cells), effort)
    for trap in designed(level):
        anything |= _look_for_bypass(turn, group, trap, cells, effort)
    return anything


def _look_for_secrets(turn: Turn, group: Group, hidden: dict[Secret, Cell], effort: Effort) -> bool:
    if not hidden:
        return False
    level = turn.game.level(turn.world.leader(group).level)
    light, anything = lighting(turn.game, level.ref), False
    # A thorough search is done by touch, but any lesser effort needs light.
    eyes = [(member, seen_by(turn.rules, light, [member])) for member in turn.able(group)]
    for secret, cell in hidden.items():
        if secret.inside and secret.inside not in level.overlay.found:
            continue
        for member, seen in eyes:
            lit = cell in seen
            sure = effort == "thorough" or f"told {secret.ref}" in level.overlay.found
            if sure or (lit and _spots(turn, level, member.id, secret, effort)):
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
    if secret.kind == "trap" and level.spec.trap(secret.key).design:
        return _sees_through(turn, level, creature, secret, effort)
    base = chance_for(secret.difficulty) if secret.difficulty else rule("search", "chance")

    # Keyed by the place, so that the roll for one secret does not depend on there being others.
    where = secret.key if secret.kind == "secret" else cell_key(secret.cell)
    dice = turn.game.dice_once(f"{effort} {secret.kind} {level.ref}:{where}", member)
    written = secret.difficulty or secret.written
    chance, found = turn.rules.notices(dice, creature, f"find_{secret.kind}", base, written)
    turn.hide(events.SecretRoll(name=creature.name, what=secret.ref, chance=chance, passed=found))
    return found


def _sees_through(
    turn: Turn, level: Level, creature: Creature, secret: Secret, purpose: str
) -> bool:
    """Roll a d20 to find a designed trap, whose difficulty would round to 0 in 6 on a d6."""

    dice = turn.game.dice_once(f"{purpose} trap {level.ref}:{cell_key(secret.cell)}", creature.id)
    rolled = turn.rules.check(dice, creature, "find_trap", secret.difficulty or 0)
    name = level.spec.trap(secret.key).name
    what = f"to find the {name}'s bypass" if "bypass" in purpose else f"to find the {name}"
    turn.hide(
        events.Rolled(name=creature.name, what=what, total=rolled.total, against=rolled.difficulty)
    )
    return rolled.passed


def _look_for_bypass(
    turn: Turn, group: Group, trap: TrapSpec, cells: set[Cell], effort: Effort
) -> bool:
    """Look for a trap's bypass, which can be recognised only once the trap itself is known."""
    level, bypass = turn.game.level(turn.world.leader(group).level), trap.bypass
    if bypass is None or _bypass_known(level, trap) or not is_known(level, trap):
        return False
    spots = cells.intersection([bypass.cell] if bypass.cell else marked_cells(level, trap))
    if not spots or not is_armed(level, trap):
        return False
    secret = Secret("trap", trap.id, bypass.cell or trap.cells[0], bypass.find)
    for member in turn.able(group):
        tried = level.overlay.tried.setdefault(f"{effort}:bypass:{trap.id}", {})
        if effort != "thorough":
            seen = seen_by(turn.rules, lighting(turn.game, level.ref), [member])
            if member.id in tried or spots.isdisjoint(seen):
                continue
            tried[member.id] = 1
            if bypass.find and not _sees_through(turn, level, member, secret, f"{effort} bypass"):
                continue
        level.overlay.found.append(f"bypass:{trap.id}")
        note_trap(turn, level.ref, trap.id, live=True)
        facts = {"name": member.name, "trap": trap.name, "lock": bool(bypass.lock)}
        turn.show(events.BypassFound.model_validate(facts | {"cell": min(spots)}), group)
        turn.interrupt(member)
        turn.new_scene(group.id)
        return True
    return False


def _bypass_known(level: Level, trap: TrapSpec) -> bool:
    """Whether the party knows the bypass. An unhidden one on the trap itself needs no finding."""
    plain = trap.bypass is not None and not (trap.bypass.find or trap.bypass.cell)
    return plain or f"bypass:{trap.id}" in level.overlay.found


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
        live = is_armed(level, level.spec.trap(secret.key))
        what = note_trap(turn, level.ref, secret.key, live=live).name
    turn.show(events.Found(name=finder, kind=secret.kind, what=what, cell=cell), group)
    if secret.kind == "trap" and (text := level.spec.trap(secret.key).found_text):
        turn.show(events.Told(text=text), group)
    if secret.kind != "trap":
        award(turn, group, rule("levels", "secret") * min(level.spec.number, _DEEPEST))
    elif live:
        award(turn, group, experience(level.spec.trap(secret.key).level) // 2)
    turn.interrupt(leader)
    turn.new_scene(group.id)
    look_around(turn.game, level.ref, also=[cell])


def note_trap(turn: Turn, ref: str, key: str, *, live: bool) -> KnownTrap:
    level = turn.game.level(ref)
    trap = level.spec.trap(key)
    ours, state = is_ours(level, trap), level.overlay.traps.get(key)
    bypass = trap.bypass if _bypass_known(level, trap) else None
    # A trap that was only bypassed is undamaged, and can be switched on again.
    whole = state is not None and state.bypassed
    broken = trap.reset == "repair" and not whole
    # No monster tries a handle or opens a chest, so there is no use in resetting those.
    useful = (whole or trap.reset != "none") and trap.trigger != "open"
    known = KnownTrap(
        name=trap.name,
        cells=marked_cells(level, trap) if live else trap.cells,
        underfoot=is_shunned(trap) and not ours,
        live=live,
        ours=ours,
        bypass=None if bypass is None else "lock" if bypass.lock else "switch",
        bypass_at=bypass.cell if bypass else None,
        rearm=None if not useful else "repair" if broken else "reset",
        repair=trap.cost // rule("trap_building", "share") if broken else 0,
        portable=trap.portable and trap.reset != "none",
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
