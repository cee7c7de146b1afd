"""The GM's traps: laying one, from parts or with any effect, and rearming or clearing them."""

from typing import Any

from engine.dungeon.grid import SIDES, Cell, cell_name, edge_key
from engine.dungeon.level import Level
from engine.dungeon.spec import TrapSpec
from engine.gm import edicts
from engine.gm.building import LONGEST_NAME, checked_text, require_room
from engine.gm.decree import decrees
from engine.gm.reading import cells_at, level_called, read_effects
from engine.refusals import Refusal
from engine.rules.trap_design import built, split_design
from engine.rules.trap_parts import BadDesign
from engine.things.secrets import note_trap
from engine.things.trap_laying import arm
from engine.things.trap_placing import misplaced
from engine.things.trap_reach import is_armed
from engine.turns.turn import Turn


def designed_by(edict: edicts.SetTrap) -> dict[str, Any]:
    """The fields of the trap that its parts make."""
    if edict.design and (edict.effect or edict.find is not None):
        problem = "parts set what a trap does and how hard it is to find. Leave out those options."
        raise Refusal("bad_design", problem=problem)
    try:
        return built(split_design([edict.design]))
    except BadDesign as error:
        raise Refusal("bad_design", problem=str(error)) from None


@decrees(edicts.SetTrap)
def set_trap(turn: Turn, edict: edicts.SetTrap) -> None:
    level = level_called(turn.game, edict.level)
    cells = cells_at(level, edict.where)
    if edict.rearm and (edict.name or edict.design):
        raise Refusal("bad_design", problem="“rearm” takes only a place, and no name or parts.")
    if edict.name or edict.design:
        _lay(turn, level, cells, edict)
    elif edict.rearm:
        _rearm(turn, level, cells)
    else:
        _clear(turn, level, cells)


def _lay(turn: Turn, level: Level, cells: list[Cell], edict: edicts.SetTrap) -> None:
    require_room(len(level.overlay.design.traps), "traps")
    fields = designed_by(edict) if edict.design else _plain(edict)
    if edict.name:
        fields["name"] = checked_text(edict.name, LONGEST_NAME)
    features = {feature.cell for feature in level.spec.features}
    held = features if fields["trigger"] == "open" else set()
    floor = tuple(cell for cell in cells if level.terrain(cell).step or cell in held)
    if not floor:
        raise Refusal("no_room", cell=cell_name(cells[0]))
    taken = {trap.id for trap in level.spec.traps}
    key = next(f"gm{n}" for n in range(1, len(taken) + 2) if f"gm{n}" not in taken)
    trap = TrapSpec.model_validate(fields | {"id": key, "cells": floor})
    problem = misplaced(
        trap,
        lambda cell: level.terrain(cell).walkable,
        lambda cell: cell in features or any(level.door(edge_key(cell, s)) for s in SIDES),
    )
    if problem:
        raise Refusal("bad_design", problem=problem)
    level.overlay.design.traps.append(trap)
    level.redesign()
    arm(turn, level, trap, ours=False)


def _plain(edict: edicts.SetTrap) -> dict[str, Any]:
    found = {} if edict.find is None else {"find": min(max(edict.find, 1), 40)}
    # A GM who lays a trap means it to go off.
    return found | {"trigger": "enter", "springs": 6, "effects": read_effects(edict.effect)}


def _traps_at(level: Level, cells: list[Cell], *, armed: bool) -> list[TrapSpec]:
    there = set(cells)
    found = [
        trap
        for trap in level.spec.traps
        if there.intersection(trap.cells)
        and is_armed(level, trap) == armed
        and f"taken:{trap.id}" not in level.overlay.found
    ]
    if not found:
        what = "trap" if armed else "sprung or disarmed trap"
        raise Refusal(
            "no_such_name", typed=cell_name(min(cells)), what=what, guess=None, options=[]
        )
    return found


def _clear(turn: Turn, level: Level, cells: list[Cell]) -> None:
    for trap in _traps_at(level, cells, armed=True):
        level.overlay.harmless.append(trap.id)
        if trap.id in turn.game.chart(level.ref).notes.traps:
            note_trap(turn, level.ref, trap.id, live=False)


def _rearm(turn: Turn, level: Level, cells: list[Cell]) -> None:
    """A party that knows a trap is told, since its chart would otherwise offer to reset it."""
    for trap in _traps_at(level, cells, armed=False):
        arm(turn, level, trap, ours=False)
        level.overlay.found = [key for key in level.overlay.found if key != f"held:{trap.id}"]
        if trap.id in turn.game.chart(level.ref).notes.traps:
            note_trap(turn, level.ref, trap.id, live=True)
