"""--allow-origin, by the CORS protocol of the Fetch Standard. web/tests/origins.test.ts has a
browser judge it too."""

import lichess
import pytest
import websocket
from program import run

from server import Socket

CLUB, OTHER = "https://club.example", "https://club.example.net"
ALLOW = "Access-Control-Allow-Origin"


def items(headers, name):
    return {item.strip() for line in headers.get_all(name, []) for item in line.split(",")}


def preflight(server, origin, path="/v1/me"):
    asked = {"Origin": origin, "Access-Control-Request-Method": "DELETE"}
    return server.anyone.request("OPTIONS", path, headers=asked)


def answer_to(client, path, origin):
    """The status and headers alone, since a stream does not end."""
    connection = client.server.connect()
    connection.request("GET", path, headers={**client.headers, "Origin": origin})
    with connection.getresponse() as response:
        connection.close()
        return response.status, response.headers


def test_other_sites_are_not_allowed_by_default(server):
    assert preflight(server, CLUB).refusal == (405, "method")
    _, headers = answer_to(server.anyone, "/v1/server", CLUB)
    assert (headers[ALLOW], headers["Vary"]) == (None, None)


def test_a_preflight_needs_no_token(start_server):
    server = start_server("--allow-origin", CLUB, "--join-code", "rook")
    for path in ("/v1/me", "/api/account"):
        answer = preflight(server, CLUB, path)
        assert (answer.status, answer.body, answer.headers[ALLOW]) == (204, "", CLUB)
        assert items(answer.headers, "Access-Control-Allow-Methods") >= {"GET", "POST", "DELETE"}
        assert "Authorization" in items(answer.headers, "Access-Control-Allow-Headers")
        assert "Content-Length" not in answer.headers
    refused = preflight(server, OTHER)
    assert (refused.refusal, refused.headers[ALLOW]) == ((403, "origin"), None)


def test_every_kind_of_answer_names_an_allowed_origin_and_no_other(start_server):
    server = start_server("--allow-origin", CLUB)
    game, white, _ = lichess.started(server)
    for client, path, wanted in [
        (white, "/v1/me", 200),
        (white, "/api/account", 200),
        (server.anyone, "/v1/me", 401),
        (white, "/v1/nothing", 404),
        (white, f"/v1/games/{game}/events", 200),
        (white, f"/api/bot/game/stream/{game}", 200),
        (white, f"/v1/players/{white.id}/pgn", 200),
    ]:
        for origin in (CLUB, OTHER, "null"):
            status, headers = answer_to(client, path, origin)
            assert (status, headers.get_all(ALLOW)) == (wanted, [CLUB] if origin == CLUB else None)
            assert "Origin" in items(headers, "Vary")
            assert "Access-Control-Allow-Credentials" not in headers
        exposed = items(answer_to(client, path, CLUB)[1], "Access-Control-Expose-Headers")
        assert exposed >= {"Retry-After", "Content-Disposition"}


def test_only_allowed_sites_may_open_a_socket(start_server):
    server = start_server("--allow-origin", CLUB)
    for origin in (CLUB, server.url):
        with Socket(server, origin=origin) as socket:
            assert socket.ask("ping").status == 200
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Socket(server, origin=OTHER)


def test_a_star_allows_every_site(start_server):
    server = start_server(env={"PLYBOARD_ALLOW_ORIGIN": "*"})
    for origin in (OTHER, "null"):
        assert preflight(server, origin).headers[ALLOW] == "*"
        with Socket(server, origin=origin) as socket:
            assert socket.ask("ping").status == 200


def test_origins_are_compared_as_a_browser_writes_them(start_server):
    typed = {
        "HTTPS://Club.Example/": CLUB,
        "https://a.example:443": "https://a.example",
        "http://b.example:80/": "http://b.example",
        "http://localhost:443": "http://localhost:443",
        "http://[::1]:5173": "http://[::1]:5173",
        "capacitor://localhost": "capacitor://localhost",
    }
    server = start_server("--allow-origin", ", ".join(typed))
    assert [preflight(server, sent).headers[ALLOW] for sent in typed.values()] == [*typed.values()]
    for origin in ("http://club.example", "https://club.example:8443", "http://localhost"):
        assert preflight(server, origin).status == 403


@pytest.mark.parametrize(
    "value",
    ["club.example", "https://", f"{CLUB}/play", "https://*.example", "null", f"{CLUB}:0"]
    + [f"{CLUB}:65536", f"{CLUB}:", "https://ann@club.example", "https://café.example"],
)
def test_what_is_not_an_origin_is_refused_by_name(value, tmp_path):
    place = ("--listen", "127.0.0.1:0", "--db", tmp_path / "games.db")
    said = run("serve", *place, "--allow-origin", f"{OTHER},{value}", status=2).stderr
    assert "--allow-origin takes" in said and f'"{value}"' in said


def test_sixteen_origins_at_most(start_server, tmp_path):
    origins = [f"http://localhost:{port}" for port in range(1, 18)]
    server = start_server("--allow-origin", ",".join(origins[:16]))
    assert preflight(server, origins[15]).status == 204
    place = ("--listen", "127.0.0.1:0", "--db", tmp_path / "games.db")
    assert (
        "at most 16" in run("serve", *place, "--allow-origin", ",".join(origins), status=2).stderr
    )


def test_an_origin_has_255_bytes_at_most(start_server, tmp_path):
    longest = "http://".ljust(255, "a")
    assert preflight(start_server("--allow-origin", longest), longest).status == 204
    place = ("--listen", "127.0.0.1:0", "--db", tmp_path / "games.db")
    assert "255" in run("serve", *place, "--allow-origin", longest + "a", status=2).stderr
