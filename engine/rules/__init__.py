"""The rulesets. They answer, roll and write on sheets, but they record no events."""

from collections.abc import Callable, Iterator, MutableMapping
from importlib import import_module

from engine.catalog.catalog import STANDARD, Catalog
from engine.rules.fifth.sheet import FifthSheet as FifthSheet  # so that a stored one can be read
from engine.rules.house import House
from engine.rules.manual import Manual
from engine.rules.ruleset import Ruleset


class _Rulesets(MutableMapping[str, Ruleset]):
    """Each is made when it is first asked for, so that no table pays for another's rules."""

    def __init__(self, makers: dict[str, Callable[[], Ruleset]]) -> None:
        self._makers = makers
        self._made: dict[str, Ruleset] = {}

    def __getitem__(self, name: str) -> Ruleset:
        return self._made.get(name) or self._made.setdefault(name, self._makers[name]())

    def __setitem__(self, name: str, rules: Ruleset) -> None:
        self._makers[name], self._made[name] = lambda: rules, rules

    def __delitem__(self, name: str) -> None:
        del self._makers[name]
        self._made.pop(name, None)

    def __contains__(self, name: object) -> bool:
        return name in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


# By the name that `/game start` takes, and that a game stores.
RULESETS = _Rulesets(
    {
        "rushlight": lambda: House(STANDARD),
        "5e": lambda: import_module("engine.rules.fifth.ruleset").Fifth(),
        "own": lambda: Manual(Catalog("house", borrowed=True)),
    }
)
