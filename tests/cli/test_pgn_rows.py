"""pgn rows."""

import csv
import io
import os

import pytest
from program import SHARED, needs_shared, run, run_json

GAME = """[White "Vale, \\"Ida\\""]
[WhiteRatingDiff "-5"]

1. e4 {[%clk 0:03:00.5] [%eval -0.05]} (1. d4) e5 {[%eval #-3]} 2. Ke2 {[%clk 1:00:00]} 0-1
"""
COLUMNS = "ply,move,san,clock,eval,result,White,WhiteRatingDiff,ECO"
# PLYBOARD_TEST_GAMES sets how many games of each file are compared.
MOST_GAMES = int(os.environ.get("PLYBOARD_TEST_GAMES", "12"))


def test_csv():
    tags = '0-1,"Vale, ""Ida""",-5,'
    assert run("pgn", "rows", "--columns", COLUMNS, "-", stdin=GAME).stdout.splitlines() == [
        COLUMNS,
        f"1,e2e4,e4,180.5,-0.05,{tags}",
        f"2,e7e5,e5,,#-3,{tags}",
        f"3,e1e2,Ke2,3600,,{tags}",
    ]


def test_json():
    rows = run_json("pgn", "rows", "--columns", COLUMNS, "-", stdin=GAME)
    values = [1, "e2e4", "e4", 180.5, -0.05, "0-1", 'Vale, "Ida"', "-5", None]
    assert rows[0] == dict(zip(COLUMNS.split(","), values, strict=True))
    assert [(row["clock"], row["eval"]) for row in rows[1:]] == [(None, "#-3"), (3600, None)]


def test_a_row_with_one_empty_cell_is_still_a_row():
    text = run("pgn", "rows", "--columns", "clock", "-", stdin=GAME).stdout
    assert [row["clock"] for row in csv.DictReader(io.StringIO(text))] == ["180.5", "", "3600"]


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =A1", "\t=A1", '=A("b",c)'])
def test_a_formula_stays_text(name):
    escaped = name.replace('"', '\\"')
    text = run("pgn", "rows", "--columns", "White", "-", stdin=f'[White "{escaped}"]\ne4').stdout
    assert list(csv.reader(io.StringIO(text))) == [["White"], [f"'{name}"]]


def oracle_rows(game):
    board = game.board()
    for ply, node in enumerate(game.mainline(), 1):
        score = node.eval().white() if node.eval() else None
        pawns = score and (f"#{score.mate()}" if score.is_mate() else score.score() / 100)
        yield {
            "ply": ply,
            "fen": board.fen(),
            "move": node.move.uci(),
            "san": board.san(node.move),
            "clock": node.clock(),
            "eval": pawns,
            "result": game.headers["Result"],
        }
        board.push(node.move)


@needs_shared
@pytest.mark.parametrize("folder", ["shakmaty", "python-chess", "chess.js"])
def test_rows_equal_those_of_python_chess(folder):
    pgn = pytest.importorskip("chess.pgn")
    paths = list((SHARED / "data/pgn" / folder).glob("*.pgn"))
    assert paths
    for path in paths:
        with path.open(encoding="utf-8-sig") as file:
            games = [game for _ in range(MOST_GAMES) if (game := pgn.read_game(file))]
        columns = "ply,fen,move,san,clock,eval,result"
        ours = run_json("pgn", "rows", "--columns", columns, "--limit", MOST_GAMES, path)
        assert ours == [row for game in games for row in oracle_rows(game)], path


def test_json_has_no_member_twice():
    arguments = ("pgn", "rows", "--columns", "san,ply,san", "-")
    assert run(*arguments, stdin="e4").stdout.split() == ["san,ply,san", "e4,1,e4"]
    assert "different names" in run(*arguments, "--json", stdin="e4", status=2).stderr
