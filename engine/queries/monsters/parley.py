"""Whom the party could talk to, and the moves that are open to it."""

from typing import NamedTuple

from engine.catalog.bestiary import Stance
from engine.catalog.parley import Approach
from engine.catalog.tables import rule
from engine.game import Game
from engine.model.dungeon.talk import Topic
from engine.model.state.bands import Band
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.monsters.bands import band_of
from engine.queries.monsters.lore import SUBJECTS
from engine.queries.monsters.voices import Voice, voice_of
from engine.queries.senses.visibility import monsters_in_view
from engine.queries.space import gap
from engine.queries.story.requirements import meets

CHECKS: dict[Approach, str] = {
    "ask": "persuasion", "promise": "persuasion", "threaten": "intimidation", "lie": "deception",
}  # fmt: skip
_DIFFICULTIES: dict[Stance, int] = {
    "attacks": 20, "hostile": 16, "uncertain": 13, "indifferent": 10, "friendly": 10,
}  # fmt: skip
_MOST_TOPICS = 3


class Move(NamedTuple):
    kind: Approach
    what: str = ""  # a topic, the promise, or the whole label of a payment


def listener(game: Game, group: Group, *, gift: bool = False) -> Creature | None:
    """Return the nearest monster in view that would listen, or else the nearest with a mind."""
    members = game.world.members(group)
    minded = (m for m in monsters_in_view(game, members) if not game.rules.has_tag(m, "mindless"))

    def rank(monster: Creature) -> tuple[bool, bool, float]:
        able = (
            can_feed(game, monster)
            if gift and not speaks(game, monster)
            else can_talk(game, group, monster)
        )
        return not is_talking(game, group, monster), not able, gap(monster, members[0])

    return min(minded, key=rank, default=None)


def speaks(game: Game, monster: Creature) -> bool:
    return game.rules.has_tag(monster, "speaks") and (
        is_able(monster) or "asleep" in monster.conditions
    )


def is_talking(game: Game, group: Group, monster: Creature) -> bool:
    band = band_of(game.world, monster)
    here = band.dealings and band.dealings.at == game.world.leader(group).cell
    return bool(here and band.noticed and speaks(game, monster))


def can_talk(game: Game, group: Group, monster: Creature) -> bool:
    band = band_of(game.world, monster)
    return speaks(game, monster) and (band.dealings is None or bool(moves(game, group, band)))


def can_feed(game: Game, beast: Creature) -> bool:
    band = band_of(game.world, beast)
    calm = band.beaten or (band.noticed and band.stance in ("indifferent", "friendly"))
    return not (calm or "gift" in band.tried or game.rules.has_tag(beast, "speaks"))


def is_won(band: Band) -> bool:
    """Whether it will tell what it knows with no roll."""
    friendly = band.noticed and band.stance == "friendly"
    return bool(band.beaten or friendly or (band.dealings and band.dealings.won))


def topics(game: Game, group: Group, band: Band, voice: Voice) -> dict[str, Topic | None]:
    """Return what it has yet to tell. One of None is a subject that the level itself answers."""
    members = game.world.members(group)
    own = [it for it in voice.talk.topics if meets(game, members, it.needs, members[0].level)]
    *others, way = SUBJECTS
    usual = [game.dice_once("knows", band.id).pick(others), *([] if voice.talk.topics else [way])]
    known: dict[str, Topic | None] = {it.about: it for it in own}
    known |= {subject: None for subject in usual if subject not in known}
    return {about: it for about, it in known.items() if f"told {about}" not in band.tried}


def moves(game: Game, group: Group, band: Band) -> list[Move]:
    """Each can be tried once, and after two failures only a payment is heard."""
    voice, won, members = voice_of(game, band), is_won(band), game.world.members(group)
    listens = not band.dealings or band.dealings.failures < rule("reaction", "patience")
    untried = {kind for kind in CHECKS if listens and not won and kind not in band.tried}
    askable = (
        about
        for about, topic in topics(game, group, band, voice).items()
        if won or "ask" in untried or (topic and topic.free)
    )
    found = [Move("ask", about) for about in askable][:_MOST_TOPICS]
    found += [Move("promise", voice.talk.promise)] if "promise" in untried else []
    found += [Move(kind) for kind in ("threaten", "lie") if kind in untried]
    wanted = not (band.beaten or "pay" in band.tried or (won and voice.peaceable))
    if wanted and meets(game, members, voice.talk.price, members[0].level):
        found.append(Move("pay", voice.talk.gives))
    return found


def difficulty(game: Game, group: Group, band: Band, kind: Approach) -> int:
    voice, monsters = voice_of(game, band), game.world.monsters(band)
    leaning = (kind == voice.manner.deaf_to) - (kind == voice.manner.open_to)
    total = _DIFFICULTIES[band.stance or "uncertain"] + voice.talk.stubborn
    total += rule("reaction", "manner") * leaning
    total += min(max(-game.rules.species(monsters[0]).temper // 2, 0), 3)
    if kind == "threaten":
        theirs = sum(one.sheet.rank * one.might for one in monsters)
        ours = sum(one.sheet.rank for one in game.world.members(group))
        return total + min(max(round(3 * theirs / max(ours, 1)) - 3, -2), 8)
    soured = game.world.words_broken or (band.dealings and band.dealings.grudge)
    return total + (rule("reaction", "broken") if soured else 0)
