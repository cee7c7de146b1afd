"""A character or creature that a table has brought, as it was read."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.words.text import capital, clip, listed, plain
from engine.catalog.own.sheets import OwnAction, OwnSheet
from engine.catalog.own.typed import FIELDS, written
from engine.catalog.own.typed_attacks import attack_line

_SYSTEMS = {"pathfinder": "Pathfinder", "shadowdark": "Shadowdark"}
_TOTALS = ("armour", "hp", "speed", "initiative")
_LISTS = ("abilities", "saves", "skills", "senses", "defences")
_CASTING = ("slots", "spell_dc", "spell_attack")
_UNPLAYED = {
    "rulings": "⚖️ These can be used and spent, and then go to the GM",
    "partly": "Played in part, with the rest for the GM",
    "listed": "Only listed, for the table to remember",
}


def kind_of(ancestry: str, calling: str) -> str:
    """A sheet that was brought may name no ancestry."""
    return f"{ancestry} {calling}".strip()


def in_brief(sheet: OwnSheet) -> str:
    """It is unescaped, for a list or a menu."""
    if sheet.name:
        rank = f"challenge {Fraction(sheet.challenge).limit_denominator(8)}"
        kind = f"{sheet.size or 'medium'} {sheet.type or 'humanoid'}, {rank}"
    else:
        kind = kind_of(sheet.ancestry or "", written(sheet)["classes"] or "adventurer")
    return capital(", ".join(filter(None, [kind, _SYSTEMS.get(sheet.system)])))


def _line(title: str, text: str, longest: int = 220) -> str:
    one_line = text.replace("\n", "; ")
    return f"**{capital(title)}:** {plain(clip(one_line, longest))}" if text else ""


def names_lines(sheet: OwnSheet) -> list[str]:
    """List all that a sheet has only the names of."""
    said = written(sheet)
    casting = " · ".join(f"{FIELDS[key].title} {said[key]}" for key in _CASTING if said[key])
    return [
        _line("limited uses", "" if sheet.name else said["uses"], 300),
        _line("traits" if sheet.name else "features", said["features"], 300),
        _line("spells", said["spells"], 450),
        f"-# {capital(casting)}" if casting else "",
    ]


def _multiattack(sheet: OwnSheet) -> str:
    return "; or ".join(
        listed(f"{count} × {' or '.join(step)}" for step, count in Counter(routine).items())
        for routine in sheet.multiattack
    )


def _action_line(action: OwnAction) -> str:
    """Say all that was read of a creature's action, so that its GM can check it."""
    outcomes = (action.hit, *([action.save.failure] if action.save else []))
    save = action.save if action.bonus is not None or not action.damage else None
    notes = {
        f"{action.size} ft {action.area}": action.area,
        f"{save.ability[:3].title()} save {save.dc}" if save else "": save,
        " plus ".join(f"{h.damage} {h.kind or ''}" for h in save.failure.harms)
        if save
        else "": save,
        listed(given.condition for each in outcomes for given in each.conditions): True,
        listed([*action.makes, *action.casts[:4]], "or"): True,
        f"+{action.guard} armour": action.guard,
        f"recharge {action.recharge}": action.recharge,
        f"{action.uses} a day": action.uses,
        action.time or "": True,
        "for the GM": not action.is_played,
    }
    said = ", ".join(note for note, applies in notes.items() if note and applies)
    if action.damage:
        return attack_line(action) + (f"; {said}" if said else "")
    return f"{action.name}: {said}"


def own_sheet_text(name: str, sheet: OwnSheet) -> str:
    said = written(sheet)
    totals = (f"{capital(FIELDS[key].title)} **{said[key]}**" for key in _TOTALS if said[key])
    attacks = [*map(_action_line, sheet.actions)] if sheet.name else said["attacks"].splitlines()
    times = f"**Attacks,** {1 + sheet.extra_attacks} to an action:" if sheet.extra_attacks else ""
    powers = {
        "regeneration": sheet.regenerates,
        "legendary actions": sheet.legendary_actions,
        "legendary resistance": sheet.legendary_resistance,
    }
    lines = [
        f"## {plain(name)}\n-# {plain(in_brief(sheet))}",
        " · ".join(totals),
        *(_line(FIELDS[key].title, said[key]) for key in _LISTS),
        _line("multiattack", _multiattack(sheet)),
        (times or ("**Actions:**" if sheet.name else "**Attacks:**"))
        if attacks
        else "It has no attacks.",
        clip("\n".join(f"- {plain(attack)}" for attack in attacks), 1200),
        _line("also", ", ".join(f"{title} {n}" for title, n in powers.items() if n)),
        *names_lines(sheet),
    ]
    return "\n".join(filter(None, lines))


def unplayed_text(unplayed: Mapping[str, Sequence[str]]) -> str:
    return "\n".join(
        f"-# {title}: {plain(clip(', '.join(names), 220))}"
        for key, title in _UNPLAYED.items()
        if (names := unplayed.get(key))
    )
