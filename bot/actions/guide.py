"""/help, /rules and /roll, none of which needs a game."""

import asyncio
import secrets

from bot.chat.call import Call
from bot.chat.message import Message, notice
from bot.chat.registry import ACTIONS, Who, action
from bot.words.rolls import roll_text
from bot.words.rulebook import look_up, pages
from bot.words.text import capital, clip, listed, plain, strong
from engine.dice import BadDice, roll
from engine.rules.tables import procedures

_BASICS = """\
## Rushlight
I run a dungeon crawl in a channel. `/game start` opens a game, and **Join** puts you in it.

**The card is the game.** Tap a numbered exit, and the party walks to the next decision. \
Blue exits are unexplored and grey ones lead back. Anyone in the party may tap, \
and whoever is best at a job does it. \
Other buttons appear when they apply, **More…** has the rest, and **Sheet** has your items.

**In a fight** everyone acts in any order, and then the monsters do. Tap a foe to walk up and \
strike it, or **Cast**, **Move** or **Done**. If your foe falls first, you keep your turn.
**By post,** with a `pace` set, nobody is waited for past the deadline: their `/orders` play \
instead. **Catch up** tells you what you missed, and `/notify` sets your quiet hours.
**On the map,** warm light is what you see now, slate blue is what you remember, \
and black is unknown. Cells are named by column and row, like `C4`.
"""
_SHELF: dict[Who, Who] = {"seated": "player", "leader": "player"}
_SHELVES = (
    "terrain, doors, conditions, items, spells, creatures, sizes, classes, environments, hazards, "
    "lands or planes"
)


@action("help", "How to play, and every command")
async def show_help(call: Call) -> Message:
    shelves: dict[Who, str] = {
        "player": "Players",
        "anyone": "Anyone",
        "host": "The host",
        "gm": "A human GM",
    }
    lines = [
        f"**{title}:** "
        + " ".join(
            f"`/{a.name}`" for a in ACTIONS.values() if a.slash and _SHELF.get(a.who, a.who) == who
        )
        for who, title in shelves.items()
    ]
    return notice("\n".join([_BASICS, *lines, "-# Type a command to see what it does."]))


async def _topics(call: Call) -> list[tuple[str, str]]:
    return [(capital(name), name) for name in pages()]


@action(
    "rules",
    "Look up a rule, terrain, spell, creature, condition or item",
    options={"topic": "What to look up"},
    complete={"topic": _topics},
)
async def rules(call: Call, topic: str = "") -> Message:
    page, guesses = look_up(topic)
    if page:
        return notice(page)
    if guesses:
        return notice(f"Did you mean {listed(map(strong, guesses[:12]), 'or')}?")
    missing = f"I have no rule called “{plain(clip(topic, 60))}”. " * bool(topic)
    topics = ", ".join(row.name for row in procedures().values())
    return notice(f"{missing}Ask about {_SHELVES}, or: {topics}.")


@action(
    "roll",
    "Roll dice, like 1d20+5 or 4d6kh3",
    options={"dice": "The dice, then a comment if you like", "private": "Show only you the result"},
    instant=True,
)
async def roll_dice(call: Call, dice: str = "1d20", private: bool = False) -> Message:
    try:
        result = await asyncio.to_thread(roll, dice, lambda sides: secrets.randbelow(sides) + 1)
    except BadDice as error:
        return notice(plain(error))
    return Message(notice(roll_text(result)).items, public=not private)
