"""Saving the GM's map, for rushlight check."""

from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image

from bot.cli import fail
from bot.render.artwork import Artwork
from bot.render.picture import draw
from engine.content.playable import Playable
from engine.views.maps import preview

_MAKER = "rushlight check"


def save_map(playable: Playable, picture: Path, files: list[Path]) -> int:
    try:
        is_input = picture.exists() and any(picture.samefile(file) for file in files)
        if is_input or not _may_replace(picture):
            return fail(f"{picture} exists, and is not an earlier check's. Name another file.")
        _save_picture(_sheet(playable), picture)
    except (OSError, ValueError) as error:
        return fail(f"Cannot save the picture as {picture}: {error}.")
    return 0


def _sheet(playable: Playable) -> Image.Image:
    """Every level, one under another."""
    art = {digest: Artwork(tiles) for digest, tiles in playable.art.items()}
    views = (preview(playable.adventure, ref) for ref in playable.adventure.levels)
    maps = [draw(view, art=art.get(view.art)) for view in views]
    sheet = Image.new("RGB", (max(m.width for m in maps), sum(m.height for m in maps)))
    top = 0
    for level in maps:
        sheet.paste(level, (0, top))
        top += level.height
    return sheet


def _may_replace(path: Path) -> bool:
    """Whether there is nothing to lose there, or only a picture that `_save_picture` wrote."""
    if not path.is_file() or path.stat().st_size == 0:
        return True
    try:
        with Image.open(path) as picture:
            return picture.getexif().get(ExifTags.Base.Software) == _MAKER
    except (OSError, ValueError, Image.DecompressionBombError):
        return False


def _save_picture(picture: Image.Image, path: Path) -> None:
    """In the format that the name asks for. It raises `OSError` or `ValueError`."""
    kind = Image.registered_extensions().get(path.suffix.lower() or ".png")
    if kind not in Image.SAVE:
        raise ValueError(f"{path.suffix} is not a kind of picture that can be written")
    exif = Image.Exif()
    exif[ExifTags.Base.Software] = _MAKER
    # It is encoded first, so that a failure there leaves an earlier picture whole.
    encoded = BytesIO()
    picture.save(encoded, kind, exif=exif)
    path.write_bytes(encoded.getvalue())
