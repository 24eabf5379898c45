"""A SQLite database's files, changed under a running server."""

import contextlib
import fcntl
import os
import shutil
import signal
import sqlite3
from pathlib import Path

import pytest
from damage import query
from program import assert_private, not_in_plain_posix, not_on_windows, run

from server import play, sqlite_only, start_server, stored_bytes, wait_until

__all__ = ["start_server"]
pytestmark = sqlite_only

ANY_PORT = ("--listen", "127.0.0.1:0")
MOVES = ["e2e4", "e7e5"]


class Playing:
    """A server whose game has two moves that are only in the log, and an earlier backup."""

    def __init__(self, start_server, folder):
        self.start_server = start_server
        self.db, self.backup = folder / "data" / "games.db", folder / "backup.db"
        self.db.parent.mkdir()
        self.server = start_server(db=str(self.db))
        self.game, self.white, black = self.server.started()
        run("backup", self.backup, "--db", self.db)
        play(self.game, [self.white, black], MOVES)

    def file(self, ending):
        return Path(f"{self.db}{ending}")

    def replace(self, ending, contents):
        self.file("-new").write_bytes(contents)
        self.file("-new").replace(self.file(ending))

    def refuses_a_move(self):
        return self.white.act(self.game, "move", move="d4").status in (202, 503)

    def moves_in(self, db):
        server = self.start_server(db=str(db))
        moves = server.anyone.game(self.game)["state"]["moves"]
        server.stop()
        assert query(db, "PRAGMA integrity_check") == [("ok",)]
        return moves


@pytest.fixture
def playing(start_server, tmp_path):
    return Playing(start_server, tmp_path)


@pytest.mark.parametrize("idle", [False, True])
@pytest.mark.parametrize(
    "deleted, why, saved_in",
    [
        ([""], "database was deleted", "-rescued"),
        (["-wal"], "-wal file was deleted", ""),
        (["-shm"], "-shm file was deleted", ""),
        (["-wal", "-shm"], "file was deleted", ""),
        (["", "-wal", "-shm", "-lock"], "database was deleted", "-rescued"),
    ],
)
def test_a_deleted_file_stops_writes_and_loses_no_move(playing, deleted, why, saved_in, idle):
    for ending in deleted:
        playing.file(ending).unlink()
    assert idle or playing.refuses_a_move()
    wait_until(lambda: why in playing.server.log)
    assert playing.server.anyone.get("/healthz").status == 503
    assert playing.refuses_a_move()
    assert playing.white.game(playing.game)["state"]["moves"] == MOVES
    playing.server.stop()
    assert ("as games.db-rescued" if saved_in else "start it again") in playing.server.log
    assert playing.file("-rescued").exists() == bool(saved_in)
    assert playing.moves_in(playing.file(saved_in)) == MOVES


def test_moves_are_saved_without_a_clean_stop_and_over_no_other_file(playing):
    playing.file("-rescued").write_text("an earlier one")
    playing.db.unlink()
    wait_until(playing.file("-rescued2").exists)
    playing.server.kill()
    assert playing.moves_in(playing.file("-rescued2")) == MOVES
    assert playing.file("-rescued").read_text() == "an earlier one"
    assert_private(playing.file("-rescued2"))


def test_moves_are_saved_once_there_is_a_folder_again(playing):
    shutil.rmtree(playing.db.parent)
    assert playing.refuses_a_move()
    assert playing.refuses_a_move()
    playing.db.parent.mkdir()
    wait_until(playing.file("-rescued").exists)
    assert playing.moves_in(playing.file("-rescued")) == MOVES


def test_a_deleted_log_is_saved_as_a_copy_if_a_reader_is_in_the_way(playing):
    with contextlib.closing(sqlite3.connect(playing.db)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM players").fetchall()
        playing.server.player()
        playing.file("-wal").unlink()
        playing.server.stop()
    assert playing.moves_in(playing.file("-rescued")) == MOVES


def test_a_moved_database_is_whole_in_its_new_place(playing):
    playing.db.rename(playing.file("-moved"))
    playing.server.stop()
    assert playing.moves_in(playing.file("-moved")) == MOVES


@pytest.mark.parametrize("in_place", [False, True])
def test_a_backup_put_in_its_place_comes_to_no_harm(playing, in_place):
    contents = playing.backup.read_bytes()
    if in_place:
        playing.db.write_bytes(contents)
    else:
        playing.replace("", contents)
    assert playing.refuses_a_move()
    assert "another server" in run("serve", *ANY_PORT, "--db", playing.db, status=1).stderr
    playing.server.stop()
    assert ("overwritten" if in_place else "replaced") in playing.server.log
    assert playing.db.read_bytes() == contents
    assert not in_place or b"e7e5" in playing.file("-old-log").read_bytes()
    assert playing.moves_in(playing.db) == []
    assert in_place or playing.moves_in(playing.file("-rescued")) == MOVES


def test_a_replaced_log_is_left_alone(playing):
    playing.replace("-wal", b"someone else's")
    before = playing.db.read_bytes()
    assert playing.refuses_a_move()
    playing.server.stop()
    assert "-wal file was replaced" in playing.server.log
    assert playing.file("-wal").read_bytes() == b"someone else's"
    assert playing.db.read_bytes() == before
    assert playing.moves_in(playing.file("-rescued")) == MOVES


@pytest.mark.parametrize("size", [0, 1 << 20])
def test_an_overwritten_log_is_not_copied_into_the_database(playing, size):
    before = playing.db.read_bytes()
    playing.file("-wal").write_bytes(bytes(size))
    assert playing.refuses_a_move()
    playing.server.stop()
    assert "-wal file was overwritten" in playing.server.log
    assert playing.db.read_bytes() == before


def test_what_sqlite_and_touch_do_to_the_files_is_no_loss(playing):
    for statement in (
        "CREATE TABLE ballast AS SELECT zeroblob(1000000)",
        "PRAGMA wal_checkpoint(TRUNCATE)",
        "DROP TABLE ballast",
        "VACUUM",
        "PRAGMA wal_checkpoint(TRUNCATE)",
    ):
        query(playing.db, statement)
        os.utime(playing.db)
        playing.server.player()
    assert "the database" not in playing.server.log


@not_in_plain_posix("POSIX has no lock that would outlast SQLite's closing of the file")
def test_deleting_the_lock_file_lets_no_second_server_in(playing):
    playing.server.process.send_signal(signal.SIGSTOP)  # so that it cannot make the file again
    try:
        playing.file("-lock").unlink()
        assert "another server" in run("serve", *ANY_PORT, "--db", playing.db, status=1).stderr
    finally:
        playing.server.process.send_signal(signal.SIGCONT)
    playing.white.do(playing.game, "move", move="d4")


def try_lock_as_the_first_release_does(path):
    """Gives the open file that holds the lock, or None."""
    file = path.open("a")
    with contextlib.suppress(BlockingIOError):
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return file
    file.close()
    return None


@not_on_windows("the first release did not run on Windows")
def test_a_server_of_the_first_release_and_a_new_one_exclude_each_other(playing):
    lock = playing.file("-lock")
    assert not try_lock_as_the_first_release_does(lock)
    lock.unlink()
    wait_until(lock.exists)
    playing.server.player()  # by now the new file is locked
    assert not try_lock_as_the_first_release_does(lock)
    playing.server.stop()
    with try_lock_as_the_first_release_does(lock):
        assert "another server" in run("serve", *ANY_PORT, "--db", playing.db, status=1).stderr


def test_erased_text_goes_once_a_long_read_has_ended(playing):
    playing.server.player("Zebulon")
    with contextlib.closing(sqlite3.connect(playing.db)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM players").fetchall()
        run("admin", "erase", "Zebulon", "--yes", "--db", playing.db)
    wait_until(lambda: b"Zebulon" not in stored_bytes(playing.db))


@pytest.mark.parametrize(
    "text",
    ["host=127.0.0.1 dbname=x", "dbname=x", " dbname = 'a b'", "hots=127.0.0.1 dbname=x"],
)
def test_a_keyword_string_makes_no_file(tmp_path, text):
    for command in (("serve", *ANY_PORT), ("admin", "class", "-"), ("admin", "list")):
        result = run(*command, "--db", text, stdin="Ann", status=1, cwd=tmp_path)
        assert "keyword=value" in result.stderr and "postgresql://" in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["year=2026.db", "./host=a.db", "my games=1.db", "user=ann.db"])
def test_a_file_may_have_an_equals_sign_in_its_name(tmp_path, name):
    if name == "user=ann.db":  # such a name counts as a file's only if the file exists
        (tmp_path / name).touch()
    run("admin", "class", "-", "--db", name, stdin="Ann", cwd=tmp_path)
    assert query(tmp_path / name, "SELECT name FROM players") == [("Ann",)]
