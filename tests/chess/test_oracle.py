"""Seeded random games, held against python-chess move by move.

PLYBOARD_TEST_GAMES sets how many are played of each variant.
"""

import os
import subprocess

import pytest
from program import BUILD, run_json

chess = pytest.importorskip("chess")
variant = pytest.importorskip("chess.variant")

GAMES = os.environ.get("PLYBOARD_TEST_GAMES", "6")
BOARDS = {
    "standard": chess.Board,
    "chess960": lambda fen: chess.Board(fen, chess960=True),
    "crazyhouse": variant.CrazyhouseBoard,
    "antichess": variant.AntichessBoard,
    "atomic": variant.AtomicBoard,
    "horde": variant.HordeBoard,
    "kingOfTheHill": variant.KingOfTheHillBoard,
    "racingKings": variant.RacingKingsBoard,
    "threeCheck": variant.ThreeCheckBoard,
}
REASONS = {
    chess.Termination.CHECKMATE: "checkmate",
    chess.Termination.STALEMATE: "stalemate",
    chess.Termination.INSUFFICIENT_MATERIAL: "insufficient_material",
    chess.Termination.SEVENTYFIVE_MOVES: "seventy_five_moves",
    chess.Termination.FIVEFOLD_REPETITION: "fivefold_repetition",
    chess.Termination.VARIANT_WIN: "variant_end",
    chess.Termination.VARIANT_LOSS: "variant_end",
    chess.Termination.VARIANT_DRAW: "variant_end",
}
WINNERS = {None: "-1", chess.WHITE: "0", chess.BLACK: "1"}


def expected(board):
    outcome = board.outcome()
    claims = 0 if outcome else board.is_repetition(3) + 2 * board.is_fifty_moves()
    return [
        board.fen(),
        REASONS[outcome.termination] if outcome else "active",
        WINNERS[outcome and outcome.winner],
        str(int(board.is_check())),
        str(claims),
        "".join(str(int(board.has_insufficient_material(color))) for color in chess.COLORS),
        sorted(f"{board.uci(move)}:{board.san(move)}" for move in board.legal_moves),
    ]


@pytest.mark.parametrize("name", BOARDS)
def test_agrees_with_python_chess(name):
    output = subprocess.check_output([BUILD / "tools/random_games", name, "1", GAMES], text=True)
    games = output.strip("\n").split("\n\n")
    assert len(games) == int(GAMES)
    for game in games:
        board = BOARDS[name](game.partition("\t")[0])
        for line in game.split("\n"):
            *facts, legal, played = line.split("\t")
            assert [*facts, sorted(legal.split())] == expected(board)
            if played:
                board.push_uci(played.partition(":")[0])


def test_chess960_numbers_are_scharnagls():
    for number in range(0, 960, 47):
        [described] = run_json("position", "--start", number)
        assert described["fen"] == chess.Board.from_chess960_pos(number).fen()
