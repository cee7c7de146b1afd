"""/gm time, fight, skip, control, strike, initiative, next and away"""

from collections.abc import Sequence
from typing import Any, Literal

from discord.app_commands import Range

from bot.actions.gm import picks
from bot.actions.gm.shared import choices, decree, gm_action, known, no_options
from bot.actions.orders import go_away
from bot.chat.call import Call
from bot.chat.message import Message, notice
from bot.chat.registry import Choice, Form, Lister, Pick, split_into
from bot.words.powers import does_text
from bot.words.saved_numbers import attack_facts
from bot.words.text import strong
from engine.mechanics.fights.initiative import HIGHEST_SCORE, LOWEST_SCORE
from engine.model import edicts
from engine.model.commands import Luck
from engine.queries.actions.verbs import SEPARATOR
from engine.views import gm
from engine.views.answers import rules_of

_MONSTERS, _CHARACTERS = known("monsters", also=("monsters",)), known("characters")


@gm_action(
    "gm time",
    "Let game time pass",
    options={"span": "Like 10 minutes, 1d4 turns or 8h"},
    complete={"span": choices(lambda: ("1 round", "1 minute", "10 minutes", "1 hour", "8 hours"))},
    forms={
        "elapse": Form(
            "Pass time", {"span": "1 hour"}, picks={"span": Pick("", picks.SPANS, typed=True)}
        )
    },
)
async def time(call: Call, span: str) -> Message:
    return await decree(call, edicts.PassTime(user=call.user, span=span))


@gm_action(
    "gm fight",
    "Start a fight with whatever is in sight, or end one",
    options={"do": "Start or end"},
    buttons={"battle": lambda start: {"do": "start" if start else "end"}},
)
async def fight(call: Call, do: Literal["start", "end"]) -> Message:
    return await decree(call, edicts.SetFight(user=call.user, on=do == "start"))


@gm_action(
    "gm skip",
    "Pass over a player's turn",
    options={"who": "By default everyone who is awaited"},
    complete={"who": _CHARACTERS},
    buttons={"skip": no_options},
)
async def skip(call: Call, who: str = "") -> Message:
    return await decree(call, edicts.SkipPlayer(user=call.user, who=who))


@gm_action(
    "gm control",
    "Take a monster's turns yourself, or hand it back",
    "who",
    "level",
    options={"take": "False hands it back to me"},
    complete={"who": _MONSTERS},
    forms={
        "control": Form(
            "Play monsters",
            {"who": "G1", "take": "yes"},
            picks={
                "who": picks.MONSTERS,
                "take": picks.either("Take their turns", "Hand them back"),
            },
        )
    },
)
async def control(call: Call, who: str, take: bool = True, level: str = "") -> Message:
    edict = edicts.Control(user=call.user, who=who, take=take, level=level)
    yours = f"You play {strong(who)} now. In a fight, the panel has your turn after the players'."
    return await decree(call, edict, done=yours if take else f"I play {strong(who)} again.")


def _with_a_weapon(argument: str) -> dict[str, Any]:
    target, who, weapon = (*argument.split(SEPARATOR, 2), "", "")[:3]
    return {"target": target, "who": who, "weapon": weapon}


async def _weapons(call: Call) -> list[Choice] | None:
    """List the attacks of the monsters in sight. Under our rules each picks its own."""
    desk = await call.ask(gm.desk)
    saved = (*desk.weapons, *(each for one in desk.in_sight for each in one.saved_attacks))
    listed = [Choice(each.name, each.name, attack_facts(each)) for each in saved]
    # Whoever is to move comes first, since a menu has room for only so many.
    monsters = sorted(desk.in_sight, key=lambda one: one.name not in desk.to_move)
    powers = {
        p.name: p for one in monsters for p, _ in one.attacks if p.has_riders and not p.trigger
    }
    return listed + [Choice(name, name, does_text(p, 0)) for name, p in powers.items()] or None


def _under_own_rules(*listed: Choice) -> Lister:
    async def read(call: Call) -> Sequence[Choice] | None:
        return None if (await call.ask(rules_of)).runs("attacks") else listed

    return read


_LUCK = _under_own_rules(*picks.words(["advantage", "disadvantage"]))
_KEEP_TURN = _under_own_rules(Choice("It has more to do", "true"))


@gm_action(
    "gm strike",
    "Have a monster go for a character, as its turn",
    "who",
    options={
        "target": "A character",
        "weapon": "Own rules, or 5e: an attack",
        "luck": "Own rules: two dice",
        "keep_turn": "Own rules: it acts again",
    },
    complete={"who": _MONSTERS, "target": _CHARACTERS},
    buttons={"hunt": split_into("target", "who"), "maul": _with_a_weapon},
    forms={
        "strike": Form(
            "Strike",
            {"who": "G1", "target": "A name", "weapon": "bite", "luck": "plain", "keep_turn": "no"},
            ("weapon", "luck", "keep_turn"),
            picks={
                "who": picks.MONSTERS,
                "target": picks.CHARACTER,
                "weapon": Pick("With", _weapons, blank="The first that reaches"),
                "luck": Pick("Dice", _LUCK, blank="One d20"),
                "keep_turn": Pick("Afterwards", _KEEP_TURN, blank="Its turn ends"),
            },
        )
    },
)
async def strike(
    call: Call,
    who: str,
    target: str,
    weapon: str = "",
    luck: Luck = "plain",
    keep_turn: bool = False,
) -> Message:
    if target.startswith("@"):
        # A menu has room only for the label, and the reply and the log should have the name.
        quarry = (await call.ask(gm.desk)).quarry
        target = next((picks.handle(one) for one in quarry if f"@{one.label}" == target), target)
    edict = edicts.Strike(
        user=call.user, who=who, target=target, weapon=weapon, luck=luck, keep_turn=keep_turn
    )
    return await decree(call, edict)


@gm_action(
    "gm initiative",
    "Set a creature's place in the order",
    "who",
    options={"score": "The highest goes first"},
    forms={
        "rank": Form(
            "Initiative",
            {"who": "G1", "score": "14"},
            picks={
                "who": picks.ANYONE,
                "score": Pick("", picks.words(range(24, 0, -1)), typed=True),
            },
        )
    },
)
async def initiative(
    call: Call, who: str, score: Range[float, LOWEST_SCORE, HIGHEST_SCORE]
) -> Message:
    return await decree(call, edicts.Rank(user=call.user, who=who, score=score))


@gm_action(
    "gm next",
    "End your turn, or let a stopped party go on",
    options={"spring": "Set off the trap that stopped it"},
    buttons={"next": lambda argument: {"spring": argument.startswith("spring")}},
)
async def carry_on(call: Call, spring: bool = False) -> Message:
    done = "" if (await call.ask(gm.desk)).holds else "You ended your turn."
    return await decree(call, edicts.Next(user=call.user, spring=spring), done=done)


@gm_action(
    "gm away",
    "Stop being waited for, until you next act",
    options={"until": "How long, like 3d, or a date"},
)
async def away(call: Call, until: str = "") -> Message:
    await go_away(call, until)
    own = (await call.ask(gm.desk)).table_rolls
    rest = "so will traps and fights" if own else "I will run the monsters"
    return notice(f"Rulings will wait for you, and {rest}.")
