"""What an attempt could mean outside a fight."""

from collections.abc import Iterator
from typing import get_args

from engine.base.grid import cell_name
from engine.catalog.attempts import lexicon
from engine.model.commands import DoorAction
from engine.queries.actions.exploring import Offer, offers
from engine.queries.actions.verbs import SEPARATOR
from engine.queries.attempts.things import Surroundings, terrain_nouns
from engine.queries.attempts.words import deeds_in, nouns_of, sort_of, words_of
from engine.queries.meanings.option import Fits, Option
from engine.queries.meanings.parley import parley_moves
from engine.queries.things.doors import doors_near, suits, yet_to_listen

DOOR_WORK: dict[str, Fits] = {
    "open": {"open": 0.9, "use": 0.5},
    "close": {"close": 1, "barricade": 0.5},
    "force": {
        "force": 1,
        "open": 0.8,
        "break": 0.7,
        "kick": 0.7,
        "shove": 0.8,
        "attack": 0.5,
        "use": 0.5,
    },
    "kick": {"kick": 1, "break": 0.9, "force": 0.7, "attack": 0.7, "open": 0.4},
    "pick": {"pick": 1, "unlock": 0.8, "open": 0.7},
    "unlock": {"unlock": 1, "open": 0.9, "pick": 0.5},
    "wedge": {"wedge": 1.2, "barricade": 0.6, "tie": 0.6},
    "listen": {"listen": 1},
}


_OFFERS: dict[str, tuple[Fits, str, bool]] = {
    "search": ({"search": 1, "examine": 0.55}, "secret", True),
    "thorough": ({"search": 1, "examine": 0.55}, "secret", True),
    "take": ({"take": 0.9, "steal": 0.9, "search": 0.6}, "loot", True),
    "disarm": ({"disarm": 1, "break": 0.7, "wedge": 0.7}, "trap", False),
    "bypass": ({"disarm": 1, "use": 0.7, "pick": 0.8}, "trap", False),
    "fight": (
        {
            "attack": 1,
            "grapple": 0.8,
            "tie": 0.5,
            "shove": 0.7,
            "trip": 0.7,
            "kick": 0.6,
            "ignite": 0.5,
        },
        "creatures",
        False,
    ),
    "gift": ({"pay": 1, "throw": 0.6, "distract": 0.6, "talk": 0.5}, "food", False),
    "rest": ({"rest": 1, "sleep": 0.6}, "", False),
    "sleep": ({"sleep": 1, "rest": 0.6}, "", False),
    "camp": ({"sleep": 1, "rest": 0.9}, "", False),
    "town": ({"town": 1, "flee": 0.5}, "", False),
    "tend": ({"heal": 1}, "friends", True),
    "rescue": ({"heal": 0.8, "dig": 1, "use": 0.7}, "friends", True),
    "swim": ({"swim": 1, "go": 0.4}, "", False),
    "break": ({"break": 1, "ignite": 0.9, "attack": 0.6, "dig": 0.8}, "", False),
    "stoke": ({"light": 1, "ignite": 0.8}, "fire", True),
    "hire": ({"hire": 1}, "", False),
    "clear": ({"retreat": 1, "flee": 1}, "", True),
    "approach": ({"go": 0.8, "talk": 1, "attack": 1}, "creatures", False),
    "avoid": ({"hide": 1, "retreat": 1}, "creatures", False),
}


def while_exploring(near: Surroundings) -> Iterator[Option]:
    for part in (offered, _doors, _features, _ways, parley_moves, belongings):
        yield from part(near)


def _doors(near: Surroundings) -> Iterator[Option]:
    """Yield all that could be tried on each door, whether or not it is known to be needed."""
    for door in doors_near(near.game, near.group)[:6]:
        beyond = near.level.area(door.way.beyond)
        known = beyond and beyond.id in near.chart.notes.rooms
        what = f"{door.way.side} {door.look.kind}"
        for action in get_args(DoorAction):
            unheard = action != "listen" or yet_to_listen(near.game, near.group, door.way)
            if action in DOOR_WORK and suits(action, door.look) and unheard:
                yield Option(
                    action,
                    door.handle,
                    Offer(verb=action, target=door.handle, what=what),
                    DOOR_WORK[action],
                    nouns_of(door.way.side, beyond.name if beyond and known else ""),
                    sort_of("door") | nouns_of(door.look.kind),
                    needs_naming=True,
                    harmless=action in ("listen", "close", "open", "unlock"),
                    lead=0.5 * bool(door.look.fast),
                )


def offered(near: Surroundings) -> Iterator[Option]:
    for offer in offers(near.game, near.group):
        if offer.verb in _OFFERS:
            deeds, sort, safe = _OFFERS[offer.verb]
            nouns = nouns_of(offer.what.replace("_", " "))
            if offer.verb in ("fight", "gift"):
                nouns = nouns.union(*map(near.nouns_for, near.monsters))
            hints = sort_of(sort) if sort else frozenset()
            nouns |= hints if offer.verb == "gift" else frozenset()
            named = offer.verb in ("take", "break", "stoke")
            yield Option(
                offer.verb,
                offer.target,
                offer,
                deeds,
                nouns,
                hints,
                needs_naming=named,
                harmless=safe and not offer.risk,
            )


def _features(near: Surroundings) -> Iterator[Option]:
    guarded = bool(near.monsters)
    for feature in (each for each in near.features.values() if not each.spent):
        ground = near.furniture.get(feature.cell)
        nouns, hints = nouns_of(feature.name), terrain_nouns(ground) if ground else frozenset()
        if feature.kind == "cache":
            deeds = {
                "take": 1,
                "steal": 1,
                "open": 1,
                "search": 0.97,
                "use": 0.7,
                "force": 0.8,
                "pick": 0.8,
                "break": 0.6,
                "handle": 0.8,
                "examine": 0.8,
            }
            label = f"Search the {feature.name}"
            yield Option(
                "take",
                cell_name(feature.cell),
                label,
                deeds,
                nouns,
                hints,
                needs_naming=True,
                harmless=not guarded,
                lead=1,
            )
            continue
        verb = feature.verb or {"inscription": "Read", "altar": "Pray at"}.get(
            feature.kind, "Examine"
        )
        said = feature.label or verb
        own = dict.fromkeys(deeds_in(said) - {"act", "use"}, 1.0)
        if own.keys() & {"read", "examine"}:
            own |= {"read": 1, "examine": 1}
        elif own.keys() & set(lexicon().speech):
            own |= dict.fromkeys(lexicon().speech, 1)
        yield Option(
            "use",
            feature.label or cell_name(feature.cell),
            feature.label or f"{verb} {feature.name}",
            {"use": 0.85, "handle": 0.75, "open": 0.8, "tip": 0.7, "take": 0.5} | own,
            nouns | (nouns_of(feature.label) - nouns_of(*words_of(said)[:1])),
            hints,
            nouns_of(*words_of(said)[:1], "kneel pray prayer" if feature.kind == "altar" else ""),
            needs_naming=True,
            harmless=True,
            lead=1,
        )


def _ways(near: Surroundings) -> Iterator[Option]:
    for way in near.game.table.scenes[near.group.id].exits:
        deeds = {"go": 1, "hide": 0.7, "flee": 1, "retreat": 0.95}
        nouns = nouns_of(way.bearing, way.leads_to or "", (way.terrain or "").replace("_", " "))
        hints = nouns_of("passage corridor tunnel exit onward ahead")
        if way.kind == "door":
            deeds, hints = (
                deeds | {"open": 0.95, "kick": 0.7, "force": 0.7, "use": 0.6},
                sort_of("door"),
            )
        elif way.kind in ("up", "down"):
            deeds, hints = deeds | {"climb": 1, "take": 0.8}, sort_of("stairs")
        elif way.kind == "cross":
            deeds |= {"jump": 1.1, "climb": 1.1}
        yield Option(
            "go",
            str(way.number),
            way,
            deeds,
            nouns,
            hints | nouns_of("away retreat flee run leave"),
            needs_naming=True,
            harmless=way.kind != "cross",
            lead=0.3 * way.fresh,
        )


def belongings(near: Surroundings) -> Iterator[Option]:
    actor, rules = near.actor, near.game.rules
    for item in actor.pack.items:
        if item.row.light:
            deeds = {"douse": 1} if actor.light == item.kind else {"light": 1, "use": 0.8}
            label = f"{'Put out' if actor.light == item.kind else 'Light'} your {item.name}"
            yield Option(
                "lay", item.name, label, deeds, nouns_of(item.name, "light"), needs_naming=True
            )
        elif item.row.use:
            deeds = {"use": 1, "throw": 0.8, "heal": 0.7, "ignite": 0.6}
            yield Option(
                "lay",
                item.name,
                f"Use your {item.name}",
                deeds,
                nouns_of(item.name),
                needs_naming=True,
            )
    for spell in rules.known_spells(actor) if not near.game.world.fight else ():
        if (
            rules.can_pay(actor, spell)
            and not spell.ruling
            and (not spell.heals or any(one.lost.get("health") for one in near.members))
            and (near.monsters or not spell.hostile)
        ):
            deeds = {"cast": 1, "use": 0.5, "heal": float(spell.heals)}
            yield Option(
                "cast",
                f"{SEPARATOR}{spell.name}",
                f"Cast {spell.name}",
                deeds,
                nouns_of(spell.name),
                needs_naming=not (spell.heals or spell.hostile),
            )
