"""plyboard pgn check and pgn format."""

import gzip
import io
import os
import pty
import shutil
import subprocess
from collections import defaultdict

import pytest
from program import PLYBOARD, ROOT, SHARED, needs_shared, not_on_windows, run, run_json

CASES = ROOT / "tests/pgn/cases"
GAME = b'[Event "x"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\n\n'
BAD_GAME = b'[Event "y"]\n\n1. e4 e5 2. Ke3 *\n\n'


def expected_rows():
    rows = defaultdict(list)
    for line in (CASES / "expected.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        name, game, outcome, number, fen, _ = line.split("\t")
        rows[name].append((int(game), outcome, int(number), fen))
    return rows


def row(game):
    if game["ok"]:
        return (game["game"], "ok", game["plies"], game["fen"])
    return (game["game"], "error", game["error"]["line"], "-")


def zstd(data):
    if not shutil.which("zstd"):
        pytest.skip("zstd is not installed")
    return subprocess.run(["zstd", "-c"], input=data, capture_output=True, check=True).stdout


def test_every_case_gives_its_rows():
    found = defaultdict(list)
    names = sorted(path.name for path in CASES.glob("*.pgn"))
    for game in run_json("pgn", "check", *names, cwd=CASES, status=1):
        found[game["file"]].append(row(game))
    assert found == expected_rows()


def test_formatting_the_cases_keeps_their_games_and_is_stable():
    rows = expected_rows()
    text = run("pgn", "format", *rows, cwd=CASES, status=1).stdout
    good = [game[2:] for games in rows.values() for game in games if game[1] == "ok"]
    assert [row(game)[2:] for game in run_json("pgn", "check", "-", stdin=text)] == good
    assert run("pgn", "format", "-", stdin=text).stdout == text
    assert "Søren Ålvik" in text
    assert "Zoé Brühlé" in text


def test_faults_name_the_file_line_column_and_game(tmp_path):
    (tmp_path / "a.pgn").write_bytes(GAME + BAD_GAME + GAME)
    result = run("pgn", "check", "a.pgn", cwd=tmp_path, status=1)
    assert result.stdout == "a.pgn: 3 games, 12 plies, 1 error\n"
    assert result.stderr.startswith("plyboard: a.pgn:7:13: game 2: 2. Ke3: ")
    fault = run_json("pgn", "check", "a.pgn", cwd=tmp_path, status=1)[1]
    assert fault.pop("error").keys() == {"line", "column", "message"}
    assert fault == {"file": "a.pgn", "game": 2, "ok": False}


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("absent.pgn", None, "No such file"),
        (".", None, "Is a directory"),
        ("letter.pgn", b"Dear all,\nno games today.\n", "no game was found"),
        ("games.zip", b"PK\3\4...", "ZIP archive"),
    ],
)
def test_an_unusable_file_does_not_stop_the_next(tmp_path, name, data, said):
    if data:
        (tmp_path / name).write_bytes(data)
    result = run("pgn", "check", name, "-", stdin=GAME, cwd=tmp_path, status=1)
    assert said in result.stderr
    assert result.stdout == "-: 1 game, 6 plies, 0 errors\n"


def test_usage():
    run("pgn", "check", status=2)
    run("pgn", "format", "--threads", 0, "-", status=2)
    assert run_json("pgn", "check", "-") == []


@not_on_windows("no file can have such a name")
def test_odd_names_and_text_stay_text(tmp_path):
    name = os.fsdecode(b'a"\xff\x1b.pgn')
    (tmp_path / name).write_bytes(GAME + b'[Variant "\x1b[2J"]\n*')
    games = run_json("pgn", "check", name, cwd=tmp_path, status=1)
    assert [game["file"] for game in games] == ['a"??.pgn'] * 2
    result = run("pgn", "check", name, cwd=tmp_path, status=1)
    assert "\x1b" not in result.stdout + result.stderr


@pytest.mark.parametrize("pack", [gzip.compress, zstd])
def test_packed_files(pack):
    games = b"".join(b'[Round "%d"]\n' % (n * n) + GAME for n in range(3000))
    packed = pack(games)
    assert "6000 games, 36000 plies, 0" in run("pgn", "check", "-", stdin=packed * 2).stdout

    cut = run_json("pgn", "check", "-", stdin=packed + packed[:40], status=1)
    assert [game["ok"] for game in cut[:3000]] == [True] * 3000
    assert "cut short" in cut[-1]["error"]["message"]
    damaged = run("pgn", "check", "-", stdin=packed[:-6] + b"\1\2\3\4\5\6", status=1)
    assert "cannot be unpacked" in damaged.stderr


def test_zstandard_may_start_with_a_skippable_frame():
    data = b"\x50\x2a\x4d\x18\4\0\0\0abcd" + zstd(GAME)
    assert "1 game, 6 plies" in run("pgn", "check", "-", stdin=data).stdout


@pytest.mark.parametrize("command", [["check", "--json"], ["format"]])
def test_threads_give_what_one_gives(command):
    blocks = [
        (GAME * 99 + BAD_GAME + b"Some prose\n") * 30,
        b'[Event "z"]\n1. e4 {' + GAME * 4000 + b"} e5 *\n",
        b'[Event "z"]\n1. e4 {[%clk 0:00:01]}\n' * 5000,
        b'[A "b"]\n*\n' * 3000,
        b'[Event "z"]\n1. e4 {\n' + GAME * 3000,
    ]
    data = b"".join(blocks)
    one, five = (run("pgn", *command, "--threads", n, "-", stdin=data, status=1) for n in (1, 5))
    assert (one.stdout, one.stderr) == (five.stdout, five.stderr)
    if "--json" in command:
        assert one.stdout.count("\n") == 3000 + 1 + 5000 + 3000 + 3001
        assert f'"line": {data[: data.rindex(b"{")].count(10) + 1}, "column": 7' in one.stdout


def test_a_full_disk_is_reported():
    with open("/dev/full", "wb") as full:
        result = subprocess.run(
            [PLYBOARD, "pgn", "format", "-"], input=GAME * 9000, stdout=full, stderr=subprocess.PIPE
        )
    assert result.returncode == 1
    assert b"cannot write" in result.stderr


def test_a_terminal_shows_progress():
    screen, terminal = pty.openpty()
    os.set_blocking(screen, False)
    with subprocess.Popen(
        [PLYBOARD, "pgn", "check", "-"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
    ) as process:
        shown, sent = b"", 0
        with open(screen, "rb", buffering=0) as watched:
            while b" games" not in shown and sent < 10_000_000:
                process.stdin.write(GAME * 1000)
                sent += 1000
                shown += watched.read() or b""
            output = process.communicate()[0]
    os.close(terminal)
    assert b" games\x1b[K" in shown
    assert output == b"-: %d games, %d plies, 0 errors\n" % (sent, 6 * sent)


def test_a_terminal_gets_no_control_characters():
    screen, terminal = pty.openpty()
    game = "1. e4 {\x1b[2J \x9b2J} *".encode()
    subprocess.run([PLYBOARD, "pgn", "format", "-"], input=game, stdout=terminal, check=True)
    shown = b""
    while b"} *" not in shown:
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"1. e4 {[2J ?2J} *" in shown


# ---- Public files, held against python-chess ----

# Their tags are broken on purpose or their moves illegal, and python-chess reads them otherwise.
DIFFERENT = {
    "backslash_header.pgn": [95],
    "black2move.pgn": [None],
    "empty_body.pgn": [0, 252],
    "no_moves_but_game_termination_2.pgn": [0],
}


def public_files():
    return sorted((SHARED / "data/pgn").glob("*/*.pgn"))


def oracle_games(text, most):
    pgn = pytest.importorskip("chess.pgn")
    stream = io.StringIO(text)
    return [game for _ in range(most) if (game := pgn.read_game(stream))]


def substance(node):
    """A game's tree as python-chess sees it, without the layout of its comments."""
    found = []
    waiting = [node]
    while waiting:
        node = waiting.pop()
        words = (node.starting_comment.split(), node.comment.split())
        found.append((node.move, len(node.variations), node.nags, words))
        waiting += node.variations
    return found


@needs_shared
def test_public_files_agree_with_python_chess():
    checked = defaultdict(list)
    for game in run_json("pgn", "check", *public_files(), status=1):
        checked[game["file"]].append(game)
    assert {path.name for path in public_files()} > DIFFERENT.keys()
    for path in public_files():
        ours = checked[str(path)]
        if path.name in DIFFERENT:
            assert [game.get("plies") for game in ours] == DIFFERENT[path.name]
            continue
        assert all(game["ok"] for game in ours)
        theirs = oracle_games(path.read_text(encoding="utf-8-sig"), 20)
        again = oracle_games(run("pgn", "format", path).stdout, 20)
        assert len(theirs) == len(again) == min(len(ours), 20), path
        for game, original, written in zip(ours, theirs, again, strict=False):
            board = original.end().board()
            assert game["plies"] == len(board.move_stack), path
            assert game["fen"].split()[:4] == board.fen().split()[:4], path
            assert substance(written) == substance(original), path
            assert original.headers.keys() <= written.headers.keys(), path
