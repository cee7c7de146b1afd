"""What the rulebook lists about the rows that only fifth edition can read."""

from collections.abc import Iterable, Mapping

from engine.catalog.own.sheets import ABILITIES, OwnSheet
from engine.catalog.own.typed import written
from engine.rules.fifth.callings import Calling, Folk
from engine.rules.fifth.creatures import StatBlock
from engine.rules.fifth.deeds import SpellRow
from engine.rules.fifth.natures import Nature
from engine.rules.fifth.tables import features, traits


def _lists(named: Mapping[str, Iterable[str]]) -> list[str]:
    return [f"{name}: {text}" for name, words in named.items() if (text := ", ".join(words))]


def nature_facts(row: Nature) -> list[str]:
    def tags(given: Iterable[str]) -> Iterable[str]:
        return (tag.replace("attacked", "attacks on it,").rstrip(",") for tag in given)

    return _lists(
        {
            "advantage": tags(row.advantage),
            "disadvantage": tags(row.disadvantage),
            "fails": row.fails,
            "adds": (f"{roll} to {tag}" for tag, roll in row.adds.items() if "{" not in roll),
            "resists": row.resists,
            "immune": row.immune,
            "a hit from beside it is critical": ["yes"] if "defenceless" in row.knacks else [],
        }
    )


def block_facts(block: StatBlock, rating: str, xp: int) -> list[str]:
    return [
        f"{block.size} {block.type}, {rating}, {xp:,} XP",
        f"armour class {block.armour}, {block.health} hit points, initiative {block.initiative:+}",
        *block_lists(block),
    ]


def block_lists(block: StatBlock) -> list[str]:
    named = (name[:3].title() for name in ABILITIES)
    numbers = zip(named, block.scores, block.saves, strict=True)
    notes = (f"{name} (for the GM)" if traits()[name].ruling else name for name in block.traits)
    legends = {"actions": block.legendary_actions, "resistances": block.legendary_resistance}
    return _lists(
        {
            "speed": (f"{how} {feet} ft" for how, feet in block.speed.items()),
            "scores and saves": (f"{name} {score} ({save:+})" for name, score, save in numbers),
            "skills": (f"{name} {bonus:+}" for name, bonus in block.skills.items()),
            "senses": (f"{sense} {feet} ft" for sense, feet in block.senses.items()),
            "resists": block.resists,
            "vulnerable": block.vulnerable,
            "immune": block.immune,
            "traits": notes,
            "legendary": (f"{count} {what}" for what, count in legends.items() if count),
            "multiattack": ["; or ".join(map(_routine, block.multiattack))],
        }
    )


def own_lists(sheet: OwnSheet) -> list[str]:
    typed = written(sheet)
    routines = (_routine(tuple(map(" | ".join, routine))) for routine in sheet.multiattack)
    legends = {"actions": sheet.legendary_actions, "resistances": sheet.legendary_resistance}
    return _lists(
        {
            name: [typed[name]]
            for name in ("speed", "abilities", "saves", "skills", "senses", "defences")
        }
        | {
            "traits": list(sheet.features),
            "legendary": [f"{count} {what}" for what, count in legends.items() if count],
            "multiattack": ["; or ".join(routines)],
        }
    )


def _routine(steps: tuple[str, ...]) -> str:
    counts = {step.replace(" | ", " or "): steps.count(step) for step in steps}
    return " and ".join(f"{count} × {step}" for step, count in counts.items())


def spell_facts(row: SpellRow) -> list[str]:
    kind = f"level {row.level} {row.school}" if row.level else f"{row.school} cantrip"
    higher = row.upcast.model_dump(exclude_defaults=True, exclude={"later"}) if row.upcast else {}
    every = f"every {higher.pop('every')} levels" if "every" in higher else "each level"
    uses_the_modifier = "{mod}" in repr((row.does, row.options, row.again))
    return [
        kind + (", which can be a ritual" if row.ritual else ""),
        *(["its roll adds your spellcasting modifier"] if uses_the_modifier else []),
        *(["it grows at levels 5, 11 and 17"] if row.grows else []),
        *_lists(
            {
                "classes": row.classes,
                "choices": row.options,
                f"for {every} higher": (f"{more} more {what}" for what, more in higher.items()),
            }
        ),
    ]


def calling_facts(row: Calling) -> list[str]:
    facts = [f"hit die d{row.hit_die}; {' and '.join(save.title() for save in row.saves)} saves"]
    for number, level in enumerate(row.levels, 1):
        scores = (f"+{rise} {name.title()}" for name, rise in level.scores.items())
        facts += _lists({f"level {number}": (*level.features, *scores, *level.spells)})
    return facts


def folk_facts(row: Folk) -> list[str]:
    return [f"{name}: {features()[name].about}" for name in row.features]
