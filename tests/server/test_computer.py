"""The computer's seats. python-chess judges its moves."""

import os
import subprocess
from pathlib import Path

import pytest
from computer import FAULTY, QUICK, against, await_game
from program import EXE, PLYBOARD, not_in_plain_posix, not_on_windows

from server import wait_until

BRISK = "3+1"  # makes level 8 move quickly
QUEEN_UP = "4k3/7p/8/8/8/8/P7/3QK3 w - - 0 40"


def heard(player, game_id, kind, **members):
    with player.events(game_id) as stream:
        return stream.until(kind, **members)


def test_a_level_answers_and_is_named(server):
    ann, game_id = against(server, 2)
    ann.do(game_id, "move", move="e4")
    game = await_game(ann, game_id, ply=2)
    assert game["seats"][1] == {
        "counter": 1,
        "id": None,
        "name": "Computer level 2",
        "label": None,
        "computer": 2,
        "connected": True,
    }
    assert '[Black "Computer level 2"]' in ann.get(f"/v1/games/{game_id}/pgn").expect(200)
    assert ann.act(game_id, "resign", seat=1).refusal == (403, "not_a_player")

    ann.do(game_id, "resign")
    rematch = ann.post(f"/v1/games/{game_id}/rematch").expect(200)
    assert await_game(ann, rematch["id"], ply=1)["seats"][0]["computer"] == 2


def test_it_plays_every_variant(server):
    variants = [each["name"] for each in server.anyone.get("/v1/server").expect(200)["variants"]]
    games = [
        against(server, 1 + i % 8, seat=1, variant=name, clock=BRISK)
        for i, name in enumerate(variants)
    ]
    assert len(games) >= 9
    for player, game_id in games:
        await_game(player, game_id, ply=1)


def test_it_mates_a_careless_player(start_server):
    chess = pytest.importorskip("chess")
    ann, game_id = against(start_server(*QUICK), 6)
    board = chess.Board()
    with ann.events(game_id) as stream:
        while not board.is_game_over():
            if board.turn == chess.WHITE:
                ann.do(game_id, "move", move=min(move.uci() for move in board.legal_moves))
            board.push_uci(stream.until("move")["move"])
    assert board.outcome().winner == chess.BLACK
    assert ann.game(game_id)["result"] == {"winner": 1, "reason": "checkmate"}


def test_it_rolls_in_snakes(start_server):
    ann = start_server(*QUICK).player()
    seats = [{"computer": True}, {"me": True}, {"computer": True}]
    game_id = ann.create("snakes", seats=seats, options={"players": 3, "dice": "script:6,1,5"})
    game = await_game(ann, game_id, turn=1)
    assert [seat["name"] for seat in game["seats"]] == ["Computer 1", ann.name, "Computer 2"]
    assert game["state"]["squares"] == [6, 0, 0]


def test_two_computers_finish_a_game_that_the_person_leaves(start_server):
    ann = start_server(*QUICK).player()
    seats = [{"me": True}, {"computer": True}, {"computer": True}]
    game_id = ann.create("snakes", seats=seats, options={"players": 3, "board": "small"})
    ann.do(game_id, "resign")
    assert await_game(ann, game_id, status="over")["result"]["reason"] == "finished"


def test_its_pause_gives_way_to_the_clock(start_server):
    server = start_server("--computer-pause", 10000)
    ann = server.player()
    game_id = ann.create("snakes", seat=1, computer=True, options={"turn_limit": 4})
    assert heard(ann, game_id, "roll")["seat"] == 0
    ann, game_id = against(server, 8, clock="8+0")
    for move in ("Nh3", "Rg1", "Rh1"):
        ann.do(game_id, "move", move=move)
        game = await_game(ann, game_id, turn=0)
    assert game["state"]["time_left"][1] > 5000


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"computer": 9}, "a level from 1 to 8"),
        ({"computer": False}, "a level from 1 to 8"),
        ({"computer": "stockfish"}, 'no engine called "stockfish"'),
        ({"computer": 1, "invite": "Bob"}, "not both"),
        ({"seats": [{"computer": 1, "me": True}, None]}, "not both"),
        ({"seats": [{"computer": 1}, {"computer": 2}]}, "every seat"),
        ({"game": "snakes", "computer": 3}, "must be true"),
    ],
)
def test_a_seat_that_cannot_be_is_refused(server, members, words):
    answer = server.player().post("/v1/games", **{"game": "chess", **members})
    assert answer.refusal == (400, "malformed")
    assert words in answer.body["error"]


# ---- Offers ----


@pytest.mark.parametrize(("seat", "answer"), [(0, "draw_accepted"), (1, "draw_declined")])
def test_it_takes_a_draw_only_when_it_stands_worse(server, seat, answer):
    ann, game_id = against(server, 1, seat=seat, fen=QUEEN_UP)
    await_game(ann, game_id, turn=seat)
    ann.do(game_id, "offer_draw")
    assert heard(ann, game_id, answer)["seat"] == 1 - seat


def test_it_declines_a_draw_before_each_side_has_moved(server):
    ann, game_id = against(server, 1, fen=QUEEN_UP.replace("0 40", "0 1"))
    ann.do(game_id, "offer_draw")
    assert heard(ann, game_id, "draw_declined")["seat"] == 1


def test_it_hears_an_offer_that_comes_with_a_move_or_while_it_thinks(server):
    ann, game_id = against(server, 1, fen=QUEEN_UP)
    ann.do(game_id, "move", move="a3", offer_draw=True)
    assert await_game(ann, game_id, status="over")["ply"] == 1
    ann, game_id = against(server, 8, fen=QUEEN_UP, clock="20+0")
    ann.do(game_id, "move", move="a3")
    ann.do(game_id, "offer_draw")
    assert await_game(ann, game_id, status="over")["result"]["reason"] == "agreement"


def test_it_claims_a_draw_when_it_stands_worse(server):
    ann, game_id = against(server, 3, fen=QUEEN_UP.replace("0 40", "99 80"))
    ann.do(game_id, "move", move="Qd2")
    assert await_game(ann, game_id, status="over")["result"]["reason"] == "fifty_moves"


@pytest.mark.parametrize("replied", [False, True])
def test_it_grants_a_takeback(server, replied):
    ann, game_id = against(server, 1)
    ann.do(game_id, "move", move="f3")
    if replied:
        await_game(ann, game_id, ply=2)
    ann.do(game_id, "offer_takeback")
    await_game(ann, game_id, ply=0)
    ann.do(game_id, "move", move="e4")
    assert await_game(ann, game_id, ply=2)["state"]["moves"][0] == "e2e4"


# ---- Restarts and crowds ----


@pytest.mark.parametrize(("game", "options"), [("chess", {"clock": "6000+0"}), ("snakes", {})])
def test_it_carries_on_after_a_restart_with_nobody_connected(start_server, game, options):
    server = start_server("--computer-pause", 10000)
    ann = server.player()
    game_id = ann.create(game, seat=1, computer=True, options=options)
    assert ann.game(game_id)["ply"] == 0
    server.kill()
    server.arguments = QUICK
    server.start()
    # A list is read from the store, and so does not wake the game.
    wait_until(lambda: ann.get("/v1/me/games").expect(200)["games"][0]["ply"] == 1)


@not_on_windows("Wine does not pass a thread's priority on to Linux")
@not_in_plain_posix("POSIX gives a thread no niceness of its own")
def test_twenty_games_share_one_thread_of_low_priority(start_server):
    server = start_server(*QUICK, "--computer-threads", 1)
    ann = server.player()
    games = [ann.create(seat=1, computer=8) for _ in range(20)]
    for game_id in games:
        await_game(ann, game_id, ply=1)
    own = os.getpriority(os.PRIO_PROCESS, server.process.pid)
    threads = [int(task.name) for task in Path(f"/proc/{server.process.pid}/task").iterdir()]
    lowered = [each for each in threads if os.getpriority(os.PRIO_PROCESS, each) > own]
    assert len(lowered) == 2 * (own < 19)  # the other is the store's, for long reads
    # It stops cleanly with searches running and waiting.
    for game_id in games:
        ann.do(game_id, "move", move="a6")


def test_nobody_can_pass_for_a_computers_seat(start_server):
    server = start_server(*QUICK, "--engine", f"Große Maschine: {FAULTY}")
    ann = server.player()
    me, computer = {"me": True}, {"computer": True}
    games = [ann.create(seat=0, computer=choice) for choice in (3, "Große Maschine")] + [
        ann.create("snakes", seats=[me] + [computer] * n, options={"players": 1 + n})
        for n in (1, 2)
    ]
    shown = [ann.game(game_id)["seats"][1]["name"] for game_id in games]
    assert shown == ["Computer level 3", "Große Maschine", "Computer", "Computer 1"]
    waiting = ann.create()
    for name in (*shown, " COMPUTER  le\u200dvel \uff13", "GROSSE MASCHINE"):
        assert server.anyone.post("/v1/players", name=name).refusal == (409, "name_taken")
        for path, members in (("", {"game": "chess"}), (f"/{waiting}/join", {})):
            assert ann.post(f"/v1/games{path}", label=name, **members).refusal == (400, "bad_name")
    for name in ("Computer Club", "Computers", "Computer level", "Computer 2 Go", "Maschine"):
        assert server.player(name).name == name
    assert ann.game(ann.create(seat=0, label="Ai"))["seats"][0]["label"] == "Ai"


# ---- The host's engines ----


def test_a_hosts_engine_plays_until_the_host_withdraws_it(start_server):
    server = start_server(
        *QUICK, "--engine", f"Sparring: '{PLYBOARD}{EXE}' uci,Skill Level=2;{FAULTY}"
    )
    sparring, faulty = server.anyone.get("/v1/server").expect(200)["engines"]
    assert sparring["name"] == "Sparring"
    assert "atomic" in sparring["variants"]
    assert faulty["variants"] == ["standard"]
    ann = server.player()
    refused = ann.post(
        "/v1/games", game="chess", computer=faulty["name"], options={"variant": "atomic"}
    )
    assert "does not play that variant" in refused.expect(400)["error"]

    game_id = ann.create(seat=1, computer="sparring", options={"clock": "60+1"})
    assert "reason" not in heard(ann, game_id, "move")
    assert ann.game(game_id)["seats"][0]["computer"] == "Sparring"
    server.stop()
    server.arguments = QUICK
    server.start()
    seq = ann.do(game_id, "move", move="a6")
    assert heard(ann, game_id, "move", seq=seq + 1)["reason"] == "engine_missing"


@pytest.mark.parametrize(
    ("fault", "words", "tries"),
    [("crash", "signal", 2), ("illegal", "illegal move", 2), ("silent", "in time", 1)],
)
def test_a_faulty_engine_is_reported_and_loses_no_game(start_server, fault, words, tries):
    server = start_server(*QUICK, "--engine", f"Faulty: {FAULTY} {fault}")
    ann, game_id = against(server, "Faulty", clock="8+0")
    for move in ("Nh3", "Rg1"):
        seq = ann.do(game_id, "move", move=move)
        assert heard(ann, game_id, "move", seq=seq + 1)["reason"] == "engine_failed"
    assert f"game {game_id}: the engine Faulty failed" in server.log
    assert words in server.log
    assert server.metric("engine_failures_total") == tries
    server.kill()  # a clean stop would wait for the silent one


@pytest.mark.parametrize(
    ("flag", "value", "words"),
    [
        ("--engine", "no-such-engine", "no-such-engine"),
        ("--analyst", f"{FAULTY},Colour=red", "Colour"),
        ("--engine", f"{FAULTY};{FAULTY}", "two engines are called"),
    ],
)
def test_an_engine_that_does_not_work_stops_the_start(tmp_path, flag, value, words):
    command = [PLYBOARD, "serve", "--listen", "127.0.0.1:0", "--db", tmp_path / "db", flag, value]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=30, check=False)
    assert ended.returncode == 1
    assert words in ended.stderr
