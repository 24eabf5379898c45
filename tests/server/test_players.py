"""Names, tokens, sign-in codes, the join code and the limits on each player and address."""

import re
from urllib.parse import quote

import pytest
from program import assert_private

from server import ON_POSTGRES, Client, Socket, stored_bytes


def sign_up(server, name, **members):
    return server.anyone.post("/v1/players", name=name, **members)


def test_names_are_tidied_and_unique_in_any_letter_case(server):
    zoe = sign_up(server, "\ufeff  Zoë \u00a0 Σοφός/1 \r\n").expect(201)
    assert zoe["name"] == "Zoë Σοφός/1"
    for twin in ("ZOË ΣΟΦΌΣ/1", "Zo\u200dë Σοφός/1", "AI", "Open"):
        assert sign_up(server, twin).refusal == (409, "name_taken")
    assert server.anyone.get("/v1/players/" + quote("zoë σοφός/1", "")).body["id"] == zoe["id"]
    assert sign_up(server, "𝄞" * 32).status == 201
    assert server.anyone.get("/v1/players/nobody").refusal == (404, "not_found")


@pytest.mark.parametrize(
    "name, twin",
    [
        ("Zo\u00eb", "ZOE\u0308"),
        ("Vie\u0302\u0323t", "Vi\u1ec7t"),
        ("\ud55c", "\u1112\u1161\u11ab"),
        ("Ken", "\uff2b\uff45\uff4e"),
        ("Strauß", "STRAUSS"),
        ("I\u015f\u0131k \u0130pek", "\u0131\u015eIK ipek"),
        ("\ufdfa" * 32, "\ufdfa" * 32),  # the character that grows most
    ],
)
def test_a_name_is_the_same_however_it_is_encoded(server, name, twin):
    first = sign_up(server, name).expect(201)
    assert sign_up(server, twin).refusal == (409, "name_taken")
    found = server.anyone.get("/v1/players/" + quote(twin)).expect(200)
    assert (found["id"], found["name"]) == (first["id"], name)


def test_accents_tell_names_apart(server):
    for name in ("Rene", "René", "Rene\u0300"):
        sign_up(server, name).expect(201)
    for nobody in ("%ff", "%e2%80%8b", quote("é" * 200)):
        assert server.anyone.get("/v1/players/" + nobody).status in (400, 404)


@pytest.mark.parametrize("name", ["", "  ", "x" * 33, "a\x1b[0m", "a\u202eb", "\u3164"])
def test_unusable_names(server, name):
    assert sign_up(server, name).refusal == (400, "bad_name")


def test_a_code_signs_in_on_any_device_until_it_is_renewed(server):
    ann = server.player()
    assert re.fullmatch(r"[2-9A-Z]{4}-[2-9A-Z]{4}", ann.code)
    typed = f" {ann.code.lower().replace('-', ' – ')} "
    tablet = Client(server, **server.anyone.post("/v1/sessions", code=typed).expect(201))
    assert tablet.token != ann.token and tablet.get("/v1/me").body["id"] == ann.id
    renewed = tablet.post("/v1/me/code").expect(200)["code"]
    assert server.anyone.post("/v1/sessions", code=ann.code).refusal == (401, "bad_code")
    assert server.anyone.post("/v1/sessions", code=renewed).status == 201
    assert ann.get("/v1/me").status == 200


def test_tokens_are_revoked_one_by_one(server):
    ann = server.player(device="laptop")
    added = ann.post("/v1/me/tokens", device="bot").expect(201)
    bot = Client(server, added["token"])
    listed = ann.get("/v1/me/tokens").expect(200)["tokens"]
    assert [(t["device"], t["current"]) for t in listed] == [("laptop", True), ("bot", False)]
    path = f"/v1/me/tokens/{added['id']}"
    assert server.player().request("DELETE", path).refusal == (404, "not_found")
    with bot.socket() as socket, bot.stream("/v1/me/events") as stream, ann.socket() as other:
        ann.request("DELETE", path).expect(200)
        assert socket.rest() == stream.rest() == [{"type": "signed_out"}]
        assert socket.close_code == 1008
        assert other.ask("ping").status == 200 and other.early == []
    assert bot.get("/v1/me").refusal == (401, "bad_token")
    ann.request("DELETE", "/v1/me/tokens/current").expect(200)
    assert ann.get("/v1/me").headers["WWW-Authenticate"] == "Bearer"


def test_the_oldest_of_too_many_devices_is_signed_out(server):
    ann = server.player()
    for _ in range(99):
        ann.post("/v1/me/tokens").expect(201)
    assert ann.post("/v1/me/tokens").refusal == (429, "too_many")
    newest = Client(server, **server.anyone.post("/v1/sessions", code=ann.code).expect(201))
    assert (ann.get("/v1/me").status, newest.get("/v1/me").status) == (401, 200)


def test_no_secret_reaches_the_database_or_the_log(start_server):
    server = start_server()
    ann = server.player("Findable")
    ann.get(f"/v1/nothing/{ann.token}")
    server.stop()
    kept = stored_bytes(server.db) + server.log.encode()
    assert b"Findable" in kept
    for secret in (ann.token[4:], ann.code, ann.code.replace("-", "")):
        assert secret.encode() not in kept
    if not ON_POSTGRES:
        assert_private(server.db)


def test_a_join_code_keeps_out_even_watchers(start_server):
    server = start_server(env={"PLYBOARD_JOIN_CODE": "Blue Owl"})
    assert sign_up(server, "Eve").refusal == (403, "join_code")
    assert sign_up(server, "Eve", join_code="red owl").refusal == (403, "join_code")
    ann = server.player(join_code="blue owl ")
    game = ann.create(lobby=True)
    closed = [f"/v1/games/{game}{rest}" for rest in ("", "/events", "/pgn", "/chat")]
    for path in [*closed, "/v1/games", f"/v1/players/{ann.id}", f"/v1/players/{ann.id}/pgn"]:
        assert server.anyone.get(path).refusal == (401, "no_token")
    assert server.anyone.get("/v1/server").body["join_code"] is True
    assert server.anyone.get("/healthz").status == 200
    with Socket(server) as socket:
        assert socket.ask("watch", game_id=game).refusal == (401, "no_token")
        assert socket.ask("follow", stream="lobby").refusal == (401, "no_token")
        socket.ask("hello", token=ann.token).expect(200)
        assert socket.ask("watch", game_id=game).status == 200


def guesses_allowed(server, forwarded_for):
    for count in range(400):
        headers = {"X-Forwarded-For": forwarded_for(count)}
        answer = server.anyone.request("POST", "/v1/sessions", {"code": "AAAA-AAAA"}, headers)
        if answer.status != 401:
            assert answer.refusal == (429, "too_fast") and int(answer.headers["Retry-After"]) > 0
            return count
    return None


def test_guessing_is_limited_whatever_address_is_claimed(start_server):
    server = start_server()
    ann = server.player()
    assert 200 <= guesses_allowed(server, lambda count: f"192.0.2.{count % 250}") < 220
    assert ann.get("/v1/me").status == 200


def test_behind_a_trusted_proxy_each_client_has_its_own_limits(start_server):
    server = start_server("--trusted-proxy", "10.0.0.0/9, 127.0.0.1")
    assert guesses_allowed(server, lambda count: f"192.0.2.{count % 250}, 192.0.2.251, 10.1.2.3")
    headers = {"X-Forwarded-For": "192.0.2.251, 10.128.0.1"}
    assert server.anyone.request("POST", "/v1/sessions", {"code": "A"}, headers).status == 401


def test_a_class_behind_one_address_meets_no_limit(start_server):
    server = start_server()
    pupils = [server.player() for _ in range(40)]
    sockets = []
    for pupil in pupils:
        for _ in range(3):
            assert server.anyone.post("/v1/sessions", code="typo").status == 401
        server.anyone.post("/v1/sessions", code=pupil.code).expect(201)
        sockets += [pupil.socket() for _ in range(6)]
    for white, black in zip(pupils[::2], pupils[1::2], strict=True):
        game = white.create(seat=0, lobby=True)
        black.join(game)
        white.do(game, "move", move="e4")
        black.post(f"/v1/games/{game}/chat", text="hello").expect(201)
    assert server.metric("players_online") == 40


def test_one_player_cannot_flood(start_server):
    server = start_server()
    game, white, black = server.started()
    statuses = [white.post(f"/v1/games/{game}/chat", text="spam").status for _ in range(40)]
    assert statuses[:20] == [201] * 20 and 429 in statuses
    assert black.post(f"/v1/games/{game}/chat", text="stop").status == 201
    assert 429 in [black.post("/v1/games", game="snakes").status for _ in range(130)]
    with white.socket() as socket:
        socket.raw.sock.sendall(b'\x81\x8f\0\0\0\0{"type":"ping"}' * 3000)
        assert 429 in [socket.until("reply")["status"] for _ in range(3000)]


def test_unfinished_games_are_capped(start_server):
    server = start_server("--rate-limit", "off")
    ann = server.player()
    games = [ann.create("snakes") for _ in range(201)]
    server.stop()
    server.arguments = ()
    server.start()
    for game in games[:2]:
        assert ann.post("/v1/games", game="chess").refusal == (429, "too_many")
        ann.post(f"/v1/games/{game}/cancel").expect(200)
    assert ann.post("/v1/games", game="chess").status == 201
