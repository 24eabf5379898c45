"""The limits of docs/limits.md that a client of the server meets, at their value and one beyond."""

import json

import pytest
from capped import KIB, MIB, cap, run_capped, without_sanitizers

from server import Server, new_database

pytestmark = without_sanitizers

SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]
POSITION = "/v1/chess/position"


def serve(folder, *arguments):
    server = Server(
        new_database(folder), "--computer-threads", 1, *arguments, preexec_fn=cap(256 * MIB)
    )
    yield server.start()
    server.stop()
    server.log_path.unlink()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    yield from serve(tmp_path_factory.mktemp("limits"), "--rate-limit", "off")


def read(make):
    return lambda ann, n: ann.post("/v1/chess/pgn/read", pgn=make(n))


def write(make):
    return lambda ann, n: ann.post("/v1/chess/pgn/write", **make(n))


def line_of(positions):
    moves = [{"parent": i, "move": SHUFFLE[i % 4]} for i in range(positions - 1)]
    return {"nodes": [{}, *moves]}


def own_game(ann):
    return ann.create(seats=[{"me": True}, {"me": True}])


def glyphs(count):
    return {"nodes": [{}, {"parent": 0, "move": "e4", "nags": [1] * count}]}


def listing(path):
    return lambda ann, n: ann.request("POST", path, ",".join(["abcdefgh"] * n).encode())


def challenge(make):
    return lambda ann, n: ann.request("POST", "/api/challenge/open", make(n).encode())


def analysis(ann, plies):
    return ann.post("/v1/chess/analysis", moves=(SHUFFLE * plies)[:plies], time=1)


# The limit, a request of a size, and the status beyond it. Characters here take two bytes.
LIMITS = {
    "body": (128 * KIB, lambda ann, n: ann.request("POST", POSITION, b"{}".ljust(n)), 413),
    "name": (32, lambda ann, n: ann.server.anyone.post("/v1/players", name="é" * n), 400),
    "label": (32, lambda ann, n: ann.post("/v1/games", game="chess", label="é" * n), 400),
    "device": (32, lambda ann, n: ann.post("/v1/me/tokens", device="é" * n), 400),
    "chat": (500, lambda ann, n: ann.post(f"/v1/games/{own_game(ann)}/chat", text="é" * n), 400),
    "action's id": (64, lambda ann, n: ann.act(own_game(ann), "resign", id="é" * n), 400),
    "page of a list": (100, lambda ann, n: ann.get(f"/v1/games?limit={n}"), 400),
    "days a move": (
        365,
        lambda ann, n: ann.post("/v1/games", game="chess", options={"clock": {"days": n}}),
        400,
    ),
    "time for a roll": (
        365 * 86400,
        lambda ann, n: ann.post("/v1/games", game="snakes", options={"turn_limit": n}),
        400,
    ),
    "games to read": (1000, read(lambda n: "1. e4 *\n" * n), 413),
    "positions to read": (10000, read(lambda n: " ".join((SHUFFLE * n)[: n - 1]) + " *"), 413),
    "tags to read": (200, read(lambda n: '[A "b"]\n' * n + "*"), 413),
    "positions to write": (10000, write(line_of), 413),
    "tags to write": (200, write(lambda n: {"tags": [["A", "b"]] * n, "nodes": [{}]}), 413),
    "glyphs to write": (32, write(glyphs), 413),
    "random board": (1000, lambda ann, n: ann.post("/v1/snakes/odds", random=n), 400),
    "plies to analyse": (1000, analysis, 413),
    "games to export by id": (300, listing("/api/games/export/_ids"), 400),
    "tokens to test": (100, listing("/api/token/test"), 400),
    "statuses": (100, lambda ann, n: ann.get("/api/users/status?ids=" + "a," * n), 400),
    "fields in a form": (128, challenge(lambda n: "&".join(f"f{i}=1" for i in range(n))), 400),
    "fields in JSON": (128, challenge(lambda n: json.dumps(dict.fromkeys(range(n), 1))), 400),
    "Lichess clock": (86400, challenge("clock.limit={}&clock.increment=0".format), 400),
    "Lichess increment": (3600, challenge("clock.limit=60&clock.increment={}".format), 400),
    "Lichess days": (365, challenge("days={}".format), 400),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_is_reached_and_not_passed(name, server):
    limit, ask, refusal = LIMITS[name]
    ann = server.player()
    ask(ann, limit).expect(200, 201, 202)
    ask(ann, limit + 1).expect(refusal)


def test_the_most_glyphs_that_are_written_can_be_read_back(server):
    pgn = server.anyone.post("/v1/chess/pgn/write", **glyphs(LIMITS["glyphs to write"][0])).body
    server.anyone.post("/v1/chess/pgn/read", pgn=pgn).expect(200)


def test_a_board_past_1000_squares_has_no_odds(server):
    for size in (1000, 1001):
        answer = server.anyone.post("/v1/snakes/odds", board=f"size {size}\n1 990").expect(200)
        assert (answer["odds"] is None) == (size > 1000)


def test_odds_get_ten_million_units_of_work(server):
    """A token circles for about 39 times the weight in turns, which cost 60 to 100 units each."""
    for weight, fits in ((2500, True), (4300, False)):
        rules = {"board": "size 4\nsnake 3 1", "dice": f"weights:{weight},0,0,1"}
        answer = server.anyone.post("/v1/snakes/odds", finish="overshoot", **rules).expect(200)
        assert (answer["odds"] is not None) == fits


def test_a_requests_line_and_headers(server):
    """Their three line ends do not count."""
    for size, status in ((16 * KIB, b"200"), (16 * KIB + 1, b"400")):
        with server.raw_socket() as link:
            link.sendall(b"GET /healthz HTTP/1.1\r\nCookie: ".ljust(size + 2, b"x") + b"\r\n\r\n")
            assert link.makefile("rb").readline().split()[1] == status


def test_a_websocket_message(server):
    with server.player().socket() as socket:
        socket.raw.send('{"type": "ping"}'.ljust(16 * KIB))
        assert socket.until("reply")["status"] == 200
        socket.raw.send('{"type": "ping"}'.ljust(16 * KIB + 1))
        assert socket.rest() == [] and socket.close_code == 1009


def test_a_ref_of_80_bytes_comes_back(server):
    with server.player().socket() as socket:
        for size in (80, 81):
            socket.send("ping", ref="x" * (size - 2))
            assert ("ref" in socket.until("reply")) == (size == 80)


def test_sixteen_trusted_proxies(tmp_path):
    proxies = [f"127.0.0.{i}" for i in range(1, 18)]
    for server in serve(tmp_path, "--trusted-proxy", ",".join(proxies[:16])):
        server.anyone.get("/healthz").expect(200)
    command = f"serve --listen 127.0.0.1:0 --db x.db --trusted-proxy {','.join(proxies)}"
    status, output = run_capped(command.split(), "", tmp_path)
    assert status == 2 and "up to 16" in output
