"""/gm reveal; /build"""

from contextlib import suppress
from dataclasses import replace

from discord import ui
from discord.app_commands import Range

from bot.actions.gm import picks
from bot.actions.gm.shared import choices, decree, gm_action, known, no_options
from bot.actions.library_access import kept_text, replace_buttons, shelve
from bot.chat.call import Call
from bot.chat.message import Message, notice
from bot.chat.registry import Completer, Form, Pick
from bot.store.library import MOST_IN_A_LIBRARY
from bot.words.text import clip, strong
from bot.words.traps import design_text
from bot.words.units import distance_text, in_units
from engine.base.grid import Side
from engine.base.refusals import Refusal
from engine.base.units import metres_from_feet
from engine.catalog.effects import Tint
from engine.catalog.tables import cell_terrains, light_kinds
from engine.catalog.trap_parts import BadDesign, read_part, trap_parts, trap_spells
from engine.catalog.vocabulary import Fog, LightLevel
from engine.content.playable import Playable
from engine.model import edicts
from engine.model.edicts import DoorChange, EdgeKind
from engine.model.events.gm import TrapSet
from engine.queries.gm.typed_effects import designed_by
from engine.queries.table.speech import speakable
from engine.views import gm
from engine.views.traps import blueprint

EFFECTS = "Like “2d6 fire damage; poisoned for 1 hour”. Plain words are told as they are"


def _place(where: str) -> str:
    """Drop the side that may follow a place: “C4 north” becomes “C4”."""
    return where.rpartition(" ")[0] or where


@gm_action(
    "build door",
    "Set any door's state",
    "level",
    options={
        "where": "A cell or room, and perhaps a side, like C4 north",
        "state": "Open, closed, locked, unlocked, stuck, barred, free, secret, found…",
    },
    complete={"where": known("doors")},
    forms={
        "setdoor": Form("Door", {"where": "C4 north", "state": "open"}, picks={"where": picks.DOOR})
    },
)
async def door(call: Call, where: str, state: DoorChange, level: str = "") -> Message:
    edict = edicts.SetDoor(user=call.user, where=where, state=state, level=level)
    return await decree(call, edict, _place(where))


@gm_action(
    "gm reveal",
    "Lift the fog from a room or block, or put it back",
    "where",
    "level",
    options={"fog": "Yes covers it again"},
    forms={
        "unfog": Form(
            "Reveal",
            {"where": "C4:F7", "fog": "yes"},
            ("fog",),
            picks={"where": picks.ROOM, "fog": Pick("Cover it again instead")},
        )
    },
)
async def reveal(call: Call, where: str, fog: bool = False, level: str = "") -> Message:
    edict = edicts.Unfog(user=call.user, where=where, fog=fog, level=level)
    done = f"{strong(where)} is {'gone from' if fog else 'on'} the party's map."
    return await decree(call, edict, done=done)


@gm_action(
    "build fog",
    "Choose what lifts a level's fog",
    "level",
    options={"lifted": "By the party's sight, or only by /gm reveal"},
)
async def fog(call: Call, lifted: Fog, level: str = "") -> Message:
    edict = edicts.SetFog(user=call.user, fog=lifted, level=level)
    by = "The party's sight" if lifted == "by sight" else "Only `/gm reveal`"
    return await decree(call, edict, done=f"{by} lifts this level's fog.")


@gm_action(
    "build terrain",
    "Paint floor, rock, water or any terrain",
    "where",
    "level",
    options={"terrain": "What to paint"},
    complete={"terrain": choices(lambda: (row.name for row in cell_terrains().values()))},
)
async def terrain(call: Call, where: str, terrain: str, level: str = "") -> Message:
    edict = edicts.Paint(user=call.user, where=where, terrain=terrain, level=level)
    return await decree(call, edict, where, f"Painted {strong(where)}.")


@gm_action(
    "build edge",
    "Put a wall, door, window or curtain between cells, or take one away",
    "level",
    options={
        "where": "A cell, block or room and its side, like C4:F4 north; or “all” for all round",
        "kind": "What goes there",
    },
    complete={"where": known("doors", "rooms")},
)
async def edge(call: Call, where: str, kind: EdgeKind, level: str = "") -> Message:
    edict = edicts.SetEdge(user=call.user, where=where, kind=kind, level=level)
    return await decree(call, edict, _place(where))


@gm_action(
    "build light",
    "Place a light, or put one out",
    "where",
    "level",
    options={"kind": "By default a torch"},
    complete={"kind": choices(lambda: ("none", *(row.name for row in light_kinds().values())))},
)
async def light(call: Call, where: str, kind: str = "torch", level: str = "") -> Message:
    edict = edicts.SetLight(user=call.user, where=where, kind=kind, level=level)
    return await decree(call, edict, where)


@gm_action(
    "build ambient",
    "Set how light a place is without any lamp",
    "level",
    options={
        "light": "Leave it out to put the light back as it was built",
        "where": "A cell, block or room. By default, all of the level that has no light of its own",
    },
    complete={"where": known("rooms")},
)
async def ambient(
    call: Call, light: LightLevel | None = None, where: str = "", level: str = ""
) -> Message:
    edict = edicts.SetAmbient(user=call.user, light=light, where=where, level=level)
    return await decree(call, edict, where)


@gm_action(
    "build ceiling",
    "Set a room's height, which cramps the tall and keeps out the huge",
    "level",
    options={
        "where": "A room",
        "metres": "From 1 to 100. Leave it out for one too high to matter",
        "feet": "The same, in feet",
    },
    complete={"where": known("rooms")},
)
async def ceiling(
    call: Call,
    where: str,
    metres: float | None = None,
    feet: Range[float, 4, 330] | None = None,
    level: str = "",
) -> Message:
    if feet is not None:
        metres = metres_from_feet(feet)
    edict = edicts.SetCeiling(user=call.user, where=where, metres=metres, level=level)
    height = f"{distance_text(metres)} high" if metres else "too high to matter"
    return await decree(call, edict, where, f"The ceiling of {strong(where)} is {height}.")


@gm_action(
    "build sanctuary",
    "Make a room one that no monster enters",
    "level",
    options={"where": "A room", "remove": "Yes lets monsters in again"},
    complete={"where": known("rooms")},
)
async def sanctuary(call: Call, where: str, remove: bool = False, level: str = "") -> Message:
    edict = edicts.SetSanctuary(user=call.user, where=where, remove=remove, level=level)
    done = f"{strong(where)} is {'no longer' if remove else 'now'} a sanctuary."
    return await decree(call, edict, where, done)


@gm_action(
    "build stream",
    "Choose the way that running water, a fast stream or rapids go",
    "where",
    "level",
    options={"towards": "Which way it runs"},
)
async def stream(call: Call, where: str, towards: Side, level: str = "") -> Message:
    edict = edicts.SetStream(user=call.user, where=where, towards=towards, level=level)
    return await decree(call, edict, where, f"The water at {strong(where)} runs {towards}.")


def _parts(option: str, *groups: str) -> Completer:
    """Make a completer that suggests trap parts, each appended to those already typed."""

    async def complete(call: Call) -> list[tuple[str, str]]:
        before, comma, last = call.typed(option).rpartition(",")
        start = f"{before}, " if comma else ""
        rows = [row for row in trap_parts().values() if row.group in groups]
        names = [in_units(row.example) for row in rows if row.id not in ("poison", "spell")]
        names += [f"spell {name}" for name in trap_spells() if "kind" in groups]
        # If what was typed is a valid part, offer it first, so that a custom figure is not lost.
        with suppress(BadDesign):
            read_part(last)
            names.insert(0, last.strip())
        return [(start + name, start + name) for name in names]

    return complete


@gm_action(
    "build trap",
    "Lay a trap, from parts or with any effect; or price, change, rearm or clear one",
    "where",
    "level",
    options={
        "where": "A cell, block or room. Alone, it clears traps. Without it, I only price one",
        "kind": "Like “spiked pit 6 m”, “ranged 2d6”, “spell flame fan” or a poison",
        "trigger": "By default, weight on its cells",
        "reset": "By default manual",
        "bypass": "A way to turn it off. Add “at C4” to put that somewhere else",
        "extras": "More parts, with commas: “hard to find, adder venom, attack +5”",
        "name": "What a new trap is called, or which of those there to change",
        "effect": "For the trap there, or one with no parts. Like “2d6 fire damage”",
        "find": "For the trap there, or one with no parts: how hard it is to find",
        "rearm": "Make the sprung or disarmed traps there live again",
    },
    complete={
        "kind": _parts("kind", "kind", "poison"),
        "trigger": _parts("trigger", "trigger"),
        "reset": _parts("reset", "reset"),
        "bypass": _parts("bypass", "bypass"),
        "extras": _parts(
            "extras", "find", "disarm", "aim", "liquid", "spread", "delay", "portable", "poison"
        ),
    },
)
async def trap(
    call: Call,
    where: str = "",
    kind: str = "",
    trigger: str = "",
    reset: str = "",
    bypass: str = "",
    extras: str = "",
    name: str = "",
    effect: str = "",
    find: int | None = None,
    rearm: bool = False,
    level: str = "",
) -> Message:
    design = ", ".join(filter(None, [kind, trigger, reset, bypass, extras]))
    edict = edicts.SetTrap(
        user=call.user,
        where=where,
        name=name,
        effect=effect,
        find=find,
        design=design,
        rearm=rearm,
        level=level,
    )
    if not (design or where):
        raise Refusal("bad_design", problem="give a place in “where”, or a “kind” to price.")
    if not design:
        reply = await decree(call, edict, where)
        laid = (r.event for r in call.records if isinstance(r.event, TrapSet))
        if effect or not any(event.deed == "laid" for event in laid):
            return reply
        harmless = notice("-# When it springs it does nothing. Give it an `effect`.")
        return replace(reply, items=[*harmless.items, *reply.items])
    draft = blueprint(designed_by(edict)["design"])
    odds = f"find {draft.find}, disarm {draft.disarm}"
    told = f"{strong(clip(name, 40) or draft.name)} ({odds}). {design_text(draft)}"
    if not where:
        return notice(f"{told}\n-# Nothing was laid. Add `where` to lay it.")
    reply = await decree(call, edict, where)
    return replace(reply, items=[ui.TextDisplay(told), *reply.items])


@gm_action(
    "build note",
    "Pin a note that only you can see",
    "where",
    "level",
    options={"text": "Leave it out to remove the note"},
)
async def note(call: Call, where: str, text: str = "", level: str = "") -> Message:
    edict = edicts.SetNote(user=call.user, where=where, text=text, level=level)
    done = f"Note {'pinned at' if text else 'removed from'} {strong(where)}."
    return await decree(call, edict, where, done)


@gm_action(
    "build marker",
    "Mark an area, for a spell or a hazard; with no place, remove the mark",
    "where",
    "level",
    options={
        "label": "Its name",
        "colour": "By default red",
        "public": "False keeps it to your own map",
    },
    complete={"label": known("markers")},
)
async def marker(
    call: Call,
    label: str,
    where: str = "",
    colour: Tint = "red",
    public: bool = True,
    level: str = "",
) -> Message:
    edict = edicts.SetMarker(
        user=call.user, label=label, where=where, colour=colour, public=public, level=level
    )
    shown = f"is marked on {'every' if public else 'your'} map" if where else "is no longer marked"
    return await decree(call, edict, where, f"{strong(label)} {shown}.")


@gm_action(
    "build room",
    "Name a room, or make one of a block",
    "where",
    "level",
    options={"name": "As the party will know it", "text": "What they are told on entering"},
)
async def room(
    call: Call, where: str, name: str, text: str | None = None, level: str = ""
) -> Message:
    edict = edicts.NameRoom(user=call.user, where=where, name=name, text=text, level=level)
    return await decree(call, edict, where, f"The party will know it as {strong(name)}.")


@gm_action("build entrance", "Choose where the party comes in", "where", "level")
async def entrance(call: Call, where: str, level: str = "") -> Message:
    edict = edicts.SetEntrance(user=call.user, where=where, level=level)
    return await decree(call, edict, where, f"The party comes in at {strong(where)}.")


@gm_action(
    "build save",
    "Keep this setup, to start other games from",
    options={"name": "What `/game start` will list it as"},
)
async def save(call: Call, name: str) -> Message:
    adventure, parts = await call.ask(gm.preparation)
    kept = await shelve(call, speakable(name, 80), Playable(adventure, prepared=parts))
    if kept is None:
        raise Refusal("too_many", what="adventures in a library", limit=MOST_IN_A_LIBRARY)
    return notice(f"Saved. {kept_text(kept)}", *replace_buttons(kept))


@gm_action("build open", "Finish preparing, and let players join", buttons={"unveil": no_options})
async def open_table(call: Call) -> Message:
    return await decree(call, edicts.OpenTable(user=call.user), timeless=True)
