"""What an attempt could mean in a fight."""

from collections.abc import Iterator

from engine.queries.actions.fighting import Choice, Tactics
from engine.queries.attempts.things import Surroundings
from engine.queries.attempts.words import nouns_of, sort_of
from engine.queries.meanings.exploring import DOOR_WORK, belongings
from engine.queries.meanings.option import Fits, Option

_IN_A_FIGHT: dict[str, Fits] = {
    "grapple": {"grapple": 1, "tie": 0.9, "take": 0.7},
    "bash": {"shove": 1, "use": 0.7, "kick": 0.8, "force": 0.8, "tip": 0.5},
    "shove": {"shove": 1, "use": 0.7, "kick": 0.8, "force": 0.8, "tip": 0.5},
    "trip": {"trip": 1, "tip": 0.8, "kick": 0.7},
    "disarm": {"disarm": 1},
    "overrun": {"force": 0.7},
    "tumble": {"retreat": 0.7},
    "jump": {"jump": 1},
    "climb": {"climb": 1},
    "parley": {
        "talk": 1,
        "calm": 1,
        "ask": 1,
        "threaten": 1.05,
        "promise": 1,
        "pay": 0.8,
        "lie": 0.7,
    },
    "hide": {"hide": 1},
    "dodge": {"guard": 1},
    "disengage": {"retreat": 0.9},
    "clear": {"retreat": 1.1},
    "away": {"retreat": 1, "flee": 0.7, "go": 0.5},
    "closer": {"go": 0.8},
    "cover": {"cover": 1, "hide": 0.9},
    "high ground": {"climb": 0.95, "jump": 0.8},
    "beside": {"guard": 0.6, "go": 0.6},
    "swap": {"guard": 0.6},
}


def in_a_fight(near: Surroundings) -> Iterator[Option]:
    tactics = Tactics(near.game, near.actor)
    everyone = {f"@{one.label}": one for one in (*near.monsters, *near.members)}

    def option(
        choice: Choice, deeds: Fits, *more: str, place: int = 0, named: bool = False
    ) -> Option:
        one = everyone.get(choice.target)
        whom = (
            nouns_of(choice.name)
            if one is None
            else nouns_of(one.label, one.calling if not one.is_monster else "")
        )
        if one:
            whom |= near.nouns_for(one) if one.is_monster else nouns_of(one.name)
        hints = sort_of("creatures") if one and one.is_monster else frozenset()
        return Option(
            choice.verb,
            choice.argument,
            choice,
            deeds,
            whom | nouns_of(*more),
            hints,
            needs_naming=named,
            lead=-0.1 * place,
        )

    strikes = {"attack": 1, "break": 0.8, "kick": 0.7, "throw": 0.6, "cast": 0.6, "jump": 0.5}
    strikes |= dict.fromkeys(("grapple", "shove", "trip"), 0.45)
    for place, choice in enumerate(tactics.attacks[:12]):
        yield option(choice, strikes, choice.what, place=place)
    for power in tactics.castable[:20]:
        for place, choice in enumerate(tactics.uses(power)[:2]):
            deeds = {
                "cast": 1,
                "use": 0.4,
                "heal": float(power.heals),
                "attack": 0.5 * power.hostile,
            }
            deeds["ignite"] = 0.7 * any(harm.kind == "fire" for harm in power.harms)
            yield option(choice, deeds, power.name, place=place)
    for place, choice in enumerate((*tactics.moves, *tactics.maneuvers)):
        if choice.what in _IN_A_FIGHT:
            yield option(choice, _IN_A_FIGHT[choice.what], place=place % 2)
    for choice in tactics.aid[:4]:
        yield option(choice, {"heal": 1, "use": 0.7, "pay": 0.7}, choice.what)
    for choice in tactics.doors:
        deeds = dict(DOOR_WORK[choice.verb]) | (
            {"barricade": 1, "wedge": 1} if choice.verb == "close" else {}
        )
        yield option(choice, deeds, named=True)
    for choice in tactics.escapes:
        yield option(choice, {"flee": 1, "retreat": 0.7}, choice.what, place=bool(choice.what))
    yield Option(
        "done", "", "Stand on guard", {"guard": 0.98, "cover": 0.85, "hide": 0.5, "rest": 0.6}
    )
    yield from belongings(near)
