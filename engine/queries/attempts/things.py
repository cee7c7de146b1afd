"""What is about a character that could be spoken of, and what its author has written for it."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from hashlib import blake2b
from itertools import chain, pairwise
from typing import NamedTuple

from engine.base.grid import Cell, nearest_first
from engine.catalog.attempts import Stuff, lexicon, stuffs
from engine.catalog.tables import Terrain
from engine.game import Game
from engine.model.dungeon.spec import AreaSpec
from engine.model.dungeon.talk import Answer
from engine.model.state.chart import KnownFeature
from engine.model.state.creature import Creature
from engine.queries.attempts.words import nouns_of, stem, words_of
from engine.queries.monsters.bands import kind_name
from engine.queries.monsters.voices import voice_of
from engine.queries.senses.visibility import monsters_in_view
from engine.queries.space import gap
from engine.queries.story.requirements import meets, text_now
from engine.queries.things.reach import within_reach


class Written(NamedTuple):
    """An author's answer, with a key that says nothing of where it is in the file."""

    key: str
    answer: Answer
    thing: str = ""  # the name of the feature that it is for
    lair: str = ""  # the id of its room, if that has creatures of its own


@cache
def _stuff_by_stem() -> dict[str, Stuff]:
    return {stem(word): row for row in reversed(stuffs().values()) for word in row.words}


def stuff_of(word: str) -> Stuff:
    found = (_stuff_by_stem().get(stem(each)) for each in reversed(words_of(word)))
    return next(filter(None, found), stuffs()["other"])


def terrain_nouns(terrain: Terrain) -> frozenset[str]:
    """A “cracked floor” is not what is meant by “the floor”."""
    nouns = nouns_of(terrain.name, *lexicon().terrains.get(terrain.id, ()))
    return nouns - {"floor", "wall", "ground"} or nouns


class Surroundings:
    """All of it is as the party knows it, apart from `answers`."""

    def __init__(self, game: Game, actor: Creature) -> None:
        self.game, self.actor = game, actor
        self.group = game.world.group_of(actor.id)
        self.members = game.world.members(self.group)
        self.level, self.chart = game.level(actor.level), game.chart(actor.level)

    @cached_property
    def monsters(self) -> list[Creature]:
        seen = monsters_in_view(self.game, self.members)
        return sorted(seen, key=lambda monster: gap(self.actor, monster))

    @cached_property
    def reach(self) -> set[Cell]:
        return within_reach(self.game, self.group)

    @cached_property
    def rooms(self) -> list[AreaSpec]:
        """The rooms whose text the party has been told, and that it is in or looking into."""
        notes = self.chart.notes
        cells = [self.actor.cell, *(one.cell for one in (*self.members, *self.monsters))]
        if not self.level.area(self.actor.cell):
            cells += nearest_first(self.actor.cell, self.reach)
        areas = {area.id: area for cell in cells if (area := self.level.area(cell))}
        return [area for key, area in areas.items() if key in notes.rooms or key in notes.glimpsed]

    @cached_property
    def sentences(self) -> list[str]:
        texts = (text_now(self.game, self.members, area) for area in self.rooms)
        return [
            each for text in texts for each in re.split(r"(?<=[.!?”])\s+(?=[A-Z])", text) if each
        ]

    @cached_property
    def mentioned(self) -> dict[str, str]:
        """Each word of the rooms' names and texts, by its stem."""
        texts = (*self.sentences, *(area.name for area in self.rooms))
        words = [word.removesuffix("'s") for text in texts for word in words_of(text)]
        return {
            # “Painted” alone is nothing that can be looked at.
            stem(word): f"{word} {after}" if word.endswith("ed") and nouns_of(after) else word
            for word, after in pairwise([*words, ""])
            if nouns_of(word) and not word.isdigit()
        }

    @cached_property
    def furniture(self) -> dict[Cell, Terrain]:
        """Whatever is not plain floor or wall, nearest first."""
        rows = zip(self.reach, map(self.chart.terrain, self.reach), strict=True)
        found = {cell: row for cell, row in rows if row and not (row.plain or row.wall)}
        return {cell: found[cell] for cell in nearest_first(self.actor.cell, found)}

    @cached_property
    def features(self) -> dict[str, KnownFeature]:
        known = self.chart.notes.features
        return {key: feature for key, feature in known.items() if feature.cell in self.reach}

    def nouns_for(self, monster: Creature) -> frozenset[str]:
        band = self.game.world.bands[monster.band]
        names = [
            kind_name(self.game.rules, monster),
            self.game.world.story.roles.get(monster.id, ""),
        ]
        if band.dealings:
            names.append(voice_of(self.game, band).name)
        others = (lexicon().creatures.get(word, ()) for word in words_of(names[0]))
        return nouns_of(*names, *chain(*others))

    def is_done(self, mark: str) -> bool:
        return mark in self.level.overlay.found

    @cached_property
    def answers(self) -> list[Written]:
        fighting = self.game.world.fight is not None
        now = {
            "any time",
            "fight" if fighting else "calm",
            *(["met"] if self.monsters and not fighting else ()),
        }
        return [
            written
            for written in self._written()
            if written.answer.when in now
            and not (self.is_done(f"answer {written.key}") and not written.answer.is_only_words)
            and (
                self._has_its_creatures(written)
                or not (written.answer.foes or written.answer.sways)
            )
            and meets(self.game, self.members, written.answer.needs, self.level.ref)
        ]

    def _has_its_creatures(self, written: Written) -> bool:
        """A trick that was written for a room's rats is not for the goblins who come after them."""
        lairs = (self.game.world.bands[monster.band].lair for monster in self.monsters)
        return written.lair in lairs if written.lair else bool(self.monsters)

    def _written(self) -> Iterator[Written]:
        holders = [
            (f"room {area.id}", area.answers, "", area.id if area.encounter else "")
            for area in self.rooms
        ]
        holders += [
            (f"feature {feature.id}", feature.answers, feature.name, "")
            for feature in self.level.spec.features
            if feature.answers and feature.id in self.features
        ]
        for holder, answers, thing, lair in holders:
            for number, answer in enumerate(answers):
                key = blake2b(f"{holder} {number}".encode(), digest_size=4).hexdigest()
                yield Written(key, answer, thing, lair)
