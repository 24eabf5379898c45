"""Starting and stopping `plyboard serve`."""

import contextlib
import os
import signal
import sqlite3
import subprocess
from pathlib import Path

import pytest
from program import PLYBOARD, not_on_windows, run

from server import PATIENCE, new_database, sqlite_only, stored_bytes

ANY_PORT = ("--listen", "127.0.0.1:0")


def greeting(*arguments, env):
    """Starts a server, stops it with Ctrl-C's signal, and returns what it printed."""
    env = {k: v for k, v in os.environ.items() if k != "XDG_DATA_HOME"} | env
    with subprocess.Popen([PLYBOARD, "serve", *arguments], stdout=subprocess.PIPE, env=env) as p:
        first = p.stdout.readline()
        p.send_signal(signal.SIGINT)
        try:
            assert p.wait(PATIENCE) == 0
        finally:
            p.kill()
        return (first + p.stdout.read()).decode()


@not_on_windows("its folder is another: see tests/windows")
def test_the_database_is_made_in_the_data_directory(tmp_path):
    for env, path in (
        ({"HOME": str(tmp_path)}, tmp_path / ".local/share/plyboard/plyboard.db"),
        ({"XDG_DATA_HOME": str(tmp_path / "data")}, tmp_path / "data/plyboard/plyboard.db"),
        ({"PLYBOARD_DB": str(tmp_path / "my games?.db")}, tmp_path / "my games?.db"),
    ):
        assert str(path) in greeting(*ANY_PORT, env=env) and path.stat().st_size > 0


def test_a_signal_straight_after_the_greeting_is_never_lost(tmp_path):
    env = {"PLYBOARD_DB": new_database(tmp_path)}
    for _ in range(30):
        assert "Open http://" in greeting(*ANY_PORT, env=env)


def test_it_prints_the_address_for_other_devices(tmp_path):
    env = {"PLYBOARD_DB": new_database(tmp_path), "PLYBOARD_PUBLIC_URL": "https://example.org"}
    assert "On other devices, open https://example.org\n" in greeting(*ANY_PORT, env=env)


@pytest.mark.parametrize(
    "arguments",
    [
        ("--listen", "8080"),
        ("--listen", "127.0.0.1:70000"),
        ("--public-url", "example.org"),
        ("--public-url", "https://example.org/chess"),
        ("--trusted-proxy", "proxy.example.org"),
        ("--trusted-proxy", "10.0.0.0/33"),
        ("--rate-limit", "maybe"),
        ("--join-code", ""),
    ],
    ids=" ".join,
)
def test_wrong_usage(tmp_path, arguments):
    result = run("serve", "--db", tmp_path / "x.db", *arguments, status=2)
    assert arguments[1].rpartition(":")[2] in result.stderr
    assert list(tmp_path.iterdir()) == []


@sqlite_only
def test_a_second_server_is_refused(server, tmp_path):
    (tmp_path / "link.db").symlink_to(server.db)
    for db in (server.db, tmp_path / "link.db"):
        for port in (0, server.port):
            result = run("serve", "--listen", f"127.0.0.1:{port}", "--db", db, status=1)
            assert "another server" in result.stderr
    assert server.started()


def test_a_taken_port_leaves_nothing_behind(server, tmp_path):
    taken = ("serve", "--listen", f"127.0.0.1:{server.port}")
    db = new_database(tmp_path)
    assert "in use" in run(*taken, "--db", db, status=1).stderr
    assert "in use" in run(*taken, env={"XDG_DATA_HOME": str(tmp_path / "data")}, status=1).stderr
    assert list(tmp_path.iterdir()) == []
    assert b"players" not in stored_bytes(db)


@sqlite_only
def test_a_stopped_servers_file_is_not_blamed_for_a_taken_port(server, start_server, tmp_path):
    stopped = start_server()
    stopped.stop()
    before = stored_bytes(stopped.db), sorted(tmp_path.iterdir())
    result = run("serve", "--listen", f"127.0.0.1:{server.port}", "--db", stopped.db, status=1)
    assert "cannot listen" in result.stderr
    assert (stored_bytes(stopped.db), sorted(tmp_path.iterdir())) == before


@sqlite_only
def test_a_file_that_is_not_for_this_release_is_left_untouched(start_server, tmp_path):
    server = start_server()
    server.stop()
    newer, foreign, text = Path(server.db), tmp_path / "foreign.db", tmp_path / "notes.txt"
    for path, sql in ((newer, "PRAGMA user_version = 99"), (foreign, "CREATE TABLE t (x)")):
        with contextlib.closing(sqlite3.connect(path)) as db:
            db.execute(sql)
    text.write_text("Remember the milk.\n" * 50)
    for path, why in ((newer, "newer"), (foreign, "not a Plyboard"), (text, "not a database")):
        before = path.read_bytes(), sorted(tmp_path.iterdir())
        assert why in run("serve", *ANY_PORT, "--db", path, status=1).stderr
        assert (path.read_bytes(), sorted(tmp_path.iterdir())) == before
    missing = tmp_path / "no/such.db"
    assert "No such file" in run("serve", *ANY_PORT, "--db", missing, status=1).stderr


def test_sigterm_answers_what_it_took(start_server):
    server = start_server()
    games = [server.started() for _ in range(10)]
    sockets = [white.socket() for _, white, _ in games]
    for socket, (game, *_) in zip(sockets, games, strict=True):
        socket.send("action", game_id=game, action="move", move="e4")
    sockets[-1].ask("ping")
    server.stop()
    server.start()
    for socket, (game, white, _) in zip(sockets, games, strict=True):
        statuses = [message["status"] for message in socket.rest() if message["type"] == "reply"]
        assert socket.close_code == 1001
        assert white.game(game)["ply"] == statuses.count(200)
    assert statuses == [200]
