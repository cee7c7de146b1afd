"""A character sheet."""

from collections.abc import Iterator, Mapping

from bot.words.conditions import states_in_full
from bot.words.goods import grants_text, item_text, money, signed
from bot.words.own_sheets import kind_of, names_lines
from bot.words.powers import attack_text
from bot.words.saved_numbers import numbers_lines
from bot.words.text import capital, clip, plain, span
from bot.words.units import distance_text, weight_text
from engine.catalog.builds import Build
from engine.catalog.powers import Power
from engine.views.sheet import SheetView

_SORTS = {"physical": "blows, climbing and the like", "mental": "spells, searching and the like"}


def sheet_text(sheet: SheetView) -> str:
    if sheet.build:
        return _plain_sheet(sheet, sheet.build)
    xp = f"{sheet.xp} XP" + (f" of {sheet.xp_needed}" if sheet.xp_needed else "")
    build = f"{sheet.size} · {distance_text(sheet.speed)} a round"
    abilities = [
        f"{name.title()[:3] if sheet.saves else name.title()} {score} ({signed(bonus)})"
        for name, (score, bonus) in sheet.abilities.items()
    ]
    lines = [
        f"## {plain(sheet.name)}",
        f"-# Level {sheet.level} {kind_of(sheet.ancestry, sheet.character_class)} · {build} · {xp}",
        " · ".join(f"**{p.title()} {left}/{full}**" for p, (left, full) in sheet.pools.items()),
        " · ".join(f"{capital(name)} {value}" for name, value in sheet.defences.items()),
        " · ".join(abilities),
        _line("Attacks", [plain(attack_text(*attack)) for attack in sheet.attacks]),
        _line("Saves", [f"{name.title()[:3]} {signed(n)}" for name, n in sheet.saves.items()]),
        _line("Spells and abilities", list(map(_priced, sheet.spells))),
        _line("Reactions", list(sheet.unasked)),
        _line("Left", counters_text(sheet.counters)),
        _line("Features", list(sheet.features)),
        _line("Skills", [f"{name} {signed(n)}" for name, n in sheet.skills.items()]),
        _line("Traits", grants_text(sheet.traits)),
        _line("Now", _state(sheet)),
        *_penalties(sheet),
        pack_text(sheet),
    ]
    return "\n".join(filter(None, lines))


def _priced(spell: Power) -> str:
    if spell.price:
        return spell.name + (" ⚖️" if spell.ruling else "")
    return f"{spell.name} ({spell.cost} {spell.pool})"


def counters_text(counters: Mapping[str, tuple[int, int]]) -> list[str]:
    """Write slots together, lowest first, as in “slots 4/4 · 2/3”."""
    slots = [f"{left}/{most}" for name, (left, most) in counters.items() if name.endswith("slots")]
    first = next((name for name in counters if name.endswith("slots")), "")
    rest = (f"{n} {left}/{most}" for n, (left, most) in counters.items() if not n.endswith("slots"))
    title = first if len(slots) == 1 else "slots"
    return [*([f"{title} {' · '.join(slots)}"] if slots else []), *rest]


def pack_text(sheet: SheetView) -> str:
    worn = [plain(item_text(item)) for item in sheet.pack.items if item.worn and not sheet.build]
    stowed = [plain(item_text(item)) for item in sheet.pack.items if sheet.build or not item.worn]
    return "\n".join(filter(None, [_line("Worn", worn), _line("Pack", stowed), purse_text(sheet)]))


def arms_text(sheet: SheetView) -> str:
    """Say what the gear in use comes to."""
    if sheet.build:
        return ""
    armour = [f"armour {sheet.defences['armour']}"] if "armour" in sheet.defences else []
    return "-# " + capital(" · ".join([*armour, *(plain(attack_text(*a)) for a in sheet.attacks)]))


def purse_text(sheet: SheetView) -> str:
    purse = f"**Purse:** {money(sheet.pack.copper)}"
    if sheet.build:
        return purse
    carried, most = weight_text(round(sheet.pack.kg, 1)), weight_text(sheet.carries)
    load = f"{carried}, {sheet.burden} (more than {most} slows you)"
    return f"{purse} · **Load:** {load}"


def _penalties(sheet: SheetView) -> Iterator[str]:
    for sort, causes in sheet.penalties.items():
        if causes:
            why = ", ".join(f"{cause} {signed(amount)}" for cause, amount in causes.items())
            total = signed(sum(causes.values()))
            yield f"**{total} on {sort} checks** ({_SORTS[sort]}): {why}"


def _plain_sheet(sheet: SheetView, build: Build) -> str:
    """Write the short sheet used under the GM's own rules, where players keep the real one."""
    facts = [sheet.size, f"{distance_text(sheet.speed)} a round"]
    if build.darkvision:
        facts.append(f"darkvision {distance_text(build.darkvision)}")
    if build.low_light:
        facts.append("low-light vision")
    xp = f" · {sheet.xp} XP" if sheet.xp else ""
    health = "**Health {}/{}**".format(*sheet.pools["health"])
    lines = [
        f"## {plain(sheet.name)}\n-# {capital(' · '.join(facts))}{xp}",
        health if build.health else "`/hp` keeps count of your health.",
        *numbers_lines(build.armour, build.bonuses, build.attacks),
        *(names_lines(sheet.brought) if sheet.brought else ()),
        _line("Now", _state(sheet)),
        pack_text(sheet),
    ]
    return "\n".join(filter(None, lines))


def _line(title: str, parts: list[str]) -> str:
    return f"**{title}:** {clip(capital(', '.join(parts)), 2000)}" if parts else ""


def _state(sheet: SheetView) -> list[str]:
    held = [*sheet.conditions, *sheet.marks]
    states = list(map(plain, states_in_full(held, sheet.remaining, sheet.concentrating)))
    if sheet.temporary:
        states.append(f"{sheet.temporary} temporary health")
    if sheet.fatigue:
        states.append(f"{'exhaustion' if sheet.saves else 'fatigue'} {sheet.fatigue}")
    light = [f"{sheet.light} alight for {span(sheet.light_left or 0)}"] if sheet.light else []
    return [*states, *light]
