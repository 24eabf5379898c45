"""The five seams on which features are built, through the module in seams.c."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from program import BUILD

from server import FOOLS_MATE, ON_POSTGRES, Client, play, run_sql, wait_until

two_nodes = pytest.mark.skipif(not ON_POSTGRES, reason="only PostgreSQL takes two nodes")


@pytest.fixture
def start(start_server):
    """Starts the test's server, with the outbox consumers that are named."""

    def start_one(*consumers, **options):
        node = start_server(*consumers, program=BUILD / "tests/server/seams", **options)
        run_sql(node.db, "CREATE TABLE IF NOT EXISTS taken (consumer TEXT, game TEXT)")
        if ON_POSTGRES:
            run_sql(node.db, "GRANT ALL ON taken TO PUBLIC")
        return node

    return start_one


def at(node, player):
    return Client(node, player.token, player.id)


# ---- The outbox ----


def finish_game(node):
    game, *players = node.started()
    play(game, players, FOOLS_MATE)
    return game


def taken(node, consumer):
    """The games that a consumer has taken, once the outbox is empty."""
    wait_until(lambda: run_sql(node.db, "SELECT COUNT(*) FROM outbox") == "0")
    joined = "string_agg" if ON_POSTGRES else "group_concat"
    query = f"SELECT COALESCE({joined}(game, ' '), '') FROM taken WHERE consumer = '{consumer}'"
    return run_sql(node.db, query).split()


def test_each_consumer_takes_each_game_however_it_ends(start):
    node = start("ratings", "standings")
    mate = finish_game(node)
    aborted, ann, _ = node.started()
    ann.do(aborted, "abort")
    flagged, *players = node.started(clock="1+0")
    play(flagged, players, ["e4", "e5"])
    wait_until(lambda: players[0].game(flagged)["result"])
    node.started()
    assert taken(node, "ratings") == taken(node, "standings") == [mate, aborted, flagged]


def test_a_consumer_gets_what_ended_without_it_but_not_before_it(start):
    node = start()
    finish_game(node)
    games = []
    for consumers in (["ratings"], [], ["ratings"]):
        node.stop()
        node.arguments = consumers
        games.append(finish_game(node.start()))
    assert taken(node, "ratings") == games


def test_a_crash_in_a_consumer_neither_loses_nor_doubles_a_game(start):
    node = start("ratings", env={"CRASH_IN_CONSUMER": "1"})
    game, ann, bob = node.started()
    play(game, [ann, bob], FOOLS_MATE[:3])
    with bob.socket() as socket:
        socket.send("action", game_id=game, action="move", move=FOOLS_MATE[3])
        assert node.wait() == 86
    assert run_sql(node.db, "SELECT COUNT(*) FROM taken") == "0"
    node.env = {}
    assert taken(node.start(), "ratings") == [game]
    node.kill()
    assert taken(node.start(), "ratings") == [game]


@two_nodes
def test_two_nodes_share_the_outbox(start):
    one = start("ratings")
    other = start("ratings", db=one.db)
    without = start(db=one.db)
    with ThreadPoolExecutor(6) as pool:
        games = list(pool.map(finish_game, [one, other, without] * 10))
    one.kill()
    games.append(finish_game(without))
    assert sorted(taken(other, "ratings")) == sorted(games)


# ---- Assigned games ----


def assign(node, key, first, second, **members):
    if "options" in members:
        members["options"] = json.dumps(members["options"])
    return node.anyone.post("/test/assign", key=key, first=first.id, second=second.id, **members)


def test_an_assigned_game_starts_and_is_announced_to_its_players(start):
    node = start()
    ann, bob = node.player(), node.player()
    with bob.stream("/v1/me/events") as news:
        game = assign(node, "round 1", ann, bob).expect(200)["id"]
        assert news.until("game_started")["game_id"] == game
    assert [seat["id"] for seat in ann.game(game)["seats"]] == [ann.id, bob.id]
    play(game, [ann, bob], FOOLS_MATE)
    assert ann.game(game)["result"] == {"winner": 1, "reason": "checkmate"}


def test_a_key_gives_one_game_across_races_and_crashes(start):
    node = start()
    nodes = [node, start(db=node.db) if ON_POSTGRES else node]
    ann, bob = node.player(), node.player()

    def ask(number):
        return assign(nodes[number % 2], f"board {number // 4}", ann, bob).expect(200)["id"]

    with ThreadPoolExecutor(8) as pool:
        games = list(pool.map(ask, range(40)))
    assert games == [game for game in games[::4] for _ in range(4)]
    node.kill()
    node.start()
    assert [ask(number) for number in range(40)] == games
    assert len(set(games)) == len(ann.get("/v1/me/games").body["games"]) == 10


def test_a_refused_assignment_leaves_its_key_free(start):
    node = start()
    ann = node.player()
    assert assign(node, "key", ann, Client(node, id="NoSuchPlayer")).status == 404
    assert assign(node, "key", ann, node.player(), options={"clock": "soon"}).status == 400
    assert not ann.get("/v1/me/games").body["games"]
    assign(node, "key", ann, node.player()).expect(200)


def test_a_policy_holds_after_a_crash_and_in_both_apis(start):
    node = start()
    ann, bob = node.player(), node.player()
    game = assign(node, "key", ann, bob, strict=True, options={"clock": "600+0"}).body["id"]
    node.kill()
    node.start()
    assert ann.act(game, "abort").refusal == (403, "not_allowed")
    assert ann.post(f"/api/board/game/{game}/abort").status in (400, 403)
    play(game, [ann, bob], ["e4", "e5"])
    for action in ("offer_takeback", "add_time"):
        assert ann.act(game, action).refusal == (403, "not_allowed")
    legal = {each["action"] for each in ann.game(game)["legal"][0]}
    assert legal == {"move", "resign", "offer_draw"}


@pytest.mark.parametrize("options", [{}, {"clock": "600+0"}])
@pytest.mark.parametrize(("moves", "winner"), [([], 1), (["e4"], 0)])
def test_a_no_show_forfeits_with_nobody_connected(start, options, moves, winner):
    node = start("ratings")
    ann, bob = node.player(), node.player()
    shown, missed = (
        assign(node, key, ann, bob, strict=True, no_show_ms=2000, options=options).body["id"]
        for key in ("shown", "missed")
    )
    play(shown, [ann, bob], ["e4", "e5"])
    play(missed, [ann], moves)
    node.kill()
    node.start()
    assert wait_until(lambda: taken(node, "ratings")) == [missed]
    assert ann.game(missed)["result"]["winner"] == winner
    assert ann.log(missed)[-2]["reason"] == "no_show"
    assert ann.game(shown)["result"] is None


# ---- Topics ----


def test_a_topic_reaches_its_subscribers_on_every_node(start):
    node = start()
    other = start(db=node.db) if ON_POSTGRES else node
    with (
        node.anyone.stream("/test/topics/club:1") as near,
        other.anyone.stream("/test/topics/club:1") as far,
        other.anyone.stream("/test/topics/club:2") as apart,
    ):
        for topic, seq in (("club:1", 1), ("club:2", 2), ("club:1", 3)):
            node.anyone.post(f"/test/topics/{topic}", seq=seq).expect(200)
            for stream in [apart] if topic == "club:2" else [near, far]:
                assert stream.receive() == {"id": "news", "seq": seq}


# ---- Authorization ----


def test_who_may_do_what(start):
    node = start()
    ann, bob, cat = node.player(), node.player(), node.player()
    game = ann.create(seat=0, private=True)
    bob.join(game)

    def may(client):
        return set(client.get(f"/test/games/{game}/permissions").expect(200)["may"])

    seated = {"take_part", "play", "cancel", "export", "players_room"}
    assert may(node.anyone) == {"watchers_room"}
    assert may(cat) == {"take_part", "watchers_room"}
    assert may(ann) == seated | {"manage_creator"}
    assert may(bob) == seated | {"play_seat_1"}
    play(game, [ann, bob], FOOLS_MATE)
    assert "watchers_room" in may(bob)


# ---- Workers ----


def test_games_go_on_while_workers_are_busy_and_a_stop_cancels_them(start):
    node = start()
    with ThreadPoolExecutor(5) as pool:
        jobs = [pool.submit(node.anyone.post, "/test/work") for _ in range(5)]
        wait_until(lambda: node.log.count("working") == 5)
        finish_game(node)
        assert not any(job.done() for job in jobs)
        node.anyone.post("/test/release").expect(200)
        assert [job.result().status for job in jobs] == [200] * 5

        jobs = [pool.submit(node.anyone.post, "/test/work") for _ in range(5)]
        wait_until(lambda: node.log.count("working") == 10)
        node.stop()
        assert [job.result().refusal for job in jobs] == [(503, "cancelled")] * 5
