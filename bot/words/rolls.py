"""A dice roll as a message: the comment, the working and the total."""

from bot.words.text import clip, length, plain
from engine.dice.limits import MAX_DICE
from engine.dice.results import (
    Die,
    Part,
    Roll,
    RolledBrackets,
    RolledChain,
    RolledNumber,
    RolledPool,
    RolledSigned,
)

# How many dice of each pool to show. The first that fits is used.
_DETAIL = (MAX_DICE, 100, 30, 10, 3, 0)
# Discord would read an asterisk as emphasis.
_SIGNS = {"*": "×", "-": "−"}


def roll_text(roll: Roll, limit: int = 1900) -> str:
    """The total is never cut, even by a limit that is too small for it."""
    total = f"**Total: {roll.total}**"
    room = limit - length(total) - 1
    # Half at most, so that a long comment cannot push all the dice out.
    comment = clip(plain(roll.comment), room // 2) if room > 1 else ""
    if comment:
        room -= length(comment) + 1
    return "\n".join(line for line in (comment, _working(roll.root, room), total) if line)


def _working(root: Part, room: int) -> str:
    # Clipping could cut markup in half, so the working is written again with fewer dice.
    attempts = (_part(root, most, struck=False) for most in _DETAIL)
    return next((text for text in attempts if length(text) <= room), "…" if room > 0 else "")


def _part(part: Part, most: int, *, struck: bool) -> str:
    """`struck` says that something around it is struck through: that markup does not nest."""
    notes = (plain(f"[{note}]") for note in part.annotations)
    text = " ".join([_bare(part, most, struck=struck or not part.kept), *notes])
    return text if part.kept or struck else f"~~{text}~~"


def _bare(part: Part, most: int, *, struck: bool) -> str:
    def inner(child: Part) -> str:
        return _part(child, most, struck=struck)

    match part:
        case RolledNumber():
            return str(part.value)
        case RolledPool():
            return f"{part.notation} ({_dice(part, most, struck=struck)})"
        case RolledBrackets():
            return f"({', '.join(map(inner, part.items))}){part.notation}"
        case RolledSigned():
            return _SIGNS.get(part.sign, part.sign) + inner(part.operand)
        case RolledChain():
            rest = (f" {_SIGNS.get(sign, sign)} {inner(term)}" for sign, term in part.rest)
            return inner(part.first) + "".join(rest)


def _dice(pool: RolledPool, most: int, *, struck: bool) -> str:
    shown = [_die(die, pool.sides, struck=struck) for die in pool.dice[:most]]
    if hidden := len(pool.dice) - len(shown):
        shown.append(f"… {hidden} more" if shown else "…")
    return ", ".join(shown)


def _die(die: Die, sides: int, *, struck: bool) -> str:
    text = f"**{die.face}**" if sides == 20 and die.face in (1, 20) else str(die.face)
    if die.value != die.face:
        text += f"→{die.value}"
    if die.exploded:
        text += "!"
    return text if die.kept or struck else f"~~{text}~~"
