"""What each of the GM's commands did, as the rest of a sentence that begins with who gave it."""

from collections.abc import Callable
from typing import Any

from bot.words.text import clip, counted, listed, plain, strong
from bot.words.units import distance_text
from engine.model import edicts as e
from engine.model.commands import Command

Deeds = dict[type[Command], Callable[[Any], str]]

_DOORS = {
    "open": "opened {}", "closed": "closed {}", "broken": "broke {}", "locked": "locked {}",
    "unlocked": "unlocked {}", "stuck": "jammed {}", "barred": "barred {}", "wedged": "wedged {}",
    "free": "freed {}", "secret": "made {} secret", "found": "let the party find {}",
}  # fmt: skip


def named(typed: str) -> str:
    return strong(clip(typed.removeprefix("@").removeprefix("cell "), 120))


def quoted(text: str) -> str:
    return f"“{plain(clip(' '.join(text.split()), 100))}”"


def given(lead: str, typed: object) -> str:
    """Return a phrase for an option, or nothing if it was left out."""
    return f" {lead} {named(str(typed))}" if typed else ""


def _who(typed: str) -> str:
    return {"party": "**the party**", "monsters": "**the monsters**"}.get(typed, named(typed))


def _area(where: str) -> str:
    return named(where) if where else "the level"


def _spawn(it: e.Spawn) -> str:
    number = f"{it.count} × " if it.count > 1 else ""
    hidden = ", hidden from the party" if it.hidden else ""
    return f"placed {number}{named(it.creature)} at {named(it.where)}{hidden}"


def _wound(it: e.Wound) -> str:
    who, amount = _who(it.who), named(it.change.lstrip("+-="))
    parts = [f"set the maximum health of {who} to {it.maximum}"] if it.maximum else []
    if it.temporary is not None:
        parts.append(f"gave {who} {it.temporary} temporary health")
    if it.change.startswith("+"):
        parts.append(f"healed {who} by {amount}")
    elif it.change.startswith("="):
        parts.append(f"set the health of {who} to {amount}")
    elif it.change:
        parts.append(f"dealt {amount} damage to {who}")
    return listed(parts) or f"changed the health of {who}"


def _strike(it: e.Strike) -> str:
    luck = "" if it.luck == "plain" else f", at {it.luck}"
    more = ", with more to do" if it.keep_turn else ""
    return f"sent {_who(it.who)} at {named(it.target)}{given('with', it.weapon)}{luck}{more}"


def _mark(it: e.Mark) -> str:
    if it.remove:
        return f"lifted {named(it.condition)} from {_who(it.who)}"
    return f"made {_who(it.who)} {named(it.condition)}{given('for', it.lasts)}"


def _grant(it: e.Grant) -> str:
    what = f"{abs(it.count)} × {named(it.what)}"
    return f"gave {what} to {_who(it.who)}" if it.count > 0 else f"took {what} from {_who(it.who)}"


def _edge(it: e.SetEdge) -> str:
    if it.kind == "open":
        return f"cleared the way at {named(it.where)}"
    return f"put {'' if it.kind == 'bars' else 'a '}{it.kind} at {named(it.where)}"


def _light(it: e.SetLight) -> str:
    if it.kind == "none":
        return f"put out the light at {named(it.where)}"
    return f"lit a light at {named(it.where)} ({plain(clip(it.kind, 40))})"


def _ambient(it: e.SetAmbient) -> str:
    if it.light is None:
        return f"put the light of {_area(it.where)} back as it was built"
    return f"set the light of {_area(it.where)} to {it.light}"


def _trap(it: e.SetTrap) -> str:
    if it.rearm:
        return f"rearmed the traps at {named(it.where)}"
    if it.name or it.effect or it.design or it.find is not None:
        return f"set a trap{given('called', it.name)} at {named(it.where)}"
    return f"cleared the traps at {named(it.where)}"


def _note(it: e.SetNote) -> str:
    if it.text:
        return f"pinned the note {quoted(it.text)} at {named(it.where)}"
    return f"removed the note at {named(it.where)}"


def _marker(it: e.SetMarker) -> str:
    if not it.where:
        return f"removed the marker {named(it.label)}"
    whose = "every map" if it.public else "the GM's map"
    return f"marked {named(it.where)} as {named(it.label)} on {whose}"


def _environment(it: e.SetEnvironment) -> str:
    if it.remove:
        return f"cleared {named(it.environment or 'every environment')} from {_area(it.where)}"
    return f"filled {_area(it.where)} with {named(it.environment)}{given('for', it.lasts)}"


def _settings(**values: object) -> str:
    said = (f"the {k} to {named(str(v))}" for k, v in values.items() if v not in (None, ""))
    return f"set {listed(said) or 'nothing'}"


def _check(it: e.CallCheck | e.Answer) -> str:
    return f"a check{given('of', it.check)}{given('against', it.difficulty)}"


def _whose_roll(it: e.CallCheck | e.Answer) -> str:
    return ", and left the roll to them" if it.awaited else ""


def _answer(it: e.Answer) -> str:
    if it.verdict == "half":
        return "halved a blow"
    answer = f"with {_check(it)}" if it.verdict == "check" else f"with a {it.verdict}"
    return f"answered a player's question {answer}{_whose_roll(it)}"


def _tell(it: e.Tell) -> str:
    if it.to:
        return f"whispered {quoted(it.text)} to {named(it.to)}"
    if it.speaker:
        return f"said {quoted(it.text)} as {named(it.speaker)}"
    return f"told the table {quoted(it.text)}"


def _appoint(it: e.Appoint) -> str:
    if it.other is None:
        return "took a GM's seat"
    return "handed over the GM's seat" if it.replace else "seated another GM"


def _rewind(it: e.Rewind) -> str:
    if it.checkpoint:
        return f"went back to the checkpoint {named(it.checkpoint)}"
    return f"{'put' if it.redo else 'took'} back {counted(it.steps, 'step')}"


def _either(flag: bool, if_so: str, if_not: str, what: str = "") -> str:
    return (if_so if flag else if_not).format(what)


EDICTS: Deeds = {
    e.Spawn: _spawn,
    e.Shift: lambda it: f"moved {_who(it.who)} to {named(it.where)}",
    e.Veil: lambda it: _either(it.hidden, "hid {}", "brought {} out of hiding", _who(it.who)),
    e.Remove: lambda it: f"removed {_who(it.who)}, with no loot or XP",
    e.Wound: _wound,
    e.Mark: _mark,
    e.Grant: _grant,
    e.Portray: lambda it: _either(
        bool(it.picture), "gave {} a portrait", "took away the portrait of {}", _who(it.who)
    ),
    e.SetDoor: lambda it: _DOORS[it.state].format(f"the door at {named(it.where)}"),
    e.Unfog: lambda it: _either(
        it.fog, "took {} off the party's map", "put {} on the party's map", named(it.where)
    ),
    e.SetFog: lambda it: f"had this level's fog lift {it.fog}",
    e.Paint: lambda it: f"painted {named(it.where)} as {named(it.terrain)}",
    e.SetEdge: _edge,
    e.SetLight: _light,
    e.SetAmbient: _ambient,
    e.SetCeiling: lambda it: (
        f"made the ceiling of {named(it.where)} "
        + (f"{distance_text(it.metres)} high" if it.metres else "too high to matter")
    ),
    e.SetSanctuary: lambda it: _either(
        it.remove, "let monsters into {} again", "made {} a sanctuary", named(it.where)
    ),
    e.SetStream: lambda it: f"made the water at {named(it.where)} run {it.towards}",
    e.SetTrap: _trap,
    e.SetNote: _note,
    e.SetFlag: lambda it: f"set the flag {named(it.flag)} to {named(it.value)}",
    e.SetMarker: _marker,
    e.NameRoom: lambda it: f"gave {named(it.where)} the name {named(it.name)}",
    e.SetEntrance: lambda it: f"put the party's entrance at {named(it.where)}",
    e.SetEnvironment: _environment,
    e.SetHazard: lambda it: f"set off the hazard {named(it.hazard)} at {named(it.where)}",
    e.SetPlane: lambda it: _settings(
        plane=it.plane,
        magic=it.magic,
        temperature=it.temperature,
        altitude=None if it.altitude is None else distance_text(it.altitude),
    ),
    e.SetWeather: lambda it: _settings(
        weather=it.weather, climate=it.climate, season=it.season, hour=it.hour
    ),
    e.PlaceParty: lambda it: f"put the party at {named(it.where)}",
    e.Waylay: lambda it: f"had the party meet {named(it.creatures or 'whatever lives there')}",
    e.PassTime: lambda it: f"let {named(it.span)} pass",
    e.SetFight: lambda it: _either(it.on, "started a fight", "ended the fight"),
    e.Control: lambda it: _either(
        it.take, "took over the turns of {}", "handed back the turns of {}", _who(it.who)
    ),
    e.Strike: _strike,
    e.Arm: lambda it: f"saved the numbers of {_who(it.who)}",
    e.Rank: lambda it: f"gave {_who(it.who)} an initiative of {it.score:g}",
    e.TakeOver: lambda it: f"{'took over' if it.take else 'handed back'} {named(it.who)}",
    e.SkipPlayer: lambda it: f"passed over {named(it.who or 'everyone who was awaited')}",
    e.Next: lambda it: _either(it.spring, "sprang the trap", "let play go on"),
    e.CallCheck: lambda it: f"asked {_who(it.who or 'party')} for {_check(it)}{_whose_roll(it)}",
    e.Answer: _answer,
    e.RollForThem: lambda it: "rolled for those who had not",
    e.Kick: lambda it: f"removed {named(it.who)} from the game",
    e.Tell: _tell,
    e.Handout: lambda it: "showed the table a handout",
    e.Amend: lambda it: f"corrected the sheet of {_who(it.who)}",
    e.KeepCreatures: lambda it: (
        f"added {named(listed(each.name or '' for each in it.creatures))} to the bestiary"
    ),
    e.DropCreature: lambda it: f"took {named(it.name)} out of the bestiary",
    e.KeepNpc: lambda it: f"kept {named(it.name)} as an NPC",
    e.DropNpc: lambda it: f"let go of the NPC {named(it.name)}",
    e.OpenTable: lambda it: "opened the table to players",
    e.Appoint: _appoint,
    e.Readmit: lambda it: "let a removed player join again",
    e.Resign: lambda it: "gave up the GM's seat",
    e.Rewind: _rewind,
    e.Checkpoint: lambda it: f"kept the checkpoint {named(it.name)}",
}
