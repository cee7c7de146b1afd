"""Write docs/automatic.md, from fifth edition's tables.

python -m scripts.automatic
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.rules.fifth.creatures import StatBlock
from engine.rules.fifth.deeds import Deed
from engine.rules.fifth.tables import callings, spell_rows, stat_blocks, traits
from scripts.commands import table

PAGE = Path(__file__).parents[1] / "docs" / "automatic.md"
UNAIDED, IN_PART, RULING = "Automatic", "In part", "The GM's"
_INTRODUCTION = """\
# What is automatic in fifth edition

<!-- Written by `make reference`. Change the tables in assets/fifth, and not this page. -->

Whatever is automatic needs no GM. Whatever is automatic in part is resolved but for the part
named, which goes to the GM. The rest is marked ⚖️ in play: it spends its cost, and goes to the GM
as a [ruling](fifth-edition.md#rulings)."""


def standing(deed: Deed) -> str:
    return RULING if deed.ruling else IN_PART if deed.leaves else UNAIDED


def action_standings(block: StatBlock) -> Iterator[str]:
    """Multiattack and Spellcasting each count as one action, as they do in a stat block."""
    yield from map(standing, block.actions.values())
    if block.multiattack:
        yield UNAIDED
    if block.casting and block.casting.spells:
        yield UNAIDED


def _counts(name: str, standings: Iterable[str]) -> tuple[str, ...]:
    counts = Counter(standings)
    return name, *map(str, (counts.total(), counts[UNAIDED], counts[IN_PART], counts[RULING]))


def _edges(deeds: dict[str, Deed], wanted: str) -> str:
    found = (
        f"{name} ({deed.leaves})" if wanted == IN_PART else name
        for name, deed in deeds.items()
        if standing(deed) == wanted
    )
    return ", ".join(found)


def _spells() -> Iterator[str]:
    for level in range(10):
        rows: dict[str, Deed] = {k: row for k, row in spell_rows().items() if row.level == level}
        yield f"### Level {level}" if level else "### Cantrips"
        lists = ((each, _edges(rows, each)) for each in (UNAIDED, IN_PART, RULING))
        yield "\n".join(f"- **{heading}:** {names}." for heading, names in lists if names)


def _creatures() -> Iterator[tuple[str, ...]]:
    for name, block in stat_blocks().items():
        edges = _edges(block.actions, IN_PART), _edges(block.actions, RULING)
        if any(edges):
            yield name.capitalize(), *edges


def page() -> str:
    trait_standings = {k: RULING if row.ruling else UNAIDED for k, row in traits().items()}
    totals = [
        _counts("Spells", map(standing, spell_rows().values())),
        _counts(
            "Creatures' actions", (s for b in stat_blocks().values() for s in action_standings(b))
        ),
        _counts("Kinds of trait", trait_standings.values()),
    ]
    features: list[tuple[str, ...]] = [
        (name.capitalize(), ", ".join(each for level in row.levels for each in level.features))
        for name, row in sorted(callings().items())
    ]
    parts = [
        _INTRODUCTION,
        table(("", "In all", UNAIDED, IN_PART, RULING), totals),
        "A creature's Multiattack counts as one action, and so does its Spellcasting, whose spells"
        " are as automatic as they are below.",
        "## Spells",
        *_spells(),
        "## Creatures",
        f"All {len(stat_blocks())} can be played by the bot. Every action is automatic but these.",
        table(("Creature", IN_PART, RULING), list(_creatures())),
        "## Traits",
        "A trait that is the GM's is only listed in the creature's stat block.",
        "\n".join(
            f"- **{wanted}:** {', '.join(k for k, s in trait_standings.items() if s == wanted)}."
            for wanted in (UNAIDED, RULING)
        ),
        "## Classes",
        "A ready-made character has these features by level 5, and all are automatic.",
        table(("Class", "Features"), features),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    print(PAGE)
