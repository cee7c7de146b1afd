"""What the GM is told in private: a room's key, a creature's numbers, the desk and the log."""

import re
from collections.abc import Iterator, Mapping, Sequence

from bot.words.as_written import monsters_lines, wanderers_lines, written_trap_text
from bot.words.called_rolls import report_lines
from bot.words.conditions import briefly, states_in_full
from bot.words.deeds import logged_text
from bot.words.goods import goods_text, signed
from bot.words.monsters import condition_name
from bot.words.narration import narrate
from bot.words.places import door_state
from bot.words.powers import effect_text, power_facts
from bot.words.riders import action_text
from bot.words.saved_numbers import held_blow_text, numbers_lines
from bot.words.script import needs_text
from bot.words.sentences import quote
from bot.words.text import capital, clip, counted, last_lines, listed, plain, strong
from bot.words.traps import design_text
from bot.words.units import current_units, distance_text
from engine.base.grid import cell_name
from engine.base.units import feet_from_metres
from engine.catalog.effects import Effect
from engine.catalog.powers import Power
from engine.model.bundle import Bundle
from engine.model.commands import Command
from engine.model.events import Record
from engine.views.gm import Desk, Measure, Plan, Stats
from engine.views.room_key import Key
from engine.views.traps import Blueprint

_FALLEN = "✋ **The party has fallen.** Heal any who are dying, undo, carry on, or `/game end`."
_CREATURES_IN_A_KEY, _CREATURES_ON_THE_SCREEN = 15, 8
_TRAP_ON_THE_SCREEN, _LONGEST_BLOCK = 300, 3000  # characters
_OBVIOUS = {
    "character_class",
    "who",
    "text",
    "where",
    "creature",
    "target",
    "name",
    "what",
    "verdict",
    "state",
    "check",
    "condition",
    "span",
    "item",
}
_UNSHOWN = {
    "user",
    "at",
    "display_name",
    "picture",
    "version",
    "moment",
    "number",
    "other",
    "steps",
    "downtime",
}
# These are the verbs for commands whose class name is not what the user types.
_VERBS = {
    "Shift": "move", "Veil": "hide", "Wound": "hp", "Mark": "condition", "Grant": "give",
    "Portray": "portrait", "Unfog": "reveal", "Paint": "terrain", "NameRoom": "room",
    "PassTime": "time", "Rank": "initiative", "CallCheck": "check", "Answer": "ruling",
    "Kick": "remove", "Rewind": "undo", "Tick": "deadline", "Appoint": "seat a GM",
    "KeepNpc": "npc add", "DropNpc": "npc remove", "Amend": "character edit",
    "KeepCreatures": "bestiary add", "DropCreature": "bestiary remove",
    "UseDoor": "door", "SetHealth": "hp",
}  # fmt: skip


def _theirs(name: str) -> str:
    return f" (the players' {plain(name)})" if name else ""


def plan_text(plan: Plan) -> str:
    rooms = " · ".join(
        f"`{key.replace('`', '')}` {plain(name)}{_theirs(theirs)}"
        for key, name, theirs in plan.rooms
    )
    notes = [f"📝 {cell_name(cell)}: {plain(clip(text, 80))}" for cell, text in plan.notes[:8]]
    entrance = f"The party will come in at {cell_name(plan.entrance)}." if plan.entrance else ""
    return "\n".join(f"-# {line}" for line in (clip(rooms, 900), entrance, *notes) if line)


def stats_line(one: Stats, *, table_rolls: bool = False) -> str:
    states = list(map(plain, states_in_full(one.conditions, one.remaining, one.concentrating)))
    if one.temporary:
        states.append(f"{one.temporary} temporary")
    if one.hidden:
        states.append("hidden")
    if one.puppet:
        states.append("yours")
    states += [one.mood] if one.mood and not table_rolls else []
    where = f" at {cell_name(one.cell)}" if one.named else f" ({one.label})"
    health = "♥{}/{}".format(*one.health) if one.health[1] else ""
    return f"{strong(capital(one.name))}{where} {health} {', '.join(dict.fromkeys(states))}".strip()


def state_text(one: Stats) -> str:
    """Describe a creature for a line of a menu, which takes no markup."""
    facts = ["♥{}/{}".format(*one.health)] if one.health[1] else []
    facts += [f"at {cell_name(one.cell)}"] if one.named else ["not yet seen"]
    facts += states_in_full(one.conditions, one.remaining, one.concentrating)
    facts += ["hidden"] if one.hidden else []
    return capital(", ".join(facts))


def stats_text(one: Stats, *, table_rolls: bool) -> str:
    body = [one.size, f"{distance_text(one.speed)} a round"]
    if table_rolls:
        heading = [stats_line(one, table_rolls=True), f"-# {capital(' · '.join(body))}"]
        return "\n".join([*heading, *numbers_lines(one.armour, one.bonuses, one.saved_attacks)])
    body += [f"{name} {value}" for name, value in one.defences.items()]
    if one.morale:
        body.append(f"morale {one.morale}")
    body += [f"{name} {left}/{most}" for name, (left, most) in one.counters.items() if left < most]
    attacks = [f"-# {plain(capital(fact))}" for fact in one.block]
    attacks += [_attack_line(power, bonus) for power, bonus in one.attacks]
    attacks = [clip("\n".join(attacks), _LONGEST_BLOCK)] if attacks else []
    has_goods = one.pack.items or one.pack.coins
    carried = [f"-# Carries {plain(goods_text(one.pack))}."] if has_goods else []
    return "\n".join([stats_line(one), f"-# {capital(' · '.join(body))}", *attacks, *carried])


def _effects(effects: Sequence[Effect]) -> str:
    return plain("; ".join(map(effect_text, effects)))


def _trap_effects(trap: Blueprint) -> str:
    facts = [_effects(trap.effects) or "It does nothing"]
    if save := trap.save:
        miss = "half" if save.then == "halves" else "none"
        facts.append(f"{signed(save.attack)} against {save.defence}, for {miss} on a miss")
    if trap.affects == "party":
        facts.append("to the whole party")
    return f"{', '.join(facts)}."


def key_text(key: Key) -> str:
    room = key.room
    title = f"{plain(room.id)}. {plain(room.name)}{_theirs(key.players_name)}" if room else ""
    lines = [f"### {title}", quote(room.text)] if room else ["### In no room"]
    lines += [f"-# On {plain(key.level)}, where the party is not."] if key.level else []
    lines.append(f"-# {_setting(key)}")
    lines += [f"**For you:** {plain(room.gm_note)}"] if room and room.gm_note else []
    lines += [f"📝 {cell_name(cell)}: {plain(text)}" for cell, text in key.notes]
    lines += monsters_lines(key.written, key.unplaced)
    lines += [
        f"- {stats_line(one, table_rolls=key.table_rolls)}"
        for one in key.creatures[:_CREATURES_IN_A_KEY]
    ]
    if (more := len(key.creatures) - _CREATURES_IN_A_KEY) > 0:
        lines.append(f"- …and {more} more.")
    carried = Bundle()
    for one in key.creatures:
        carried.merge(one.pack)
    if carried:
        lines.append(f"- They carry {plain(goods_text(carried))}.")
    return "\n".join(filter(None, [*lines, *_contents(key), *wanderers_lines(key.wanderers)]))


def _given(lead: str, text: str) -> str:
    return f"{lead} {plain(text)}" if text else ""


def _setting(key: Key) -> str:
    room, cold = key.room, [cell_name(cell) for cell in key.cold]
    facts = {
        f"ambient light: {listed(key.light)}": True,
        f"ceiling {distance_text((room and room.ceiling) or 0)}": room and room.ceiling,
        "a sanctuary": room and room.sanctuary,
        f"altitude {distance_text(key.altitude)}": key.altitude,
        f"water runs {listed(key.flows)}": key.flows,
        f"burnt out at {clip(listed(cold), 100)}": cold,
    }
    return capital(" · ".join(fact for fact, applies in facts.items() if applies))


def _contents(key: Key) -> Iterator[str]:
    for trap, live in key.traps:
        odds = f"find {trap.find}, disarm {trap.disarm}" if live else "harmless now"
        does = design_text(trap) if trap.design else _trap_effects(trap)
        odds += ", on leaving" if trap.trigger == "leave" else ""
        what = f"{plain(trap.name)} ({odds}). {does}"
        if trap.written and key.as_written:
            state = "" if live else " (harmless now)"
            what = f"{plain(trap.name)}{state}. {written_trap_text(trap.written)}"
        yield f"- **Trap** at {cell_name(trap.cells[0])}: {what}"
    for feature, treasure in key.features:
        facts = " (hidden)" if feature.hidden else ""
        facts += _given(", with the button", feature.label)
        facts += _given(", there given", needs_text(feature.shown))
        facts += _given(", which needs", needs_text(feature.needs))
        if treasure:
            facts += f", with {plain(goods_text(treasure))}"
        said = " ".join([plain(clip(feature.text, 200)), _effects(feature.effects)]).strip()
        yield f"- {strong(capital(feature.name))} at {cell_name(feature.cell)}{facts}. {said}"
    for trigger in key.triggers:
        said = f"{plain(clip(trigger.text, 200))} {_effects(trigger.effects)}".strip()
        given = _given(", given", needs_text(trigger.needs))
        yield f"- **Trigger** at {cell_name(trigger.cells[0])}{given}: {said}"
    for way, needs in key.guarded:
        yield f"- The {way} needs {plain(needs_text(needs))}."
    if key.room and key.room.encounter and key.room.encounter.needs:
        yield f"- The monsters come only given {plain(needs_text(key.room.encounter.needs))}."
    for cell, goods in key.piles:
        yield f"- On the floor at {cell_name(cell)}: {plain(goods_text(goods))}."
    doors = (
        f"{where} ({'secret, ' if hidden else ''}{door_state(look)})"
        for where, look, hidden in key.doors
    )
    yield f"- **Doors:** {', '.join(doors)}." if key.doors else ""


def _holds(desk: Desk) -> Iterator[str]:
    for hold, who in desk.holds:
        where = f"{strong(hold.what)} at {cell_name(hold.cell)}"
        if hold.kind == "defeat":
            yield _FALLEN
        elif hold.kind == "effect":
            yield f"✋ {strong(who)} set off the {where}: {_effects(hold.effects)}."
        else:
            under = f", under {strong(who)}" if who else ""
            yield f"✋ Stopped at a {hold.kind}: {where}{under}."


def desk_text(desk: Desk) -> str:
    place = "The country" if desk.outside else plain(clip(desk.place, 40))
    lines = [f"**👁️ GM · {place}" + (f" · round {desk.round}**" if desk.round else "**")]
    if desk.preparing:
        lines.append("Only you can see this game until you open the table.")
    lines += _holds(desk)
    for trap in desk.traps[:1]:
        does = written_trap_text(trap.written, _TRAP_ON_THE_SCREEN) if trap.written else ""
        lines.append(f"-# {does or capital(_trap_effects(trap))}")
    for _, name, text in desk.rulings[:1]:
        more = f" ({len(desk.rulings) - 1} more after this)" if desk.rulings[1:] else ""
        asked = held_blow_text(name, desk.blow) if desk.blow else f"{strong(name)}: “{plain(text)}”"
        lines.append(f"❔ {asked}{more}")
        if desk.opens_a_door or desk.makes_a_jump:
            lines[-1] += " **Yes** opens it." if desk.opens_a_door else " **Yes** takes them over."
    if desk.gm_phase:
        lines.append(f"⚔️ **Your turn.** {clip(listed(map(plain, desk.to_move)), 150)}")
    elif desk.ward:
        lines.append(f"⚔️ **Your turn,** for {strong(desk.ward)}.")
    elif desk.awaited:
        lines.append(f"⏳ Waiting for {listed(map(plain, desk.awaited))}.")
    waits = desk.preparing or desk.holds or desk.gm_phase or desk.rulings or desk.awaited
    lines += report_lines(desk.rolls)
    if not (waits or desk.rolls):
        lines.append("Nothing waits on you.")
    if counted_up := [one for one in desk.in_sight if one.health[1]][:_CREATURES_ON_THE_SCREEN]:
        healths = ("{}\u00a0♥{}/{}".format(one.label, *one.health) for one in counted_up)
        lines.append(f"-# {' · '.join(healths)}")
    if ailing := [f"{one.label} {states}" for one in desk.in_sight if (states := _states(one))]:
        lines.append(f"-# {clip(' · '.join(ailing), 200)}")
    return "\n".join(lines)


def _states(one: Stats) -> str:
    """List the conditions that will end by themselves, which a GM would otherwise have to track."""
    states = [f"{condition_name(key)} ({briefly(left)})" for key, left in one.remaining.items()]
    return ", ".join([*states, "concentrating"] if one.concentrating else states)


def measure_text(measure: Measure) -> str:
    sight = "with a clear line" if measure.clear else "with no clear line"
    if measure.charted and not measure.clear:
        sight += " that you know of"
    cells = f"{measure.cells:g} cell{'' if measure.cells == 1 else 's'}"
    far = distance_text(measure.metres)
    if current_units() == "metres":
        far += f", or {feet_from_metres(measure.metres):g} ft"
    return f"**{cells}:** {far}, {sight}.\n-# From {plain(measure.start)} to {plain(measure.end)}."


def command_text(command: Command, names: Mapping[int, str]) -> str:
    who = names.get(command.user) or ("A former player" if command.user else "The clock")
    kind = type(command).__name__
    if getattr(command, "redo", False):
        return f"{strong(who)}: redo"
    verb = _VERBS.get(kind) or re.sub(r"(?<!^)(?=[A-Z])", " ", kind).lower().removeprefix("set ")
    given = command.model_dump(exclude=_UNSHOWN, exclude_defaults=True, mode="json")
    facts = []
    for key, value in given.items():
        if isinstance(value, bool):
            facts.append(key if value else f"not {key}")
        elif not isinstance(value, dict | list):
            facts.append(f"{value}" if key in _OBVIOUS else f"{key.replace('_', ' ')} {value}")
    return f"{strong(who)}: {verb} {plain(clip(', '.join(facts), 150))}".strip()


def truth_of(records: Sequence[Record]) -> list[str]:
    """Narrate what really happened, and not how it seemed to the party."""
    return [line.strip() for line in narrate(record.event for record in records)]


def secrets_of(records: Sequence[Record]) -> list[str]:
    return truth_of([record for record in records if record.witnesses == ()])


def step_text(command: Command, records: Sequence[Record], names: Mapping[int, str]) -> str:
    first = next(iter(_story(records)), "")
    story = clip(re.sub(r"(?<!\\)\*|^-# ", "", first.partition("\n")[0]), 110)
    return f"- {logged_text(command, names)}" + (f"\n  -# {story}" if story else "")


def latest_text(command: Command, records: Sequence[Record], names: Mapping[int, str]) -> str:
    """Tell the end of what the party last saw happen, or failing that, what was last done."""
    return last_lines(_story(records), 220) or logged_text(command, names)


def _story(records: Sequence[Record]) -> list[str]:
    return truth_of([record for record in records if record.witnesses != ()])


def steps_text(count: int, *, redo: bool) -> str:
    return f"{'Redo' if redo else 'Undo'} {counted(count, 'step')}"


def _attack_line(power: Power, bonus: int) -> str:
    if power.has_riders:
        return f"- {plain(action_text(power, bonus))}"
    return f"- {capital(plain(power.name))} {signed(bonus)}: {plain(', '.join(power_facts(power)))}"
