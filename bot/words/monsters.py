"""Names for monsters, their moods, and the parts of an attack roll."""

import re
from collections.abc import Iterable, Mapping

from bot.words.conditions import briefly
from bot.words.goods import signed
from bot.words.text import a_or_an, listed, plain
from engine.catalog.catalog import STANDARD
from engine.catalog.tables import conditions
from engine.model.events import Hurt, Kinds, Mood
from engine.queries.conditions import CONCENTRATING
from engine.views.conditions import Remaining
from engine.views.monsters import Monster

_EDGES = {
    "higher": "higher ground",
    "second": "second rank",
    "crowded": "a foe beside you",
    "concealment": "hard to see",
    "unseen": "unseen",
    "pack": "ganging up",
    "water": "in water",
    "steam": "the fire turns to steam",
    "aquatic": "at home in water",
}
_PLURALS = {
    "(boss|octopus|incubus|succubus|saurus|potamus|ceros)": r"\1es", "fungus": "fungi",
    "(lich|x|ch|sh)": r"\1es", "(s|deer|elk|oni|djinni|efreeti|merfolk|sahuagin)": r"\1",
    "(?<=l|r)f": "ves", "(?<=[^aeiou])y": "ies",
}  # fmt: skip
_MOODS: dict[Mood, str] = {"attacks": "", "asleep": "", "routed": "fleeing"}


def is_plural(kinds: Kinds) -> bool:
    return sum(kinds.values()) > 1


def kinds_text(kinds: Kinds, *, known: bool = False) -> str:
    """“3 goblins and a wolf”, or once they are known, “the goblins and the wolf”.

    It is unescaped, and a GM may have chosen the name.
    """
    named = [(noun_for(key, n), n, key in STANDARD.creatures) for key, n in kinds.items()]
    return listed(
        # A GM's own creature that starts with a capital has a name, and takes no article.
        noun if count == 1 and noun[:1].isupper() and not ours
        else f"the {noun}" if known
        else f"{count} {noun}" if count > 1
        else a_or_an(noun)
        for noun, count, ours in named
    )  # fmt: skip


def noun_for(key: str, count: int) -> str:
    if row := STANDARD.creatures.get(key):
        return row.many if count > 1 else row.name
    return _plural(key) if count > 1 else key


def _plural(name: str) -> str:
    """Make the plural of a name that a GM or a file gave, such as "Eye of the Deep"."""
    head, of, rest = name.partition(" of ")
    for ending, plural in _PLURALS.items():
        if re.search(f"{ending}$", head):
            return re.sub(f"{ending}$", plural, head) + of + rest
    return f"{head}s{of}{rest}"


def condition_name(key: str) -> str:
    """Return a condition's name, or the escaped word itself if the GM made it up."""
    return conditions()[key].name if key in conditions() else plain(key)


def brief_states(
    held: Iterable[str], remaining: Mapping[str, Remaining], *, concentrating: bool
) -> list[str]:
    """Name each condition, with a word on what is left of it."""
    states = [
        condition_name(key) + (f" ({briefly(remaining[key])})" if key in remaining else "")
        for key in held
    ]
    return [*states, CONCENTRATING] if concentrating else states


def state_of(monster: Monster, *, ends: bool = True) -> list[str]:
    mood = _MOODS.get(monster.mood, monster.mood)
    remaining = monster.remaining if ends else {}
    names = brief_states(monster.conditions, remaining, concentrating=monster.concentrating)
    health = "" if monster.health == "unhurt" else monster.health
    return list(filter(None, [health, mood, *names]))


def roll_text(die: int, bonus: int, dropped: int | None = None) -> str:
    """Write a d20 roll as a sum. One that rolled again can come to 37 or −17, so it says why."""
    last = (die - 1) % 20 + 1
    if die > 20:
        dice = f"a 20 rolls again and adds: {die - last} + {last}"
    elif die < 1:
        dice = f"a 1 rolls again and loses 20: {last} − {last - die}"
    else:
        dice = str(die) if dropped is None else f"~~{dropped}~~ {die}"
    return f"🎲 {dice} {signed(bonus)[0]} {abs(bonus)} = {die + bonus}".replace("-", "−")


def edges_text(edges: Iterable[tuple[str, int]]) -> list[str]:
    """Advantage is no number, so only its cause is given."""
    return [
        name if "advantage" in name else f"{_EDGES.get(name, name)} {signed(amount)}"
        for name, amount in edges
    ]


def wounds_text(hurt: Hurt) -> str:
    """Break a blow down by its kinds, as in “(2d6+3 slashing, 2d6 sneak attack)”."""
    parts = []
    for part in hurt.parts:
        several = len(hurt.parts) > 1 or part.met
        amount = part.dice or (str(part.amount) if several else "")
        said = " ".join(filter(None, [amount, part.source or part.kind]))
        parts.append(f"{said}: {part.met}" if part.met else said)
    text = plain(", ".join(filter(None, parts)).replace("-", "−"))
    return f" ({text})" if text else ""
