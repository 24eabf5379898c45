"""The first host, settings, backups and the log."""

import contextlib
import re
from pathlib import Path

import pytest
from damage import overwrite_page, pages_of
from program import run
from terminal_server import TerminalServer

from server import (
    ON_POSTGRES,
    PATIENCE,
    STOP,
    Client,
    new_database,
    numbers,
    run_sql,
    sqlite_only,
    stored_bytes,
    together,
    wait_until,
)

KEY = "k" * 20
ALL_ON = {"chat": True, "analysis": True, "sign_ups": True, "ratings": True}


def log_of(reader, query=""):
    def name(subject):
        return subject and subject["name"]

    return [
        (name(e["actor"]), e["action"], name(e["player"]), name(e["group"]), e["detail"])
        for e in reader.get("/v1/log" + query).expect(200)["entries"]
    ]


# ---- The first host ----


def assert_no_link(server):
    server.player()  # this write follows the one that would have made it
    assert run_sql(server.db, "SELECT count(*) FROM host_link WHERE player IS NULL") == "0"


def test_the_link_makes_one_new_player_the_host_without_the_join_code(tmp_path):
    with TerminalServer(new_database(tmp_path), "--join-code", "swordfish") as server:
        secret = server.await_link()
        assert len(secret) >= 22  # 128 bits in letters and digits
        assert secret.encode() not in stored_bytes(server.db) and secret not in server.log

        def claim(name, key=KEY, secret=secret):
            return server.anyone.post("/v1/host", secret=secret, name=name, key=key)

        for wrong in ("", secret[:-1]):
            assert claim("Ms Day", secret=wrong).refusal == (403, "bad_secret")
        assert claim("Computer").refusal == (409, "name_taken")  # which leaves the link unused
        first, again = claim("Ms Day").expect(201), claim("Ms Day").expect(201)
        assert (again["id"], again["code"]) == (first["id"], first["code"])
        assert claim("Ms Day", key="x" * 20).refusal == (403, "bad_secret")
        assert claim("Mr Late").refusal == (403, "bad_secret")
        host = Client(server, **again)
        assert host.get("/v1/me").body["role"] == "host"
        assert [p["name"] for p in host.get("/v1/managed-players").body["players"]] == ["Ms Day"]
        assert log_of(host) == [("Ms Day", "host_claimed", "Ms Day", None, None)]


def test_of_players_who_open_the_link_at_once_one_is_the_host(tmp_path):
    db = new_database(tmp_path)
    with TerminalServer(db) as server:
        old = server.await_link()
    with TerminalServer(db) as server:
        secret = server.await_link()
        players = [server.player() for _ in range(4)]
        assert players[0].post("/v1/host", secret=old).refusal == (403, "bad_secret")
        claims = [lambda p=p: p.post("/v1/host", secret=secret).status for p in players]
        statuses = together(*claims)
        assert sorted(statuses) == [200, 403, 403, 403]
        assert together(*claims) == statuses
        roles = [player.get("/v1/me").body["role"] for player in players]
        assert roles == ["host" if status == 200 else "player" for status in statuses]
    with TerminalServer(db) as server:
        assert_no_link(server)


def test_the_link_ends_when_a_command_makes_a_host(tmp_path):
    with TerminalServer(new_database(tmp_path)) as server:
        secret = server.await_link()
        server.with_role("host")
        assert server.player().post("/v1/host", secret=secret).refusal == (403, "bad_secret")


def test_no_link_is_made_for_output_that_is_no_terminal(start_server):
    server = start_server()
    assert_no_link(server)
    server.process.send_signal(STOP)
    server.process.wait(PATIENCE)
    assert "claim" not in server.process.stdout.read() + server.log


def test_the_server_says_whether_it_has_a_host_or_an_organiser(start_server):
    server = start_server()

    def has_organisers():
        return server.anyone.get("/v1/server").expect(200)["organisers"]

    def admin(*arguments):
        run("admin", *arguments, "--db", server.db)

    assert has_organisers() is False
    teacher = server.with_role("organiser")
    assert has_organisers() is True
    admin("role", teacher.id, "host")
    admin("role", teacher.id, "player")
    wait_until(lambda: not has_organisers())


# ---- Settings ----


def test_settings_start_as_the_flags_and_then_outlast_them(start_server):
    server = start_server("--chat", "off", "--analysis", "off")
    host, organiser, ann = server.with_role("host"), server.with_role("organiser"), server.player()
    flagged = ALL_ON | {"chat": False, "analysis": False}
    assert organiser.get("/v1/settings").body == flagged
    assert organiser.post("/v1/settings", chat=True).refusal == (403, "forbidden")
    for bad in ({"chat": "on"}, {"chat": True, "signups": False}):
        assert host.post("/v1/settings", **bad).refusal == (400, "malformed")

    wanted = flagged | {"chat": True, "sign_ups": False}
    with server.anyone.socket() as socket, ann.stream("/v1/me/events") as stream:
        for _ in range(2):
            assert host.post("/v1/settings", chat=True, sign_ups=False).body == wanted
        assert socket.until("settings") == stream.until("settings") == {"type": "settings"}
    assert [(entry[1], entry[4]) for entry in log_of(host)[:3]] == [
        ("setting_off", "sign_ups"),
        ("setting_on", "chat"),
        ("role_set", "organiser"),
    ]

    server.kill()
    server.arguments = ("--chat", "off")
    server.start()
    assert server.anyone.get("/v1/server").body.items() >= (wanted | {"analysis": True}).items()
    assert server.anyone.post("/v1/players", name="Bob").refusal == (403, "sign_ups_off")
    server.anyone.post("/v1/sessions", code=ann.code).expect(201)
    host.post("/v1/settings", sign_ups=True).expect(200)
    server.player("Bob")


# ---- Backups ----


@contextlib.contextmanager
def downloading(host):
    with contextlib.closing(host.server.connect()) as connection:
        connection.request("GET", "/v1/backup", headers=host.headers)
        with connection.getresponse() as response:
            yield response


def download(host, path):
    """Returns the name that the server gives the file."""
    with downloading(host) as response:
        assert response.status == 200, response.read()
        path.write_bytes(response.read())
        return re.fullmatch(
            r'attachment; filename="(.*)"', response.headers["Content-Disposition"]
        )[1]


def fill_chat(server, rows, text):
    run_sql(server.db, f"{numbers(rows)} INSERT INTO chat SELECT i, 0, '', 0, {text}, i FROM n")


@sqlite_only
def test_a_server_runs_on_a_downloaded_backup(start_server, tmp_path):
    server = start_server()
    host = server.with_role("host")
    game, white, black = server.started()
    white.do(game, "move", move="e4")
    fill_chat(server, 1000, "hex(randomblob(500))")  # so that it comes in several parts
    assert white.get("/v1/backup").refusal == (403, "forbidden")
    before = set(tmp_path.iterdir())
    copy = tmp_path / "copy.db"
    assert re.fullmatch(r"plyboard-\d{4}-\d\d-\d\d\.db", download(host, copy))
    assert set(tmp_path.iterdir()) == before | {copy}
    assert log_of(host)[0][:2] == (host.name, "backup_made")
    assert run_sql(copy, "PRAGMA integrity_check") == "ok"
    assert run_sql(copy, "SELECT count(*) FROM chat") == "1000"
    Client(start_server(db=str(copy)), black.token).do(game, "move", move="e5")
    black.do(game, "move", move="c5")


@sqlite_only
def test_stalled_downloads_are_few_and_do_not_hold_the_server(start_server, tmp_path):
    server = start_server()
    host = server.with_role("host")
    fill_chat(server, 20, "zeroblob(1000000)")  # more than the sockets hold
    with downloading(host) as first:
        with downloading(host) as second:
            assert (first.status, second.status) == (200, 200)
            assert host.get("/v1/backup").refusal == (503, "busy")
        wait_until(lambda: host.request("HEAD", "/v1/backup").status == 200)
        server.kill()
    leftover = Path(server.db + "-download.tmp")
    assert not leftover.exists()
    leftover.write_text("as if the kill had come while this was written")
    server.start()
    assert not leftover.exists()


@sqlite_only
def test_a_backup_says_when_it_is_salvaged_and_why_it_failed(start_server, tmp_path):
    server = start_server()
    host = server.with_role("host")
    server.stop()
    fill_chat(server, 1000, "'hello'")
    overwrite_page(server.db, pages_of(server.db, "chat")[1])
    server.start()
    copy = tmp_path / "copy.db"
    assert download(host, copy).endswith("-salvaged.db") and "table chat: damaged" in server.log
    assert run_sql(copy, "SELECT action FROM log") == "role_set"
    Path(server.db + "-download.tmp").mkdir()
    failed = host.get("/v1/backup")
    assert failed.refusal == (503, "backup_failed") and "directory" in failed.body["error"]


@pytest.mark.skipif(not ON_POSTGRES, reason="it is about PostgreSQL")
def test_on_postgresql_a_backup_is_left_to_pg_dump(server):
    answer = server.with_role("host").get("/v1/backup")
    assert answer.refusal == (409, "use_pg_dump") and "pg_dump" in answer.body["error"]


# ---- The log ----


def test_the_log_shows_a_host_everything_and_an_organiser_their_own(start_server):
    server = start_server()
    host = server.with_role("host", "Head")
    day, night = (server.with_role("organiser", name) for name in ("Day", "Night"))
    for organiser, group, pupil in ((day, "4B", "Ann"), (night, "5C", "Bob")):
        made = organiser.post("/v1/groups", name=group).expect(201)
        organiser.post(f"/v1/groups/{made['id']}/enrol", names=[pupil]).expect(201)
    for _ in range(2):
        host.post("/v1/players/Ann", muted=True).expect(200)
    night.post("/v1/players/Bob", name="Robert").expect(200)
    host.post("/v1/settings", chat=False).expect(200)
    run("admin", "code", "Ann", "--db", server.db)

    everything = [
        (None, "code_renewed", "Ann", None, None),
        ("Head", "setting_off", None, None, "chat"),
        ("Night", "player_renamed", "Robert", None, "Bob"),
        ("Head", "player_muted", "Ann", None, None),
        ("Night", "players_enrolled", None, "5C", "1"),
        ("Night", "group_made", None, "5C", "5C"),
        ("Day", "players_enrolled", None, "4B", "1"),
        ("Day", "group_made", None, "4B", "4B"),
        (None, "role_set", "Night", None, "organiser"),
        (None, "role_set", "Day", None, "organiser"),
        (None, "role_set", "Head", None, "host"),
    ]
    assert log_of(host) == everything
    assert log_of(day) == [everything[i] for i in (0, 3, 6, 7)]
    assert log_of(night) == [everything[i] for i in (2, 4, 5)]
    assert server.player().get("/v1/log").refusal == (403, "forbidden")

    cursor = host.get("/v1/log?limit=8").body["next"]
    assert log_of(host, f"?cursor={cursor}") == everything[8:]
    assert host.get(f"/v1/log?limit=3&cursor={cursor}").body["next"] is None

    night.request("DELETE", "/v1/players/Robert").expect(200)
    assert log_of(night)[:2] == [
        ("Night", "player_erased", None, None, None),
        ("Night", "player_renamed", None, None, None),
    ]
    server.stop()
    assert not re.search(rb"Robert|Bob\b", stored_bytes(server.db))
