"""Names for exits, doors and places. They are unescaped, because buttons take no markup."""

from bot.words.text import capital
from engine.dungeon.grid import cell_name
from engine.dungeon.kinds import DoorLook, Fastening, LightLevel
from engine.explore.doors import NearDoor
from engine.explore.exit import Exit
from engine.views.scene import Whereabouts

FASTENINGS: dict[Fastening, str] = {
    "locked": "locked",
    "stuck": "stuck",
    "barred": "barred from the other side",
    "heavy": "too heavy to lift",
}
LIGHT: dict[LightLevel, str] = {
    "extreme darkness": "unnatural darkness",
    "darkness": "darkness",
    "dim": "dim light",
    "normal": "good light",
    "bright": "bright light",
    "blinding": "blinding light",
}


def way_name(way: Exit) -> str:
    """ "north door", "stairs down"."""
    if way.kind in ("up", "down"):
        return f"stairs {way.kind}"
    if way.kind == "dark":
        return f"unseen ground {way.bearing}"
    return f"{way.bearing} {way.door or 'passage'}"


def exit_label(way: Exit) -> str:
    if way.remote:
        where = f"in {way.found_in}" if way.found_in else f"at {cell_name(way.cell)}"
        return f"{way.number} Back: {way_name(way)} {where}"
    if way.leads_to:
        return f"{way.number} {capital(way.bearing)} to {way.leads_to}"
    return f"{way.number} {capital(way_name(way))}"


def exit_summary(way: Exit) -> str:
    return f"{exit_label(way)} ({cell_name(way.cell)}{', unexplored' if way.fresh else ''})"


def door_name(door: NearDoor) -> str:
    return f"{door.way.side} {door.look.kind} at {cell_name(door.way.cell)}"


def door_state(door: DoorLook) -> str:
    return FASTENINGS[door.fast] if door.fast else door.position


def place_name(where: Whereabouts) -> str:
    return where.room or ("A passage" if where.kind == "passage" else "Open ground")
