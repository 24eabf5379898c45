"""The constants, the helpers and the small classes are python-chess's."""

import inspect
import random
from typing import TypeVar

import plyboard
from twins import Twins, chess

# docs/programmers/python.md lists these as absent.
ABSENT = {
    "chess": "BB_DIAG_ BB_FILE_MASKS BB_FILE_ATTACKS BB_RANK_MASKS BB_RANK_ATTACKS",
    "pgn": "builder parse_san begin_parse_san",
    "variant": "SuicideBoard GiveawayBoard",
    "polyglot": "ZobristHasher POLYGLOT_RANDOM_ARRAY",
}
DETAILS = ("_REGEX", "_STRUCT", "_suffix", "_magic")  # of its parsers and tablebases


def missing(theirs, ours, absent):
    """Public names of a module or class, and of the classes in it, that we lack."""
    for name, value in vars(theirs).items():
        is_foreign = "chess" not in str(getattr(value, "__module__", "chess"))
        is_detail = inspect.ismodule(value) or isinstance(value, TypeVar)
        if is_foreign or is_detail or name.startswith(("_", *absent)) or name.endswith(DETAILS):
            continue
        if not hasattr(ours, name):
            yield name
        elif inspect.isclass(value):
            yield from missing(value, getattr(ours, name), absent)


def test_every_name_is_there():
    for part, absent in ABSENT.items():
        theirs, ours = (getattr(library, part, library) for library in (chess, plyboard))
        assert list(missing(theirs, ours, absent.split())) == []


def test_constants():
    for part in ("chess", "chess.pgn"):
        theirs, ours = (vars(eval(part, {"chess": library})) for library in (chess, plyboard))
        names = [n for n in theirs if n.isupper() and n in ours and n not in ("LOGGER", "SKIP")]
        assert len(names) > 25
        Twins().ask(*(f"{part}.{name}" for name in names))
    for name in [board.__name__ for board in plyboard.variant.VARIANTS[1:]]:
        for field in ["aliases", "uci_variant", "xboard_variant", "starting_fen", "one_king"]:
            Twins().ask(f"chess.variant.{name}.{field}")
    Twins().ask("chess.variant.find_variant('koth').__name__", "chess.variant.find_variant('x')")


def test_squares():
    twins = Twins()
    for name in ["square_distance", "square_manhattan_distance", "ray", "between"]:
        twins.ask(f"[chess.{name}(a, b) for a in range(64) for b in range(64)]")
    twins.ask("[chess.square_knight_distance(a, b) for a in (0, 9, 27, 62) for b in range(64)]")
    for name in ["square_name", "square_file", "square_rank", "square_mirror"]:
        twins.ask(f"list(map(chess.{name}, range(64)))")
    twins.ask("list(map(chess.parse_square, chess.SQUARE_NAMES))", "chess.parse_square('E4')")
    twins.ask("chess.square(3, 5)", "chess.piece_name(2)", "chess.piece_symbol(2)")
    twins.ask("chess.Board().piece_at(64)", "chess.Board().piece_at(-1)")


def test_bitboards_and_sets():
    rng = random.Random(1)
    functions = [n for n in dir(chess) if n.startswith(("flip_", "shift_", "scan_"))]
    for _ in range(40):
        x, y = (rng.getrandbits(64) & rng.getrandbits(64) * rng.randrange(2) for _ in "xy")
        twins = Twins(x=x, y=y, s=rng.randrange(64))
        twins.ask(*(f"chess.{name}(x)" for name in [*functions, "lsb", "msb", "popcount"]))
        twins.run("a, b = chess.SquareSet(x), chess.SquareSet(list(chess.scan_forward(y)))")
        twins.ask("list(a)", "reversed(a)", "len(a)", "bool(a)", "int(a)", "str(a)", "s in a", "~a")
        twins.ask("a | b", "a & y", "a - b", "a ^ [s]", "a << s", "a >> s", "a == x", "a == b")
        twins.ask("a.isdisjoint(b)", "a.issubset(b)", "a.issuperset(b)", "a.mirror()", "hash(a)")
        twins.ask("a.tolist()", "(a & chess.BB_RANK_2).carry_rippler()", "hex(a)", "a == None")
        for step in ["a |= b", "a.remove(s)", "a.add(s)", "a ^= b", "a.pop()", "a <<= 1", "a -= b"]:
            twins.run(step)
            twins.ask("a")


def test_pieces_and_moves():
    twins = Twins()
    for symbol in [*"PNBRQKpnbrqk", "x", "", "pp"]:
        twins.run(f"p = chess.Piece.from_symbol({symbol!r})")
        twins.ask("p", "str(p)", "hash(p)", "p.piece_type", "p.color", "p.unicode_symbol()")
        twins.ask("p.unicode_symbol(invert_color=True)", "p == chess.Piece(1, True)", "p != None")
    for move in ["12, 28", "52, 60, promotion=5", "20, 20, drop=2", "0, 0", "0, 0, 5"]:
        twins.run(f"m = chess.Move({move})")
        twins.ask("m", "str(m)", "bool(m)", "m.xboard()", "m == chess.Move.null()", "m == 'e2e4'")
        twins.ask("(m.from_square, m.to_square, m.promotion, m.drop)")
    twins.run("m = chess.Move(52, 60); m.promotion = chess.ROOK")
    twins.ask("m", "len({m, chess.Move.from_uci('e7e8r')})")


def test_base_boards():
    twins = Twins()
    twins.run("b = chess.BaseBoard.from_chess960_pos(700)")
    twins.ask("b", "b.chess960_pos()", "b.mirror()", "b.copy() == b", "chess.BaseBoard.empty()")
    twins.ask("chess.BaseBoard() == chess.Board()", "chess.Board() == chess.BaseBoard()", "hash(b)")
    twins.ask("chess.Board() == chess.variant.AtomicBoard()", "chess.Board.from_chess960_pos(960)")
    twins.ask("chess.Board().pop()", "chess.Board().peek()", "hash(chess.Board())")
    twins.ask("chess.Board().is_legal(None)", "None in chess.Board().pseudo_legal_moves")
    twins.run("b = chess.Board('4k3/8/8/8/8/8/8/4K2R w K', chess960=True)")
    twins.ask("b.find_move(4, 6)", "b.find_move(4, 7)", "b.parse_uci('e1g1')")


def test_scores():
    twins = Twins()
    twins.run(
        "e = chess.engine; all = [e.Cp(0), e.Cp(-5), e.MateGiven, *map(e.Mate, range(-2, 3))]"
    )
    twins.ask("sorted(all)", "[-s for s in all]", "list(map(str, all))", "[s.mate() for s in all]")
    twins.ask("[s.score() for s in all]", "[s.score(mate_score=100) for s in all]")
    twins.ask("[e.PovScore(s, False).white() for s in all]", "e.PovScore(all[1], True)")


def test_a_base_board_has_only_what_python_chesss_has():
    ours, theirs = (
        {name for name in dir(library.BaseBoard()) if not name.startswith("_")}
        for library in (plyboard, chess)
    )
    assert ours == theirs
