"""plyboard position --can-mate and plyboard pgn check --results."""

import pytest
from program import run, run_json

WALL = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"
LAST_PIECE_FALLS = "7k/p5Q1/8/8/8/8/8/K7 b - - 0 1"
STALEMATE = "k7/2Q5/8/8/8/8/8/K7 b - - 0 1"


def test_a_dead_position():
    [described] = run_json("position", "--fen", WALL, "--can-mate")
    assert described["status"] == "dead_position"
    assert described["can_mate"] == {"white": {"verdict": "no"}, "black": {"verdict": "no"}}
    [described] = run_json("position", "--fen", WALL, "Ke2")
    assert described["status"] == "dead_position"
    assert "can_mate" not in described


@pytest.mark.parametrize("side", ["white", "black"])
def test_the_line_mates_by_python_chess(side):
    chess = pytest.importorskip("chess")
    [described] = run_json("position", "--can-mate", "e4")
    board = chess.Board(described["fen"])
    assert described["can_mate"][side]["verdict"] == "yes"
    for move in described["can_mate"][side]["line"]:
        board.push_uci(move)
    assert board.is_checkmate()
    assert board.turn == (side == "black")


def test_a_mate_on_the_board_has_an_empty_line():
    [described] = run_json("position", "--can-mate", "f3 e5 g4 Qh4")
    assert described["can_mate"]["black"] == {"verdict": "yes", "line": []}
    assert described["can_mate"]["white"] == {"verdict": "no"}


def test_text():
    lines = run("position", "--can-mate", "--fen", LAST_PIECE_FALLS).stdout.splitlines()
    assert lines[-2] == "Can White mate? no"
    assert lines[-1].startswith("Can Black mate? yes: 1... Kxg7 2. K")
    assert lines[-1].endswith("#")


def test_the_budget():
    [described] = run_json("position", "--can-mate", "--nodes", 5)
    assert described["can_mate"]["white"] == {"verdict": "unknown"}
    assert described["status"] == "active"
    assert "--can-mate" in run("position", "--nodes", 5, status=2).stderr


def game(result, fen="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", moves=""):
    return f'[FEN "{fen}"]\n[Result "{result}"]\n\n{moves}{result}\n\n'


RESULTS = [
    (game("1-0", WALL), "the result is 1-0, but White can no longer mate"),
    (game("1/2-1/2", WALL), None),
    (game("*", WALL), None),
    (game("1-0", LAST_PIECE_FALLS), "the result is 1-0, but White can no longer mate"),
    (game("0-1", LAST_PIECE_FALLS), None),
    (game("1-0", STALEMATE), "the result is 1-0, but it is stalemate"),
    (game("1/2-1/2", moves="f3 e5 g4 Qh4 "), "the result is 1/2-1/2, but Black has mated"),
    (game("1-0", moves="f3 e5 g4 Qh4 "), "the result is 1-0, but Black has mated"),
    (game("0-1", moves="f3 e5 g4 Qh4 "), None),
    (game("0-1", moves="e4 "), None),
]


def test_results():
    archive = "".join(text for text, _ in RESULTS)
    reports = run_json("pgn", "check", "--results", "-", stdin=archive, status=1)
    assert [r.get("error", {}).get("message") for r in reports] == [why for _, why in RESULTS]
    assert (reports[3]["error"]["line"], reports[3]["error"]["column"]) == (19, 1)
    assert (
        "-:4:1: game 1: " in run("pgn", "check", "--results", "-", stdin=archive, status=1).stderr
    )
    assert "10 games, 13 plies, 0 errors" in run("pgn", "check", "-", stdin=archive).stdout
