"""When the database, or the way to it, fails."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor

import postgres
import pytest
from cluster import Link, at, await_health
from postgres import CLOCK_ERROR
from program import run

from server import FOOLS_MATE, play, wait_until


@pytest.fixture
def link():
    with Link(postgres.common()) as opened:
        yield opened


@pytest.fixture
def pair(start_node, new_url, link):
    """A node behind the link, and one that is not."""
    return start_node(postgres.url(postgres.database_of(new_url), link)), start_node(new_url)


@pytest.fixture
def primary():
    with postgres.Postgres() as server:
        yield server


def moves_of(client, game):
    return [event["move"] for event in client.log(game) if event["type"] == "move"]


@pytest.mark.parametrize("kind, action", [("chess", {"move": "e4"}), ("snakes", {})])
def test_a_commit_whose_answer_is_lost_counts_once(link, pair, kind, action):
    near, other = pair
    game, first, _ = near.started(kind)
    name = "move" if action else "roll"
    with near.anyone.events(game, 3) as here, other.anyone.events(game, 3) as there:
        link.lose_answer(b"lost-one")
        assert first.act(game, name, id="lost-one", **action).status in (200, 202)
        assert link.answer_lost.is_set()
        assert here.until(name) == there.until(name)
    assert first.do(game, name, id="lost-one", **action) == 4
    assert [event["type"] for event in at(other, first).log(game)].count(name) == 1


def test_a_node_that_is_cut_off_alone_stops_no_clock_and_then_catches_up(link, pair):
    alone, other = pair
    (game, white, black), (watched, *players) = other.started(clock="600"), other.started()
    play(game, [white, black], ["e4", "e5"])
    blocked = alone.player()
    with at(alone, white).events(game, 5), at(alone, blocked).socket() as socket:
        stream = alone.anyone.events(watched, 3)
        with link.cut():
            wait_until(lambda: alone.anyone.get("/healthz").status == 503)
            assert at(alone, white).act(game, "move", move="d4").status == 202
            play(watched, players, ["c4"])
            assert alone.anyone.get(f"/v1/games/{watched}").status == 503, "and not an older game"
            players[0].post(f"/v1/games/{watched}/chat", text="hm").expect(201)
            run("admin", "block", blocked.id, "--db", other.db)
            time.sleep(2.2)
            assert other.anyone.get("/healthz").status == 200
            back = time.time() * 1000
        with stream:
            assert stream.until("move")["move"] == "c2c4"
        socket.until("signed_out")
        wait_until(lambda: black.game(game)["ply"] == 3)
    log = black.log(game)
    assert "refund" not in [event["type"] for event in log]
    assert log[-1]["at"] > back - CLOCK_ERROR, (
        "the opponent's clock starts when the move can be seen"
    )


def test_a_node_that_falls_silent_with_a_lock_does_not_keep_it(link, pair):
    silent, other = pair
    game, white, _ = silent.started()
    with link.stalled_after(b"stalled"):
        assert white.act(game, "move", move="e4", id="stalled").status == 202
        assert at(other, white).act(game, "move", move="d4", id="later").status == 202
        assert at(other, white).do(game, "move", move="d4", id="later") == 4
    await_health(silent)
    assert moves_of(white, game) == ["d2d4"]


def test_clocks_stop_for_all_while_the_primary_is_down(primary, start_node):
    url = postgres.url(primary.new_database(), primary)
    a, b = start_node(url), start_node(url)
    (idle, *thinkers), (moved, white, black) = (a.started(clock="3") for _ in range(2))
    black = at(b, black)
    play(idle, thinkers, ["e4", "e5"])
    with white.events(moved) as here, black.events(moved) as there, b.anyone.events(idle):
        play(moved, [white, black], ["e4", "e5"])
        here.until("move", seq=5)
        primary.stop()
        assert white.act(moved, "move", move="d4", id="a").status == 202
        here.until("storage_down")
        there.until("storage_down")
        time.sleep(2.5)  # with the time to notice, longer than either clock has
        primary.start()
        move = there.until("move", seq=here.until("move", id="a")["seq"])
        assert move["time_left"][0] > 2000
        assert black.game(moved)["state"]["time_left"][1] > 1000
    await_health(a, b)
    assert [event["type"] for event in b.anyone.log(idle)[5:6]] == ["refund"]
    assert b.anyone.log(idle)[5]["time_left"][0] > 2000


def test_nodes_leave_a_silent_primary_for_the_promoted_standby(primary, start_node):
    database = primary.new_database()
    with primary.add_standby() as standby:
        node = start_node(postgres.url(database, standby, primary))
        game, white, black = node.started()
        with black.events(game) as stream:
            white.do(game, "move", move="e4")
            primary.signal_all(signal.SIGSTOP)
            assert black.act(game, "move", move="e5").status == 202
            standby.promote()
            stream.until("move", seq=5)
        white.do(game, "move", move="d4")
        assert moves_of(white, game) == ["e2e4", "e7e5", "d2d4"]
        node.stop()


def test_a_replica_serves_reads_but_never_hides_a_move(primary, start_node):
    database = primary.new_database()
    with primary.add_standby() as standby:
        url, replica = postgres.url(database, primary), postgres.url(database, standby)
        a, b = start_node(url), start_node(url, "--replica", replica)
        (finished, *players), (game, white, black) = a.started(), a.started()
        play(finished, players, FOOLS_MATE)
        assert b.anyone.game(finished)["status"] == "over"
        wait_until(
            lambda: b.anyone.get("/v1/games").status and b.metric("replica_reads_total") >= 2
        )

        standby.sql("SELECT pg_wal_replay_pause()")
        wait_until(lambda: standby.sql("SELECT pg_get_wal_replay_pause_state()") == "paused")
        white.do(game, "move", move="e4")
        assert at(b, white).get("/v1/me/games").body["games"][0]["ply"] == 1
        assert b.anyone.game(game)["ply"] == 1
        black.do(game, "move", move="e5")
        primary.stop()
        assert b.anyone.get(f"/v1/games/{game}").status == 503

        standby.sql("SELECT pg_wal_replay_resume()")
        wait_until(lambda: b.anyone.get(f"/v1/games/{game}").status == 200)
        black = at(b, black)  # a token that this node has never seen
        assert moves_of(black, game) == ["e2e4", "e7e5"]
        assert black.get("/v1/me/games").body["games"][0]["ply"] == 2
        assert "1. e4 e5" in black.get(f"/v1/games/{game}/pgn").body
        assert at(b, white).act(game, "move", move="d4").status == 202
        primary.start()
        wait_until(lambda: a.anyone.get(f"/v1/games/{game}").body.get("ply") == 3)


@pytest.fixture
def behind_link(new_url, link):
    return postgres.url(postgres.database_of(new_url), link)


def read_in_an_outage(node, link, game):
    """The status of a read of a game that the node has in memory, once it is cut off."""
    with node.anyone.events(game), link.cut():
        wait_until(lambda: node.anyone.get("/healthz").status == 503)
        return node.anyone.get(f"/v1/games/{game}").status


def crash(node):
    node.kill()
    sessions = "FROM pg_stat_activity WHERE datname = current_database() AND usename = 'plyboard'"
    wait_until(lambda: postgres.sql(node.db, f"SELECT count(*) {sessions}") == "0")


def test_a_lone_node_does_not_count_its_crashed_self(start_node, behind_link, link):
    node = start_node(behind_link)
    game, *_ = node.started()
    crash(node)
    node.start()
    assert read_in_an_outage(node, link, game) == 200


def test_a_frozen_node_counts_though_it_was_removed(start_node, new_url, behind_link, link):
    frozen = start_node(new_url)
    game, *_ = frozen.started()
    frozen.process.send_signal(signal.SIGSTOP)
    try:
        postgres.sql(new_url, "DELETE FROM nodes")
        assert read_in_an_outage(start_node(behind_link), link, game) == 503
    finally:
        frozen.process.send_signal(signal.SIGCONT)


def test_a_node_taken_for_crashed_counts_once_it_is_back(start_node, new_url, behind_link, link):
    with Link(postgres.common()) as other_link:
        other = start_node(postgres.url(postgres.database_of(new_url), other_link))
        game, white, _ = other.started()
        with other_link.cut():
            node = start_node(behind_link)
        with node.anyone.events(game) as stream:
            white.do(game, "move", move="e4")
            stream.until("move")
        assert read_in_an_outage(node, link, game) == 503
        other.stop()


def test_a_node_that_shows_only_its_heartbeat_counts(start_node, behind_link, link):
    """The first release's nodes hold no advisory lock."""
    node = start_node(behind_link)
    game, *_ = node.started()
    crash(node)
    beat = "UPDATE nodes SET seen_at = extract(epoch FROM clock_timestamp()) * 1000"
    session = postgres.common().transaction("SELECT 1", postgres.database_of(node.db))
    with session, ThreadPoolExecutor(1) as pool:
        postgres.sql(node.db, beat)
        starting = pool.submit(node.start)
        wait_until(lambda: postgres.sql(node.db, beat) or starting.done())
        starting.result()
    assert read_in_an_outage(node, link, game) == 503
