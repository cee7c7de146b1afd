"""A creature's sheet: the part of it that belongs to a ruleset."""

from typing import Annotated, ClassVar

from engine.base.models import Mutable, stored_by_name


class Sheet(Mutable):
    """What every ruleset keeps. Each adds its own in a subclass, which is stored under its name.

    Only the ruleset reads or writes what a subclass adds.
    """

    kinds: ClassVar[dict[str, type["Sheet"]]] = {}

    character_class: str = ""  # a monster has neither a class nor an ancestry
    ancestry: str = ""
    rank: int = 1  # its level of experience, since `level` is where a creature is
    xp: int = 0  # for a monster, what the party has earned from it so far

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        Sheet.kinds[cls.__name__] = cls


_READ, _WRITE = stored_by_name(Sheet, Sheet.kinds)
AnySheet = Annotated[Sheet, _READ, _WRITE]
