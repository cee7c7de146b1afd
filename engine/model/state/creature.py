"""One creature: a body, a sheet, and its part in the game. A ruleset works out its numbers."""

from typing import Annotated, Any

from pydantic import Field, model_validator

from engine.base.models import OMIT_EMPTY, Frozen
from engine.catalog.builds import PLAIN_CLASS
from engine.catalog.own.sheets import OwnCharacter, OwnSheet
from engine.model.state.body import Body
from engine.model.state.sheet import AnySheet

_MOVED_TO_THE_SHEET = ("character_class", "ancestry", "rank", "xp", "abilities", "drained")


class Due(Frozen):
    """Something that will happen at a moment of game time."""

    at: int
    kind: str
    subject: str
    detail: str = ""


class Creature(Body):
    """A character has a player, or is a companion. A monster has a species and a band."""

    id: str
    name: str
    sheet: AnySheet
    label: str = ""  # on its token, and unique in the game. A monster has none until it is seen
    portrait: str = ""  # a small JPEG, in base64
    player: int = 0  # a user id
    paused: list[Due] = Field(default_factory=list)  # while benched, timed from leaving
    own: Annotated[OwnCharacter | None, OMIT_EMPTY] = None  # a sheet that its player brought
    species: str = ""
    # A monster of the GM's own keeps its figures itself, so that no later change reaches it.
    kind: Annotated[OwnSheet | None, OMIT_EMPTY] = None
    band: str = ""
    might: float = 1  # a monster's strength, where whole numbers could not fit it to the party
    lurking: bool = False
    veiled: bool = False  # hidden by the GM, and idle until shown again
    unbarred: bool = False  # the GM has put it in a sanctuary, so none keeps it out
    puppet: bool = False  # the GM takes its turns

    @model_validator(mode="before")
    @classmethod
    def _upgraded(cls, stored: Any) -> Any:
        """Migrate from database 6 and export 1, where a creature held its sheet's fields itself.

        It is done on reading, so that it serves undo histories, saved setups and exports too.
        """
        if not isinstance(stored, dict) or "sheet" in stored:
            return stored
        own = dict(stored)
        sheet = {name: own.pop(name) for name in _MOVED_TO_THE_SHEET if name in own}
        plain = sheet.get("character_class") == PLAIN_CLASS
        own["sheet"] = "ManualSheet" if plain else "HouseSheet", sheet
        own["shell"] = own.pop("body", None)
        if isinstance(own.get("effort"), dict):
            own["effort"] = {key: value for key, value in own["effort"].items() if key != "free"}
        return own

    @property
    def is_monster(self) -> bool:
        return bool(self.species)

    @property
    def calling(self) -> str:
        """A character's class, as the table is told it."""
        return self.own.sheet.calling if self.own else self.sheet.character_class

    @property
    def ancestry(self) -> str:
        return (self.own.sheet.ancestry or "").lower() if self.own else self.sheet.ancestry
