"""The first set of exercises is sound: python-chess searches the mates in full, and Stockfish
judges the forks and pins."""

from collections import Counter
from pathlib import Path

import pytest
from program import STOCKFISH

chess = pytest.importorskip("chess")
pytest.importorskip("chess.engine")
pytest.importorskip("chess.pgn")

FILE = Path(__file__).parents[2] / "web/src/homework/first-set.pgn"
MOVES_TO_MATE = {"mate-in-one": 1, "mate-in-two": 2}
VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}

with FILE.open() as file:
    GAMES = list(iter(lambda: chess.pgn.read_game(file), None))


def with_themes(*themes):
    games = [game for game in GAMES if game.headers["Theme"] in themes]
    return pytest.mark.parametrize("game", games, ids=[game.headers["FEN"] for game in games])


def after(board, move):
    board = board.copy(stack=False)
    board.push(move)
    return board


def mating_moves(board, moves):
    """Those that force mate within so many moves."""

    def is_lost(position):
        if moves == 1 or position.is_game_over():
            return position.is_checkmate()
        return all(mating_moves(after(position, each), moves - 1) for each in position.legal_moves)

    return [move for move in board.legal_moves if is_lost(after(board, move))]


def lead(board, color):
    pieces = board.piece_map().values()
    return sum(VALUES.get(p.piece_type, 0) * (1 if p.color == color else -1) for p in pieces)


def test_each_starts_and_ends_with_the_solvers_move():
    themes = Counter(game.headers["Theme"] for game in GAMES)
    assert themes == {"mate-in-one": 8, "fork": 6, "pin": 6, "mate-in-two": 4}
    for game in GAMES:
        assert game.board().is_valid()
        assert not game.errors
        assert game.headers["Orientation"] == chess.COLOR_NAMES[game.turn()]
        assert game.end().ply() - game.ply() in (1, 3)


@with_themes(*MOVES_TO_MATE)
def test_a_mate_is_forced_shortest_and_has_one_first_move(game):
    moves, line = MOVES_TO_MATE[game.headers["Theme"]], list(game.mainline_moves())
    assert mating_moves(game.board(), moves) == line[:1]
    assert moves == 1 or not mating_moves(game.board(), moves - 1)
    assert len(line) == 2 * moves - 1
    assert game.end().board().is_checkmate()


@with_themes("fork")
def test_a_fork_attacks_two_pieces(game):
    board = game.next().board()
    pieces = board.occupied_co[board.turn] & ~board.pawns
    assert len(board.attacks(game.next().move.to_square) & pieces) == 2


@with_themes("pin")
def test_a_pin_holds_a_piece_to_its_king(game):
    board = game.next().board()
    own = chess.SquareSet(board.occupied_co[board.turn])
    assert any(board.is_pinned(board.turn, square) for square in own)


@pytest.fixture(scope="module")
def stockfish():
    if not STOCKFISH:
        pytest.skip("Stockfish is not installed")
    with chess.engine.SimpleEngine.popen_uci(STOCKFISH, timeout=60) as engine:
        yield engine


@with_themes("fork", "pin")
def test_only_the_main_line_wins_material(stockfish, game):
    """The first move is two pawns better than any other, and the second at least one. The reply
    is within a pawn of the best."""

    def best(board, moves):
        found = stockfish.analyse(board, chess.engine.Limit(depth=10), root_moves=moves)
        return found["score"].relative.score(mate_score=10_000)

    solver = game.turn()
    for node, least in zip(game.mainline(), [200, -100, 100], strict=False):
        board = node.parent.board()
        others = [move for move in board.legal_moves if move != node.move]
        if others:
            margin = best(board, [node.move]) - best(board, others)
            assert margin >= least, node.san()
    end = game.end().board()
    worst = min(lead(after(end, reply), solver) for reply in end.legal_moves)
    assert worst - lead(game.board(), solver) >= 2
