"""Getting a game through the Lichess API: accounts, the event stream, challenges and seeks."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from lichess import CLOCK, OK, UNRATED, Lichess, bot, holds, person, play, started

from server import run_sql, wait_until

ENDING = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


def playing(player):
    return player.get("/api/account/playing?nb=50").expect(200)["nowPlaying"]


def lobby(server):
    return [game["id"] for game in server.anyone.get("/v1/games").expect(200)["games"]]


def test_a_bot_starts_up(server):
    player = person(server, "Deep Thought")
    found = server.anyone.request("POST", "/api/token/test", f"{player.token},wrong".encode()).body
    assert found["wrong"] is None
    holds(found[player.token], userId="deep thought", expires=None)
    assert "bot:play" in found[player.token]["scopes"].split(",")
    assert "title" not in player.get("/api/account").body
    assert player.send("/api/bot/account/upgrade").body == OK
    holds(player.get("/api/account").body, id="deep thought", username="Deep Thought", title="BOT")
    assert playing(player) == []


@pytest.mark.parametrize("name", ["Ünal", "Lee, Ann"])
def test_a_bot_finds_itself_online_by_its_id(server, name):
    player = bot(server, name)
    path = f"/api/users/status?ids={quote(player.get('/api/account').body['id'])},nobody"
    assert [user["online"] for user in player.get(path).body] == [False]
    with player.incoming():
        assert [(user["name"], user["online"]) for user in player.get(path).body] == [(name, True)]


def test_online_bots_are_listed_with_their_counts_of_games(start_server):
    server = start_server()
    game, white, black = started(server, **CLOCK)
    play(game, [white, black], "f2f3 e7e5 g2g4 d8h4")
    with white.incoming(), person(server).incoming():
        (line,) = black.get("/api/bot/online?nb=512").expect(200).splitlines()
        assert [each["id"] for each in black.get("/v1/bots").body["bots"]] == [white.id]
    holds(json.loads(line), username=white.name, count={"all": 1, "rated": 0})
    perfs = black.get(f"/api/user/{quote(white.name)}").body["perfs"]
    assert {key: perf["games"] for key, perf in perfs.items() if perf["games"]} == {"blitz": 1}
    wait_until(lambda: black.get("/api/bot/online").body == "")


def test_failures_have_an_error_and_the_status_that_clients_expect(server):
    player = bot(server)
    assert Lichess(server, "wrong").get("/api/account").status == 401
    assert server.anyone.get("/api/stream/event").status == 401
    assert player.send("/api/challenge/nobody").status == player.accept("nosuchid").status == 404
    for path in ["/api/account/email", "/api/account/kid", "/api/timeline", "/api/tournament"]:
        assert f"no route {path}" in player.get(path).expect(404)["error"]
    assert player.send("/api/token/test", b"a," * 101).status == 400
    for name in ["open", "AI"]:
        assert server.anyone.post("/v1/players", name=name).status == 409


def test_a_join_code_closes_this_api_to_strangers(start_server):
    server = start_server("--join-code", "sesame")
    for path in ["/api/bot/online", "/api/user/ann", "/game/export/abcdefgh", "/v1/bots"]:
        assert server.anyone.get(path).status == 401


def test_a_challenge_becomes_the_game_with_its_id(server):
    ann, bob = person(server), bot(server)
    with ann.incoming() as own, bob.incoming() as other:
        made = ann.challenge(bob, rated=True, days=None, fen=None, **CLOCK)
        assert own.receive() == {"type": "challenge", "challenge": made}
        got = other.receive()["challenge"]
        assert got == {**made, "direction": "in"}
        assert ann.get("/api/challenge").body == {"in": [], "out": [made]}
        assert bob.get("/api/challenge").body == {"in": [got], "out": []}
        assert ann.accept(made["id"]).status == bot(server).accept(made["id"]).status == 404
        assert [bob.accept(made["id"]).body for _ in range(2)] == [OK, OK]
        mine, theirs = own.receive(), other.receive()
        assert playing(bob) == [theirs["game"]]
        assert ann.send(f"/api/challenge/{made['id']}/cancel").body == OK
        holds(other.until("gameFinish")["game"], status={"id": 25, "name": "aborted"})

    assert len(made["id"]) == 8 and made["id"].isalnum() and made["url"].endswith(made["id"])
    holds(made, rated=True, speed="blitz", perf={"name": "Blitz"}, color="random")
    holds(made, status="created", initialFen=None, variant={"key": "standard", "name": "Standard"})
    assert made["timeControl"] == {"type": "clock", "limit": 180, "increment": 2, "show": "3+2"}
    holds(made["challenger"], id=ann.name.lower(), name=ann.name, title=None, rating=1500)
    holds(made["destUser"], name=bob.name, title="BOT")
    assert mine["type"] == theirs["type"] == "gameStart"
    holds(mine["game"], id=made["id"], gameId=made["id"], color=made["finalColor"], secondsLeft=180)
    holds(mine["game"], isMyTurn=made["finalColor"] == "white", hasMoved=False, lastMove="")
    holds(mine["game"], speed="blitz", perf="blitz", status={"id": 20, "name": "started"})
    assert theirs["game"]["opponent"] == {"id": ann.name.lower(), "username": ann.name, **UNRATED}


def test_forms_and_json_make_the_same_challenge(server):
    ann, bob = person(server), bot(server)
    fields = {"days": 3, "color": "black", "fen": ENDING, "rated": False}
    for made in ann.challenge(bob, **fields), ann.form(f"/api/challenge/{bob.id}", **fields).body:
        holds(made, color="black", initialFen=ENDING, speed="correspondence")
        assert made["variant"]["key"] == "fromPosition"
        assert made["timeControl"] == {"type": "correspondence", "daysPerTurn": 3}
    holds(
        ann.challenge(bob, variant="chess960"), timeControl={"type": "unlimited"}, initialFen=None
    )


def test_speed_counts_forty_increments(server):
    ann, bob = person(server), bot(server)
    speeds = ["ultraBullet", "bullet", "blitz", "rapid", "classical", "correspondence"]

    def speed(limit, increment=0):
        return ann.challenge(bob, **{"clock.limit": limit, "clock.increment": increment})["speed"]

    for step, bound in enumerate([30, 180, 480, 1500, 21600]):
        assert [speed(bound - 1), speed(bound)] == speeds[step : step + 2]
    assert [speed(139, 1), speed(140, 1), speed(0, 1)] == ["bullet", "blitz", "bullet"]


def test_a_bad_challenge_is_refused_with_its_cause(server):
    ann, bob = person(server), bot(server)
    for body, word in [
        ({"variant": "shogi"}, "shogi"),
        ({"color": "red"}, "color"),
        ({"clock.limit": "soon"}, "clock.limit"),
        ({"clock.limit": 1.5}, "clock.limit"),
        ({"clock.limit": "nan"}, "clock.limit"),
        ({"clock.limit": 0, "clock.increment": 0}, "clock"),
        ({"clock.increment": 2}, "clock"),
        ({"days": 0}, "days"),
        ({"fen": "8/8"}, "fen"),
        ({"fen": ENDING, "variant": "atomic"}, "fen"),
        ({"acceptByToken": ann.token}, "acceptByToken"),
        (b'{"days": ', "JSON"),
        (b"color=white%00", "NUL"),
    ]:
        assert word in ann.send(f"/api/challenge/{bob.id}", body).expect(400)["error"]
    assert ann.send(f"/api/challenge/{ann.id}").status == 400
    assert bob.get("/api/challenge").body["in"] == []


def test_declining_and_cancelling_tell_both_sides(server):
    ann, bob = person(server), bot(server)
    with ann.incoming() as own, bob.incoming() as other:
        first = ann.challenge(bob)["id"]
        assert bob.send(f"/api/challenge/{first}/cancel").status == 404
        for _ in range(2):
            assert bob.form(f"/api/challenge/{first}/decline", reason="tooFast").body == OK
        second = ann.challenge(bob)["id"]
        assert [ann.send(f"/api/challenge/{second}/cancel").body for _ in range(2)] == [OK, OK]
        for stream in own, other:
            declined = stream.until("challengeDeclined")["challenge"]
            holds(declined, id=first, status="declined", declineReasonKey="toofast")
            assert declined["declineReason"]
            holds(stream.until("challengeCanceled")["challenge"], id=second, status="canceled")
    assert bob.accept(first).status == bob.accept(second).status == 404
    assert bob.send(f"/api/challenge/{second}/decline").status == 404


def test_a_second_stream_replaces_the_first_and_replays_what_stands_once(server):
    game, white, black = started(server, **CLOCK)
    play(game, [white], "e2e4")
    waiting = {white.challenge(black)["id"] for _ in range(11)}
    with black.incoming() as first, black.incoming() as second:
        first.rest()
        told = [second.receive() for _ in range(12)]
        fresh = white.challenge(black)["id"]
        assert second.receive()["challenge"]["id"] == fresh
    assert {event["challenge"]["id"] for event in told if event["type"] == "challenge"} == waiting
    (running,) = (event["game"] for event in told if event["type"] == "gameStart")
    holds(running, id=game, isMyTurn=True, lastMove="e2e4", color="black", hasMoved=False)


def test_games_that_these_clients_cannot_play_stay_off_the_streams(server):
    ann, bob = person(server), bot(server)
    with bob.incoming() as live:
        snakes = ann.create("snakes", invite=bob.name)
        assert bob.accept(snakes).status == 404
        bob.join(snakes)
        ann.create(invite=bob.name, options={"variant": "atomic", "fen": ENDING})
        bob.create(seats=[{"me": True}, {"me": True}])
        chess = ann.create(invite=bob.name)
        assert live.receive()["challenge"]["id"] == chess
    with bob.incoming() as again:
        assert again.receive()["challenge"]["id"] == chess
    assert playing(bob) == [] and len(bob.get("/api/challenge").body["in"]) == 1
    assert bob.get(f"/api/bot/game/stream/{snakes}").status == 404


def test_a_revoked_token_loses_its_streams(server):
    game, white, _ = started(server)
    with white.incoming() as events, white.follow(game) as stream:
        white.request("DELETE", "/v1/me/tokens/current").expect(200)
        events.rest()
        assert [line["type"] for line in stream.rest()] == ["gameFull"]


def test_an_open_challenge_seats_the_first_two_who_accept(server):
    host, ann, bob = person(server), person(server), bot(server)
    made = host.send("/api/challenge/open", name="Final", **CLOCK).expect(200)
    holds(made, challenger=None, urlWhite=f"{made['url']}?seat=0", urlBlack=f"{made['url']}?seat=1")
    assert ann.send(f"/api/challenge/{made['id']}/accept?color=black").body == OK
    assert bob.accept(made["id"]).body == OK
    assert host.accept(made["id"]).status == 404
    assert [game["color"] for game in playing(ann) + playing(bob)] == ["black", "white"]


@pytest.mark.parametrize("color", ["white", "black"])
def test_seeks_of_the_same_terms_are_paired_in_the_colours_asked_for(server, color):
    ann, bob, eve = person(server), person(server), person(server)
    terms = {
        "time": 0.5,
        "increment": 1,
        "variant": "chess960",
        "rated": "false",
        "ratingRange": "",
    }
    with eve.seek(**terms | {"time": 1}), ann.seek(color="random", **terms) as first:
        assert len(lobby(server)) == 2
        with bob.seek(color=color, **terms) as second:
            assert first.rest() == second.rest() == []
    (game,) = playing(bob)
    holds(game, color=color, secondsLeft=30, source="lobby")
    assert game["opponent"]["username"] == ann.name
    wait_until(lambda: lobby(server) == [])


def test_seeks_for_one_colour_or_by_one_player_wait(server):
    ann, bob = person(server), person(server)
    terms = {"time": 7, "color": "white"}
    with ann.seek(**terms), bob.seek(**terms), ann.seek(time=8), ann.seek(time=8):
        assert len(lobby(server)) == 4
    wait_until(lambda: lobby(server) == [])


def test_seeks_that_come_together_all_find_a_game(server):
    players = [person(server) for _ in range(8)]
    with ThreadPoolExecutor(len(players)) as pool:
        ids = list(pool.map(lambda p: p.form("/api/board/seek", days=2).expect(200)["id"], players))
    assert [[game["id"] for game in playing(player)] for player in players] == [[i] for i in ids]


def test_what_takes_time_keep_alives_and_the_lapse_of_seeks_and_challenges(start_server):
    server = start_server()
    game, white, black = started(server, **CLOCK)
    gone, late = person(server), person(server)
    timed, untimed = white.challenge(black, **CLOCK), white.challenge(black)
    with gone.seek(time=5, increment=0):
        server.kill()
    query = "SELECT lifetime FROM games WHERE id = '{id}'"
    lifetimes = [int(run_sql(server.db, query.format(**each))) for each in (timed, untimed)]
    assert lifetimes[0] == 20000 and lifetimes[1] >= 3600000
    server.start()
    with late.incoming() as events, white.follow(game) as stream:
        stream.receive()
        began = time.monotonic()
        assert events.response.readline() == stream.response.readline() == b"\n"
        assert time.monotonic() - began < 15
    left = lobby(server)
    with late.seek(time=5, increment=0):
        assert len(left) == len(lobby(server)) == 1 and lobby(server) != left
    assert playing(late) == []
