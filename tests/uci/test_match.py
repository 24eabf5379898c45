"""`plyboard match`, and `play chess` against the computer."""

import json
import math
import os
import signal
import subprocess

import pytest
from program import (
    BUILD,
    EXE,
    ON_WINDOWS,
    PLYBOARD,
    STOCKFISH,
    needs_stockfish,
    run,
    run_json,
)

FAULTY = f"'{BUILD}/tests/uci/faulty_engine{EXE}'"
OURS = f"'{PLYBOARD}{EXE}' uci,Hash=1"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def match(*arguments):
    return run_json("match", *arguments)[0]


def test_the_score_is_that_of_the_games(tmp_path):
    pgn = pytest.importorskip("chess.pgn")
    path = tmp_path / "games.pgn"
    score = match(3, 1, "--games", 8, "--depth", 9, "--plies", 2, "--jobs", 3, "--pgn", path)
    with path.open() as file:
        games = sorted(iter(lambda: pgn.read_game(file), None), key=lambda g: g.headers["Round"])
    points = []
    for game in games:
        result = game.headers["Result"]
        assert result == game.end().board().result(claim_draw=True)
        white = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}[result]
        points.append(white if game.headers["White"] == "Plyboard level 3" else 1 - white)
    openings = [tuple(game.mainline_moves())[:2] for game in games]
    assert openings[0::2] == openings[1::2] and len(set(openings)) == 4
    assert [score[key] for key in ("wins", "draws", "losses")] == [*map(points.count, (1, 0.5, 0))]
    assert score["score"] == sum(points) / 8 > 0.6


def test_the_error_is_wilsons(tmp_path):
    """Each pair is won by White, so ten pairs count as ten trials at one half."""
    score = match(8, 7, "--games", 20, "--depth", 2, "--fen", MATE_IN_ONE)
    assert (score["wins"], score["losses"], score["elo"]) == (10, 10, 0)
    assert score["score_95"] == pytest.approx([0.2366, 0.7634], abs=1e-4)
    assert score["elo_95"][1] == pytest.approx(400 * math.log10(0.7634 / 0.2366), abs=0.1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        f"# mates\r\n\r\n{MATE_IN_ONE}\r\n",
        '6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "back rank";',
        "1. f3 e5 2. g4 Qh4# 0-1\n",
    ],
)
def test_openings_from_a_file(tmp_path, text, encoding):
    path = tmp_path / "openings"
    path.write_bytes(text.encode(encoding))
    options = ("--games", 2, "--depth", 2, "--plies", 3, "--openings", path, "--pgn", "-")
    assert run("match", 7, 7, *options).stdout.count("+M1/") == 2


def test_a_faulty_opening_is_placed(tmp_path):
    path = tmp_path / "openings.epd"
    path.write_text(f"{MATE_IN_ONE}\n8/8/8/8/8/8/8/8 w\n")
    assert "openings.epd:2" in run("match", 1, 1, "--openings", path, status=1).stderr


@pytest.mark.parametrize("fault", ["crash", "exit", "illegal"])
def test_forfeits_are_losses(fault):
    score = match(1, f"{FAULTY} {fault}", "--games", 2, "--depth", 1, "--plies", 0)
    assert (score["forfeits"], score["wins"], score["score"]) == ([0, 2], 2, 1)


def test_running_out_of_time_is_a_loss():
    options = ("--games", 1, "--clock", "600|0.1", "--plies", 0)
    score = match(f"{FAULTY} crash", f"{FAULTY} slow", *options)
    assert (score["time_losses"], score["forfeits"], score["wins"]) == ([0, 1], [0, 0], 1)


def test_players_can_be_named():
    options = ("--games", 2, "--depth", 2, "--fen", MATE_IN_ONE, "--names", "new, old")
    assert match(8, 8, *options)["players"] == ["new", "old"]
    text = run("match", 8, 8, *options, "--pgn", "-").stdout
    assert '[White "new"]\n[Black "old"]' in text and '[White "old"]\n[Black "new"]' in text
    run("match", 8, 8, "--names", "alone", status=2)


def test_a_long_match_starts_at_once_and_ctrl_c_prints_the_score():
    """Making all the openings first would take longer than the test is allowed."""
    command = [PLYBOARD, "match", "1", OURS, "--games", "100000", "--depth", "1", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--json"], start_new_session=True, **pipes) as process:
        assert process.stderr.readline().startswith("Game ")
        os.killpg(process.pid, signal.SIGINT)
        said = process.stderr.read()
        score = json.loads(process.stdout.read())
    games = score["wins"] + score["draws"] + score["losses"]
    assert (process.returncode, games, score["forfeits"]) == (130, 1 + said.count("Game "), [0, 0])
    assert f"stopped after {games} of 100000 games" in said


@pytest.mark.parametrize(
    "rules",
    [
        ("--variant", "chess960"),
        ("--variant", "threeCheck"),
        ("--variant", "crazyhouse"),
        ("--variant", "atomic", "--fen", "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w KQkq -"),
    ],
)
def test_both_sides_of_uci_agree(rules):
    score = match(OURS, 1, "--games", 2, "--depth", 3, "--plies", 2, *rules)
    assert score["wins"] == 2


@needs_stockfish
def test_stockfish():
    options = ("--games", 2, "--depth", 5, "--adjudicate", "--variant", "chess960")
    assert match(f"{STOCKFISH},Use NNUE=false", 1, *options)["wins"] == 2
    assert "not play Atomic" in run("match", STOCKFISH, 1, "--variant", "atomic", status=1).stderr


@pytest.mark.parametrize("arguments", [(1,), (1, 9), (1, 2, "--clock", "-"), (1, 2, "--games", 0)])
def test_wrong_usage(arguments):
    run("match", *arguments, status=2)


def play(lines, *options, **how):
    return run("play", "chess", *options, stdin="".join(f"{x}\n" for x in lines), **how).stdout


def test_the_computer_answers_and_undo_takes_both_moves():
    output = play(["e4", "undo", "history", "draw", "resign"], "--level", 2)
    assert "Took back 1..." in output and "No move has been made" in output
    assert "Black declines the draw" in output
    assert "Plyboard level 2 (Black) wins by resignation" in output


def test_hints_and_sides():
    assert "Try Ra8#. White can then win" in play(["hint"], "--fen", MATE_IN_ONE)
    output = play([], "--fen", MATE_IN_ONE, "--level", 8, "--side", "black")
    assert "level 8 (White) wins by checkmate" in output


def test_a_saved_game_keeps_its_level(tmp_path):
    play(["save"], "--level", 3, "--side", "black", cwd=tmp_path)
    output = play(["Nc6", "history"], "--resume", "game.pgn", cwd=tmp_path)
    assert "\n2. " in output


def test_a_crash_loses_no_game():
    output = play(["d4", "computer", "computer 1", "history"], "--engine", f"{FAULTY} crash")
    assert output.count(f"was ended by signal {11 if ON_WINDOWS else 9}") == 2
    assert '[Black "Plyboard level 1"]' in output and '[Result "*"]' in output
    assert "\n1... " in output
