"""Rated games, and the ratings that follow from them."""

import json
from functools import partial
from itertools import cycle

import lichess
import pytest
from cluster import at
from lichess import CLOCK, UNRATED, holds
from openapi import faults
from ratings import Rating, assert_ratings_follow, history, recorded_results, update

from server import FOOLS_MATE, ON_POSTGRES, numbers, play, run_sql, together

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
ENDING = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
DAY = 24 * 3600 * 1000


def ratings_of(player, reader=None):
    return (reader or player).get(f"/v1/players/{player.id}").expect(200).get("ratings")


def begin(white, black, rated=True, **members):
    game = white.create(seat=0, invite=black.id, rated=rated, **members)
    black.join(game)
    return game


def counted(player, game):
    """What a game that has just ended changed, by seat."""
    seats = player.get(f"/v1/games/{game}/ratings").expect(200)["seats"]
    assert seats[0]["change"] is not None
    return [seat["change"] for seat in seats]


def beat(winner, loser, **members):
    game = begin(winner, loser, **members)
    loser.do(game, "resign")
    counted(winner, game)
    return game


def test_the_rebuilder_gives_glickmans_own_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = update(Rating(1500, 200), games, 1)
    assert (after.rating, after.deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_only_rated_games_that_were_played_count_each_for_its_variant(server, host):
    ann, bob = server.player(), server.player()
    holds(ratings_of(ann)["standard"], rating=1500, deviation=350, games=0, provisional=True)
    casual, aborted = begin(ann, bob, rated=False), begin(ann, bob)
    ann.do(casual, "resign")
    ann.do(aborted, "abort")
    declined = ann.create(invite=bob.id, rated=True)
    bob.post(f"/v1/games/{declined}/cancel").expect(200)

    mated = begin(ann, bob, options={"clock": "60"})
    play(mated, [ann, bob], FOOLS_MATE)
    assert counted(ann, mated) == [-162, 162]
    drawn = ann.post(f"/v1/games/{mated}/rematch").expect(200)["id"]
    assert bob.join(drawn)["rated"]
    play(drawn, [bob, ann], ["e4", "e5"])
    assert ann.act(drawn, "offer_takeback").refusal == (403, "not_allowed")
    ann.do(drawn, "offer_draw")
    bob.do(drawn, "accept_draw")
    counted(ann, drawn)
    beat(ann, bob, options={"variant": "KINGOFTHEHILL"})

    ids = [ann.id, bob.id]
    results = recorded_results(host, ids)
    assert [(r["game_id"], r["white"], r["score"], r["at"]) for r in results] == [
        (drawn, bob.id, "1/2-1/2", ann.game(drawn)["updated_at"]),
        (mated, ann.id, "0-1", ann.game(mated)["updated_at"]),
    ]
    assert_ratings_follow(server.anyone, ids, results)
    holds(ratings_of(ann)["standard"], wins=0, draws=1, losses=1)
    holds(ratings_of(ann)["kingOfTheHill"], rating=1662, deviation=290, wins=1)
    assert ann.get(f"/v1/games/{casual}/ratings").body == {"seats": [None, None]}


def test_what_cannot_be_rated_is_refused(server):
    ann, bob = server.player(), server.player()
    for members, cause in [
        ({"game": "snakes"}, "only chess"),
        ({"computer": 1}, "two players"),
        ({"seats": [{"me": True}, {"me": True}]}, "two players"),
        ({"seats": [{"invite": bob.id}, {"invite": bob.name}]}, "two players"),
        ({"invite": ann.name}, "two players"),
        ({"options": {"fen": ENDING}}, "position"),
        ({"options": {"variant": "chess960", "fen": START}}, "position"),
        ({"options": {"definition": "[mine:chess]\n"}}, "definition"),
        ({"options": {"variant": "nonsense"}}, "nonsense"),
        ({"rated": "yes"}, "rated"),
    ]:
        answer = ann.post("/v1/games", **{"game": "chess", "rated": True, **members})
        assert cause in answer.expect(400)["error"], members
    game = ann.create(rated=True, seat=0, options={"fen": START})
    assert ann.post(f"/v1/games/{game}/join", seat=1).refusal == (403, "not_allowed")

    shuffled = beat(ann, bob, options={"variant": "chess960"})
    rematch = f"/v1/games/{shuffled}/rematch"
    assert "position" in ann.post(rematch, options={"fen": ENDING}).expect(400)["error"]
    assert ann.post(rematch, options={"fen": None}).expect(200)["rated"]


def test_a_rated_offer_pairs_only_with_another(server):
    ann, bob, cat = (server.player() for _ in range(3))
    terms = {"game": "chess", "lobby": True, "pair": True}
    with ann.stream("/v1/me/events"), bob.stream("/v1/me/events"):
        casual = ann.post("/v1/games", **terms).expect(201)
        rated = ann.post("/v1/games", **terms, rated=True).expect(201)
        assert bob.post("/v1/games", **terms, rated=True).expect(200)["id"] == rated["id"]
        assert cat.post("/v1/games", **terms).expect(200)["id"] == casual["id"]

    seekers = [(lichess.person(server), rated) for rated in ("true", "false", "True")]
    ids = [who.form("/api/board/seek", days=9, rated=rated).body["id"] for who, rated in seekers]
    assert ids[0] == ids[2] != ids[1]


def test_a_ladder_and_a_history_show_only_what_the_reader_may_see(server, host):
    ann, bob, cat, dan, idle, outsider = (server.player() for _ in range(6))
    group = host.post("/v1/groups", name="Ladder").expect(201)["id"]
    members = [each.id for each in (ann, bob, cat, dan, idle)]
    host.post(f"/v1/groups/{group}/members", players=members).expect(200)
    secret = beat(ann, bob, private=True)
    beat(cat, dan)
    beat(outsider, dan)

    def ladder(reader, query=""):
        rungs = reader.get(f"/v1/groups/{group}/ladder{query}").expect(200)["players"]
        return [(rung["rank"], rung["id"]) for rung in rungs]

    first, second = sorted([ann, cat], key=lambda each: each.name)
    assert ladder(idle) == [(1, first.id), (1, second.id), (3, bob.id), (4, dan.id)]
    assert ladder(idle, "?variant=horde") == []
    assert outsider.get(f"/v1/groups/{group}/ladder").status in (403, 404)
    readers = (ann, host, cat, server.anyone)
    games = [history(each, ann.id)[0].get("result", {}).get("game_id") for each in readers]
    assert games == [secret, secret, None, None]

    spec = server.anyone.get("/v1/openapi.json").expect(200)
    for route, id in [
        ("/v1/players/{who}/ratings", ann.id),
        ("/v1/games/{id}/ratings", secret),
        ("/v1/groups/{id}/ladder", group),
    ]:
        described = spec["paths"][route]["get"]["responses"]["200"]["content"]["application/json"]
        answer = ann.get(route.format(who=id, id=id)).expect(200)
        assert faults(spec, described["schema"], answer) == []
    assert faults(spec, {"$ref": "#/components/schemas/Rating"}, ratings_of(ann)["standard"]) == []

    closed = host.post("/v1/groups", name="Closed", closed=True).expect(201)["id"]
    host.post(f"/v1/groups/{closed}/members", players=[bob.id]).expect(200)
    assert bob.id not in [id for _, id in ladder(idle)]
    assert idle.get(f"/v1/players/{bob.id}/ratings").status == 404


def test_hidden_ratings_still_count_and_only_organisers_see_them(start_server):
    server = start_server()
    host = server.with_role("host")
    game, white, black = lichess.started(server, rated=True, **CLOCK)
    group = host.post("/v1/groups", name="Class").expect(201)["id"]
    host.post(f"/v1/groups/{group}/members", players=[white.id]).expect(200)
    host.post("/v1/settings", ratings=False).expect(200)
    play(game, [white, black], FOOLS_MATE)
    assert counted(host, game) == [-162, 162]
    assert ratings_of(white) is None
    assert ratings_of(white, host)["standard"]["rating"] == 1338
    for path in (f"players/{white.id}/ratings", f"games/{game}/ratings", f"groups/{group}/ladder"):
        assert white.get(f"/v1/{path}").refusal == (403, "ratings_off")
    said = [white.get("/api/account").body, white.full(game), white.challenge(black)]
    said += [white.export(f"/game/export/{game}?pgnInJson=true").expect(200)]
    assert not any(word in json.dumps(said) for word in ('"rating', "Elo", "RatingDiff"))


def test_the_lichess_api_has_rated_games_and_ratings(server):
    game, white, black = lichess.started(server, rated=True, **CLOCK)
    full = white.full(game)
    assert full["rated"]
    holds(full["black"], **UNRATED)

    # What lichess-bot asks of an opponent, by default, before either has finished a game.
    with black.incoming():
        listed = [json.loads(line) for line in white.get("/api/bot/online").body.splitlines()]
    (perfs,) = [each["perfs"] for each in listed if each["username"] == black.name]
    for key in ("bullet", "blitz", "rapid", "classical", "correspondence", "chess960", "horde"):
        assert perfs[key]["games"] > 0 and 600 <= perfs[key]["rating"] <= 4000

    lichess.play(game, [white, black], "f2f3 e7e5 g2g4 d8h4")
    counted(white, game)
    account = black.get("/api/account").expect(200)
    won = {"rating": 1662, "rd": 290, "prog": 162, "prov": True}
    assert account["perfs"]["blitz"] == {"games": 1, **won}
    assert account["perfs"]["rapid"] == {"games": 0, **won}
    holds(account["perfs"]["atomic"], rating=1500, games=0)
    assert account["count"] == {"all": 1, "rated": 1}
    holds(white.challenge(black, rated=True)["destUser"], rating=1662, provisional=True)
    assert not white.challenge(black, rated=True, fen=ENDING)["rated"]
    assert not white.send("/api/challenge/ai", level=1, rated=True).expect(201)["rated"]

    exported = white.export(f"/game/export/{game}").expect(200)
    holds(exported["players"]["white"], rating=1500, ratingDiff=-162)
    pgn = white.export(f"/api/games/user/{black.id}?rated=true", "*/*").expect(200)
    for tag in ('Event "Rated game"', 'WhiteElo "1500"', 'BlackRatingDiff "+162"'):
        assert f"[{tag}]" in pgn
    assert white.export(f"/api/games/user/{black.id}?rated=false").expect(200) == ""


def test_ratings_follow_from_the_results_in_whatever_order_they_were_stored(start_server):
    """More results than are read or rated at once, with ties in time, and with gaps of years."""
    server = start_server("--rate-limit", "off")
    host = server.with_role("host")
    ids = [server.player().id for _ in range(7)]
    count = 1300

    def player(index):
        return (
            f"CASE {index} "
            + " ".join(f"WHEN {n} THEN '{id}'" for n, id in enumerate(ids))
            + " END"
        )

    day = "i * 37 % 500"
    run_sql(
        server.db,
        f"{numbers(count)} INSERT INTO rated_results SELECT 'k' || i, i, 'standard',"
        f" {player('i % 7')}, {player('(i + 1 + i % 5) % 7')}, i * i % 11 % 3,"
        f" CAST({day} + ({day}) / 499 * 9000 + ({day}) / 480 * 400 AS BIGINT) * {DAY}, NULL, NULL"
        " FROM n",
    )

    def expected(changes):
        for i in range(1, count + 1):
            score, day = changes.get(i, i * i % 11 % 3), i * 37 % 500
            if score >= 0:
                yield {
                    "key": f"k{i}",
                    "at": (day + day // 499 * 9000 + day // 480 * 400) * DAY,
                    "white": ids[i % 7],
                    "black": ids[(i + 1 + i % 5) % 7],
                    "score": ["0-1", "1/2-1/2", "1-0"][score],
                }

    assert_ratings_follow(host, ids, expected({}))
    before = history(host, ids[3])
    assert [entry["games"] for entry in before] == list(range(len(before), 0, -1))
    page = host.get(f"/v1/players/{ids[3]}/ratings?limit=2&cursor=5").expect(200)
    assert page == {"history": before[-5:-3], "next": "3"}

    # The first results of all, and one of the last.
    changes = {500: 2, 1000: -1, 27: 2}
    for revision, (i, score) in enumerate(changes.items(), count + 1):
        change = f"score = {score}, revision = {revision}"
        run_sql(server.db, f"UPDATE rated_results SET {change} WHERE name = 'k{i}'")
    assert_ratings_follow(host, ids, expected(changes))
    after = history(host, ids[3])
    assert after != before
    server.kill()
    server.start()
    assert history(host, ids[3]) == after

    # The store has gone back in time, as after a failover, and has then been written to.
    run_sql(server.db, "UPDATE rated_results SET revision = 2000 WHERE name = 'k1'")
    run_sql(server.db, "DELETE FROM rated_results WHERE revision BETWEEN 101 AND 1999")
    kept = [each for each in expected({27: -1}) if int(each["key"][1:]) <= 100]
    assert_ratings_follow(host, ids, kept)


def test_each_game_counts_once_on_every_node_and_after_a_kill(start_server):
    one = start_server("--rate-limit", "off")
    other = start_server("--rate-limit", "off", db=one.db) if ON_POSTGRES else one
    host = one.with_role("host")
    players = [one.player() for _ in range(4)]
    pairs = [(white, black) for white in players for black in players if white is not black]
    games = [(begin(white, black), white) for white, black in pairs]
    losers = [(at(node, white), game) for node, (game, white) in zip(cycle([one, other]), games)]
    together(*(partial(loser.do, game, "resign") for loser, game in losers))
    one.kill()
    one.start()
    for game, white in games:
        counted(white, game)
    ids = [each.id for each in players]
    results = recorded_results(host, ids)
    assert sorted(each["game_id"] for each in results) == sorted(game for game, _ in games)
    for node in (one, other):
        assert_ratings_follow(node.anyone, ids, results)


def test_a_tournaments_results_count_once_and_follow_its_corrections(server, host):
    ann, bob, cat, dan = players = [server.player() for _ in range(4)]
    ids = [each.id for each in players]
    plan = {"name": "Rated", "system": "swiss", "rounds": 1, "game": "chess", "rated": True}
    event = "/v1/tournaments/" + host.post("/v1/tournaments", **plan).expect(201)["id"]
    for entrant, rating in (ann, 2000), (bob, 1900), (cat, 1800), (dan, 1700):
        entry = {"player": entrant.id, "rating": rating, "real": entrant is bob}
        host.post(f"{event}/entrants", **entry).expect(201)
    on_screens, real = host.post(f"{event}/rounds", round=1).expect(201)["pairings"]
    assert real["game_id"] is None
    cat.do(on_screens["game_id"], "resign")
    counted(ann, on_screens["game_id"])

    def enter(pairing, result):
        host.post(f"{event}/results", round=1, board=pairing["board"], result=result).expect(200)
        return [ratings_of(each)["standard"]["rating"] for each in players]

    assert enter(real, "1/2-1/2") == [1662, 1500, 1338, 1500]
    assert sorted(enter(real, "1-0")) == [1338, 1338, 1662, 1662]
    beat(bob, ann)
    first = recorded_results(host, ids)
    assert len(first) == 3
    enter(on_screens, "1/2-1/2")
    corrected = [
        {**each, "score": "1/2-1/2"} if each["game_id"] == on_screens["game_id"] else each
        for each in first
    ]
    assert recorded_results(host, ids) == corrected
    assert_ratings_follow(host, ids, corrected)
    enter(on_screens, "+/-")
    assert enter(real, "-/-") == [1338, 1662, 1500, 1500]
