"""Paths, names and bytes, as Windows has them."""

import gzip
import re
import shutil
import subprocess

import pytest
from damage import query
from program import BUILD, PLYBOARD, run, run_json
from wine import FOREIGN, folder, windows_path

from server import start_server

__all__ = ["folder", "start_server"]

GAME = f'[White "{FOREIGN}"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'


def test_foreign_letters_pass_through_arguments_and_files(folder):
    saved = folder / f"{FOREIGN}.pgn"
    path = windows_path(saved)
    for _ in range(2):  # the second time it is replaced
        run("play", "chess", "--white", FOREIGN, stdin=f'e4\nsave "{path}"\n')
    assert f'[White "{FOREIGN}"]\n'.encode() in saved.read_bytes()
    assert run("pgn", "check", path).stdout == f"{path}: 1 game, 1 ply, 0 errors\n"
    assert f"{path}x: No such file" in run("pgn", "check", path + "x", status=1).stderr


@pytest.mark.parametrize(
    "form", ["{}\\a.pgn", "{}/a.pgn", "\\\\?\\{}\\a.pgn", ".\\a.pgn", "C:a.pgn"]
)
def test_each_form_of_path_is_read(folder, form):
    (folder / "a.pgn").write_text(GAME)
    assert FOREIGN in run("pgn", "format", form.format(windows_path(folder)), cwd=folder).stdout


def test_wildcards_are_expanded_as_no_shell_does_it(folder):
    for name in ("b.pgn", "A.pgn", "cø.pgn", "c.txt"):
        (folder / name).write_text(GAME)
    checked = run("pgn", "check", windows_path(folder) + "\\*.pgn").stdout
    assert re.findall(r"\\(\w+\.\w+): 1 game", checked) == ["A.pgn", "b.pgn", "cø.pgn"]
    assert "*.epd" in run("pgn", "check", "*.epd", cwd=folder, status=1).stderr


def test_standard_input_and_output_stay_binary():
    """Text mode would stop at Ctrl-Z, drop a carriage return, and add others."""
    packed = gzip.compress(GAME.encode(), mtime=int.from_bytes(b"\r\n\x1a\0", "little"))
    assert b"\r\n\x1a" in packed
    for data in (packed, GAME.encode("utf-16")):
        output = run("pgn", "format", "-", stdin=data).stdout
        assert FOREIGN in output and "Qh4# 0-1\n" in output and "\r" not in output


def test_a_database_and_its_backup_may_have_any_path(folder, start_server):
    db, copy = folder / f"{FOREIGN}.db", folder / f"copy of {FOREIGN}.db"
    server = start_server(db=windows_path(db))
    server.player(FOREIGN)
    run("backup", windows_path(copy), "--db", windows_path(db))
    assert (
        "another server"
        in run("serve", "--db", db.name, "--listen", "127.0.0.1:0", cwd=folder, status=1).stderr
    )
    server.stop()
    for each in (db, copy):
        assert query(each, "SELECT name FROM players") == [(FOREIGN,)]


def run_with(variable, folder, arguments, stdin):
    """Points a variable to the folder, from within Wine, which sets the user's folders afresh."""
    command = f"wine cmd /c set {variable}=%CD%&& cd .. && plyboard.exe {arguments}"
    subprocess.run(command.split(), input=stdin, cwd=folder, check=True)


def test_a_tilde_is_the_users_profile(folder):
    run_with("USERPROFILE", folder, "play chess", b"e4\r\nsave ~/a.pgn\r\n")
    assert sorted(path.name for path in folder.iterdir()) == ["a.pgn"]


def test_data_goes_in_the_users_application_data_folder(folder):
    run_with("LOCALAPPDATA", folder, "admin class -", b"Ann\r\n")
    assert query(folder / "Plyboard/plyboard.db", "SELECT name FROM players") == [("Ann",)]


def test_an_engine_may_have_any_path_and_arguments(folder):
    engine = windows_path(shutil.copy(PLYBOARD.with_suffix(".exe"), folder / "my engine.exe"))
    (folder / "rules.ini").write_text("[mine:chess]\n")
    rules = windows_path(folder / "rules.ini")
    players = (f"'{engine}' uci --variant-file '{rules}',Hash=1", f'"{engine[:-4]}" uci,Hash=1')
    [score] = run_json("match", *players, "--games", 2, "--depth", 1)
    assert (score["forfeits"], score["wins"] + score["draws"] + score["losses"]) == ([0, 0], 2)


@pytest.mark.parametrize("word", ['a "b" c', "ends\\", 'c:\\a\\"b\\\\', "%PATH% & ^ *", FOREIGN])
def test_an_engines_argument_arrives_as_it_was_given(word):
    engine = f"'{BUILD}/tests/uci/faulty_engine.exe' naming '{word}'"
    output = run("play", "chess", "--engine", engine, stdin="pgn\n").stdout
    escaped = word.replace("\\", "\\\\").replace('"', '\\"')
    assert f'[Black "{escaped}"]' in output
