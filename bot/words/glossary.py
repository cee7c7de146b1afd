"""The glossary in `assets/glossary`: what each word and sign on a card means."""

from functools import cache

from bot.words.own_rules import kept
from bot.words.text import capital
from engine.catalog.catalog import Catalog
from engine.catalog.tables import Row, procedures, read_table

# The most puzzling come first, both here and within each file.
SHELVES = (
    "risks", "moods", "health words", "card signs", "attack modifiers", "door states",
    "light levels", "sheet words", "damage kinds", "buttons", "map marks", "story signs",
)  # fmt: skip


class Entry(Row):
    # Its first sentence must stand alone. `{attacks[cover]}` is a number in assets/procedures.yaml.
    about: str
    # How a card prints it, where that is not its name. Any number stands for every number.
    printed: tuple[str, ...] | None = None
    buttons: tuple[str, ...] = ()  # how the labels of its buttons begin
    also: tuple[str, ...] = ()  # what else it can be looked up by
    see: tuple[str, ...] = ()  # pages to link to, besides those that it mentions
    obvious: bool = False  # it is explained last, and left out first when a card has too much

    @property
    def marks(self) -> tuple[str, ...]:
        """The words and signs by which it is known in a card's text."""
        if self.printed is not None:
            return self.printed
        # A button's name is an everyday word, which would be found in any sentence.
        return () if self.buttons else (self.name,)

    @property
    def title(self) -> str:
        """Its name, after its first sign if it has one."""
        signs = [mark for mark in self.marks if not any(char.isascii() for char in mark)]
        return " ".join([*signs[:1], capital(self.name)])

    @property
    def text(self) -> str:
        return self.about.strip().format_map(rule_numbers())


def rule_numbers() -> dict[str, dict[str, str]]:
    return {
        key: {name: str(number).replace("-", "−") for name, number in row.numbers.items()}
        for key, row in procedures().items()
    }


@cache
def shelf(name: str) -> list[Entry]:
    return list(read_table(f"glossary/{name.replace(' ', '_')}", Entry).values())


@cache
def entries() -> dict[str, Entry]:
    return {entry.name: entry for name in SHELVES for entry in shelf(name)}


@cache
def entries_of(catalog: Catalog) -> dict[str, Entry]:
    """Return the entries that hold in a game. Under a GM's own rules, none is about ours."""
    if not (catalog.borrowed or catalog.glossary):
        return entries()
    own = kept(catalog.glossary or "own_rules")
    added = {name: Entry(id=name, name=name, **row) for name, row in own.added.items()}
    return added | {
        entry.name: entry.model_copy(update={"about": own.reworded.get(entry.name, entry.about)})
        for name in SHELVES
        for entry in shelf(name)
        if name not in own.shelves and entry.name not in own.omitted
    }
