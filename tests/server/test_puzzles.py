"""Studies from files in the format of Lichess's puzzle CSV, which python-chess reads back."""

import csv
import io
import re
import shutil
import subprocess
from urllib.parse import urlencode

import pytest
from openapi import faults

FILE = """PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
a1,3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,d8d2 e1e8,600,80,90,100,mate mateIn1,https://x.test/1#3,
b2,4k3/8/8/8/3n4/8/7P/R3K3 w - - 0 30,h2h3 d4c2 e1d2 c2a1,1200,80,90,100,fork short,,
c3,4k2r/P7/8/8/8/8/8/4K3 b k - 0 1,e8g8 a7a8q,1902,80,90,100,promotion,,Some_Opening
"""
ROWS = list(csv.reader(FILE.splitlines()))


@pytest.fixture(scope="module")
def ann(server):
    return server.player()


def send(client, data, **query):
    body = data if isinstance(data, bytes) else data.encode()
    return client.request("POST", f"/v1/puzzle-imports?{urlencode({'name': 'P', **query})}", body)


def exported(client, answer):
    return client.get(f"/v1/studies/{answer.expect(201)['id']}/pgn").body


def ids(client, answer):
    return " ".join(re.findall(r'PuzzleId "(.*)"', exported(client, answer)))


def written(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def packed(text):
    if not shutil.which("zstd"):
        pytest.skip("zstd is not installed")
    return subprocess.run(["zstd"], input=text.encode(), capture_output=True, check=True).stdout


def test_each_row_becomes_a_chapter_for_the_side_that_moves_second(ann):
    pgn = pytest.importorskip("chess.pgn")
    answer = send(ann, FILE, key="k")
    stream = io.StringIO(exported(ann, answer))
    for row, solver in zip(ROWS[1:], ["white", "black", "white"], strict=True):
        game = pgn.read_game(stream)
        assert " ".join(move.uci() for move in game.mainline_moves()) == row[2]
        tags = ["PuzzleId", "FEN", "PuzzleRating", "PuzzleThemes", "Orientation"]
        assert [game.headers[tag] for tag in tags] == [row[0], row[1], row[3], row[7], solver]
    assert send(ann, FILE, key="k").body == answer.body
    spec = ann.get("/v1/openapi.json").body
    described = spec["paths"]["/v1/puzzle-imports"]["post"]["responses"]["201"]["content"]
    assert faults(spec, described["application/json"]["schema"], answer.body) == []


def test_files_as_programs_save_them(ann):
    forms = {
        "no headings": written(ROWS[1:]),
        "semicolons": "sep=;\r\n" + written(ROWS[1:], delimiter=";"),
        "UTF-16 with tabs": written(ROWS, delimiter="\t").encode("utf-16"),
        "quoted": written(ROWS, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
        "a title, and other places": written([["Week 1"], [], *(row[::-1] for row in ROWS)]),
        "joined": written([*ROWS[:2], ROWS[0], *ROWS[2:]]),
        "numbers": FILE.replace(",1902,", ',"1,902",').replace(",1200,", ",1200.00,"),
        "packed": packed(FILE),
    }
    plain = exported(ann, send(ann, FILE))
    for name, data in forms.items():
        answer = send(ann, data)
        assert (exported(ann, answer), answer.body["skipped"]) == (plain, []), name


def test_filters(ann):
    cases = [
        ({"themes": "FORK,mateIn1"}, "a1 b2"),
        ({"min_rating": 1200}, "b2 c3"),
        ({"min_rating": 601, "max_rating": 1200}, "b2"),
        ({"count": 1}, "a1"),
        ({"min_rating": 1200, "offset": 1}, "c3"),
    ]
    assert [ids(ann, send(ann, FILE, **query)) for query, _ in cases] == [want for _, want in cases]
    assert ids(ann, send(ann, FILE.replace("fork ", "fork\u00a0"), themes="fork")) == "b2"
    assert send(ann, FILE, themes="mateIn").refusal == (400, "no_puzzles")


def test_what_a_puzzle_loses_is_reported(ann):
    answer = send(ann, FILE.replace(",600,", ",easy,").replace("promotion", "x" * 401))
    assert ids(ann, answer) == "a1 b2 c3"
    rating, themes = answer.body["warnings"]
    assert (rating["line"], rating["error"], themes["line"]) == (
        2,
        'the rating "easy" is not a number',
        4,
    )
    assert send(ann, FILE.replace(",600,", ",,")).body["warnings"] == []


def test_the_start_of_a_huge_file(ann):
    """A row that is cut between two moves would look whole."""
    cut = FILE[: FILE.index(" e1d2")]
    assert ids(ann, send(ann, cut, truncated=1)) == "a1"
    huge = FILE + "".join(f"{n},{','.join(ROWS[2][1:])}\n" for n in range(30_000))
    assert send(ann, huge[: 2 << 20], truncated=1, offset=20_000, count=500).body["size"] == 500
    start = packed(huge)
    assert ids(ann, send(ann, start[: len(start) // 2], offset=1003, count=2)) == "1000 1001"


def test_faults_are_named(ann):
    faulty = FILE.replace("e1e8", "e1f3").replace(" c2a1", "")
    answer = send(ann, faulty)
    assert ids(ann, answer) == "c3"
    illegal, odd = answer.body["skipped"]
    assert (illegal["line"], odd["line"]) == (2, 3)
    assert (illegal["reason"]["id"], illegal["reason"]["args"]["ply"]) == ("wrong_movement", 2)
    assert "the opponent's" in odd["error"]
    cases = [
        (faulty, {"max_rating": 1000}, "line 2: "),
        (
            FILE.replace(",600,", ",easy,"),
            {"max_rating": 1000},
            'the rating "easy" is not a number',
        ),
        (written(row[:3] for row in ROWS), {"themes": "fork"}, "no column Themes"),
        ("Name,Class\nAnn,4B\n", {}, "FEN and Moves"),
        ("", {}, "FEN and Moves"),
        (FILE.replace("b2", "\0"), {}, "not text"),
        (b"PK\3\4", {}, "workbook"),
        (packed(FILE)[:4] + b"\xff" * 20, {}, "unpacked"),
    ]
    for data, query, words in cases:
        answer = send(ann, data, **query)
        assert (answer.refusal, words in answer.body["error"]) == ((400, "bad_puzzles"), True)
