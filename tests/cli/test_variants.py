"""--variant and --variant-file."""

import random

import pytest
from program import ROOT, run, run_json

SAMPLES = ROOT / "examples/variants.ini"
BUILT_IN = [
    "Crazyhouse",
    "Antichess",
    "Atomic",
    "Horde",
    "King of the Hill",
    "Racing Kings",
    "Three-check",
]


def test_the_board_shows_pockets_checks_and_the_rules():
    shown = run("position", "--variant", "crazyhouse", "e4 d5 exd5").stdout
    assert "White's pocket: P\n" in shown
    assert "Black's pocket: empty\n" in shown
    shown = run("position", "--variant", "threeCheck", "e4 f5 Qh5").stdout
    assert "White needs 2 more checks\n" in shown
    assert "Rules:  Three-check. Give check three times" in shown


@pytest.mark.parametrize("name", ["amazons", "cardinals", "ZEBRAS"])
def test_the_samples_can_be_played(name):
    [described] = run_json("position", "--variant-file", SAMPLES, "--variant", name, "e4")
    assert described["history"] == ["e4"]


def test_a_files_only_variant_needs_no_name(tmp_path):
    path = tmp_path / "mine.ini"
    path.write_text("[mine:chess]\r\ndoubleStep = false\r\n", encoding="utf-16")
    assert run("perft", "--variant-file", path, 1).stdout == "12\n"
    assert run("perft", "--variant-file", path, "--variant", "horde", 1).stdout == "8\n"


def test_faults(tmp_path):
    assert (
        "amazons, cardinals, zebras" in run("perft", "--variant-file", SAMPLES, 1, status=2).stderr
    )
    assert "No such file" in run("perft", "--variant-file", tmp_path / "none", 1, status=1).stderr
    path = tmp_path / "bad.ini"
    path.write_text("[good:chess]\n[bad:chess]\nblastOnCapture = true\n")
    assert run("perft", "--variant-file", path, "--variant", "good", 1).stdout == "20\n"
    said = run("perft", "--variant-file", path, "--variant", "bad", 1, status=1).stderr
    assert 'bad.ini:3:1: the key "blastOnCapture" is not supported' in said


def test_pgn_in_a_files_variant():
    game = '[Variant "Cardinals"]\n\n1. Cf3 Ac6 *\n'
    assert "unknown variant" in run("pgn", "check", "-", stdin=game, status=1).stderr
    assert "1. Cf3 Ac6 *" in run("pgn", "format", "--variant-file", SAMPLES, "-", stdin=game).stdout
    untagged = run("pgn", "format", "--variant", "atomic", "-", stdin="1. Nf3 a6 2. Ne5 a5 3. Nxf7")
    assert '[Variant "Atomic"]' in untagged.stdout
    assert "Nxf7#" in untagged.stdout


@pytest.mark.parametrize("title", BUILT_IN)
def test_pgn_from_python_chess_is_read_and_written(title):
    variant = pytest.importorskip("chess.variant")
    pgn = pytest.importorskip("chess.pgn")
    board = variant.find_variant(title)()
    choose = random.Random(title).choice
    while not board.is_game_over() and board.ply() < 120:
        board.push(choose(list(board.legal_moves)))
    text = str(pgn.Game.from_board(board))

    [checked] = run_json("pgn", "check", "-", stdin=text)
    assert checked["fen"] == board.fen()
    written = run("pgn", "format", "-", stdin=text).stdout
    assert f'[Variant "{title}"]' in written
    assert written.split("\n\n")[1].split() == text.split("\n\n")[1].split()


def test_a_game_in_the_terminal_is_introduced_saved_and_resumed(tmp_path):
    saved = tmp_path / "game.pgn"
    play = ["play", "chess", "--variant-file", SAMPLES]
    first = run(*play, "--variant", "cardinals", stdin=f"Cf3\nsave {saved}\n").stdout
    assert "C, the chancellor, moves as RN." in first
    assert "1. Cf3 Ac6" in run(*play, "--resume", saved, stdin="Ac6\nhistory\n").stdout
