"""What `/help` says. Each page is a few lines, to be read on a phone."""

from collections.abc import Iterable

# A title, what is asked of them, and the few things that matter now.
Advice = tuple[str, str, list[str]]


def page(title: str, lead: str, points: Iterable[str] = (), notes: Iterable[str] = ()) -> str:
    bullets = (f"- {point}" for point in points if point)
    body = "\n".join(filter(None, [f"### {title}", lead, *bullets]))
    # Without a blank line, the notes would be taken for more of the last point.
    return "\n\n".join(filter(None, [body, "\n".join(filter(None, notes))]))
