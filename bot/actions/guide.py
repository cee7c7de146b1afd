"""/help"""

from bot.chat.call import Call
from bot.chat.message import Message, notice
from bot.chat.registry import ACTIONS, action

_BASICS = """\
## Rushlight
I run a dungeon crawl in a channel. `/game start` opens a game, and **Join** puts you in it.

**The card is the game.** Tap a numbered exit, and the party walks to the next decision. \
Blue exits are unexplored and grey ones lead back. Anyone in the party may tap; \
**More…** has scouting, doors and the rooms you know.

**On the map,** warm light is what you see now, slate blue is what you remember, \
and black is unknown. Cells are named by column and row, like `C4`.
"""


@action("help", "How to play, and every command")
async def show_help(call: Call) -> Message:
    lines = [
        f"`/{each.name}` {each.summary}{' (host)' if each.who == 'host' else ''}"
        for each in ACTIONS.values()
        if each.slash
    ]
    return notice("\n".join([_BASICS, *lines]))
