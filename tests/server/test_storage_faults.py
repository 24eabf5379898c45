"""While the database is locked or cannot be written."""

import contextlib
import resource
import sqlite3
import time

import postgres
import pytest

from server import FOOLS_MATE, ON_POSTGRES, play, run_sql, sqlite_only, wait_until


@contextlib.contextmanager
def locked(server):
    if ON_POSTGRES:
        lock = "LOCK heartbeat, games, live, events IN EXCLUSIVE MODE"
        with postgres.common().transaction(lock, postgres.database_of(server.db)):
            yield
        return
    with contextlib.closing(sqlite3.connect(server.db, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextlib.contextmanager
def unwritable(server):
    """Every write to a file fails, as on a full or failing disk."""
    if ON_POSTGRES:
        run_sql(server.db, "REVOKE INSERT, UPDATE ON ALL TABLES IN SCHEMA public FROM plyboard")
        yield
        run_sql(server.db, "GRANT ALL ON ALL TABLES IN SCHEMA public TO plyboard")
        return
    pid, limit = server.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (4096, before[1]))
    yield
    resource.prlimit(pid, limit, before)


@pytest.fixture(params=[locked, unwritable])
def fault(request):
    return request.param


def test_an_action_waits_and_everyone_is_told(start_server, fault):
    server = start_server()
    game, white, black = server.started()
    finished, *others = server.started()
    play(finished, others, FOOLS_MATE)
    server.stop()
    server.start()
    with black.socket() as socket, server.anyone.events(game, 3) as stream:
        socket.ask("watch", game_id=game)
        with fault(server):
            for _ in range(2):
                answer = white.act(game, "move", move="e4", id="a")
                assert (answer.status, answer.body) == (202, {"pending": True})
            socket.until("storage_down")
            stream.until("storage_down")
            refused = black.act(game, "resign")
            assert refused.refusal == (503, "storage_down") and refused.headers["Retry-After"]
            assert white.post("/v1/games", game="chess").refusal == (503, "storage_down")
            assert white.post(f"/v1/games/{game}/chat", text="hm").status == 503
            assert server.anyone.get("/healthz").status == 503
            assert white.game(game)["ply"] == 0, "what is not stored is not shown"
            assert len(others[0].log(finished)) == 8
            assert len(white.get("/v1/me/games").expect(200)["games"]) == 1
            with white.events(game, 3) as late:
                assert late.receive() == {"type": "storage_down"}
        heard = []
        while len(heard) < 2:
            heard += [kind for kind in [stream.receive()["type"]] if kind != "presence"]
        assert sorted(heard) == ["move", "storage_up"]
    assert white.act(game, "move", move="e4", id="a").body == {"seq": 4}
    server.kill()
    server.start()
    assert white.game(game)["state"]["moves"] == ["e2e4"]
    assert "storage is down" in server.log and "storage is up" in server.log


def test_clocks_stand_still(start_server, fault):
    server = start_server()
    (idle, *thinkers), (moved, *movers) = (server.started(clock="3") for _ in range(2))
    for game, players in ((idle, thinkers), (moved, movers)):
        play(game, players, ["e4", "e5"])
    with server.anyone.events(idle, 5) as stream:
        with fault(server):
            assert movers[0].act(moved, "move", move="d4").status == 202
            stream.until("storage_down")
            left = thinkers[0].game(idle)["state"]["time_left"]
            time.sleep(3.1)  # longer than either clock has
            assert thinkers[0].game(idle)["state"]["time_left"] == left
        stream.until("storage_up")
        refund = stream.until("refund")
    assert refund["ms"] >= 3100 and refund["time_left"][0] >= left[0]
    thinkers[0].do(idle, "move", move="d4")
    movers[1].do(moved, "move", move="d5")


@sqlite_only
def test_the_time_that_a_lock_takes_to_notice_is_given_back(start_server):
    server = start_server()
    game, white, black = server.started(clock="600")
    play(game, [white, black], ["e4", "e5"])
    with black.events(game, 5) as stream:
        with locked(server):
            assert white.act(game, "move", move="d4").status == 202
        stream.until("move")
        # Black could not see the move, so none of the wait for it is Black's.
        assert stream.until("refund")["time_left"][1] >= 600_000 - 100


def test_a_short_fault_that_only_the_heartbeat_meets_is_given_back(start_server):
    server = start_server()
    game, *players = server.started(clock="600")
    play(game, players, ["e4", "e5"])
    with server.anyone.events(game, 5) as stream:
        with unwritable(server):
            stream.until("storage_down")
            time.sleep(0.5)
        assert stream.until("refund")["ms"] >= 500


def test_the_queue_has_a_bound(start_server):
    server = start_server("--max-waiting", 2)
    games = [server.started() for _ in range(3)]
    with unwritable(server):
        answers = [white.act(game, "move", move="e4") for game, white, _ in games]
        assert [answer.status for answer in answers] == [202, 202, 503]
        assert answers[2].body["code"] == "busy"
    wait_until(lambda: server.anyone.get("/healthz").status == 200)
    assert [white.game(game)["ply"] for game, white, _ in games] == [1, 1, 0]


def test_a_join_that_failed_can_be_made_again(start_server):
    server = start_server()
    ann, bob = server.player(), server.player()
    game = ann.create(seat=0)
    with unwritable(server):
        assert bob.post(f"/v1/games/{game}/join").refusal == (503, "storage_down")
        assert ann.game(game)["status"] == "waiting"
    assert bob.join(game)["status"] == "active"
    assert ann.do(game, "move", move="e4") == 4


def test_stopping_drops_what_cannot_be_stored_and_says_so(start_server):
    server = start_server()
    game, white, black = server.started()
    with black.socket() as socket, locked(server):
        socket.ask("watch", game_id=game)
        assert white.act(game, "move", move="e4", id="a").status == 202
        server.stop()
        socket.until("action_dropped", game_id=game, player=white.id, id="a", code="stopping")
    server.start()
    assert white.game(game)["ply"] == 0


def test_a_damaged_game_harms_no_other(start_server):
    server = start_server()
    (damaged, white, _), (sound, *_) = server.started(), server.started()
    white.do(damaged, "move", move="e4")
    server.stop()
    run_sql(server.db, "UPDATE events SET body = replace(body, 'e2e4', 'zz') WHERE seq = 4")
    server.start()
    assert white.get(f"/v1/games/{damaged}").refusal == (503, "damaged")
    assert white.game(sound)["status"] == "active"
    assert f"game {damaged} is damaged" in server.log
