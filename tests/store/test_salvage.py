"""`plyboard backup` on a damaged database."""

import contextlib
import os
import random
import re
import shutil
import sqlite3
import subprocess
from pathlib import Path

import pytest
from damage import PAGE_SIZE, overwrite_page, pages_of, query
from program import PLYBOARD, assert_private, run

from server import FOOLS_MATE, Client, Server, play, sqlite_only, start_server, wait_until

__all__ = ["start_server"]
pytestmark = sqlite_only

GAMES = 120
LONG_BOARD = "size 9000\nladders " + " ".join(f"{n}-{n + 1}" for n in range(1000, 4000, 2))


class Original:
    """A database in which the busy tables have several pages, and what its server showed."""

    def __init__(self, folder):
        self.db = str(folder / "games.db")
        server = Server(self.db, "--rate-limit", "off").start()
        self.players = {}
        for number in range(GAMES):
            game, *players = server.started(clock="3600")
            self.players[game] = players
            play(game, players, FOOLS_MATE[: 2 if number % 2 else 4])
            players[0].post(f"/v1/games/{game}/chat", text=f"Hello number {number}").expect(201)
        self.overflowing, *players = server.started("snakes", board=LONG_BOARD)
        self.players[self.overflowing] = players
        self.shown = {game: self.summary(server.anyone.game(game)) for game in self.players}
        server.stop()
        server.log_path.unlink()

    @staticmethod
    def summary(game):
        seats = [(seat["id"], seat["name"].lower()) for seat in game["seats"]]
        return game["status"], game["state"].get("moves"), game["options"], seats


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return Original(tmp_path_factory.mktemp("original"))


@pytest.fixture
def db(original, tmp_path):
    return shutil.copy(original.db, tmp_path / "damaged.db")


def salvage(db):
    """Returns the copy, the report and the games that it names."""
    copy, before = db.with_name("copy.db"), db.read_bytes()
    result = run("backup", copy, "--db", db, status=1)
    assert "is damaged. What could be saved" in result.stderr
    assert db.read_bytes() == before
    assert sorted(path.name for path in db.parent.iterdir()) == ["copy.db", "damaged.db"]
    assert_private(copy)
    assert query(copy, "PRAGMA integrity_check") == [("ok",)]
    return copy, result.stdout, set(re.findall(r"^game (.+): could not", result.stdout, re.M))


def check_served(original, server, lost):
    """Each game is as it was or fails alone, also after new games have taken new row numbers."""
    for _ in range(3):
        game, *players = server.started()
        play(game, players, FOOLS_MATE)
    for game, shown in original.shown.items():
        answer = server.anyone.get(f"/v1/games/{game}")
        if game in lost:
            assert answer.refusal == (503, "damaged")
        else:
            assert original.summary(answer.expect(200)) == shown
    assert server.anyone.get("/v1/games").status == 200
    assert server.metric("commit_failures_total") == 0


def rows(db, table):
    return set(query(db, f"SELECT * FROM {table}"))


def tables(db):
    return [name for (name,) in query(db, "SELECT name FROM sqlite_master WHERE type = 'table'")]


def test_each_tables_and_each_indexs_root(original, tmp_path, start_server):
    """Rows below a damaged interior page are all found, and a damaged index loses nothing."""
    trees = query(original.db, "SELECT name, type, rootpage FROM sqlite_master WHERE rootpage > 0")
    assert {kind for _, kind, _ in trees} == {"table", "index"}
    for name, kind, root in trees:
        (tmp_path / name).mkdir()
        db = shutil.copy(original.db, tmp_path / name / "damaged.db")
        overwrite_page(db, root)
        copy, report, lost = salvage(db)
        assert f"{kind} {name}: " in report and not lost
        if kind == "index" or pages_of(original.db, name, "internal"):
            for table in tables(db):
                saved, had = rows(copy, table), rows(original.db, table)
                # A table WITHOUT ROWID has a few rows on its interior pages.
                assert saved == had or (table == name and len(saved & had) > 0.9 * len(had)), name
        server = start_server("--rate-limit", "off", db=str(copy))
        check_served(original, server, lost)
        server.stop()


@pytest.mark.parametrize("leaf", [0, 1, -1])
@pytest.mark.parametrize("table", ["events", "games", "players", "tokens", "chat"])
def test_a_leaf(original, db, start_server, table, leaf):
    overwrite_page(db, pages_of(db, table)[leaf])
    copy, report, lost = salvage(db)
    gone = rows(original.db, table) - rows(copy, table)
    assert gone and f"table {table}: damaged pages: 1" in report
    ids = dict(query(original.db, "SELECT number, id FROM games"))
    if table == "events":
        assert lost == {ids[row[2]] for row in gone}
    elif table == "games":
        assert lost == {row[1] for row in gone}
    else:
        assert not lost and f"rows lost: {len(gone)}" in report
    for numbered in ("events", "games"):
        highest = f"SELECT max(number) FROM {numbered}"
        assert query(copy, highest) >= query(original.db, highest)
    assert rows(copy, "sqlite_sequence") == rows(original.db, "sqlite_sequence")
    server = start_server("--rate-limit", "off", db=str(copy))
    check_served(original, server, lost)
    run("backup", db.with_name("again.db"), "--db", copy)


def test_seats_come_back_from_their_index_or_lose_their_games(original, db, start_server):
    overwrite_page(db, pages_of(db, "seats")[-1])
    copy, report, lost = salvage(db)
    assert "restored seats" in report and rows(copy, "seats") == rows(original.db, "seats")
    copy.unlink()
    for page in pages_of(db, "seats_by_player"):
        overwrite_page(db, page)
    copy, _, lost = salvage(db)
    assert original.overflowing in lost
    check_served(original, start_server("--rate-limit", "off", db=str(copy)), lost)


def test_a_lost_player_signs_in_again(original, db, start_server):
    overwrite_page(db, pages_of(db, "players")[0])
    copy, report, _ = salvage(db)
    assert "restored players" in report
    first = min((p for players in original.players.values() for p in players), key=lambda p: p.id)
    server = start_server(db=str(copy))
    assert server.anyone.post("/v1/sessions", code=first.code).expect(201)["id"] == first.id


def test_a_running_game_goes_on_from_its_events(original, db, start_server):
    for table in ("live", "heartbeat"):
        overwrite_page(db, pages_of(db, table)[0])
    copy, report, lost = salvage(db)
    assert "restored unfinished games" in report and not lost
    game, (white, _) = list(original.players.items())[1]
    white = Client(start_server(db=str(copy)), white.token)
    wait_until(lambda: "refund" in [event["type"] for event in white.log(game)])
    white.do(game, "move", move="g4")
    assert white.game(game)["ply"] == 3


def test_no_game_goes_on_from_an_earlier_position(original, db, start_server):
    for table in ("live", "events"):
        overwrite_page(db, pages_of(db, table)[-1])
    copy, _, lost = salvage(db)
    assert lost >= {game for game, shown in original.shown.items() if shown[0] != "over"}
    check_served(original, start_server("--rate-limit", "off", db=str(copy)), lost)


def test_a_zeroed_overflow_page_loses_its_game(original, db, start_server):
    data = db.read_bytes()
    overwrite_page(db, re.search(rb"3000\D{1,4}3001", data).start() // PAGE_SIZE + 1)
    copy, _, lost = salvage(db)
    assert lost == {original.overflowing}
    check_served(original, start_server("--rate-limit", "off", db=str(copy)), lost)


def test_a_file_that_is_cut_short(original, db, start_server):
    os.truncate(db, db.stat().st_size * 9 // 10)
    copy, _, lost = salvage(db)
    assert len(lost) < GAMES / 2
    server = start_server(db=str(copy))
    first = next(iter(original.shown))
    assert server.anyone.game(first)["state"]["moves"] == original.shown[first][1]


def test_an_index_that_disagrees_with_its_table_is_rebuilt(original, db):
    first, second, *_ = pages_of(db, "seats_by_player")
    overwrite_page(db, first, db.read_bytes()[(second - 1) * PAGE_SIZE : second * PAGE_SIZE])
    copy, _, lost = salvage(db)
    assert not lost and rows(copy, "seats") == rows(original.db, "seats")


def test_damage_that_loses_nothing_is_still_reported(db):
    query(db, "DELETE FROM tokens")
    overwrite_page(db, pages_of(db, "tokens_by_player")[0])
    assert "index tokens_by_player: rebuilt" in salvage(db)[1]


def test_what_is_only_in_a_running_servers_log_is_saved(original, db, start_server):
    overwrite_page(db, pages_of(db, "seeks")[0])
    server = start_server("--rate-limit", "off", db=str(db))
    game, white, _ = server.started()
    white.do(game, "move", move="e4")
    run("backup", db.with_name("copy.db"), "--db", db, status=1)
    assert start_server(db=str(db.with_name("copy.db"))).anyone.game(game)["ply"] == 1


def test_deleted_rows_stay_deleted(db):
    with contextlib.closing(sqlite3.connect(db)) as other:
        other.executescript("PRAGMA secure_delete = OFF; DELETE FROM tokens")
    overwrite_page(db, pages_of(db, "tokens")[0])
    assert rows(salvage(db)[0], "tokens") == set()


def test_without_the_list_of_tables_no_copy_is_made(db):
    overwrite_page(db, 1)
    message = run("backup", db.with_name("copy.db"), "--db", db, status=1).stderr
    assert "nothing can be saved" in message
    assert list(db.parent.iterdir()) == [db]


@pytest.mark.parametrize("seed", range(25))
def test_any_bytes_give_a_sound_copy(db, seed):
    chance = random.Random(seed)
    data = bytearray(Path(db).read_bytes())
    schema = set(pages_of(db, "sqlite_master")) | {1}
    pages = [page for page in range(1, len(data) // PAGE_SIZE + 1) if page not in schema]
    for page in chance.sample(pages, 8):
        reach = chance.choice([16, 200, PAGE_SIZE])
        for _ in range(chance.choice([1, 10, 500])):
            data[(page - 1) * PAGE_SIZE + chance.randrange(reach)] = chance.randrange(256)
    db.write_bytes(data)
    copy = db.with_name("copy.db")
    result = subprocess.run(
        [PLYBOARD, "backup", copy, "--db", db], capture_output=True, timeout=120
    )
    assert result.returncode in (0, 1) and copy.exists(), result.stderr
    assert query(copy, "PRAGMA integrity_check") == [("ok",)]


def test_studies_keep_their_owner_and_what_is_left_of_their_chapters(tmp_path, start_server):
    server = start_server()
    ann = server.player()
    pgn = f"{{{'word ' * 600}}} *\n\n" * 3
    study = ann.post("/v1/studies", name="S", pgn=pgn, sharing="link").expect(201)
    server.stop()
    (tmp_path / "apart").mkdir()
    db = shutil.copy(server.db, tmp_path / "apart" / "damaged.db")
    for page in pages_of(db, "studies")[0], pages_of(db, "chapters")[1]:
        overwrite_page(db, page)
    ann = Client(start_server(db=str(salvage(db)[0])), ann.token)
    (saved,) = ann.get("/v1/studies").body["studies"]
    assert (saved["id"], saved["sharing"], saved["size"]) == (study["id"], "private", 2)
    assert ann.get(f"/v1/studies/{study['id']}").body["chapters"] == study["chapters"][::2]


def test_homework_is_whole_or_goes(tmp_path, start_server):
    server = start_server()
    ann = server.player()
    for name in "Whole", "Broken":
        study = ann.post("/v1/studies", name=name, pgn=f"{{{'word ' * 150}}} 1. e4 *\n\n" * 8)
        given = ann.post("/v1/homework", study=study.expect(201)["id"]).expect(201)
        ann.post(f"/v1/homework/{given['id']}/exercises/1/moves", ply=0, move="e4").expect(200)
    server.stop()
    (tmp_path / "apart").mkdir()
    db = shutil.copy(server.db, tmp_path / "apart" / "damaged.db")
    overwrite_page(db, pages_of(db, "exercises")[-1])
    copy, report, _ = salvage(db)
    assert "homework that could not be saved: 1" in report
    assert (len(rows(copy, "exercises")), len(rows(copy, "attempts"))) == (8, 1)
    (saved,) = Client(start_server(db=str(copy)), ann.token).get("/v1/homework").body["homework"]
    assert (saved["name"], saved["finished"]) == ("Whole", 1)
