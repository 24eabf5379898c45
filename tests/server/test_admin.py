"""plyboard admin and plyboard backup, beside a running server."""

import json
import os
import sqlite3
import subprocess
import threading
from contextlib import closing

import lichess
import pytest
from program import PLYBOARD, assert_private

from server import Client, play, sqlite_only, stored_bytes, wait_until


def plyboard(*arguments, text=b"", status=0, **env):
    done = subprocess.run(
        [PLYBOARD, *map(str, arguments)],
        input=text if isinstance(text, bytes) else text.encode(),
        capture_output=True,
        env={**os.environ, **env},
        check=False,
    )
    assert done.returncode == status, done.stderr
    return done.stdout.decode(), done.stderr.decode()


def admin(host, *arguments, **options):
    return plyboard("admin", *arguments, PLYBOARD_DB=str(getattr(host, "db", host)), **options)


def rows(output):
    return [json.loads(line) for line in output[0].splitlines()]


def sign_in(host, code):
    return host.anyone.post("/v1/sessions", code=code)


CLASS = ["Ann Lee", "Zoë Müller"]
SHEET = "First name,Last name\nAnn,Lee\nZoë,Müller\n"
LISTS = {
    "typed": "Ann Lee\nZoë Müller",
    "untidy": "\r\n  Ann \u00a0Lee \t\r\n\r\n# new this term\rZoë Müller\r\n\x1a",
    "numbered": "Students:\n1. Ann Lee\n2) Zoë Müller\n",
    "pasted": "```csv\n" + SHEET + "```\n",
    "bullets": "• Ann Lee\n- Zoë Müller\n",
    "word": "•\tAnn Lee\n•\tZoë Müller\n",
    "excel": SHEET.replace("\n", "\r\n").encode("utf-8-sig"),
    "windows": SHEET.encode("cp1252"),
    "unicode text": SHEET.replace(",", "\t").encode("utf-16"),
    "german": "sep=;\nKlasse 4b;;\n;;\nNr.;Name;Vorname\n1;Lee;Ann\n2;Müller;Zoë\n;;\nTotal;2;\n",
    "spanish": "Apellidos;Nombre\nLee;Ann\nMüller;Zoë\n",
    "quoted": '#,"Student\'s name",Note\n1,"Ann Lee","a, ""b""\nc"\n2, "Zoë\nMüller" ,\n',
    "title": "Students\nStudent,Full name\n17,Ann Lee\nStudent,Full name\n18,Zoë Müller\n",
    "no headings": "1,Ann Lee,4B,ann@example.org\n2,Zoë Müller,4B,zoe@example.org\n",
}


@pytest.mark.parametrize("form", LISTS)
def test_a_list_as_people_save_it(form):
    assert plyboard("admin", "class", "-", "--dry-run", text=LISTS[form])[0].splitlines() == CLASS


@pytest.mark.parametrize(
    ("text", "options", "names"),
    [
        ("Lee, Ann\nMüller, Zoë\n", ["--columns", "2,1"], CLASS),
        ("Ad,Soyad\nAnn,Lee\nZoë,Müller\n", ["--columns", "a,B", "--skip-header"], CLASS),
        (SHEET, ["--columns", "1"], ["Ann", "Zoë"]),
        (SHEET.encode("mac-roman"), ["--encoding", "macintosh"], CLASS),
        ("Имя\nАнна\n".encode("cp1251"), ["--encoding", "windows-1251"], ["Анна"]),
        ('"Ace" Bo\nKing, Jr.\nR2.D2\n', [], ['"Ace" Bo', "King, Jr.", "R2.D2"]),
    ],
)
def test_options_say_how_to_read_a_list(text, options, names):
    output, _ = plyboard("admin", "class", "-", "--dry-run", *options, text=text)
    assert output.splitlines() == names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Lee, Ann\nMüller, Zoë\n", "-:1: which columns"),
        ("Ann\r\n\r\n" + "x" * 33, "-:3: a name has at most 32"),
        ("Ann\nOpen\n", '-:2: the name "Open" is reserved\n'),
        ("Ann\nBo\x1b[2J\n", "-:2: a name cannot hold control"),
        ('Ann\n"Bo\nCy\n', "-:2: a quote is not closed"),
        ("Zo\ufffd\n", "-:1: a letter was lost"),
        (b"PK\3\4\0\0", "save it as CSV"),
        ("Name\n", "no names"),
        pytest.param("Ann\n" * 5001, "-:5001: a list has at most 5000", id="long"),
        pytest.param(" " * (4 << 20) + "Ann", "at most 4 MiB", id="large"),
    ],
)
def test_a_faulty_list_makes_nobody(tmp_path, text, message):
    output, errors = admin(tmp_path / "db", "class", "-", text=text, status=1)
    assert message in errors
    assert "\x1b" not in errors
    assert (output, list(tmp_path.iterdir())) == ("", [])


def test_a_class_made_before_the_first_start_signs_in(start_server, tmp_path):
    output, _ = admin(tmp_path / "db", "class", "-", text=SHEET)
    host = start_server("--join-code", "secret", db=str(tmp_path / "db"))
    cards = [line.split("  ") for line in output.splitlines()]
    assert [name for _, name in cards] == CLASS
    assert [sign_in(host, code).expect(201)["name"] for code, _ in cards] == CLASS


def test_names_that_are_taken_are_left_out_or_numbered(server):
    eve, long = server.player("Eve"), "é" * 32
    output = admin(server, "class", "-", "--json", text=f"EVE\nFay\nfay\n{long}\n")
    assert [row["name"] for row in rows(output)] == ["Fay", long]
    assert '-:1: left out "EVE", who is a player already' in output[1]
    assert '-:3: left out "fay", who is also on line 2' in output[1]
    assert sign_in(server, eve.code).expect(201)["id"] == eve.id
    made = rows(admin(server, "class", "-", "--json", "--number", text=f"Eve\nEve 2\n{long}"))
    assert [row["name"] for row in made] == ["Eve 3", "Eve 2", "é" * 30 + " 2"]
    assert all(sign_in(server, row["code"]).expect(201)["id"] == row["id"] for row in made)


def test_csv_keeps_names_as_text(tmp_path):
    output, _ = admin(tmp_path / "db", "class", "-", "--csv", text='=1+1\nBo "B", Jr\nCy\n')
    names = [line.rpartition(",")[0] for line in output.splitlines()]
    assert names == ["\ufeffName", '"\'=1+1"', '"Bo ""B"", Jr"', '"Cy"']


def test_rename_reaches_a_live_game(server):
    game, white, black = server.started()
    admin(server, "rename", white.name.upper(), "  Gus  Gray ")
    wait_until(lambda: black.game(game)["seats"][0]["name"] == "Gus Gray")
    assert "is taken" in admin(server, "rename", black.id, "gus gray", status=1)[1]
    assert "reserved" in admin(server, "rename", black.id, "AI", status=1)[1]
    assert "no player" in admin(server, "rename", "Nobody", "Hal", status=1)[1]
    assert "quotes" in admin(server, "rename", "Gus", "Gray", "Hal", status=2)[1]


def test_block_and_unblock(server):
    player = server.player()
    with player.socket() as socket:
        admin(server, "block", player.name)
        socket.until("signed_out")
    assert player.get("/v1/me").refusal == (403, "player_blocked")
    assert sign_in(server, player.code).refusal == (403, "player_blocked")
    listed = rows(admin(server, "list", "--json"))
    assert [row["id"] for row in listed if row["blocked"]] == [player.id]
    assert f"blocked  {player.name}\n" in admin(server, "list")[0]
    organiser = server.with_role("organiser")
    table = admin(server, "list")[0]
    assert f"organiser  {organiser.name}\n" in table and f"blocked    {player.name}\n" in table
    admin(server, "unblock", player.id)
    wait_until(lambda: player.get("/v1/me").status == 200)


def test_a_new_code_replaces_the_old(server):
    player = server.player()
    code = admin(server, "code", player.name)[0].split()[0]
    assert sign_in(server, player.code).refusal == (401, "bad_code")
    tablet = Client(server, **sign_in(server, code).expect(201))
    assert player.get("/v1/me").status == tablet.get("/v1/me").status == 200
    [renewed] = rows(admin(server, "code", player.name, "--sign-out", "--json"))
    wait_until(lambda: player.get("/v1/me").status == tablet.get("/v1/me").status == 401)
    assert sign_in(server, renewed["code"]).expect(201)["id"] == player.id


def test_erasing_leaves_the_games_and_no_trace(start_server):
    host = start_server()
    white, black = host.player("Ingeborg"), host.player()
    game = white.create(seat=0, label="Ingelabel")
    black.join(game)
    play(game, [white, black], ["e4", "e5"])
    white.post(f"/v1/games/{game}/chat", text="Ingechat").expect(201)
    assert "--yes" in admin(host, "erase", "Ingeborg", status=2)[1]
    admin(host, "erase", "Ingeborg", "--yes")
    wait_until(lambda: black.game(game)["seats"][0]["name"] is None)
    assert black.game(game)["state"]["moves"] == ["e2e4", "e7e5"]
    assert black.get(f"/v1/games/{game}/chat").expect(200) == {"lines": []}
    assert white.get("/v1/me").status == sign_in(host, white.code).status == 401
    assert "no player" in admin(host, "code", white.id, status=1)[1]
    host.stop()
    files = stored_bytes(host.db)
    assert black.name.encode() in files
    assert not any(word in files.lower() for word in (b"ingeborg", b"ingelabel", b"ingechat"))


def test_a_mistyped_database_is_not_made(tmp_path):
    assert "No such file" in admin(tmp_path / "typo", "list", status=1)[1]
    _, errors = plyboard("backup", tmp_path / "copy", "--db", tmp_path / "typo", status=1)
    assert "No such file" in errors
    assert list(tmp_path.iterdir()) == []


@sqlite_only
def test_a_backup_taken_during_play_can_be_served(server, start_server, tmp_path):
    game, *players = server.started()
    play(game, players, ["e4", "e5"])
    done = threading.Event()

    def keep_writing():
        while not done.is_set():
            other, *seats = server.started()
            play(other, seats, ["d4", "d5"])

    writer = threading.Thread(target=keep_writing)
    writer.start()
    copy = tmp_path / "copy.db"
    try:
        plyboard("backup", copy, PLYBOARD_DB=server.db)
    finally:
        done.set()
        writer.join()
    assert list(tmp_path.iterdir()) == [copy]
    assert_private(copy)
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    white = Client(start_server(db=str(copy)), players[0].token)
    white.do(game, "move", move="Nf3")
    assert white.game(game)["state"]["moves"] == ["e2e4", "e7e5", "g1f3"]


@sqlite_only
def test_a_backup_replaces_nothing_unasked(server, start_server, tmp_path):
    def backup(*arguments, status=1):
        return plyboard("backup", "--db", server.db, *arguments, status=status)[1]

    copy = tmp_path / "copy.db"
    copy.write_text("precious")
    assert "--force" in backup(copy)
    assert copy.read_text() == "precious"
    assert "part of the database" in backup(server.db, "--force")
    assert "part of the database" in backup(server.db + "-wal", "--force")
    assert "in use" in backup(start_server().db, "--force")
    assert "folder" in backup(tmp_path, "--force")
    assert "No such file" in backup(tmp_path / "absent" / "copy.db")
    backup(copy, "--force", status=0)
    assert copy.read_bytes().startswith(b"SQLite format 3")


@pytest.mark.parametrize("while_stopped", [False, True])
@pytest.mark.parametrize("command", [["block"], ["erase", "--yes"]])
def test_a_barred_players_waiting_games_close(start_server, command, while_stopped):
    server = start_server()
    ann, bob, cat = lichess.person(server, "Ann"), server.player(), server.player()
    listed, challenge = ann.create(lobby=True), ann.create(invite=bob.id)
    invitation = bob.create(invite=ann.id)
    table = bob.create("snakes", options={"players": 3})
    ann.join(table)
    seek = ann.seek(time=5, increment=0)
    wait_until(lambda: len(cat.get("/v1/games").body["games"]) == 2)
    if while_stopped:
        server.kill()
    admin(server, *command, "Ann")
    if while_stopped:
        server.start()

    assert cat.post(f"/v1/games/{listed}/join").status == 409
    assert bob.post(f"/v1/games/{challenge}/join").status == 409
    wait_until(lambda: not cat.get("/v1/games").body["games"])
    wait_until(
        lambda: (
            [game["id"] for game in bob.get("/v1/me/games?status=waiting").body["games"]] == [table]
        )
    )
    assert bob.log(invitation)[-2]["reason"] == "player_gone"
    assert cat.join(table)["status"] == "waiting"
    assert ann.id not in [seat and seat["id"] for seat in cat.game(table)["seats"]]
    seek.close()
