"""What a server has confirmed is on the disk, and closing its window stops it cleanly."""

import re
import subprocess
from pathlib import Path

from program import BUILD, PLYBOARD

from server import FOOLS_MATE, play, start_server

__all__ = ["start_server"]


def script(folder, command):
    """A program that runs the command, with its own arguments added."""
    path = folder / "script"
    path.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    path.chmod(0o700)
    return path


def test_closing_the_window_stops_the_server_cleanly(start_server, tmp_path):
    closer = script(tmp_path, f"'{BUILD}/tests/windows/close_window' -- plyboard.exe")
    server = start_server(program=closer, stdin=subprocess.PIPE)
    game, white, _ = server.started()
    white.do(game, "move", move="e4")
    socket = white.socket()
    server.process.stdin.close()
    assert server.wait() in (0, 58)  # as it exits, its handler ends too
    socket.rest()
    assert socket.close_code == 1001
    assert not Path(f"{server.db}-wal").exists()
    assert start_server(db=server.db).anyone.game(game)["ply"] == 1


def test_a_move_is_synced_before_it_is_confirmed(start_server, tmp_path):
    """Wine makes FlushFileBuffers() an fsync(), which strace can see."""
    trace = tmp_path / "trace"
    calls = "-e trace=pwrite64,fsync,sendmsg,recvmsg -z -y -s 8192"
    server = start_server(
        program=script(tmp_path, f"strace -D -f {calls} -o '{trace}' '{PLYBOARD}'")
    )
    game, *players = server.started()
    play(game, players, FOOLS_MATE)
    server.stop()
    for move in ("f2f3", "e7e5", "g2g4", "d8h4"):
        stored = re.search(rf"pwrite64\(\d+<[^>]*-wal>.*{move}", calls := trace.read_text())
        asked = calls.rindex("/actions HTTP/1.1", 0, stored.start())
        confirmed = calls.index("HTTP/1.1 200", asked)
        assert re.search(r"fsync\(\d+<[^>]*-wal>", calls[stored.end() : confirmed])
