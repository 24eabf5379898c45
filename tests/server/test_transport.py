"""HTTP and WebSocket at the level of bytes, where libevent leaves traps."""

import contextlib
import http.client
import json
import os
import resource
import socket as sockets
import struct
import time
from pathlib import Path
from urllib.parse import parse_qs

import pytest
import websocket
from program import not_on_windows

from server import PATIENCE, Socket, wait_until

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
LAST = b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"
SIGN_UP = b"POST /v1/players HTTP/1.1\r\nHost: x\r\n"


def read_all(connection):
    return b"".join(iter(lambda: connection.recv(65536), b""))


def exchange(server, request):
    """Sends bytes, and returns all that comes until the server closes."""
    with server.raw_socket() as connection:
        connection.sendall(request)
        return read_all(connection)


def only_refusal(answer):
    assert answer.count(b"HTTP/1.1 ") == 1
    return int(answer[9:12]), json.loads(answer.partition(b"\r\n\r\n")[2])["code"]


def status_of(server, name):
    fields = Path(f"/proc/{server.process.pid}/status").read_text().split()
    return int(fields[fields.index(name) + 1])


def open_sockets(server):
    count = 0
    for descriptor in Path(f"/proc/{server.process.pid}/fd").iterdir():
        with contextlib.suppress(FileNotFoundError):
            count += os.readlink(descriptor).startswith("socket:")
    return count


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


@pytest.mark.parametrize(
    "body",
    [b"{", b"[]", b'{"name":1}', b'{"name":"a","name":"b"}', b'{"name":"\xff"}', b'{"name":NaN}']
    + [b'{"name":"a\\u0000b"}', b'{"name":"a"}\0x', b'{"a":' * 9000],
    ids=lambda body: ascii(body[:20]),
)
def test_a_faulty_body(server, body):
    assert server.anyone.request("POST", "/v1/players", body).refusal == (400, "malformed")


def test_a_body_as_tools_really_send_it(server):
    marked = b'\xef\xbb\xbf{"name": "Marked", "device": null, "later": 1}\r\n'
    assert server.anyone.request("POST", "/v1/players/", marked).status == 201
    chunks = b'Transfer-Encoding: chunked\r\n\r\n8\r\n{"name":\r\nA\r\n"Chunked"}\r\n0\r\n\r\n'
    assert exchange(server, SIGN_UP + chunks + LAST).startswith(b"HTTP/1.1 201")
    with server.raw_socket() as connection:
        connection.sendall(SIGN_UP + b"Expect: 100-continue\r\nContent-Length: 14\r\n\r\n")
        assert connection.recv(1000).startswith(b"HTTP/1.1 100")
        connection.sendall(b'{"name":"Pat"}')
        assert connection.recv(1000).startswith(b"HTTP/1.1 201")


def test_a_post_without_a_length_is_answered(server):
    ann = server.player()
    head = f"POST /v1/me/code HTTP/1.1\r\nHost: x\r\nauthorization: bearer {ann.token}\r\n\r\n"
    assert exchange(server, head.encode() + LAST).count(b"HTTP/1.1 200") == 2


@pytest.mark.parametrize(
    "query",
    ["fbclid&limit=2", "&&limit=2&&", "limit=2&limit=3", "%6Cimit=%32", "a=%&limit=2&=", "limit"]
    + ["a=1;limit=2", "a=limit=2"],
)
def test_a_query_is_read_as_urllib_reads_it(server, query):
    ann = server.player()
    for _ in range(4):
        ann.create()
    limit = int(parse_qs(query).get("limit", [4])[0])
    assert len(ann.get(f"/v1/me/games?{query}").expect(200)["games"]) == limit


def test_unknown_routes_and_methods(server):
    assert server.anyone.get("/v1/nothing").refusal == (404, "not_found")
    assert server.anyone.get("/v1/games/AAAAAAAA%00").refusal == (400, "malformed")
    answer = server.anyone.request("PUT", "/v1/games")
    assert answer.refusal == (405, "method") and answer.headers["Allow"] == "POST, GET"
    assert only_refusal(exchange(server, b"TRACE / HTTP/1.1\r\n\r\n")) == (405, "method")


def test_what_is_too_large_is_refused_in_json(server):
    limit = server.anyone.get("/v1/server").body["limits"]["body"]
    fitting = b'{"name": "Roomy"}'.ljust(limit)
    assert server.anyone.request("POST", "/v1/players", fitting).status == 201
    for body in (fitting + b" ", fitting * 80):
        assert server.anyone.request("POST", "/v1/players", body).refusal == (413, "too_large")
    unsent = SIGN_UP + b"Content-Length: 99999999999\r\n\r\n"
    assert only_refusal(exchange(server, unsent)) == (413, "too_large")
    long_header = SIGN_UP + b"Cookie: " + b"x" * 20000 + b"\r\n\r\n"
    assert only_refusal(exchange(server, long_header)) == (400, "malformed")
    assert only_refusal(exchange(server, b"\x16\x03\x01 hello\r\n")) == (400, "malformed")


@pytest.mark.parametrize(
    "start",
    [
        SIGN_UP + b"Content-Length: 0\r\nContent-Length: 34\r\n\r\n",
        SIGN_UP + b"Content-Length: 39\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
        SIGN_UP + b"Transfer-Encoding: gzip, chunked\r\n\r\n",
        SIGN_UP + b"Content-Length : 34\r\n\r\n",
        SIGN_UP + b"Content-Length: +0\r\n\r\n",
        b"HEAD /healthz HTTP/1.1\r\nContent-Length: 34\r\n\r\n",
    ],
    ids=range(6),
)
def test_a_request_of_unclear_length_hides_no_other(server, start):
    assert only_refusal(exchange(server, start + HEALTH))[0] in (400, 413)


def test_head_has_no_body(server):
    game, *_ = server.started()
    for path in ("/v1/server", "/v1/nothing", f"/v1/games/{game}/events"):
        head = f"HEAD {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"
        assert exchange(server, head.encode()).partition(b"\r\n\r\n")[1:] == (b"\r\n\r\n", b"")


def test_an_old_proxy_gets_a_stream_without_chunks(server):
    game, white, _ = server.started()
    white.do(game, "resign")
    answer = exchange(server, f"GET /v1/games/{game}/events HTTP/1.0\r\n\r\n".encode())
    lines = answer.partition(b"\r\n\r\n")[2].splitlines()
    assert [json.loads(line)["seq"] for line in lines] == [1, 2, 3, 4, 5]


def test_a_stream_is_broken_off_when_the_server_stops(start_server):
    server = start_server()
    game, white, _ = server.started()
    with white.events(game, 3) as stream:
        white.do(game, "move", move="e4")
        server.stop()
        with pytest.raises(http.client.IncompleteRead) as broken:
            stream.response.read()
    assert b'"san":"e4"' in broken.value.partial


def test_what_a_client_sends_on_a_stream_is_not_kept(server):
    game, white, _ = server.started()
    with white.events(game, 3) as stream:
        before = status_of(server, "VmRSS:")
        with sockets.socket(fileno=os.dup(stream.response.fileno())) as connection:
            connection.settimeout(PATIENCE)
            for _ in range(100):
                connection.sendall(bytes(1 << 20))
        assert status_of(server, "VmRSS:") - before < 30_000
        white.do(game, "move", move="e4")
        assert stream.until("move")["seq"] == 4


def test_clients_that_vanish_leave_nothing_behind(start_server):
    server = start_server("--rate-limit", "off")
    game, white, _ = server.started()
    white.get(f"/v1/players/{white.id}/pgn").expect(200)  # a reader connects when first used
    before = open_sockets(server)
    token = f"Host: x\r\nAuthorization: Bearer {white.token}\r\n"
    handshake = "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " + "A" * 24
    requests = [f"GET {path} HTTP/1.1\r\n{token}\r\n" for path in ("/v1/me/events", "/v1/me/games")]
    requests += [f"GET /v1/games/{game}/events HTTP/1.1\r\n{token}\r\n", "GET /heal", ""]
    requests += [f"GET /v1/players/{white.id}/pgn HTTP/1.1\r\n{token}\r\n"]
    requests += [f"POST /v1/me/code HTTP/1.1\r\n{token}\r\n"]
    requests += [f"GET /v1/ws HTTP/1.1\r\n{token}{handshake}\r\n\r\n"]
    for reset in [0, 1] * 10:
        for request in requests:
            with server.raw_socket() as connection:
                connection.setsockopt(
                    sockets.SOL_SOCKET, sockets.SO_LINGER, struct.pack("ii", reset, 0)
                )
                connection.sendall(request.encode())
        with white.socket() as socket:
            socket.send("follow", stream="me")
            socket.send("chat", game_id=game, text="bye")
            socket.send("watch", game_id="AAAAAAAA")
    wait_until(lambda: server.metric("connections") == 1)
    assert server.metric("streams") == server.metric("players_online") == 0
    wait_until(lambda: open_sockets(server) <= before)


def test_stuck_connections_are_closed_and_live_ones_kept(start_server):
    server = start_server("--timeout", 2)
    idle, trickling, deaf, answering = (
        *(server.raw_socket() for _ in "ab"),
        Socket(server),
        Socket(server),
    )
    trickling.sendall(b"GET /healthz HTTP/1.1\r\n")
    answering.raw.settimeout(0.2)
    end = time.monotonic() + PATIENCE
    with pytest.raises(ConnectionError):
        while time.monotonic() < end:
            trickling.sendall(b"A: b\r\n")
            with contextlib.suppress(websocket.WebSocketTimeoutException):
                answering.receive()  # which answers pings
    answering.raw.settimeout(PATIENCE)
    assert answering.ask("ping").status == 200
    assert read_all(idle) == b""
    assert read_all(deaf.raw.sock) == b"\x89\0", "one ping, and then the end"


@pytest.mark.parametrize("known", [True, False], ids=["the limit is known", "it is lowered later"])
@not_on_windows("Windows has no limit on descriptors")
def test_out_of_descriptors_the_server_waits_without_spinning(start_server, known):
    def lower():
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))

    server = start_server(preexec_fn=lower if known else None)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (64, 64))
    first = server.player().socket()
    crowd = [server.raw_socket() for _ in range(100)]
    crowd[-1].sendall(LAST)
    before = cpu_seconds(server)
    time.sleep(1)  # the span over which spinning would show
    assert cpu_seconds(server) - before < 0.2
    assert first.ask("ping").status == 200
    for connection in crowd[:-1]:
        connection.close()
    assert read_all(crowd[-1]).startswith(b"HTTP/1.1 200")


@not_on_windows("Windows has no limit on descriptors")
def test_the_soft_limit_on_descriptors_is_raised(start_server):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    server = start_server(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, hard)))
    assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (hard, hard)


def test_one_address_cannot_take_every_connection(start_server):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    server = start_server()
    crowd = [server.raw_socket() for _ in range(1000)]
    assert only_refusal(exchange(server, HEALTH)) == (429, "too_many")
    crowd[-1].sendall(LAST)
    assert read_all(crowd[-1]).startswith(b"HTTP/1.1 200")
    for connection in crowd:
        connection.close()
    wait_until(lambda: server.anyone.get("/healthz").status == 200)


# ---- WebSocket ----


def frame(first_byte, payload):
    """A masked frame, with a mask of zeros."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2, "big")
    return bytes([first_byte]) + length + bytes(4) + payload


def test_only_the_servers_own_pages_may_open_a_socket(start_server):
    server = start_server("--public-url", "https://chess.example.org/")
    for origin in (server.url, "https://Chess.example.org"):
        Socket(server, origin=origin).close()
    Socket(server, suppress_origin=True).close()
    for origin in ("https://chess.example.org.example.net", "http://127.0.0.1:1", "null"):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            Socket(server, origin=origin)
    assert server.anyone.get("/v1/ws").refusal == (400, "malformed")
    assert (
        server.player()
        .post("/v1/games", game="chess")
        .body["url"]
        .startswith("https://chess.example.org/g/")
    )


@pytest.mark.parametrize(
    ("data", "code"),
    [
        pytest.param(b"\x81\x02{}", 1002, id="unmasked"),
        pytest.param(frame(0xC1, b"{}"), 1002, id="reserved bit"),
        pytest.param(frame(0x83, b""), 1002, id="unknown opcode"),
        pytest.param(frame(0x80, b"{}"), 1002, id="nothing to continue"),
        pytest.param(frame(0x01, b"{") + frame(0x81, b"}"), 1002, id="not continued"),
        pytest.param(frame(0x89, bytes(126)), 1002, id="long ping"),
        pytest.param(frame(0x09, b""), 1002, id="fragmented ping"),
        pytest.param(frame(0x88, b"\x03"), 1002, id="half a close code"),
        pytest.param(frame(0x82, b"{}"), 1003, id="binary"),
        pytest.param(frame(0x81, b'"\xc3"'), 1007, id="not UTF-8"),
        pytest.param(b"\x81\xff" + (1 << 40).to_bytes(8, "big") + bytes(5), 1009, id="huge"),
        pytest.param(frame(0x01, bytes(9000)) + frame(0x00, bytes(9000)), 1009, id="huge in parts"),
        pytest.param(frame(0x88, b"\x0b\xb8bye"), 3000, id="a proper close"),
    ],
)
def test_close_codes(server, data, code):
    with Socket(server) as socket:
        socket.raw.sock.sendall(data)
        assert socket.receive() is None and socket.close_code == code


def test_frames_may_be_cut_anywhere(server):
    text = json.dumps({"type": "ping", "ref": "é", "pad": "x" * 150}, ensure_ascii=False).encode()
    cut = text.index(b"\xa9")
    data = frame(0x01, text[:cut]) + frame(0x89, b"hi") + frame(0x00, b"") + frame(0x80, text[cut:])
    with Socket(server) as socket:
        for size in (1, 2, 3, 7, 50, 1000):
            for start in range(0, 2 * len(data), size):
                socket.raw.sock.sendall((data * 2)[start : start + size])
                time.sleep(0.0002)
            for _ in range(2):
                assert socket.raw.recv_frame().data == b"hi"
                assert socket.until("reply", status=200)["ref"] == "é"


def test_a_faulty_message_gets_a_reply_and_the_socket_goes_on(server):
    with Socket(server) as socket:
        for text in ("", "{", "[]", '{"type": "dance"}', '{"type": "watch"}', '{"type": "follow"}'):
            socket.raw.send(text)
            assert socket.until("reply", status=400)["body"]["code"] == "malformed"
        assert socket.ask("ping").status == 200
