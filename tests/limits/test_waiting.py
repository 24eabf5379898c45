"""How long the server bears with a client that has stopped reading, and with a silent engine."""

import contextlib
import json
import re
import socket
import time

import pytest
from capped import KIB, MIB, cap, without_sanitizers
from computer import FAULTY, QUICK, against, await_game

from server import PATIENCE, Server, new_database, wait_until

pytestmark = without_sanitizers

# Whatever shows the whole game carries this board.
BOARD = "size 9000" + "".join(f"\nladder {n} {n + 1}" for n in range(1000, 3000, 2))


@pytest.fixture(scope="module", autouse=True)
def silent_engines_game(tmp_path_factory):
    """It begins at once, so that the other tests run during its wait."""
    db = new_database(tmp_path_factory.mktemp("waiting"))
    engine = f"Silent: {FAULTY} silent"
    server = Server(db, *QUICK, "--engine", engine, preexec_fn=cap(256 * MIB)).start()
    try:
        yield against(server, "Silent", seat=1, fen="7k/8/6K1/8/8/8/8/R7 w - - 0 1")
    finally:
        server.kill()  # a clean stop would wait for the engine
        server.log_path.unlink()


def send_and_never_read(server, request, segment=0):
    """With small segments, the system's buffers take little."""
    link = socket.socket()
    link.settimeout(PATIENCE)
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, segment)
    link.connect(("127.0.0.1", server.port))
    link.sendall(request)
    return link


def bytes_up_to_the_next_game(stream):
    count = 0
    while not (line := stream.response.readline()).startswith(b'{"type":"game"'):
        assert line, "the stream ended"
        count += len(line)
    return count + len(line)


def test_one_mib_more_is_held(start_capped):
    """The system's buffers take an unknown amount first. That much is there to read after the
    close, and a second reader tells how much was sent in all."""
    server = start_capped("--rate-limit", "off", "--timeout", 3600)
    game, *players = server.started("snakes", board=BOARD, dice="script:1")
    path = f"/v1/games/{game}/events?state=true"
    stalled = send_and_never_read(server, f"GET {path} HTTP/1.0\r\n\r\n".encode())
    wait_until(lambda: server.metric("streams") == 1)
    with stalled, server.anyone.stream(path) as attentive:
        sent = step = ply = 0
        while server.metric("slow_readers_total") == 0:
            assert sent < 32 * MIB, "it was never dropped"
            players[ply % 2].do(game, "roll")
            step = bytes_up_to_the_next_game(attentive)
            sent, ply = sent + step, ply + 1
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, MIB)
        delivered = len(stalled.makefile("rb").read())
    assert step < 32 * KIB
    assert abs(sent - delivered - MIB) <= 3 * step


def test_less_than_that_is_held_until_the_timeout(start_capped):
    """A WebSocket's requests wait while their replies are unread, so no backlog grows."""
    server = start_capped("--rate-limit", "off", "--timeout", 2)
    game, *_ = server.started("snakes", board=BOARD)
    handshake = "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " + "A" * 24
    watch = json.dumps({"type": "watch", "game_id": game}).encode()
    frames = (bytes([0x81, 0x80 | len(watch), 0, 0, 0, 0]) + watch) * 1000
    began = time.monotonic()
    with send_and_never_read(
        server, f"GET /v1/ws HTTP/1.1\r\n{handshake}\r\n\r\n".encode() + frames
    ):
        wait_until(lambda: server.metric("slow_readers_total") == 1)
        assert time.monotonic() - began > 1.9
        wait_until(lambda: server.metric("streams") == 0)


def test_64_mib_are_held_for_all_clients_together(start_capped):
    server = start_capped("--rate-limit", "off", "--timeout", 3600)
    script = re.search(r"/assets/[^\"]+", server.anyone.get("/").body)[0]
    size = len(server.anyone.get(script).body.encode())
    request = f"GET {script} HTTP/1.1\r\nHost: x\r\n\r\n".encode()
    fitting = 64 * MIB // size
    with contextlib.ExitStack() as crowd:
        for _ in range(fitting + 100):
            link = crowd.enter_context(send_and_never_read(server, request * 20, segment=536))
            assert link.recv(1) == b"H"
        # Each answer's headers count too.
        assert 100 <= server.metric("slow_readers_total") <= 100 + fitting // 50
        assert len(server.anyone.get(script).body.encode()) == size


def test_an_engine_has_three_seconds_past_its_search(silent_engines_game):
    ann, game = silent_engines_game
    await_game(ann, game, ply=1)
    events = {event["type"]: event for event in ann.log(game)}
    assert events["move"]["reason"] == "engine_failed"
    assert events["move"]["at"] - events["start"]["at"] > 1500 + 3000 - 20  # timers are coarse
