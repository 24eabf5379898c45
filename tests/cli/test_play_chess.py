"""`plyboard play chess`, from scripts and on a terminal."""

import os
import re
import signal

import pytest
from program import ON_WINDOWS, run, run_json
from terminal_game import Terminal

SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]


def play(lines, *options, **how):
    return run("play", "chess", *options, stdin="".join(f"{x}\n" for x in lines), **how).stdout


def test_a_game_is_played_to_mate():
    out = play(["f3", "e7e5", "g2 g4", "qh4", "a3", "history"], "--black", "Bo")
    assert "Bo (Black) wins by checkmate. 0-1" in out
    assert "The game is over: Black has won." in out
    assert "\n1. f3 e5 2. g4 Qh4#\n" in out


def test_refusals_explain_and_the_game_goes_on():
    out = play(["Bc4", "castle please", "undo", "accept", "pause", "resign now", "x" * 5000, "e4"])
    for words in [
        "blocked on e2",
        'and "help" the commands',
        "no move to take back",
        "has not offered a draw",
        "has no clock",
        '"resign" by itself',
        "too long",
        "\n1. e4\n",
    ]:
        assert words in out


def test_help_with_legal_moves():
    out = play(["moves", "G1", "moves a1", "moves e7", "moves z9", "help"])
    assert "\nNa3 Nc3 Nf3 Nh3 a3 a4 b3 b4 c3 c4 d3 d4 e3 e4 f3 f4 g3 g4 h3 h4\n" in out
    assert " 3  .  .  .  .  . [.] . [.]\n" in out and "\nNf3 Nh3\n" in out
    assert "The rook on a1 has no legal move." in out
    assert "White has no piece on e7." in out
    assert "Name a square" in out
    assert re.search(r"^  save \[FILE\] +save it", out, re.MULTILINE)


def test_a_script_from_windows_reads_as_a_clean_one():
    messy = run("play", "chess", stdin="\ufeff e4 \r\n\te5\r\nHISTORY").stdout
    assert messy.replace("HISTORY", "history") == play(["e4", "e5", "history"])


@pytest.mark.parametrize(
    ("lines", "ending"),
    [
        (["e4", "resign"], "White wins by resignation. 1-0"),
        (["d4", "d5", "draw", "e4", "accept"], "A draw by agreement. 1/2-1/2"),
        (["draw", "e4", "accept"], "cannot be agreed before each side has moved"),
        (["d4", "d5", "draw", "e4", "draw"], "A draw by agreement."),
        (["draw", "e4", "e5"], "Black declines the draw."),
        ([*SHUFFLE * 2, "draw"], "A draw by threefold repetition."),
        ([*SHUFFLE, *SHUFFLE[:3], "draw Ng8"], "A draw by threefold repetition."),
        (["draw Nf3"], "no draw to claim with that move"),
        (SHUFFLE * 4, "A draw by fivefold repetition."),
    ],
)
def test_endings(lines, ending):
    assert ending in play(lines)


def test_undo_takes_back_one_thing_at_a_time():
    out = play(["e4", "e5", "resign", "undo", "history", "undo", "undo", "redo", "fen"])
    assert "\n1. e4 e5\n" in out
    assert "\nrnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n" in out


def test_saving_and_resuming_keep_the_game(tmp_path):
    play([*SHUFFLE, "Nf3", "Nf6", "Ng1", "e5", "undo", "save"], "--white", 'Å "x"', cwd=tmp_path)
    out = play(["Ng8", "draw", "save"], "--resume", "game.pgn", cwd=tmp_path)
    assert 'Å "x" (White)' in out and "threefold" in out and "not saved" not in out
    assert run_json("pgn", "check", tmp_path / "game.pgn")[0]["plies"] == 8
    assert '[Result "1/2-1/2"]' in (tmp_path / "game.pgn").read_text()

    play(["undo", "save"], "--resume", "game.pgn", cwd=tmp_path)
    assert '[Result "*"]' in (tmp_path / "game.pgn").read_text()


def test_resuming_keeps_the_start_and_the_clock(tmp_path):
    file = tmp_path / "a game.pgn"
    home = tmp_path if ON_WINDOWS else "~"  # tests/windows has the other
    play(["g3", f'save "{home}/a game.pgn"'], "--start", 0, env={"HOME": str(tmp_path)})
    assert "bbqnnrkr/pppppppp/8/8/8/6P1/PPPPPP1P/BBQNNRKR b" in play(["fen"], "--resume", file)
    file.write_text('[TimeControl "7200+3"]\n\n1. e4 {[%clk 0:04:10]} e5 {[%clk 1:01:05]} *')
    assert re.search(r"White [34]:\d\d +Black 1:01:05\n", play([], "--resume", file))


def test_another_file_is_replaced_only_when_asked(tmp_path):
    file = tmp_path / "game.pgn"
    file.write_text("precious")
    out = play(["e4", "save", "no", "save missing/x.pgn"], cwd=tmp_path)
    assert file.read_text() == "precious"
    assert out.count("Not saved: ") == 2 and "\n1. e4 *\n" in out
    play(["e4", "save", "yes"], cwd=tmp_path)
    assert "1. e4 *" in file.read_text()


def test_bad_starts_are_refused(tmp_path):
    file = tmp_path / "bad.pgn"
    file.write_text("1. e4 e5\n2. Ke3 *\n")
    assert "bad.pgn:2:4" in run("play", "chess", "--resume", file, status=1).stderr
    assert "none.pgn" in run("play", "chess", "--resume", tmp_path / "none.pgn", status=1).stderr
    assert "--clock" in run("play", "chess", "--clock", "5min", status=2).stderr
    assert "--clock" in run("play", "chess", "--resume", file, "--clock", 60, status=2).stderr


def test_text_from_users_cannot_drive_the_terminal():
    out = play(["\x1b[2J", "e4", "pgn"], "--white", "\x1b[31mAnn\x9b")
    assert "Ann" in out and "\x1b" not in out and "\x9b" not in out


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_follows_no_color(no_color):
    with Terminal(NO_COLOR=no_color) as terminal:
        terminal.wait_for("White> ")
        assert bool(re.search(rb"\x1b\[[\d;]*m", terminal.screen)) == (not no_color)


def test_the_flag_falls_while_nobody_types():
    with Terminal("--clock", "0.2") as terminal:
        terminal.wait_for("Black wins on time. 0-1")
        terminal.wait_for("Game over> ")
        os.write(terminal.fd, b"pgn\rquit\r")
        terminal.wait_for('[Termination "time forfeit"]')
        assert terminal.process.wait(60) == 0


def test_an_interrupt_does_not_lose_the_game():
    with Terminal() as terminal:
        os.write(terminal.fd, b"e4\r")
        terminal.wait_for("Black> ")
        terminal.process.send_signal(signal.SIGINT)
        terminal.wait_for("1. e4 *")
        assert terminal.process.wait(60) == 0


def test_a_move_may_be_typed_with_its_number():
    assert "1. e4 e5 2. Nf3" in play(["1. e4", "1... e5", "2.Nf3", "history"])
