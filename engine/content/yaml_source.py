"""A YAML file as plain values, with the line that each came from."""

import re
from collections.abc import Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from engine.content.problems import MAX_NESTING, MAX_VALUES, BadFile
from engine.text import quoted

Path = tuple[str | int, ...]

_HINTS = {
    "'\\t'": " Indent with spaces, not tabs.",
    "mapping values are not allowed": " Put quotes round text that has a colon in it.",
    "alphabetic or numeric": " Put quotes round a symbol such as * or &.",
    "alias": " Put quotes round a symbol such as * or &.",
    "expected <block end>": (
        " Check the indentation. If a map's first line starts with spaces, write “map: |2”."
    ),
}


class YamlSource:
    """Every scalar stays text, so a title of 1984 or a room called No means what it says."""

    def __init__(self, text: str) -> None:
        self._lines: dict[Path, int] = {}
        self._values = 0
        self.problems: list[tuple[int, str]] = []
        # Web pages and phones put no-break spaces where YAML needs plain ones.
        text = text.replace("\u00a0", " ")
        try:
            _check_nesting(text)
            root = YAML(typ="safe", pure=True).compose(text)
        except MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            hint = next((h for sign, h in _HINTS.items() if sign in str(error.problem)), "")
            raise BadFile(f"Line {line}: this is not valid YAML: {error.problem}.{hint}") from error
        except YAMLError as error:
            raise BadFile("The file has a character that YAML does not allow.") from error
        self.value = self._plain(root, ()) if root else None
        for number, line_text in enumerate(text.split("\n"), 1):
            if re.match(r"\s+#: \w", line_text):
                self.problems.append(
                    (number, 'YAML takes this for a comment. Write "#" in quotes.')
                )

    def line(self, path: Sequence[str | int]) -> int:
        """The line of a value, or of the nearest thing around it that is in the file."""
        prefixes = (tuple(path[:length]) for length in range(len(path), 0, -1))
        return next((self._lines[p] for p in prefixes if p in self._lines), 1)

    def complain(self, path: Sequence[str | int], problem: str, lines_on: int = 0) -> None:
        self.problems.append((self.line(path) + lines_on, problem))

    def stop_at_problems(self) -> None:
        if self.problems:
            found = sorted(dict.fromkeys(self.problems), key=lambda problem: problem[0])
            raise BadFile(*(f"Line {line}: {problem}" for line, problem in found))

    def _plain(self, node: Node, path: Path) -> Any:
        self._values += 1
        if self._values > MAX_VALUES or len(path) > MAX_NESTING:
            raise BadFile(
                f"With its aliases expanded, the file has over {MAX_VALUES:,} values "
                f"or is nested over {MAX_NESTING} deep."
            )
        self._lines.setdefault(path, node.start_mark.line + 1)
        folded = isinstance(node, ScalarNode) and node.style == ">"
        if path[-1:] == ("map",) and folded:
            self.complain(path, "write “map: |”, so that the map keeps its lines.")
        if isinstance(node, ScalarNode):
            return (
                None if node.value in ("", "null", "~") and not node.style else _whole(node.value)
            )
        if not isinstance(node, MappingNode):
            return [self._plain(item, (*path, i)) for i, item in enumerate(node.value)]
        mapping: dict[str, Any] = {}
        for key_node, value_node in node.value:
            key, line = key_node.value, key_node.start_mark.line + 1
            if not isinstance(key, str):
                raise BadFile(f"Line {line}: a key must be plain text. Put quotes round it.")
            key = _whole(key)
            if key in mapping:
                self.problems.append((line, f"{quoted(key)} is given twice."))
            self._lines[*path, key] = line
            if (value := self._plain(value_node, (*path, key))) is not None:
                mapping[key] = value
            elif node.flow_style and not value_node.value:
                advice = "If it is part of the text before it, put quotes round that text."
                self.problems.append((line, f"{quoted(key)} has no value. {advice}"))
        return mapping


def _whole(text: str) -> str:
    """JSON escapes an emoji as two halves, which the YAML parser leaves apart."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _check_nesting(text: str) -> None:
    """Before composing, which would recurse."""
    depth = 0
    for count, event in enumerate(YAML(typ="safe", pure=True).parse(text)):
        depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
        if depth > MAX_NESTING or count > MAX_VALUES:
            raise BadFile(
                f"The file is nested over {MAX_NESTING} deep, or has over {MAX_VALUES:,} values."
            )
