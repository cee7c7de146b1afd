"""Taking one person out of all that is stored of a game. It runs in the worker.

It works on the stored JSON, so their id is found in any field, however new. Their id becomes a
negative number that is nobody's, and their characters become strangers.
"""

import json
import re
import secrets
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic_core import from_json, to_json

from bot.store.dossiers import Dossier, Row, pack, unpack
from engine.base.text import fold
from engine.catalog.tables import door_kinds, terrains
from engine.mechanics.table.forgetting import give_up_seats
from engine.model import commands, events
from engine.model.state.table import ban_hash
from engine.queries.table.names import default_name, next_in_line, token_label
from engine.queries.table.people import users_of

_OWNERS = ("user", "player")
# The fields that may hold a character's name. Any other might hold the same word as a rule's id.
_NAMING = {
    "name", "names", "display_name", "target", "to", "towards", "other", "on", "at", "who", "ready",
    "party", "steward", "ayes", "noes", "undecided", "order", "then", "victim", "whose", "caster",
    "target_name", "by", "in_the_way",
}  # fmt: skip
# A menu sends a name with its token's label, as in "Ann (An)".
_LABEL = re.compile(r" \([^()]{1,4}\)$")
_SPOKEN = {kind.__name__ for kind in (events.Said, events.Shown)}
_IN_THEIR_WORDS = {
    kind.__name__ for kind in (events.Asked, events.Acted, events.Studied, events.Attempted)
}
_GONE = "…"
_STRANGER = "Stranger"
_HEIRS = 10


def scrub_game(dossier: Dossier, user: int) -> tuple[Dossier, int]:
    """Also gives their stand-in, who has yet to leave a game that is still running."""
    games = [dossier.game(state) for state in dossier.states()]
    stand_in = min(0, *(each for game in games for each in users_of(game))) - 1
    world = games[0].world
    others = [one for one in (*world.party(), *world.benched.values()) if one.player != user]
    name = default_name(_STRANGER, "", [one.name for one in others])
    label = token_label(name, "", [one.label for one in others])
    scrubber = _Scrubber(user, stand_in, name, label)
    for packed in (*dossier.parts.values(), *dossier.scenes.values()):
        scrubber.learn_from(unpack(packed))
    own = {row.version for row in dossier.log if scrubber.learn_from_row(row)}
    part = cache(lambda digest: scrubber.packed(dossier.parts[digest]))
    clean = replace(
        dossier.restated(lambda state: {key: part(digest) for key, digest in state.items()}),
        log=[scrubber.row(row, own=row.version in own) for row in dossier.log],
        scenes={number: scrubber.packed(view) for number, view in dossier.scenes.items()},
        readers={reader: seen for reader, seen in dossier.readers.items() if reader != user},
        notes=dict(scrubber.notes(dossier.notes, own)),
    )
    game = clean.game()
    if stand_in in game.table.barred:
        # Deleting one's data must not be a way back to a table that one was removed from.
        salt = secrets.token_hex(8)
        game.table.barred_unnamed.append((salt, ban_hash(salt, user)))
    if game.table.ended:
        give_up_seats(game, stand_in)
    return clean.with_present(game), stand_in


def scrub_setups(
    setups: Mapping[int, Mapping[str, bytes]], user: int
) -> dict[int, dict[str, bytes]]:
    """Only those that change. A GM's setup may have a co-GM in it, or a party that was to come."""
    changed = {}
    for entry, parts in setups.items():
        scrubber = _Scrubber(user, -1, _STRANGER, token_label(_STRANGER, "", ()))
        # Somebody's damaged setup must not keep everyone else from deleting their data.
        with suppress(zlib.error, ValueError):
            if [name for name, data in parts.items() if scrubber.learn_from(unpack(data))]:
                changed[entry] = {name: scrubber.packed(data) for name, data in parts.items()}
    return changed


def _objects(document: Any) -> Iterator[dict[str, Any]]:
    if isinstance(document, dict):
        yield document
        document = list(document.values())
    for each in document if isinstance(document, list) else ():
        if isinstance(each, dict | list):
            yield from _objects(each)


class _Scrubber:
    """It first learns what is theirs, from everything, and then rewrites."""

    def __init__(self, user: int, stand_in: int, name: str, label: str) -> None:
        self._user, self._stand_in, self._name, self._label = user, stand_in, name, label
        self._names: set[str] = set()  # folded
        self._portraits: set[str] = set()
        self._remarks: set[str] = set()  # their questions to a GM; or as a GM, their answers
        self._handouts = False
        self._fold = cache(fold)

    def learn_from(self, document: bytes) -> bool:
        """Whether their id is in it."""
        if str(self._user).encode() not in document:
            return False
        for fields in _objects(from_json(document)):
            if self._user in map(fields.get, _OWNERS):
                self._learn(fields)
        return True

    def learn_from_row(self, row: Row) -> bool:
        """Whether it is their command."""
        kind, fields = json.loads(row.command)
        if fields["user"] != self._user:
            return False
        self._handouts |= kind == "Handout"
        if kind == commands.Join.__name__:
            self._learn(fields)
        if kind == commands.Queue.__name__ and fields["action"]:
            # Queued words reach the GM during somebody else's command.
            self._remarks.add(fields["action"][1].get("text", ""))
        deputised = False
        for record in json.loads(row.records):
            event, facts = record["event"]
            deputised |= event == events.Ordered.__name__
            if event in _IN_THEIR_WORDS and not deputised:
                self._remarks.add(facts["text"])
            elif event == events.Ruled.__name__:
                self._remarks.add(facts.get("note", ""))
            elif event == events.Joined.__name__ and kind == commands.Join.__name__:
                self._learn(facts if not facts.get("heir") else {})
        return True

    def _learn(self, fields: Mapping[str, Any]) -> None:
        for name in filter(None, (fields.get("name"), fields.get("display_name"))):
            for _ in range(_HEIRS):
                self._names.add(fold(name))
                name = next_in_line(name)
        self._portraits.add(fields.get("portrait", ""))
        self._remarks.add(fields.get("text", ""))

    def packed(self, data: bytes) -> bytes:
        before = from_json(unpack(data))
        after = self._clean(before)
        return data if after == before else pack(to_json(after))

    def row(self, row: Row, *, own: bool) -> Row:
        command, records = json.loads(row.command), json.loads(row.records)
        if own:
            command = [commands.Erased.__name__, {"user": self._stand_in, "at": row.at}]
            records = [record for record in records if record["event"][0] not in _SPOKEN]
        return row._replace(
            command=json.dumps(self._clean(command)), records=to_json(self._clean(records)).decode()
        )

    def notes(self, notes: Mapping[int, str], own: Iterable[int]) -> Iterator[tuple[int, str]]:
        """Those that are still to be posted. A handout does not say whose it is."""
        for key, body in notes.items():
            note = json.loads(body)
            handout = self._handouts and "picture" in note
            if not (handout or note.get("user") == self._user or note.get("version") in own):
                yield key, to_json(self._clean(note)).decode()

    def _clean(self, value: Any, field: str = "") -> Any:
        if isinstance(value, dict):
            return self._clean_object(value)
        if isinstance(value, list):
            return [self._clean(each, field) for each in value]
        if not isinstance(value, str):
            return self._stand_in if value == self._user else value
        if field in _NAMING and self._is_their_name(value):
            return self._name
        if field in ("who", "target", "on"):
            return self._clean_list(value, "")
        if field == "lasts":
            return self._clean_list(value, " of ")
        if field == "what" and value not in door_kinds() and value not in terrains():
            # Their name, or as in "bite on Ann".
            return self._clean_ending(value, " on ")
        if value and field in ("text", "note") and value in self._remarks:
            return _GONE
        return "" if value in self._portraits else value

    def _clean_list(self, typed: str, link: str) -> str:
        """Clean each part of "Ann, G1", or of "3 rounds, end of Ann"."""
        return ",".join(self._clean_ending(part, link) for part in typed.split(","))

    def _clean_ending(self, text: str, link: str) -> str:
        """Replace their name where it is the whole text, or all that follows a linking word."""
        links = re.finditer(link, text, re.IGNORECASE) if link else ()
        for start in (len(text) - len(text.lstrip()), *(found.end() for found in links)):
            rest = text[start:]
            if self._is_their_name(rest) or self._is_their_name(_LABEL.sub("", rest)):
                return text[:start] + self._name
        return text

    def _is_their_name(self, value: Any) -> bool:
        return isinstance(value, str) and self._fold(value) in self._names

    def _clean_object(self, fields: dict[str, Any]) -> dict[str, Any]:
        user, stand_in = str(self._user), str(self._stand_in)
        clean = {
            stand_in if key == user else key: self._clean(value, key)
            for key, value in fields.items()
        }
        owner = next((fields[key] for key in _OWNERS if key in fields), None)
        if owner not in (None, self._user):
            # Another's character, or a monster, may have the name that theirs once had.
            clean |= {key: fields[key] for key in ("name", "display_name") if key in fields}
        elif self._is_their_name(fields.get("name")):
            clean |= {k: v for k, v in (("label", self._label), ("portrait", "")) if k in fields}
        if owner == self._user and isinstance(clean.get("own"), dict):
            # It is a hash of the character's name.
            clean["own"].pop("origin", None)
        if isinstance(fields.get(user), dict) and "quiet" in fields[user]:
            clean[stand_in] = {"away": True}
        return clean
