"""Keeping users' text as text, and keeping messages within their limits."""

import re
from collections.abc import Iterable, Sequence

from engine.base.text import visible

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]")
# This matches where Markdown would start a list item, at any depth.
_BULLET = re.compile(r"^ *(?:(?=[-+])|[0-9]+(?=\.))", re.MULTILINE)
# A zero-width space after these stops a ping, a link or an invite from forming.
_LIVE = re.compile(r"@|:(?=/)|(?<=discord)\.", re.IGNORECASE)


_TIMESTAMP = re.compile(r"<t:[0-9]+:(\w)>")
_UNSEEN = re.compile(r"\\(.)|^-# |\*\*|`|\u200b", re.MULTILINE)


def plain(text: object) -> str:
    """Text that Discord shows exactly as it is: no markup, pings, links or timestamps."""
    if (text := str(text)).replace(" ", "").isalnum():
        # Nearly every name is, and has nothing to escape.
        return text
    escaped = _BULLET.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", visible(text)))
    return unlinked(escaped)


def unlinked(text: str) -> str:
    return _LIVE.sub("\\g<0>\u200b", text)


def one_line(text: str, limit: int) -> str:
    """Make one line for a button, a menu or alt text, which take no markup and may not be blank."""
    return clip(visible(text).replace("\n", " ").strip(), limit) or "?"


def strong(text: str) -> str:
    return f"**{plain(text)}**"


def length(text: str) -> int:
    """Measure text in UTF-16 units, the strictest way that Discord might count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def shown_length(text: str) -> int:
    """Estimate how many characters a reader sees of our own markup, with its timestamps spelt."""
    spelt = _TIMESTAMP.sub(lambda found: "." * (12 if found[1] == "R" else 24), text)
    return len(_UNSEEN.sub(r"\1", spelt))


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "surrogatepass")[: 2 * (limit - 1)]
    return kept.decode("utf-16-le", "ignore").rstrip("\\ ") + "…"


def last_lines(lines: Sequence[str], limit: int) -> str:
    """As many of the latest lines as fit."""
    kept: list[str] = []
    for line in reversed(lines):
        if kept and length("\n".join(["…", line, *kept])) > limit:
            return "\n".join(["…", *kept])
        kept.insert(0, _clip_line(line, limit - 2))
    return "\n".join(kept)


def _clip_line(line: str, limit: int) -> str:
    """Shorten a line of markup. A spoiler that lost its closing mark would be shown to all."""
    if length(line) <= limit or "||" not in line:
        return clip(line, limit)
    short = clip(line, limit - 2)
    marks = re.findall(r"\\.|\|\|", short).count("||")
    return f"{short}||" if marks % 2 else short


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: float, noun: str) -> str:
    return f"{number:.15g} {noun}{'' if number == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def a_or_an(noun: str) -> str:
    return f"{'an' if noun[:1] in tuple('aeiouAEIO') else 'a'} {noun}"


def span(seconds: int) -> str:
    return counted(seconds, "second") if seconds < 60 else duration(seconds).removesuffix(" 0 min")


def duration(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def points(headline: str, items: Sequence[str], most: int = 12, longest: int = 280) -> str:
    lines = [f"- {plain(one_line(item, longest))}" for item in items[:most]]
    more = [f"- …and {len(items) - most} more."] if len(items) > most else []
    return "\n".join([headline, *lines, *more])
