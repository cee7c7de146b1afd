"""An adventure as the files that it can be uploaded from again."""

from engine.content.native.writer import write_native
from engine.content.playable import Playable

_QUALITY = 90


def saved(playable: Playable, most_bytes: int | None = None) -> tuple[str, list[bytes]]:
    """Return the adventure's text, and its pictures as JPEGs, which share `most_bytes`."""
    text = write_native(playable.adventure)
    levels = [level for level in playable.adventure.levels.values() if level.art in playable.art]
    if not levels:
        return text, []
    # These are imported here so that a map with no picture is converted quickly.
    from bot.render.artwork import Artwork
    from bot.render.jpegs import halved, jpeg

    wholes = (Artwork(playable.art[level.art]).whole(level.placing) for level in levels)
    pictures = [jpeg(whole, _QUALITY) for whole in wholes]
    while most_bytes and len(text.encode()) + sum(map(len, pictures)) > most_bytes:
        pictures = list(map(halved, pictures))
    return text, pictures


def picture_names(stem: str, count: int) -> list[str]:
    return [f"{stem}.jpg"] if count == 1 else [f"{stem}-{n + 1}.jpg" for n in range(count)]
