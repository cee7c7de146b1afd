"""rushlight convert"""

import sys
from pathlib import Path

from bot.cli import fail
from bot.cli.files import imported, refuse
from bot.saving import picture_names, saved
from engine.content.problems import BadFile


def main(files: list[Path], grid: str, out: Path | None) -> int:
    try:
        found = imported(files, grid)
        text, pictures = saved(found.playable)
    except BadFile as error:
        return refuse(files, error)
    notes, written = list(found.warnings), {}
    if out:
        beside = [out.parent / name for name in picture_names(out.stem, len(pictures))]
        written = {out: text.encode()} | dict(zip(beside, pictures, strict=True))
        if taken := next(filter(Path.exists, written), None):
            return fail(f"Cannot write {taken}: File exists.")
        if beside:
            notes.append(f"Upload the file and then its art: {', '.join(map(str, beside))}.")
    elif pictures:
        notes.append("The picture is not in the file: upload it too. `--out` saves it as well.")
    if notes:
        fail("\n".join(notes))
    try:
        for path, data in written.items():
            with path.open("xb") as stream:
                stream.write(data)
        if not out:
            sys.stdout.buffer.write(text.encode())
    except OSError as error:
        return fail(f"Cannot write {out}: {error.strerror}.")
    return 0
