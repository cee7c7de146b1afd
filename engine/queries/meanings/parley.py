"""What an attempt could mean when it is spoken to a creature."""

from collections.abc import Iterator

from engine.queries.actions.exploring import Offer
from engine.queries.actions.verbs import SEPARATOR
from engine.queries.attempts.stunts import Stunt, check_called
from engine.queries.attempts.things import Surroundings
from engine.queries.attempts.words import nouns_of, sort_of
from engine.queries.meanings.option import Fits, Option
from engine.queries.monsters.bands import band_of
from engine.queries.monsters.parley import CHECKS, can_talk, is_won, listener, moves
from engine.queries.monsters.voices import voice_of

_MOVES: dict[str, Fits] = {
    "ask": {"ask": 0.9, "talk": 0.6},
    "promise": {"promise": 1.15, "ask": 0.6, "pay": 0.6, "talk": 0.5, "calm": 0.9},
    "threaten": {"threaten": 1.15, "frighten": 1},
    "lie": {"lie": 1.25, "talk": 0.5},
    "pay": {"pay": 1.05, "promise": 0.5},
}


_STAKES = {
    "ask": ("They tell you, and let you by.", "They refuse, and lose some patience."),
    "promise": (
        "They are your friends, and will expect it to be kept.",
        "They lose some patience.",
    ),
    "threaten": ("They give up their goods and all that they know.", "They attack."),
    "lie": ("They are your friends, until they find out.", "They like you less, and may attack."),
}


_ASKED_WITH = {
    "dangers": "danger trap monster ahead safe guard lives",
    "secrets": "secret hidden hide treasure loot door know",
    "the way on": "stairs key exit direction find down route",
}


def parley_moves(near: Surroundings) -> Iterator[Option]:
    game, monster = near.game, listener(near.game, near.group)
    if not (monster and can_talk(game, near.group, monster)):
        return
    band, who = band_of(game.world, monster), near.nouns_for(monster)
    topics = {topic.about: topic for topic in voice_of(game, band).talk.topics}
    if not (band.dealings and band.dealings.at == near.members[0].cell):
        deeds = {
            "talk": 1,
            "ask": 1,
            "calm": 1,
            "pay": 0.7,
            "promise": 0.7,
            "lie": 0.6,
            "threaten": 0.6,
        }
        yield Option(
            "talk",
            "",
            Offer(verb="talk"),
            deeds,
            hints=who | sort_of("creatures"),
            harmless=band.noticed,
        )
    for kind, what in moves(game, near.group, band):
        argument = f"{kind}{SEPARATOR}{what}" if kind == "ask" else kind
        offer, topic = Offer(verb="parley", target=argument, what=what), topics.get(what)
        free = kind == "ask" and (is_won(band) or bool(topic and topic.free))
        stakes = None
        if kind in CHECKS and not free:
            bonus, (wins, risks) = game.rules.named_bonus(near.actor, CHECKS[kind]), _STAKES[kind]
            check = check_called(game.rules, CHECKS[kind])
            stakes = Stunt(
                deed=kind, on="", label="", wins=wins, risks=risks, check=check, bonus=bonus or 0
            )
        about = nouns_of(what, *(topic.also if topic else ())) if kind == "ask" else frozenset()
        about |= nouns_of(_ASKED_WITH.get(what, ""))
        yield Option(
            "parley",
            argument,
            offer,
            _MOVES[kind],
            about,
            who | sort_of("creatures"),
            harmless=free,
            stakes=stakes,
        )
