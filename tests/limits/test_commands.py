"""The limits of docs/limits.md that a command meets, each at its value and one beyond."""

import string

import pytest
from capped import KIB, MIB, run_capped, without_sanitizers
from computer import FAULTY
from program import ON_WINDOWS, not_on_windows

pytestmark = without_sanitizers

KINGS = "k7/8/8/8/8/8/8/K6R w - -"
MATED = "R6k/8/6K1/8/8/8/8/8 b - - 0 1"
CHECK = "pgn check --threads 1 input"
BOARD = "snakes board --board input"
VARIANT = "position --variant-file input"
CLASS = "admin class --dry-run input"
MATCH = "match --games 1 --depth 1 --plies 0"


def option(command, make=str):
    """The size goes into the last argument."""
    return lambda size: ([*command.split(), make(size)], "")


def file(command, make):
    return lambda size: (command.split(), make(size))


def lines(pattern, count):
    return "".join(pattern.format(i, i + 1) + "\n" for i in range(count))


def ancestors(count):
    return "[v0:chess]\n" + lines("[v{1}:v{0}]", count).replace(f"[v{count}:", "[last:")


def engine(make):
    """A match of one game, in which the engine mates at once."""
    fen = "7k/8/6K1/8/8/8/8/R7 w - - 0 1"
    return lambda size: ([*MATCH.split(), "--fen", fen, ENGINE + make(size), "8"], "")


ENGINE = f"'{FAULTY}' playing a1a8"

# The limit, how to make an input of a size, and a part of the refusal.
LIMITS = {
    "days in a control": (366 * 86400, option("play chess --clock"), "366 days"),
    "milliseconds in a control": (
        366 * 86400 * 1000,
        option("play chess --clock", lambda n: f"{n // 1000}.{n % 1000:03}"),
        "366 days",
    ),
    "stages": (4, option("play chess --clock", lambda n: "1/9:" * (n - 1) + "9"), "4 stages"),
    "moves in a stage": (9999, option("play chess --clock", "{}/60".format), "9999"),
    "saved game": (
        16 * MIB,
        file("play chess --resume input", lambda n: "1. e4 *".ljust(n, "\n")),
        "16 MiB",
    ),
    "squares": (10_000, file(BOARD, "size {}".format), "10000"),
    "random squares": (10_000, option("snakes board --board", "random:{}:1".format), "10000"),
    "board file": (MIB, file(BOARD, lambda n: "4 25\n#".ljust(n)), "1048576"),
    "dice": (10, option("snakes board --finish overshoot --dice", "{}d6".format), "10"),
    "highest roll": (200, option("snakes board --dice", "d{}".format), "200"),
    "script": (
        1000,
        option("snakes board --finish overshoot --dice", lambda n: "script:" + ",".join("6" * n)),
        "1000",
    ),
    "weight": (10**7, option("snakes board --dice", "weights:1,1,1,1,1,{}".format), "10000000"),
    "missed turns": (10, file(BOARD, "miss 7 {}".format), "10"),
    "players": (4, option("snakes run --rolls 3 --players"), "--players"),
    "name of a token": (60, option("play snakes --names", lambda n: "x" * n + ",B"), "60"),
    "FEN": (1024, option("position --fen", lambda n: KINGS[:-1].ljust(n - 1) + "-"), "1024"),
    "counter": (999_999_999, option("position --fen", f"{KINGS} 0 {{}}".format), "999999999"),
    "perft": (64, lambda n: (["perft", "--fen", MATED, n], ""), "64"),
    "threads of perft": (256, lambda n: (["perft", "--fen", MATED, 1, "--threads", n], ""), "256"),
    "pockets": (
        128,
        option(
            "position --variant crazyhouse --fen",
            lambda n: f"k7/8/8/8/8/8/8/K7[{'p' * (n // 2 - 1)}{'P' * (n - n // 2 - 1)}] w",
        ),
        "128",
    ),
    "variant file": (MIB, file(VARIANT, lambda n: "[v:chess]\n#".ljust(n)), "1 MiB"),
    "sections": (1024, file(VARIANT + " --variant v0", lambda n: lines("[v{}:chess]", n)), "1024"),
    "ancestors": (32, file(VARIANT + " --variant last", ancestors), "32"),
    "name of a variant": (40, file(VARIANT, lambda n: f"[{'v' * n}:chess]"), "40"),
    "Betza": (64, file(VARIANT, lambda n: f"[v:chess]\ncustomPiece1 = z:{'W' * n}"), "64"),
    "one game": (4 * MIB, file(CHECK, lambda n: "e4 {".ljust(n - 3, "x") + "} *"), "longer"),
    "one game to write": (
        4 * MIB,
        file(
            "pgn format --threads 1 input",
            lambda n: ("Nf3 Nf6 Ng1 Ng8 " * (n // 16))[:-4].ljust(n - 1) + "*",
        ),
        "longer",
    ),
    "depth": (256, file(CHECK, lambda n: f"e4 {'(e4 ' * n}{')' * n} *"), "256"),
    "tags": (1000, file(CHECK, lambda n: lines('[T{} "x"]', n) + "*"), "1000"),
    "glyphs": (32, file(CHECK, lambda n: f"e4 {'$1 ' * n}*"), "32"),
    "columns of rows": (
        100,
        lambda n: (["pgn", "rows", "input", "--columns", ",".join(["san"] * n)], "e4 *"),
        "100",
    ),
    "report file": (
        16 * MIB,
        file(
            "tournament format input",
            lambda n: ("001 0001\n" + ("#".ljust(999) + "\n") * (n // 999))[:n],
        ),
        "16 MiB",
    ),
    "engine's text": (4095, engine(lambda n: " ".ljust(n - len(ENGINE), "x")), "4095"),
    "engine's words": (32, engine(lambda n: " x" * (n - 3)), "32"),
    "engine's options": (32, engine(lambda n: ",Style=1" * n), "32"),
    "games at once": (256, option(MATCH + " 1 1 --jobs"), "256"),
    "opening": (
        200,
        lambda n: ([*MATCH.split()[:5], 1, 1, "--openings", "input", "--plies", n], "e4 *"),
        "200",
    ),
    "class file": (4 * MIB, file(CLASS, lambda n: "Ann".ljust(n, "\n")), "4 MiB"),
    "names": (5000, file(CLASS, lambda n: lines("Pupil {}", n)), "5000"),
    "columns": (
        200,
        file(CLASS, lambda n: f"{'1,' * (n - 1)}Name\n{'1,' * (n - 1)}Ann\n"),
        "which columns",
    ),
    "columns in a name": (
        4,
        lambda n: ([*CLASS.split(), "--columns", ",".join("ABCDE"[:n])], "Ann,Bea,Cat,Dee,Eve\n"),
        "up to 4",
    ),
    "nodes": (
        10**8,
        lambda n: (["position", "--can-mate", "--fen", KINGS, "--nodes", n], ""),
        "100000000",
    ),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_is_reached_and_not_passed(name, tmp_path):
    if ON_WINDOWS and name == "threads of perft":
        pytest.skip("Wine hangs if the cap leaves it no room for a thread")
    limit, make, refusal = LIMITS[name]
    status, output = run_capped(*make(limit), tmp_path)
    assert status == 0, output[-500:]
    status, output = run_capped(*make(limit + 1), tmp_path)
    assert status in (1, 2) and refusal in output, output[-500:]


@pytest.mark.parametrize(
    ("command", "limit", "line", "obeyed", "refusal"),
    [
        ("play chess", 4095, "e4", "1. e4", "too long"),
        ("uci", 256 * KIB, "isready", "readyok", "at most"),
    ],
)
def test_too_long_a_line_is_skipped(command, limit, line, obeyed, refusal, tmp_path):
    for length in (limit, limit + 1):
        _, output = run_capped(command.split(), line.rjust(length) + "\n", tmp_path)
        assert (obeyed in output, refusal in output) == (length == limit, length > limit)


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        ("play chess --resume", "16 MiB"),
        ("snakes board --board", "1048576"),
        ("position --variant-file", "1 MiB"),
        ("admin class --dry-run", "4 MiB"),
        ("match 1 1 --openings", "1 GiB"),
    ],
)
def test_a_huge_file_is_refused_without_being_held(arguments, refusal, tmp_path):
    with (tmp_path / "huge").open("w") as hollow:
        hollow.truncate((1 << 30) + 1)
    status, output = run_capped([*arguments.split(), "huge"], "", tmp_path)
    assert status == 1 and refusal in output, output


@not_on_windows("the cap would count Wine's memory too")
def test_pgn_of_any_size_is_checked_in_32_mb(tmp_path):
    text = '[Event "x"]\ne4 {' + "x" * (3 * MIB) + "} *\n"
    status, output = run_capped(CHECK.split(), text * 12, tmp_path, memory=32_000_000)
    assert status == 0 and "12 games" in output, output


@pytest.mark.parametrize(("window", "fits"), [(27, True), (28, False)])
def test_the_window_of_a_zst_file(window, fits, tmp_path):
    """RFC 8878: a frame with the window's logarithm, and one raw block, which is the last."""
    text = b"1. e4 *\n"
    frame = b"\x28\xb5\x2f\xfd\x00" + bytes([(window - 10) << 3])
    frame += (len(text) << 3 | 1).to_bytes(3, "little") + text
    status, output = run_capped(CHECK.split(), frame, tmp_path, memory=128 * MIB + 32_000_000)
    assert (status, "128 MiB" in output) == (0 if fits else 1, not fits), output


def test_a_match_of_100000_games(tmp_path):
    """Black's only move ends each by the fifty-move rule."""
    arguments = ["match", 1, 1, "--depth", 1, "--fen", "7k/8/6K1/8/8/8/8/R7 b - - 99 80"]
    status, output = run_capped([*arguments, "--games", 100_000], "", tmp_path)
    assert status == 0 and "+0 =100000 -0" in output, output[-500:]
    status, output = run_capped([*arguments, "--games", 100_001], "", tmp_path)
    assert status == 2 and "100000" in output, output


def test_every_letter_can_be_a_kind_of_piece(tmp_path):
    letters = [letter for letter in string.ascii_lowercase if letter not in "pnbrqk"]
    text = "".join(f"customPiece{i} = {letter}:W\n" for i, letter in enumerate(letters, 1))
    status, output = run_capped(VARIANT.split(), "[v:chess]\n" + text, tmp_path)
    assert status == 0, output


def test_headings_are_looked_for_in_twelve_rows(tmp_path):
    for row in (12, 13):
        text = "Class list,,\n" * (row - 1) + "Town,Name,Pet\nLeeds,Ann,Cat\n"
        status, output = run_capped(CLASS.split(), text, tmp_path)
        assert (status == 0 and "Ann" in output.splitlines()) == (row == 12), output


def test_a_search_stops_at_80_plies(tmp_path):
    _, output = run_capped(["uci"], "position fen k7/8/8/8/8/8/8/K7 w\ngo depth 81\n", tmp_path)
    assert "depth 80 " in output and "depth 81 " not in output


def test_a_search_gives_256_lines(tmp_path):
    """Five kinds of piece can be dropped here, which makes 299 moves."""
    script = "setoption name MultiPV value 257\nposition fen k7/8/8/8/8/8/8/K7[QRBNP] w\ngo depth 1"
    _, output = run_capped(["uci", "--variant", "crazyhouse"], script, tmp_path)
    assert "multipv 256 " in output and "multipv 257 " not in output


def test_an_engine_that_gets_no_memory_says_so_and_the_old_one_plays(tmp_path):
    script = "isready\nsetoption name Hash value 65536\ngo depth 1\n"
    _, output = run_capped(["uci"], script, tmp_path)
    assert "out of memory" in output and "bestmove" in output and "(none)" not in output


def test_a_game_that_never_ends_stops_at_a_million_rolls(tmp_path):
    arguments = "snakes run --seed 1 --json --dice weights:10000000,0.000000001 --enter-on 2"
    status, output = run_capped(arguments.split(), "", tmp_path)
    assert status == 0 and "1000000" in output, output


def test_a_weight_counts_to_nine_decimal_places(tmp_path):
    for zeros, status in ((8, 0), (9, 2)):
        arguments = ["snakes", "board", "--board", "input", "--dice", f"weights:0.{'0' * zeros}1"]
        assert run_capped(arguments, "size 9", tmp_path)[0] == status


def test_asking_for_more_than_64_threads_is_no_error(tmp_path):
    arguments = ["pgn", "check", "input", "--threads", 65]
    status, output = run_capped(arguments, '[A "b"]\ne4 *\n' * 100_000, tmp_path, memory=1024 * MIB)
    assert status == 0 and "100000 games" in output.replace(",", ""), output
