"""Looking into other programs' JSON, where any part may be missing, null or of another type."""

import math
import re
from typing import Any

_LARGEST = 10**6


def at(document: Any, path: str) -> Any:
    """Follow keys with dots between them, and give None where there is no such part."""
    for key in path.split("."):
        document = document.get(key) if isinstance(document, dict) else None
    return document


def table(document: Any, path: str = "") -> dict[str, Any]:
    found = at(document, path) if path else document
    return found if isinstance(found, dict) else {}


def items(document: Any, path: str = "") -> list[Any]:
    """A list, or the values of an object. One thing by itself is a list of one."""
    found = at(document, path) if path else document
    if isinstance(found, dict):
        return list(found.values())
    return found if isinstance(found, list) else [] if found in (None, "") else [found]


def rows(document: Any, path: str = "") -> list[dict[str, Any]]:
    return [each for each in items(document, path) if isinstance(each, dict)]


def text(document: Any, path: str = "") -> str:
    found = at(document, path) if path else document
    return found if isinstance(found, str) else ""


def texts(document: Any, path: str = "") -> list[str]:
    return [each for each in items(document, path) if isinstance(each, str)]


def fraction(document: Any, path: str = "") -> float | None:
    """A number may be written as text, such as "+4", "30 ft." or "1/4"."""
    found = at(document, path) if path else document
    if isinstance(found, str):
        said = re.match(
            r"\s*([-+]?) ?([0-9]{1,6}(?:\.[0-9]+)?)(?:/([1-9]))?(?!d?[0-9])",
            found.replace("−", "-"),
        )
        found = float(said[1] + said[2]) / int(said[3] or 1) if said else None
    if isinstance(found, bool) or not isinstance(found, int | float) or abs(found) > _LARGEST:
        return None
    return found if math.isfinite(found) else None


def maybe(document: Any, path: str = "") -> int | None:
    found = fraction(document, path)
    return None if found is None else int(found)


def number(document: Any, path: str = "") -> int:
    return maybe(document, path) or 0
