"""What the party has done in this adventure, for its ending."""

from pydantic import Field

from engine.model import Mutable


class Deeds(Mutable):
    """One character's."""

    felled: int = 0
    dealt: int = 0
    mended: int = 0
    suffered: int = 0


class Tally(Mutable):
    walks: int = 0
    km: int = 0
    fights: int = 0
    felled: int = 0
    parleys: int = 0
    secrets: int = 0
    traps_sprung: int = 0
    traps_beaten: int = 0
    gold: int = 0
    sleeps: int = 0
    deaths: int = 0
    deeds: dict[str, Deeds] = Field(default_factory=dict)  # by character
