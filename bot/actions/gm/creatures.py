"""/gm spawn, move, hide, remove, hp, condition and give; /build portrait"""

import discord
from discord.app_commands import Range

from bot.actions.attachments import portrait_from
from bot.actions.gm import picks
from bot.actions.gm.bestiary import own_creatures
from bot.actions.gm.shared import choices, decree, from_the_catalog, gm_action, known
from bot.chat.call import Call
from bot.chat.condition_picks import DIFFICULTY_ABOUT, LASTS_ABOUT, LASTS_EXAMPLE, SAVE_DIFFICULTY
from bot.chat.message import Message
from bot.chat.registry import Form, Pick
from bot.chat.suggestions import Verbatim
from bot.words.text import plain, strong
from engine.base.refusals import Refusal
from engine.base.text import fold, nearest
from engine.catalog.bestiary import Stance
from engine.catalog.builds import MOST_HEALTH, Build
from engine.catalog.fields import names_of
from engine.catalog.goods import item_kinds
from engine.catalog.tables import SizeName, coins
from engine.model import edicts
from engine.queries.conditions import CONCENTRATING, concentration_named
from engine.views.answers import rules_of

_MONSTERS = known("monsters", also=("monsters",))
_CONDITIONS = from_the_catalog(
    lambda its: (
        CONCENTRATING,
        *(row.name for key, row in its.conditions.items() if key != "dying"),
    )
)
_HEALTHS = picks.words([*range(1, 11), *range(12, 21, 2), 25, 30, 40, 50, 75, 100])
_COUNTS = picks.words([1, 2, 3, 5, 10, 20, 25, 50, 100, 200, 500, 1000, -1, -5, -10, -50, -100])
_GOODS = choices(lambda: ("xp", *(row.name for row in (*coins().values(), *item_kinds().values()))))


async def _kinds(call: Call) -> list[tuple[str, str]]:
    listed = (await call.catalog()).listed.values()
    return [*await own_creatures(call), *((row.name, row.name) for row in listed)]


@gm_action(
    "gm spawn",
    "Place creatures from the bestiary, or make one up",
    "where",
    "level",
    options={
        "creature": "From the bestiary; or any name, with hp or size",
        "count": "By default one",
        "hp": "For one of your own",
        "size": "For one of your own",
        "stance": "By default rolled when they meet the party",
        "hidden": "Unseen until you show it",
    },
    complete={"creature": Verbatim(_kinds)},
    forms={
        "spawn": Form(
            "Spawn",
            {"creature": "goblin", "where": "C4", "count": "1", "hp": "15", "hidden": "yes"},
            ("count", "hp", "hidden"),
            picks={
                "creature": picks.CREATURE,
                "where": picks.PLACE,
                "count": Pick("How many", picks.words(range(1, 13)), typed=True, default="1"),
                "hp": Pick("Health, to make it your own", _HEALTHS, typed=True, blank="As listed"),
                "hidden": Pick("Hidden until you show it"),
            },
        )
    },
)
async def spawn(
    call: Call,
    creature: str,
    where: str,
    count: int = 1,
    hp: int | None = None,
    size: SizeName | None = None,
    stance: Stance | None = None,
    hidden: bool = False,
    level: str = "",
) -> Message:
    if hp is not None and not 0 < hp <= MOST_HEALTH:
        raise Refusal("bad_amount", typed=hp)
    build = Build(health=hp or 0, size=size or "standard") if hp or size else None
    edict = edicts.Spawn(
        user=call.user,
        creature=creature,
        where=where,
        count=count,
        build=build,
        stance=stance,
        hidden=hidden,
        level=level,
    )
    return await decree(call, edict, where)


@gm_action(
    "gm move",
    "Put a creature or the party anywhere",
    "who",
    "where",
    "level",
    forms={
        "shift": Form(
            "Move", {"who": "G1", "where": "C4"}, picks={"who": picks.ANYONE, "where": picks.PLACE}
        )
    },
)
async def move(call: Call, who: str, where: str, level: str = "") -> Message:
    edict = edicts.Shift(user=call.user, who=who, where=where, level=level)
    return await decree(call, edict, "" if call.source else where)


@gm_action(
    "tocell",
    "Put a creature on a cell that is chosen from lists",
    slash=False,
    options={"who": "A name or a label", "column": "Its letters", "row": "Its number"},
    forms={
        "tocell": Form(
            "Move to a cell",
            {"who": "G1", "column": "C", "row": "4"},
            picks={"who": picks.ANYONE, "column": picks.COLUMN, "row": picks.ROW},
        )
    },
)
async def move_to_a_cell(call: Call, who: str, column: str, row: str) -> Message:
    return await move(call, who, f"cell {column.strip()}{row.strip()}")


@gm_action(
    "gm hide",
    "Hide a monster from the party, or show it",
    "who",
    "level",
    options={"hidden": "False shows it"},
    complete={"who": _MONSTERS},
    forms={
        "veil": Form(
            "Hide or show",
            {"who": "G1", "hidden": "yes"},
            picks={"who": picks.MONSTERS, "hidden": picks.either("Hide", "Show")},
        )
    },
)
async def hide(call: Call, who: str, hidden: bool = True, level: str = "") -> Message:
    edict = edicts.Veil(user=call.user, who=who, hidden=hidden, level=level)
    return await decree(call, edict)


@gm_action(
    "gm remove",
    "Take a monster away, with no loot or XP",
    "who",
    "level",
    complete={"who": _MONSTERS},
    forms={"banish": Form("Remove", {"who": "G1"}, picks={"who": picks.MONSTERS})},
)
async def remove(call: Call, who: str, level: str = "") -> Message:
    edict = edicts.Remove(user=call.user, who=who, level=level)
    return await decree(call, edict)


@gm_action(
    "gm hp",
    "Damage or heal",
    "who",
    "level",
    options={
        "change": "7 or 2d6 hurts, +1d8 heals, =12 sets",
        "maximum": "A new maximum",
        "temporary": "Health that is lost first",
    },
    forms={
        "wound": Form(
            "Damage or heal",
            {"who": "G1", "change": "2d6"},
            picks={"who": picks.ANYONE, "change": picks.CHANGE},
        )
    },
)
async def hp(
    call: Call,
    who: str,
    change: str = "",
    maximum: int | None = None,
    temporary: int | None = None,
    level: str = "",
) -> Message:
    edict = edicts.Wound(
        user=call.user, who=who, change=change, maximum=maximum, temporary=temporary, level=level
    )
    return await decree(call, edict)


@gm_action(
    "gm condition",
    "Give or lift a condition: one of ours, or any word",
    "who",
    "level",
    options={
        "condition": "Like prone, concentrating on Web, or dead",
        "lasts": LASTS_ABOUT,
        "difficulty": DIFFICULTY_ABOUT,
        "remove": "Yes lifts it",
    },
    complete={"condition": _CONDITIONS},
    forms={
        "mark": Form(
            "Condition",
            {
                "who": "G1",
                "condition": "prone",
                "lasts": LASTS_EXAMPLE,
                "difficulty": "13",
                "remove": "yes",
            },
            ("lasts", "difficulty", "remove"),
            picks={
                "who": picks.ANYONE,
                "condition": picks.CONDITION,
                "lasts": picks.LASTS,
                "difficulty": SAVE_DIFFICULTY,
                "remove": Pick("Lift it instead"),
            },
        )
    },
)
async def condition(
    call: Call,
    who: str,
    condition: str,
    lasts: str = "",
    remove: bool = False,
    level: str = "",
    difficulty: int | None = None,
) -> Message:
    edict = edicts.Mark(
        user=call.user,
        who=who,
        condition=condition,
        lasts=lasts,
        remove=remove,
        level=level,
        difficulty=difficulty,
    )
    notes = [f"It lasts {plain(lasts)}."] if lasts[:1].isdigit() and not remove else []
    names = names_of((await call.catalog()).conditions)
    guess = nearest(condition, names) if fold(condition) not in (*names, "dead") else None
    if (
        guess
        and not (remove or concentration_named(condition))
        and (await call.ask(rules_of)).runs("conditions")
    ):
        notes.append(f"That word is only shown. The rules know {strong(guess)}.")
    return await decree(call, edict, note=" ".join(notes))


@gm_action(
    "gm give",
    "Give or take items, coins or XP",
    "who",
    "level",
    options={
        "what": "An item, a coin, or xp",
        "count": "To each; a negative number takes",
        "worth": "In gold, for a thing of your own",
    },
    complete={"what": _GOODS},
    forms={
        "bestow": Form(
            "Give or take",
            {"who": "party", "what": "torch", "count": "1"},
            ("count",),
            picks={
                "who": picks.CHARACTERS,
                "what": picks.GOODS,
                "count": Pick("How many, to each", _COUNTS, typed=True, default="1"),
            },
        )
    },
)
async def give(
    call: Call,
    who: str,
    what: str,
    count: int = 1,
    worth: Range[int, 0, 10**6] | None = None,
    level: str = "",
) -> Message:
    edict = edicts.Grant(user=call.user, who=who, what=what, count=count, worth=worth, level=level)
    return await decree(call, edict)


@gm_action(
    "build portrait",
    "Give a token a picture",
    "who",
    "level",
    options={"picture": "Leave it out to take one away. For every goblin at once, use /npc add"},
)
async def portrait(
    call: Call, who: str, picture: discord.Attachment | None = None, level: str = ""
) -> Message:
    image = await portrait_from(picture)
    return await decree(call, edicts.Portray(user=call.user, who=who, picture=image, level=level))
