"""How a character is to be played when its player is not there, and when they may be called."""

from typing import Literal

from pydantic import Field

from engine.base.models import Frozen

Conduct = Literal["fight", "defend", "keep away", "heal", "follow"]
Spending = Literal["never", "to save a life", "freely"]
Station = Literal["usual", "front", "middle", "back"]
# What a player says, unasked, to opening a door that has a noise behind it.
AtDoors = Literal["ask me", "open it", "leave it"]


# Which reactions are taken for a character, since none ever waits for its player.
Reacting = Literal["when it helps", "if it is free", "never"]


class Orders(Frozen):
    conduct: Conduct = "fight"
    spend: Spending = "to save a life"
    place: Station = "usual"
    doors: AtDoors = "ask me"
    react: Reacting = Field(default="when it helps", exclude_if=lambda how: how == "when it helps")


class Quiet(Frozen):
    """The hours in which a player is not pinged, in minutes from their own midnight."""

    start: int
    end: int
    zone: str  # an IANA name, or an offset like UTC+05:30


# A companion has nobody to save its spells for.
COMPANION_ORDERS = Orders(spend="freely")
