"""One thing that an attempt could mean, with the words that would point to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.model.exit import Exit
from engine.queries.actions.exploring import Offer
from engine.queries.actions.fighting import Choice
from engine.queries.attempts.stunts import Stunt

Fits = Mapping[str, float]


@dataclass(frozen=True)
class Option:
    """`shown` is what its button is labelled from."""

    verb: str
    argument: str
    shown: Offer | Exit | Choice | Stunt | str
    deeds: Fits  # how well each says it
    nouns: frozenset[str] = frozenset()  # its own
    hints: frozenset[str] = frozenset()  # words for anything of its sort
    verbs: frozenset[str] = frozenset()  # an author's own, as stems
    needs_naming: bool = False  # its deed alone says too little
    harmless: bool = False  # it can be done without asking first
    stakes: Stunt | None = field(default=None)
    lead: float = 0  # what is added when it is named: an author's answer beats the general one
