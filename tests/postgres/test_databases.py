"""Making, refusing and moving databases."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import damage
import postgres
import pytest
from cluster import at
from program import run

from server import FOOLS_MATE, play

ANY_PORT = ("--listen", "127.0.0.1:0")


def test_nodes_that_start_together_migrate_once(start_node, new_url):
    with ThreadPoolExecutor(4) as pool:
        nodes = list(pool.map(start_node, [new_url] * 4))
    assert postgres.sql(new_url, "SELECT count(*) FROM plyboard_schema, heartbeat") == "1"
    ann = nodes[0].player()
    assert [at(node, ann).get("/v1/me").status for node in nodes] == [200] * 4


def test_a_database_that_is_not_for_this_release_is_left_untouched(start_node, new_url):
    assert "no Plyboard server" in run("admin", "list", "--db", new_url, status=1).stderr
    postgres.sql(new_url, "CREATE TABLE recipes (name text)")
    assert "not a Plyboard" in run("serve", *ANY_PORT, "--db", new_url, status=1).stderr
    assert (
        postgres.sql(new_url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == "1"
    )
    postgres.sql(new_url, "DROP TABLE recipes")
    start_node(new_url).stop()
    postgres.sql(new_url, "UPDATE plyboard_schema SET version = 99")
    assert "newer" in run("serve", *ANY_PORT, "--db", new_url, status=1).stderr
    assert postgres.sql(new_url, "SELECT version FROM plyboard_schema") == "99"


@pytest.mark.parametrize(
    "url, why",
    [
        ("postgresql://plyboard:hunter2@{place}/postgres", "authentication failed"),
        ("postgresql://{place}/postgres?user=plyboard&password=hunter2", "authentication failed"),
        ("postgresql://plyboard:x@hunter2@{place}/games", "%40"),
        ("postgresql://plyboard:hunter2/x@{place}/games", "%2F"),
        ("postgresql://plyboard:hunter2%zz@{place}/games", "%25"),
        ("postgresql://plyboard:hunter2@{place}/games?colour=red", "known options"),
        ("postgresql://127.0.0.1:hunter2", "HOST:PORT"),
        ("mysql://plyboard:hunter2@{place}/games", "starts with postgresql://"),
        ("host=127.0.0.1 password=hunter2", "starts with postgresql://"),
    ],
)
def test_no_message_holds_a_password(url, why, new_url, tmp_path):
    url = url.format(place=f"127.0.0.1:{postgres.common().port}")
    run("admin", "class", "-", "--db", tmp_path / "a.db", stdin="Ann")
    for command in (
        ("serve", *ANY_PORT, "--db", url),
        ("admin", "list", "--db", url),
        ("migrate", tmp_path / "a.db", url),
    ):
        result = run(*command, status=1, cwd=tmp_path)
        assert why in result.stderr and "hunter2" not in result.stdout + result.stderr


def test_no_log_holds_a_password_and_no_request_fails_a_transaction(start_node, new_url):
    node = start_node(new_url, "--replica", new_url)
    assert node.anyone.get("/v1/players/%ff%fe").status in (400, 404)
    assert node.anyone.get("/v1/games/abcdefg%ff").status in (400, 404)
    assert node.anyone.post("/v1/players", name="x'); DROP TABLE games").status in (201, 400)
    assert node.metric("commit_failures_total") == 0
    postgres.sql(new_url, "REVOKE INSERT ON players FROM plyboard")
    assert node.anyone.post("/v1/players", name="Ann").status == 503
    node.stop()
    assert f"database {postgres.database_of(new_url)} at 127.0.0.1" in node.greeting
    assert "permission denied" in node.log and postgres.PASSWORD not in node.greeting + node.log


def test_a_replica_needs_postgresql(tmp_path, new_url):
    result = run("serve", *ANY_PORT, "--db", tmp_path / "a.db", "--replica", new_url, status=1)
    assert "postgresql://" in result.stderr and postgres.PASSWORD not in result.stderr


def test_migrate_moves_everything(start_server, start_node, new_url, tmp_path):
    old = start_server(db=str(tmp_path / "games.db"))
    (finished, ann, bob), (running, *players) = old.started(), old.started("snakes")
    play(finished, [ann, bob], FOOLS_MATE)
    ann.post(f"/v1/games/{finished}/chat", text="Schön ♞ 'quoted' \\N").expect(201)
    players[0].do(running, "roll")
    ann.create(lobby=True, label="Zoë")
    paths = [f"/v1/games/{finished}{part}" for part in ("", "/chat", "/pgn")]
    paths += [f"/v1/games/{running}", "/v1/games", "/v1/me/games", "/v1/me/tokens"]
    study = ann.post("/v1/studies", name="Eröffnung", pgn="1. e4 {♙} e5 2. Nf3 *").expect(201)["id"]
    practice = f"/v1/homework/{ann.post('/v1/homework', study=study).expect(201)['id']}"
    ann.post(f"{practice}/exercises/1/moves", ply=0, move="e4").expect(200)
    paths += ["/v1/studies", f"/v1/studies/{study}/pgn", practice, f"{practice}/exercises/1"]

    def read(server):
        return [
            repr(at(server, ann).get(path).expect(200)).replace(server.url, "") for path in paths
        ]

    before = read(old)
    assert "another server" in run("migrate", old.db, new_url, status=1).stderr
    old.stop()
    assert "Players: 4\nGames: 3\n" in run("migrate", old.db, new_url).stdout
    with closing(sqlite3.connect(old.db)) as db:
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        for (table,) in db.execute(tables).fetchall():
            count = f"SELECT count(*) FROM {table}"
            assert int(postgres.sql(new_url, count)) == db.execute(count).fetchone()[0], table
    assert "has players already" in run("migrate", old.db, new_url, status=1).stderr

    new = start_node(new_url)
    assert read(new) == before
    at(new, players[new.anyone.game(running)["turn"]]).do(running, "roll")
    new.anyone.post("/v1/sessions", code=bob.code).expect(201)
    at(new, bob).post(f"/v1/games/{finished}/chat", text="again").expect(201)
    at(new, ann).post("/v1/homework", study=study).expect(201)
    assert new.started() and new.metric("commit_failures_total") == 0


def test_migrate_copies_all_or_nothing(start_server, new_url, tmp_path):
    assert "No such file" in run("migrate", tmp_path / "typo.db", new_url, status=1).stderr
    assert list(tmp_path.iterdir()) == []
    assert postgres.PASSWORD not in run("migrate", new_url, tmp_path / "a.db", status=2).stderr
    old = start_server(db=str(tmp_path / "games.db"))
    old.started()
    old.stop()
    with closing(sqlite3.connect(old.db)) as db, db:
        db.execute("UPDATE seats SET taken = 'perhaps'")
    assert "perhaps" in run("migrate", old.db, new_url, status=1).stderr
    assert postgres.sql(new_url, "SELECT count(*) FROM players") == "0"


def test_migrate_takes_any_number_of_tables_and_columns(start_node, new_url, tmp_path):
    """There are also more statements than either driver's cache starts with."""
    old = tmp_path / "games.db"
    run("admin", "class", "-", "--db", old, stdin="Ann")
    start_node(new_url).stop()
    columns = ", ".join(f"c{i} BIGINT" for i in range(40))
    tables = [f"CREATE TABLE t{i} (number KEY, {columns});" for i in range(300)]
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("BEGIN")
        for i, table in enumerate(tables):
            db.execute(table.replace("KEY", "INTEGER PRIMARY KEY AUTOINCREMENT"))
            db.execute(f"INSERT INTO t{i} (c39) VALUES ({i}), (-1)")
            db.execute(f"DELETE FROM t{i} WHERE number = 2")
    for table in ("".join(tables[:150]), "".join(tables[150:])):
        table = table.replace("KEY", "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY")
        postgres.sql(new_url, "SET ROLE plyboard;" + table)
    run("migrate", old, new_url)
    each = " UNION ALL ".join(f"SELECT c39 FROM t{i}" for i in range(300))
    assert sorted(map(int, postgres.sql(new_url, each).split())) == list(range(300))
    assert postgres.sql(new_url, "INSERT INTO t299 (c0) VALUES (0) RETURNING number") == "3"


@pytest.mark.parametrize("table", ["events", "changes"])
def test_migrate_says_that_a_file_is_damaged(start_server, new_url, tmp_path, table):
    old = start_server(db=str(tmp_path / "games.db"))
    old.started()
    old.stop()
    damage.overwrite_page(old.db, damage.pages_of(old.db, table)[0])
    message = run("migrate", old.db, new_url, status=1).stderr
    assert "is damaged" in message and "plyboard backup" in message


def test_corruption_in_postgresql_is_damage(start_node, new_url):
    start_node(new_url).stop()
    fail = "BEGIN RAISE 'a bad page' USING ERRCODE = TG_ARGV[0]; END"
    postgres.sql(new_url, f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $${fail}$$")
    for state, damaged in (("XX001", True), ("XX002", True), ("XX000", False)):
        trigger = "CREATE OR REPLACE TRIGGER fail BEFORE INSERT ON players"
        postgres.sql(new_url, f"{trigger} EXECUTE FUNCTION fail('{state}')")
        message = run("admin", "class", "-", "--db", new_url, stdin="Ann", status=1).stderr
        assert "a bad page" in message and ("is damaged" in message) == damaged
