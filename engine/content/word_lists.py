"""The readers' lists of words in `assets`, validated when first read."""

from functools import cache
from typing import Annotated, TypeVar

from engine.base.models import Frozen
from engine.catalog.fields import one_of
from engine.catalog.goods import item_names
from engine.catalog.tables import read_rows

ItemName = Annotated[str, one_of("an item", item_names)]
_T = TypeVar("_T", bound=Frozen)


def word_list(name: str, shape: type[_T]) -> _T:
    found = _read(name, shape)
    assert isinstance(found, shape)
    return found


@cache
def _read(name: str, shape: type[Frozen]) -> Frozen:
    return shape.model_validate(read_rows(name))
