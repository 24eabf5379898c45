"""Evaluations, best lines and reviews. The expected moves are textbook ones."""

import json
import math
import statistics
from contextlib import closing

import pytest
from computer import FAULTY, QUICK, against, await_game
from openapi import faults
from program import STOCKFISH, needs_stockfish

from server import FOOLS_MATE, play, wait_until

SCHOLARS_MATE = ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"]
MATE_THREATENED = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]


def described(server, name, value):
    spec = server.anyone.get("/v1/openapi.json").expect(200)
    assert faults(spec, {"$ref": f"#/components/schemas/{name}"}, value) == []
    return value


def analyse(server, **members):
    answer = server.anyone.post("/v1/chess/analysis", **{"time": 100, **members})
    return described(server, "Analysis", answer.expect(200))


def reviewed(server, answer):
    lines = answer.expect(200).splitlines()
    return [described(server, "Reviewed", json.loads(line)) for line in lines if line]


def review(server, moves, **members):
    return reviewed(server, server.anyone.post("/v1/chess/review", moves=moves, **members))


def test_the_best_lines_are_legal_different_and_in_order(server):
    chess = pytest.importorskip("chess")
    found = analyse(server, moves=["e4"], lines=3)
    assert found["analyst"] == "Plyboard"
    assert len({line["moves"][0]["move"] for line in found["lines"]}) == 3
    scores = [line["cp"] for line in found["lines"]]
    assert scores == sorted(scores)  # Black prefers the lowest
    assert found["cp"] == scores[0]
    for line in found["lines"]:
        board = chess.Board()
        board.push_san("e4")
        for move in line["moves"]:
            assert board.san_and_push(board.parse_uci(move["move"])) == move["san"]


@pytest.mark.parametrize(
    ("members", "mate", "chance", "firsts"),
    [
        ({"moves": SCHOLARS_MATE[:-1]}, 1, 100, ["Qxf7#"]),
        ({"moves": FOOLS_MATE[:-1]}, -1, 0, ["Qh4#"]),
        ({"moves": FOOLS_MATE}, 0, 0, []),
        ({"fen": "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"}, None, 50, []),
        ({"fen": "7k/8/6K1/8/8/8/8/R7 b - - 0 1", "lines": 5}, 1, 100, ["Kg8"]),
        ({"variant": "kingOfTheHill", "fen": "k7/8/8/8/8/2K5/8/8 w - - 0 1"}, 1, 100, ["Kd4#"]),
    ],
)
def test_forced_ends_are_scored_for_white(server, members, mate, chance, firsts):
    found = analyse(server, time=300, **members)
    assert (found["mate"], found["chance"]) == (mate, chance)
    assert [line["moves"][0]["san"] for line in found["lines"]] == firsts


@pytest.mark.parametrize(
    ("members", "status", "words"),
    [
        ({"moves": ["e4", "e4"]}, 422, "ply 2"),
        ({"moves": "e4"}, 400, "array"),
        ({"moves": [4]}, 400, "ply 1"),
        ({"moves": SHUFFLE * 251}, 413, "1000"),
        ({"fen": "8/8"}, 400, ""),
        ({"lines": 6}, 400, '"lines"'),
        ({"time": 0}, 400, '"time"'),
        ({"engine": "stockfish"}, 400, "unknown member"),
    ],
)
@pytest.mark.parametrize("route", ["analysis", "review"])
def test_faulty_questions_are_refused(server, route, members, status, words):
    assert words in server.anyone.post(f"/v1/chess/{route}", **members).expect(status)["error"]


def test_a_review_finds_the_blunder(server):
    start, blunder, mate = review(server, SCHOLARS_MATE[-2:], fen=MATE_THREATENED)
    assert [line["ply"] for line in (start, blunder, mate)] == [0, 1, 2]
    assert (blunder["san"], blunder["verdict"]) == ("Nf6", "blunder")
    assert blunder["better"][0]["san"] in ("g6", "Qe7", "Qf6")
    assert (mate["verdict"], mate["mate"], mate["chance"]) == (None, 0, 100)


@pytest.mark.parametrize(
    ("fen", "variant", "move", "missed"),
    [
        ("7k/8/6K1/8/8/8/8/R7 w - - 0 1", "standard", "Rb1", "Ra8#"),
        ("r7/8/8/8/8/6k1/8/7K b - - 0 1", "standard", "0000", "Ra1#"),
        ("7k/8/6K1/8/8/8/8/RR6 w - - 0 1", "standard", "Ra8#", None),
        ("7k/8/6K1/8/8/8/8/RR6 w - - 0 1", "standard", "Rb8#", None),
        ("7k/8/5K2/8/8/8/8/R7 w - - 0 1", "standard", "Rb1", None),
        ("k7/8/8/8/8/2K5/8/8 w - - 0 1", "kingOfTheHill", "Kb3", "Kd4#"),
    ],
)
def test_a_review_marks_a_missed_mate_in_one(server, fen, variant, move, missed):
    line = review(server, [move], fen=fen, variant=variant)[1]
    assert line.get("missed_mate", {}).get("san") == missed


def test_each_sides_accuracy_follows_the_published_formula(server):
    lines = review(server, SCHOLARS_MATE)[1:]
    for side in (lines[0::2], lines[1::2]):
        each = [max(1, 103.1668 * math.exp(-0.04354 * line["loss"]) - 3.1669) for line in side]
        means = statistics.mean(each), statistics.harmonic_mean(each)
        assert side[-1]["accuracy"] == round(sum(means) / 2)
    assert lines[-1]["accuracy"] > lines[-2]["accuracy"]


def test_the_same_game_gets_the_same_review(start_server):
    server = start_server("--computer-threads", 1)
    first = review(server, SCHOLARS_MATE[:4])
    analyse(server, moves=SCHOLARS_MATE[:2], lines=3)
    assert review(server, SCHOLARS_MATE[:4]) == first


def test_a_game_is_reviewed_once_it_is_over(server):
    game_id, *players = server.started()
    path = f"/v1/games/{game_id}/review"
    assert server.anyone.get(path).refusal == (409, "state")
    play(game_id, players, FOOLS_MATE)
    lines = reviewed(server, server.anyone.get(path))
    assert (len(lines), lines[3]["san"], lines[3]["verdict"]) == (5, "g4", "blunder")
    assert lines[2]["verdict"] is None
    assert server.anyone.get(f"/v1/games/{server.started('snakes')[0]}/review").status == 404


@needs_stockfish
def test_the_hosts_engine_is_the_analyst_where_it_knows_the_rules(start_server):
    server = start_server("--engine", STOCKFISH)
    found = analyse(server, moves=SCHOLARS_MATE[:-1], lines=2, time=500)
    assert found["analyst"].startswith("Stockfish")
    assert [line["mate"] for line in found["lines"]] == [1, None]
    assert review(server, ["Nf6"], fen=MATE_THREATENED)[1]["verdict"] == "blunder"
    assert analyse(server, variant="atomic")["analyst"] == "Plyboard"
    assert server.metric("engine_failures_total") == 0


def test_a_faulty_analyst_is_reported_and_replaced(start_server):
    server = start_server("--analyst", f"Faulty: {FAULTY} crash")
    assert analyse(server)["analyst"] == "Faulty"
    lines = review(server, ["Nf6"], fen=MATE_THREATENED)
    assert [line["analyst"] for line in lines] == ["Plyboard"] * 2
    assert lines[1]["verdict"] == "blunder"
    assert server.log.count("analysis: the engine Faulty failed") == 1


def test_an_analyst_may_be_slow_to_start_as_on_a_busy_machine(start_server, tmp_path):
    busy = tmp_path / "busy"  # the engine takes six seconds to start if it can remove this
    server = start_server("--analyst", f"Drowsy: {FAULTY} drowsy {busy}")
    busy.touch()
    assert analyse(server)["analyst"] == "Drowsy"
    assert not busy.exists()


def test_the_host_may_turn_it_off(start_server):
    server = start_server("--analysis", "off")
    assert server.anyone.get("/v1/server").expect(200)["analyst"] is None
    for route in ("analysis", "review"):
        assert server.anyone.post(f"/v1/chess/{route}").refusal == (403, "analysis_off")


def start_review(server):
    connection = server.connect()
    connection.request("POST", "/v1/chess/review", json.dumps({"moves": SHUFFLE * 250}))
    return connection.getresponse()


def test_analysis_is_bounded_and_does_not_starve_games(start_server):
    server = start_server(*QUICK, "--computer-threads", 1)
    reviews = [start_review(server) for _ in range(17)]
    assert [each.status for each in reviews] == [200] * 16 + [503]
    ann, game_id = against(server, 8, seat=1, clock="10+0")
    await_game(ann, game_id, ply=1)
    # A reader who leaves makes room.
    for each in reviews:
        each.close()
    wait_until(lambda: server.anyone.post("/v1/chess/review", moves=[]).status == 200)


def test_the_server_stops_cleanly_in_the_middle(start_server):
    server = start_server(*QUICK)
    with closing(server.connect()) as waiting:
        waiting.request("POST", "/v1/chess/analysis", json.dumps({"time": 3000}))
        with start_review(server) as unfinished:
            assert json.loads(unfinished.readline())["ply"] == 0
            server.stop()


@needs_stockfish
def test_impossible_material_goes_to_our_own_engine(start_server):
    server = start_server("--engine", STOCKFISH)
    crowded = "rnbqkbnr/pppppppp/nnnnnnnn/8/8/NNNNNNNN/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
    assert analyse(server, fen=crowded)["analyst"] == "Plyboard"
    assert len(review(server, ["a3b5"], fen=crowded)) == 2
    assert analyse(server)["analyst"].startswith("Stockfish")
    assert server.metric("engine_failures_total") == 0
