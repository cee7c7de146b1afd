"""What `/help` says. Each page is a few lines, to be read on a phone."""

from collections.abc import Iterable

# A title, what is asked of them, and the few things that matter now.
Advice = tuple[str, str, list[str]]


def page(title: str, lead: str, points: Iterable[str] = (), notes: Iterable[str] = ()) -> str:
    bullets = (f"- {point}" for point in points if point)
    return "\n".join(filter(None, [f"### {title}", lead, *bullets, *notes]))
