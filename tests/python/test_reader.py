"""The streaming reader, and what read_game() does with faults."""

import gzip
import io
import random

import plyboard as chess
import pytest
from plyboard.pgn import Reader, read_game
from program import ROOT

CASES = ROOT / "tests/pgn/cases"
THREE = b"""[White "Ann"]\n\n1. e4 e5 2. Nf3 Nc6 1-0
[White "Bo"]\n\n1. d4 Ke7 *
[White "Cy"]\n\n1. Nf3 {first} Nc6 2. e4 (2. d4) e5 *
"""


def expected_games():
    """For each file, each game's final FEN, or the line of its fault."""
    games = {}
    for row in (CASES / "expected.tsv").read_text().splitlines()[1:]:
        name, _, outcome, line, fen, _ = row.split("\t")
        games.setdefault(name, []).append(line if outcome == "error" else fen)
    return games


@pytest.mark.parametrize("name, rows", expected_games().items(), ids=expected_games())
def test_cases(name, rows):
    found = []
    with open(CASES / name, "rb") as file:
        for game in Reader(file, on_error=lambda error: found.append(str(error.line))):
            *_, board = game.mainline_boards()
            assert board == game.end().board()
            found.append(board.fen())
    assert found == rows


def whites(**options):
    return [game.headers["White"] for game in Reader(io.BytesIO(THREE), **options)]


def test_selection():
    assert whites(where=lambda tags: tags["White"] != "Bo") == ["Ann", "Cy"]
    reached = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 1"
    assert whites(position=reached, on_error=id) == ["Ann", "Cy"]
    assert whites(position=chess.Board("8/8/8/8/8/8/8/K1k5"), on_error=id) == []
    reader = Reader(io.BytesIO(THREE))
    starts = [(tags["White"], THREE[reader.offset :][:9]) for tags in reader.headers()]
    assert starts == [("Ann", b'[White "A'), ("Bo", b'[White "B'), ("Cy", b'[White "C')]


def test_reading_goes_on_after_a_fault():
    reader = Reader(gzip.open(io.BytesIO(gzip.compress(THREE))))  # noqa: SIM115
    assert next(reader).headers["Result"] == "1-0"
    with pytest.raises(chess.IllegalMoveError, match="line 6, column 7: .*own pawn") as caught:
        next(reader)
    assert (caught.value.code, caught.value.line, caught.value.column) == ("blocked", 6, 7)
    assert str(next(reader).next()) == "1. Nf3 { first } 1... Nc6 2. e4 ( 2. d4 ) 2... e5"
    assert list(reader) == []


def test_other_letters_and_spellings():
    [game] = Reader(io.BytesIO(b"1. Pf3 {Dutch} *"), letters="dutch")
    assert (game.next().san(), game.next().comment) == ("Nf3", "Dutch")
    [game] = Reader(io.BytesIO(b'[Variant "giveaway"]\n1. e4 d5 2. exd5 *'))
    assert type(game.end().board()) is chess.variant.AntichessBoard


class Source:
    def __init__(self, read):
        self.read = read


def test_any_object_that_reads():
    data = io.BytesIO(THREE)
    trickle = Source(lambda size: bytearray(data.read(1)))
    assert len(list(Reader(trickle, on_error=id))) == 2


@pytest.mark.parametrize(
    "read, error",
    [
        (lambda size: 1 / 0, ZeroDivisionError),
        (lambda size: "text", TypeError),
        (lambda size: None, TypeError),
        (lambda size: bytes(size + 1), ValueError),
    ],
)
def test_a_source_that_fails(read, error):
    reader = Reader(Source(read))
    with pytest.raises(error):
        next(reader)
    assert list(reader) == []


def test_the_sources_own_error_is_not_a_fault_of_a_game():
    def read(size):
        return chess.Board("not FEN")

    with pytest.raises(chess.Error, match="bad FEN"):
        next(Reader(Source(read), on_error=pytest.fail))


def test_a_source_that_uses_its_reader():
    reader = Reader(Source(lambda size: next(reader)))
    with pytest.raises(RuntimeError, match="while a call on it is running"):
        next(reader)


@pytest.mark.parametrize(
    "text, moves, why",
    [
        ("1. e4 e5 2. blah Nc6 *", "1. e4 e5", "column 13"),
        ("1. e4 (1. d4 (1. c4 Kd5) d5) e5 *", "1. e4 e5", "king"),
        ("1. e4 {é♘} (1. Ke2 {:)} d5 ; (\n(1... c5)) e5 *", "1. e4 e5", "own pawn"),
        ("Game 1: 1. e4 e5 *", "", "no game starts here"),
        ("1. e4 e5 {open", "1. e4 e5", "comment"),
        ("1. e4 e5) 2. d4", "1. e4 e5", "column 9"),
        ('[Variant "Nothing"]\n\n1. e4', "", "unsupported variant"),
        ('[White "Ann"]\n[\n\n1. e4', "1. e4", "line 2"),
        ('1. e4 *\n[White "Bo"]\n1. d4 *', "1. e4", "another game follows"),
    ],
)
def test_read_game_keeps_what_comes_before_a_fault(text, moves, why):
    game = read_game(io.StringIO(text))
    [error] = game.errors
    assert why in str(error)
    assert chess.Board().variation_san(game.mainline_moves()) == moves


@pytest.mark.parametrize("count", [2, 20])
def test_faults_in_variations_leave_the_rest_of_the_game(count):
    game = read_game(io.StringIO("1. e4\n" + "(1. d4 Ke7\n2. c4)\n" * count + "(1. c4) e5 1-0"))
    assert [error.line for error in game.errors] == list(range(2, 2 * count + 1, 2))
    assert str(game).endswith("1. e4 " + "( 1. d4 ) " * count + "( 1. c4 ) 1... e5 1-0")


@pytest.mark.parametrize("count, plies", [(100, 2), (101, 1)])
def test_a_game_ends_after_100_faulty_variations(count, plies):
    game = read_game(io.StringIO("1. e4 " + "(1. d4 Ke7) " * count + "e5 *"))
    assert (len(game.errors), len(list(game.mainline_moves()))) == (count, plies)


def test_read_game_needs_text():
    with pytest.raises(TypeError, match="text mode"):
        read_game(io.BytesIO(THREE))


def test_damaged_files():
    """Whatever is read has a tree with the same main line, and is written without a fault."""
    rng = random.Random(18)
    texts = [file.read_text("latin-1") for file in sorted(CASES.glob("*.pgn"))]
    read = 0
    for _ in range(1500):
        text = rng.choice(texts)
        for _ in range(rng.randint(1, 3)):
            at, other = rng.randrange(len(text) + 1), rng.choice(texts)
            scrap = rng.choice(
                [*'[]{}()";%\\\n\r\0\udc80', other[rng.randrange(len(other)) :][:20]]
            )
            text = text[:at] + scrap + text[at + rng.randrange(4) :]
        handle = io.StringIO(text)
        games = [*iter(lambda handle=handle: read_game(handle), None)]
        games += Reader(io.BytesIO(text.encode(errors="surrogateescape")), on_error=id)
        for game in games:
            moves = list(game.mainline_moves())
            assert moves == [node.move for node in game.mainline()], text
            read += bool(moves and str(game))
    assert read > 1000


def test_each_board_of_a_main_line_is_its_own():
    boards = list(read_game(io.StringIO("1. e4 e5 *")).mainline_boards())
    assert [len(board.move_stack) for board in boards] == [0, 1, 2]


def test_selection_sees_the_standard_tags_of_a_game_that_lacks_them():
    assert whites(where=lambda tags: tags["Date"] == "????.??.??", on_error=id) == ["Ann", "Cy"]
    assert next(Reader(io.BytesIO(THREE)).headers())["Result"] == "*"


def test_escapes_in_tags_are_written_again():
    tag = r'[White "Ann \"Ace\" \\"]'
    [game] = Reader(io.BytesIO(f"{tag} 1. e4 *".encode()))
    assert game.headers["White"] == 'Ann "Ace" \\'
    assert tag in str(game)


def test_only_a_blank_file_may_hold_no_game():
    for encoding in "utf-8", "utf-8-sig", "utf-16":
        assert list(Reader(io.BytesIO("\r\n".encode(encoding)))) == []
    for data in gzip.compress(THREE, mtime=0), b"<html>Not found</html>":
        with pytest.raises(chess.Error, match="no PGN"):
            list(Reader(io.BytesIO(data)))


@pytest.mark.parametrize(
    "action, error, why",
    [
        (lambda: Reader("club.pgn"), TypeError, "open"),
        (lambda: whites(on_error="ignore"), TypeError, "on_error must be a function"),
        (lambda: whites(where=lambda tags: next(iter(()))), RuntimeError, "StopIteration"),
        (lambda: whites(on_error=lambda error: next(iter(()))), RuntimeError, "StopIteration"),
        (lambda: Reader(io.BytesIO(), position=chess.Board()).headers(), ValueError, "position"),
    ],
)
def test_mistakes_in_using_a_reader(action, error, why):
    with pytest.raises(error, match=why):
        action()


def test_a_pieces_letter_has_up_to_seven_bytes():
    [game] = Reader(io.BytesIO(b"1. Springsf3 *"), letters="K D T L Springs")
    assert list(game.mainline_moves()) == [chess.Move.from_uci("g1f3")]
    with pytest.raises(chess.Error, match="five capitals"):
        Reader(io.BytesIO(b""), letters="K D T L Springer")
