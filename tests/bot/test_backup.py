"""rushlight backup and restore, on real files."""

import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from bot.cli import main
from bot.store.backup import copy_database
from scripts.fixtures import database_fixture
from tests.support.server import text
from tests.support.stored import rows_by_table

# It commits to the write-ahead log, and dies before that reaches the file.
CRASH = """
import os, sqlite3, sys
sql = sqlite3.connect(sys.argv[1], isolation_level=None)
sql.executescript("PRAGMA journal_mode = WAL; INSERT INTO meta VALUES ('late', 'write')")
os._exit(0)
"""


@pytest.fixture
def database(tmp_path, monkeypatch):
    path = tmp_path / "games.db"
    monkeypatch.setenv("RUSHLIGHT_DATABASE", str(path))
    return path


@pytest.fixture
def backup(tmp_path):
    return shutil.copyfile(database_fixture(), tmp_path / "a backup?#.db")


def run(capsys, *arguments):
    status = main([*map(str, arguments)])
    return status, "".join(capsys.readouterr())


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def crash_on(path):
    subprocess.run([sys.executable, "-c", CRASH, path], check=True)
    assert path.with_name(path.name + "-wal").stat().st_size


async def test_a_running_bot_is_backed_up_and_cannot_be_restored_over(server, database, capsys):
    await server.start(server.ann, quiet=True)
    copy = database.with_name("copy.db")
    assert run(capsys, "backup", copy)[0] == 0
    assert rows_by_table(copy) == rows_by_table(database)
    assert [path.name for path in database.parent.glob("copy*")] == ["copy.db"]
    # From another process, as it would be: closing a file drops this one's locks on it.
    command = [sys.executable, "-m", "bot", "restore", str(copy)]
    refused = subprocess.run(command, capture_output=True, text=True)  # noqa: ASYNC221
    assert refused.returncode == 1 and "Stop the bot" in refused.stderr
    await server.tap(server.ann, "1")
    assert "Ann" in text(server.card()) and rows_by_table(copy) != rows_by_table(database)


def test_a_copy_is_of_one_moment_while_another_writes(database, backup):
    shutil.copyfile(backup, database)
    execute(database, "PRAGMA journal_mode = WAL; CREATE TABLE a (n); CREATE TABLE z (n);")
    stop, begun = threading.Event(), threading.Event()

    def write():
        with closing(sqlite3.connect(database)) as sql:
            while not stop.is_set():
                sql.executescript("BEGIN; INSERT INTO a VALUES (1); INSERT INTO z VALUES (1); END")
                begun.set()

    writer = threading.Thread(target=write)
    writer.start()
    try:
        assert begun.wait(10)
        for _ in range(5):
            copy_database(database, backup)
            tables = rows_by_table(backup)
            assert len(tables["a"]) == len(tables["z"]) > 0
    finally:
        stop.set()
        writer.join()


def test_a_backup_replaces_only_a_backup(database, backup, capsys, tmp_path):
    assert "no database" in run(capsys, "backup", backup)[1] and not database.exists()
    shutil.copyfile(backup, database)
    (tmp_path / "thesis.txt").write_text("Years of work")
    before = files(tmp_path)
    for target, why in {
        database: "the database itself",
        tmp_path / "games.db-wal": "the database itself",
        tmp_path: "is a folder",
        tmp_path / "no" / "x.db": "no folder",
        tmp_path / "thesis.txt": "not an earlier backup",
    }.items():
        status, said = run(capsys, "backup", target)
        assert status == 1 and why in said
    assert files(tmp_path) == before
    assert run(capsys, "backup", backup) == (0, f"Copied 1 game from {database} to {backup}.\n")


def test_a_restore_keeps_what_it_replaces_with_its_last_writes(database, backup, capsys):
    shutil.copyfile(backup, database)
    execute(database, "UPDATE sqlite_sequence SET seq = 9 WHERE name = 'games'")
    crash_on(database)
    original = backup.read_bytes()
    assert run(capsys, "restore", backup)[0] == 0 and backup.read_bytes() == original
    (kept,) = database.parent.glob("games.db?*")
    assert ("late", "write") in rows_by_table(kept)["meta"]
    assert rows_by_table(database) == rows_by_table(backup)
    with closing(sqlite3.connect(database)) as sql:
        assert sql.execute("SELECT seq FROM sqlite_sequence WHERE name = 'games'").fetchall() == [
            (9,)
        ]
    assert run(capsys, "restore", backup)[0] == 0
    assert len(list(database.parent.glob("games.db?*"))) == 2


def test_a_copy_made_by_hand_is_restored_with_its_log(database, backup, capsys):
    crash_on(backup)
    before = files(backup.parent)
    assert run(capsys, "restore", backup)[0] == 0
    assert ("late", "write") in rows_by_table(database)["meta"]
    assert before.items() <= files(backup.parent).items()


def test_a_ruined_database_is_replaced_and_kept(database, backup, capsys):
    database.write_bytes(b"ruined" * 999)
    database.chmod(0o640)
    assert run(capsys, "restore", backup)[0] == 0
    assert rows_by_table(database) == rows_by_table(backup)
    assert database.stat().st_mode & 0o777 == 0o640
    assert next(database.parent.glob("games.db.replaced*")).read_bytes() == b"ruined" * 999


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 999"), "newer Rushlight"),
        (lambda path: execute(path, "PRAGMA application_id = 7"), "not a Rushlight database"),
        (lambda path: execute(path, "DELETE FROM games"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:60_000]), "damaged"),
        (lambda path: path.write_text("A shopping list, of some length. " * 9), "not a Rushlight"),
        (lambda path: path.write_bytes(b""), "not a Rushlight database"),
        (lambda path: path.unlink(), "no file"),
    ],
)
def test_an_unfit_file_is_refused_and_nothing_is_touched(database, backup, capsys, spoil, why):
    shutil.copyfile(backup, database)
    spoil(backup)
    before = files(backup.parent)
    status, said = run(capsys, "restore", backup)
    assert status == 1 and why in said and files(backup.parent) == before


def test_another_programs_database_is_not_restored_over(database, backup, capsys):
    execute(database, "CREATE TABLE recipes (name)")
    before = files(backup.parent)
    assert "another program" in run(capsys, "restore", backup)[1] and files(backup.parent) == before
