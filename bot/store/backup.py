"""Copying the database while it is in use, and putting a copy back."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import HostError
from bot.store.lineage import Kinship, adopt_id, database_id, kinship, last_game
from bot.store.migrating import APPLICATION_ID
from bot.store.permissions import OWNER_ONLY, make_private_folders, private_mode, tighten

_STEPS_A_REPORT = 5000  # of SQLite's virtual machine


class Unfit(HostError):
    """Nothing has been changed. The message is one sentence for the host."""


def back_up(
    database: Path, target: Path, copied: Callable[[int], object] = lambda size: None
) -> tuple[int, Path | None]:
    """Gives the number of games, and where an earlier backup now is if it had to be kept.

    An earlier backup of this database is replaced, and no other file is. The copy is of one
    moment, appears whole or not at all, and holds up no writer. `copied` is told the bytes so far.
    """
    if not database.is_file():
        raise Unfit(f"There is no database at {database}. Set RUSHLIGHT_DATABASE.")
    if not _is_ours(database):
        raise Unfit(f"{database} is not a Rushlight database.")
    _check_target(target, database)
    with _staged(target) as staged:
        with closing(_connect(database)) as connection:

            def report() -> None:
                copied(staged.stat().st_size if staged.exists() else 0)

            connection.set_progress_handler(report, _STEPS_A_REPORT)
            # Unlike a copy by pages, this never starts over, and leaves out what has been deleted.
            connection.execute("VACUUM INTO ?", (str(staged),))
        with closing(_connect(staged)) as connection:
            games = _games_in(connection)
            kin = _kinship_of(target, connection)
        if kin == "foreign":
            raise Unfit(f"{target} is a backup of another database. Name another file.")
        kept = _set_aside(target) if kin == "unsure" else None
        _put_in_place(staged, target)
    return games, kept


def _check_target(target: Path, database: Path) -> None:
    """It refuses all but a new name, an empty file, and a backup that nothing has written to."""
    real = database.resolve()
    if target.resolve() in (*_with_journals(real), Path(f"{real}-shm")):
        raise Unfit(f"{target} is the database itself. Name another file.")
    if target.is_dir():
        raise Unfit(f"{target} is a folder. Name a file in it.")
    if not target.parent.is_dir():
        raise Unfit(f"There is no folder {target.parent}.")
    stem, _, ending = target.name.rpartition("-")
    if stem and ending in ("wal", "shm", "journal") and target.with_name(stem).is_file():
        raise Unfit(f"SQLite keeps the name {target} for its own use. Name another file.")
    not_a_backup = Unfit(f"{target} exists, and is not an earlier backup. Name another file.")
    if any(path.exists() for path in _with_journals(target.resolve())[1:]):
        raise Unfit(f"{target} is a database in use, and not an earlier backup. Name another file.")
    if not target.exists():
        return
    if not target.is_file():
        raise not_a_backup
    # The header is read as bytes, because SQLite may write to a database that it opens.
    with target.open("rb") as file:
        header = file.read(100)
    if not header:
        return
    if not header.startswith(b"SQLite format 3") or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise not_a_backup
    # A backup is written in one transaction, with no write-ahead log. Restoring it adds to the
    # header's count of transactions, and running it turns the log on.
    has_log, transactions = header[18] != 1, int.from_bytes(header[24:28])
    if has_log or transactions != 1:
        raise Unfit(
            f"{target} is a working database, and not an earlier backup. Name another file."
        )


def _kinship_of(target: Path, database: sqlite3.Connection) -> Kinship:
    if not target.exists() or target.stat().st_size == 0:
        return "own"
    try:
        with closing(_connect(target)) as backup:
            return kinship(backup, database)
    except sqlite3.DatabaseError:
        # A damaged backup must not stop the next, and something may yet be saved from it.
        return "unsure"


def restore(backup: Path, database: Path, newest: int) -> tuple[int, Path | None]:
    """Gives the number of games, and where the database that was replaced now is.

    `newest` is the latest version that this Rushlight can open.
    """
    database = database.resolve()
    if not backup.is_file():
        raise Unfit(f"There is no file {backup}.")
    if backup.resolve() == database:
        raise Unfit(f"{backup} is the database itself.")
    if database.exists() and not database.is_file():
        raise Unfit(f"{database} is not a file. Check RUSHLIGHT_DATABASE.")
    make_private_folders(database.parent)
    with _staged(database) as staged:
        # Opening a file may write to it, so only a copy is ever opened.
        for theirs, ours in zip(_with_journals(backup), _with_journals(staged), strict=True):
            if theirs.exists():
                shutil.copyfile(theirs, ours)
        games = _checked(staged, backup, newest)
        _carry_over(staged, *_marks_of_idle(database))
        kept = _set_aside(database)
        _put_in_place(staged, database, like=kept)
    tighten(database)
    return games, kept


def _checked(copy: Path, name: Path, newest: int) -> int:
    try:
        with closing(_connect(copy)) as connection:
            query = "SELECT * FROM pragma_application_id, pragma_user_version"
            owner, version = connection.execute(query).fetchone()
            if owner != APPLICATION_ID:
                raise Unfit(f"{name} is not a Rushlight database.")
            if version > newest:
                raise Unfit(f"A newer Rushlight wrote {name}, so upgrade the bot first.")
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok" or connection.execute("PRAGMA foreign_key_check").fetchone():
                raise Unfit(f"{name} is damaged: it fails SQLite's checks.")
            connection.execute("PRAGMA journal_mode = DELETE")
            return _games_in(connection)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise Unfit(f"{name} is not a Rushlight database.") from error
        if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):
            raise Unfit(f"{name} is damaged: {error}.") from error
        raise


def _marks_of_idle(database: Path) -> tuple[int, str | None]:
    """Its last game, and its id.

    It refuses one that is open, or another program's. A damaged one is there to be replaced.
    """
    last, identity = 0, None
    if not database.exists():
        return last, identity
    try:
        with closing(_connect(database, patience=0)) as connection:
            # With a write-ahead log, even an idle connection holds a lock that this collides with.
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
            query = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
            owner, tables = connection.execute(query).fetchone()
            if tables and owner != APPLICATION_ID:
                raise Unfit(f"{database} belongs to another program. Check RUSHLIGHT_DATABASE.")
            last = last_game(connection)
            identity = database_id(connection)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise Unfit(f"{database} is in use. Stop the bot, and then restore.") from error
    return last, identity


def _carry_over(restored: Path, last: int, identity: str | None) -> None:
    """The cards of games begun since the backup are still in Discord, and must match no other."""
    with closing(_connect(restored)) as connection:
        last = max(last, last_game(connection))
        connection.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
        connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last,))
        # A backup with no id would get a new one, and the later backups would then seem foreign.
        if identity:
            adopt_id(connection, identity)


def _set_aside(database: Path) -> Path | None:
    """With its journals, which SQLite would otherwise apply to the file that takes its place."""
    stamp = f"{database.name}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    kept, numbers = database.with_name(stamp), count(2)
    while any(path.exists() for path in _with_journals(kept)):
        kept = database.with_name(f"{stamp}-{next(numbers)}")
    for old, new in zip(_with_journals(database), _with_journals(kept), strict=True):
        if old.exists():
            old.rename(new)
    Path(f"{database}-shm").unlink(missing_ok=True)
    return kept if kept.exists() else None


@contextmanager
def _staged(target: Path) -> Iterator[Path]:
    """On the target's own disk, so that putting it in place is one rename."""
    with TemporaryDirectory(prefix=".rushlight-", dir=target.parent) as folder:
        yield Path(folder, "copy")


def _put_in_place(staged: Path, target: Path, like: Path | None = None) -> None:
    with staged.open("r+b") as file:
        os.fsync(file.fileno())
    staged.chmod(private_mode(like.stat().st_mode) if like else OWNER_ONLY)
    if like and hasattr(os, "chown"):
        # Root may be restoring for a bot that runs as somebody else.
        with suppress(PermissionError):
            os.chown(staged, like.stat().st_uid, like.stat().st_gid)
    staged.replace(target)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _connect(path: Path, patience: float = 30) -> sqlite3.Connection:
    """It never makes a file."""
    address = f"{path.resolve().as_uri()}?mode=rw"
    return sqlite3.connect(address, uri=True, timeout=patience, isolation_level=None)


def _is_ours(path: Path) -> bool:
    try:
        with closing(_connect(path)) as connection:
            return bool(connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            return False
        raise


def _games_in(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def _with_journals(path: Path) -> list[Path]:
    return [Path(f"{path}{suffix}") for suffix in ("", "-wal", "-journal")]
