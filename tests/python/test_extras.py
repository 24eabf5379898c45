"""What python-chess lacks: reasons, dead positions, the engine, arrays and pictures."""

import random
from xml.etree import ElementTree

import plyboard as chess
import pytest
from plyboard.engine import Engine, Limit, Mate

PINNED = "4k3/4r3/8/8/8/8/4B3/4K2R w K - 0 1"


@pytest.mark.parametrize(
    "text, code, why",
    [
        ("Bd3", "pinned", "pinned to the king by the rook on e7"),
        ("e7e6", "not_your_turn", "White is to move"),
        ("O-O-O", "castling_right", "no castling"),
        ("Qd1", "no_piece", "White has no queen"),
        ("hello", "syntax", "write a move like"),
    ],
)
def test_reasons(text, code, why):
    board = chess.Board(PINNED)
    with pytest.raises(chess.Error, match=why) as caught:
        board.push_san(text)
    assert (caught.value.code, caught.value.reason) == (code, board.explain(text))
    assert board == chess.Board(PINNED)


def test_a_reason_has_an_id_and_arguments():
    with pytest.raises(chess.Error) as caught:
        chess.Board(PINNED).push_san("Bd3")
    pin = {"piece": "bishop", "square": "e2", "other_piece": "rook", "other_square": "e7"}
    assert (caught.value.reason_id, caught.value.reason_args) == ("pinned", pin)
    assert (chess.Error().reason_id, chess.Error().reason_args) == (None, {})


def test_push_takes_pseudo_legal_moves_and_no_others():
    board = chess.Board(PINNED)
    assert board.explain(chess.Move.from_uci("e1g1")) is None
    with pytest.raises(chess.IllegalMoveError, match="does not move that way"):
        board.push(chess.Move.from_uci("e2e4"))
    board.push(chess.Move.from_uci("e2d3"))
    assert board.was_into_check()


def test_a_bad_fen_names_its_place():
    with pytest.raises(ValueError, match="column 7: bad FEN: 'x' on rank 6"):
        chess.Board("4k3/8/x7/8/8/8/8/4K3 w - - 0 1")


def test_dead_positions():
    assert chess.Board("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w").is_dead_position()
    board = chess.Board("4k3/4p3/8/8/8/8/8/4KN2 w")
    assert not board.is_dead_position()
    assert board.can_mate(chess.WHITE, max_nodes=5) is None
    for move in board.helpmate(chess.WHITE):
        board.push_uci(move.uci())
    assert board.result() == "1-0"
    assert board.helpmate(chess.BLACK) is None
    with pytest.raises(chess.Error, match="White has no king"):
        chess.Board(None).can_mate(chess.WHITE)


def test_perft():
    """The figures are the Chess Programming Wiki's."""
    assert [chess.Board().perft(depth) for depth in (0, 1, 6)] == [1, 20, 119_060_324]
    kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
    assert chess.Board(kiwipete).perft(4) == 4_085_603
    for depth in (-1, 65):
        with pytest.raises(ValueError):
            chess.Board().perft(depth)


def test_the_opening_outlasts_its_position():
    board = chess.Board()
    for san in ["e4", "c5", "Ke2", "Qa5"]:
        board.push_san(san)
    assert board.opening().name.startswith("Sicilian Defense")
    assert chess.Board(PINNED).opening() is None


def test_the_engine_finds_a_mate():
    board = chess.Board("k7/8/2K5/8/8/8/8/7R w")
    best, second = Engine().analyse(board, Limit(depth=8), multipv=2)
    assert best["score"].white() == Mate(2) >= second["score"].white()
    assert (second["multipv"], second["pv"][0] != best["pv"][0]) == (2, True)
    for move in best["pv"]:
        board.push(move)
    assert board.is_checkmate()


def test_the_engine_sees_the_boards_history():
    """Black is lost but for a third repetition."""
    board = chess.Board("6k1/8/8/8/8/8/1R1R4/K7 b")
    for san in ["Kh8", "Kb1", "Kg8", "Ka1", "Kh8", "Kb1", "Kg8", "Ka1"]:
        board.push_san(san)
    result = Engine().play(board, Limit(depth=6))
    assert (result.move.uci(), result.info["score"].black().score()) == ("g8h8", 0)


@pytest.mark.parametrize("variant", chess.variant.VARIANTS)
def test_the_engine_plays_every_variant(variant):
    board, engine = variant(), Engine(3, seed=1)
    board.push(chess.Move.null())
    for _ in range(12):
        if not board.is_game_over():
            move = engine.play(board, Limit(nodes=300)).move
            assert move in board.legal_moves
            board.push(move)
    assert len(board.move_stack) > 1


def test_the_engines_limits_and_refusals():
    engine, board = Engine(), chess.Board("4k3/8/8/8/8/8/8/1R3KR1 w K", chess960=True)
    castling = chess.Move.from_uci("f1g1")
    for limit in Limit(time=0), Limit(white_clock=0.05, black_clock=0.05), Limit(depth=1):
        assert engine.play(board, limit, root_moves=[castling]).move == castling
    with pytest.raises(chess.IllegalMoveError):
        engine.play(chess.Board(), Limit(depth=1), root_moves=[castling])
    with pytest.raises(chess.Error, match="no king"):
        engine.play(chess.Board(None), Limit(depth=1))
    with pytest.raises(chess.Error) as caught:
        engine.play(chess.Board("k7/2Q5/K7/8/8/8/8/8 b"), Limit(depth=1))
    assert caught.value.code == "game_over"
    for level in (0, 9):
        with pytest.raises(ValueError):
            Engine(level)


def random_boards():
    rng, board = random.Random(1), chess.Board()
    for _ in range(40):
        board.push(rng.choice(list(board.legal_moves)))
        yield board


def test_arrays():
    planes, bitboards = (
        chess.arrays.planes(random_boards()),
        chess.arrays.bitboards(random_boards()),
    )
    assert (planes.shape, bitboards.shape) == ((40, 12, 8, 8), (40, 12))
    for index, board in enumerate(random_boards()):
        sets = [board.pieces(kind, color) for color in chess.COLORS for kind in chess.PIECE_TYPES]
        assert bitboards.tolist()[index] == list(map(int, sets))
        cells = [[squares.tolist()[8 * rank :][:8] for rank in range(8)] for squares in sets]
        assert planes.tolist()[index] == board.planes().tolist() == cells
    assert chess.arrays.planes([]).shape == (0, 12, 8, 8)


def test_numpy_takes_them_without_a_copy():
    numpy = pytest.importorskip("numpy")
    view = chess.arrays.planes([chess.Board()])
    array = numpy.asarray(view)
    assert (array.dtype, array.sum(axis=(0, 2, 3)).tolist()) == ("uint8", [8, 2, 2, 2, 1, 1] * 2)
    array[0, 0, 0, 0] = 7
    assert view[0, 0, 0, 0] == 7
    assert numpy.asarray(chess.arrays.bitboards([chess.Board()]))[0, 0] == chess.BB_RANK_2
    assert chess.Board().piece_at(numpy.int64(4)) == chess.Piece(numpy.int8(6), numpy.True_)


def test_pictures():
    board = chess.Board()
    board.push_san("e4")
    drawn = chess.svg.board(board, size=300, arrows=[(0, 9)], lastmove=board.peek(), flipped=True)
    for text in board._repr_svg_(), drawn._repr_svg_():
        assert ElementTree.fromstring(text)[0].text == board.fen()
    assert ElementTree.fromstring(drawn).get("width") == "300"
    assert drawn.count("matrix(") == 1
    empty = chess.Board(None)._repr_svg_()
    assert len(chess.SquareSet([0])._repr_svg_()) > len(empty) == len(chess.svg.board())


@pytest.mark.parametrize(
    "board, score",
    [
        (chess.Board("R5k1/5ppp/8/8/8/8/8/4K3 b"), Mate(0)),
        (chess.Board("k7/2Q5/8/8/8/8/8/4K3 b"), chess.engine.Cp(0)),
        (chess.variant.AntichessBoard("8/8/8/8/8/8/8/4K3 b"), chess.engine.MateGiven),
    ],
)
def test_the_last_position_of_a_game_has_a_score(board, score):
    info = Engine().analyse(board, Limit(depth=2))
    assert (info["score"].relative, info["pv"]) == (score, [])


def test_limits_and_scores_are_as_python_chesss():
    """Its client for engines reads every field of a limit, and hangs if one is absent."""
    theirs = pytest.importorskip("chess.engine")
    assert vars(Limit(*range(10))) == vars(theirs.Limit(*range(10)))
    assert repr(Limit(time=1, mate=2)) == repr(theirs.Limit(time=1, mate=2))
    for name in "Cp", "Mate":
        for value in -3, 0, 3:
            ours, other = (getattr(module, name)(value) for module in (chess.engine, theirs))
            assert repr((+ours, abs(ours))) == repr((+other, abs(other)))


@pytest.mark.parametrize(
    "action, why",
    [
        (lambda board: Engine().play(board, Limit(depth=1), root_moves=[]), "no move"),
        (lambda board: Engine().play(board, Limit(mate=2)), "no limit by mate"),
        (lambda board: Engine().play(board, 0.1), "such as Limit"),
        (lambda board: Engine().analyse(board, Limit(depth=1), multipv=0), "from 1"),
        (lambda board: Engine().play(board.fen(), Limit(depth=1)), "plyboard.Board, not str"),
        (lambda board: chess.polyglot.zobrist_hash(board.fen()), "plyboard.Board, not str"),
        (lambda board: chess.arrays.planes([board.fen()]), "plyboard.BaseBoard, not str"),
        (lambda board: board.push("e2e4"), "plyboard.Move, not 'e2e4'"),
        (lambda board: chess.Board(None, True), "positional"),
    ],
)
def test_mistaken_arguments(action, why):
    with pytest.raises((TypeError, ValueError), match=why):
        action(chess.Board())


def test_unusual_arguments():
    assert chess.Board().explain(chess.Move.null()) is chess.Board().explain("--") is None
    assert Engine().play(chess.Board(), Limit(time=float("inf"), depth=1)).move
    numpy = pytest.importorskip("numpy")
    assert chess.square_knight_distance(numpy.int64(1), numpy.int64(63)) == 5


@pytest.mark.parametrize(
    "name", ["arrays", "engine", "polyglot", "snakes", "svg", "tournament", "variant"]
)
def test_a_module_lists_its_public_names(name):
    module = getattr(chess, name)
    classes = {k for k, v in vars(module).items() if isinstance(v, type) and k[0] != "_"}
    own = {k for k in classes if getattr(module, k).__module__ == module.__name__}
    assert own <= set(module.__all__) <= set(vars(module))


def test_the_deepest_perft():
    mated = chess.Board("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1")
    assert mated.perft(64) == 0
    with pytest.raises(ValueError, match="no deeper than 64"):
        mated.perft(65)


@pytest.mark.parametrize("counter", ["halfmove_clock", "fullmove_number"])
def test_the_largest_counters(counter):
    board = chess.Board()
    setattr(board, counter, 999_999_999)
    with pytest.raises(ValueError, match="999,?999,?999"):
        setattr(board, counter, 1_000_000_000)
    assert getattr(chess.Board(board.fen()), counter) == 999_999_999
