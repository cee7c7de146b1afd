"""How far the party has come: what it has yet to be shown, and its tally at the end."""

from collections.abc import Iterable
from typing import Literal

from engine.events import Event, FightEnded, Found, Tried
from engine.explore.stairs import level_name
from engine.model import Frozen
from engine.refusals import Refusal
from engine.state.game import Game
from engine.state.tally import Deed, Tally
from engine.views.offers import Offer

Lesson = Literal["exits", "meeting", "fight", "dying", "trap", "sleep", "level"]


class Feats(Frozen):
    name: str
    deeds: dict[Deed, int]


class Reckoning(Frozen):
    tally: Tally  # without its deeds, which are here by name
    feats: tuple[Feats, ...]
    levels: tuple[str, ...]  # all of them, but only for winners


def has_won(game: Game) -> bool:
    return game.table.ended and game.world.goal_reached and not game.table.defeated


def reckoning(game: Game) -> Reckoning:
    tally = game.world.tally
    return Reckoning(
        tally=tally.model_copy(update={"deeds": {}}),
        feats=tuple(
            Feats(name=one.name, deeds=dict(tally.deeds.get(one.id, {})))
            for one in game.world.party()
        ),
        levels=tuple(level_name(game, ref) for ref in game.adventure.levels if has_won(game)),
    )


def revealed_level(game: Game, number: int) -> str:
    """By its place among the `levels` of the reckoning, from 0."""
    refs = list(game.adventure.levels)
    if not has_won(game) or not 0 <= number < len(refs):
        raise Refusal("not_over")
    return refs[number]


def lesson(game: Game, offers: Iterable[Offer], told: Iterable[Event]) -> Lesson | None:
    """A party of beginners is told each thing until it has done it once."""
    world, tally = game.world, game.world.tally
    if game.table.settings.own or game.table.ended or any(one.rank > 1 for one in world.party()):
        return None
    if world.fight:
        return "fight" if not tally.fights and world.fight.round == 1 else None
    verbs = {offer.verb for offer in offers if offer.prominent}
    kinds = set(map(type, told))
    due: dict[Lesson, object] = {
        "dying": "tend" in verbs and Tried not in kinds,
        "meeting": "fight" in verbs and "talk" in verbs and not tally.parleys,
        "trap": "disarm" in verbs and not tally.traps_beaten and Found in kinds,
        "sleep": "sleep" in verbs and not tally.sleeps and FightEnded in kinds,
        "level": "level" in verbs,
        "exits": not (tally.walks or tally.km),
    }
    return next((name for name, is_due in due.items() if is_due), None)
