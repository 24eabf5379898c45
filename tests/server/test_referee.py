"""Organisers' rulings on games, and the rules on the engine (docs/api/moderation.md)."""

import pytest
from cluster import at
from groups import for_both_apis, make_group
from openapi import faults

from server import FOOLS_MATE, ON_POSTGRES, play, together, wait_until

# The Sicilian, after 5.Nc3.
OPENING = ["e4", "c5", "Nf3", "d6", "d4", "cxd4", "Nxd4", "Nf6", "Nc3"]
OPENED = "rnbqkb1r/pp2pppp/3p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R b KQkq - 2 5"
ENDING = "7k/8/8/8/8/8/8/KR6 w - - 0 1"


def rule(referee, game, action, **members):
    return referee.post(f"/v1/games/{game}/referee", action=action, **members)


def offered(referee, game):
    return referee.get(f"/v1/games/{game}/referee").expect(200)["actions"]


def logged(host, game):
    entries = host.get("/v1/log").body["entries"][::-1]
    return [
        (entry["action"], entry["player"] and entry["player"]["id"], entry["detail"])
        for entry in entries
        if entry["game_id"] == game
    ]


@pytest.mark.parametrize(
    ("ruling", "result", "pgn", "lichess"),
    [
        ({"action": "end"}, (None, "aborted"), ("*", "abandoned"), ("aborted", None)),
        (
            {"action": "adjudicate"},
            (None, "adjudication"),
            ("1/2-1/2", "adjudication"),
            ("draw", None),
        ),
        (
            {"action": "adjudicate", "winner": 1},
            (1, "adjudication"),
            ("0-1", "adjudication"),
            ("unknownFinish", "black"),
        ),
    ],
)
def test_an_ending_is_told_in_each_apis_words(server, host, ruling, result, pgn, lichess):
    game, white, black = server.started(clock="600")
    play(game, [white, black], OPENING[:3])
    with for_both_apis(white).follow(game) as stream:
        stream.until("gameFull")
        for _ in range(2):
            ended = rule(host, game, id="once", **ruling).expect(200)
        state = stream.until("gameState")
    assert (ended["result"]["winner"], ended["result"]["reason"]) == result
    assert (state["status"], state.get("winner")) == lichess
    text = white.get(f"/v1/games/{game}/pgn").body
    assert f'[Result "{pgn[0]}"]' in text
    assert f'[Termination "{pgn[1]}"]' in text
    assert white.log(game)[6]["player"] == host.id
    assert rule(host, game, **ruling).refusal == (409, "game_over")
    assert offered(host, game) == []
    expected = {
        (None, "aborted"): ("game_ended", None, None),
        (None, "adjudication"): ("game_adjudicated", None, "draw"),
        (1, "adjudication"): ("game_adjudicated", black.id, "win"),
    }
    assert logged(host, game) == [expected[result]]


@pytest.mark.parametrize(
    ("kind", "limit"), [("chess", {"clock": "600"}), ("snakes", {"turn_limit": 600})]
)
def test_time_is_added_once_across_a_kill(start_server, kind, limit):
    server = start_server()
    host = server.with_role("host")
    game, _, second = server.started(kind, **limit)
    assert offered(host, game) == ["end", "adjudicate", "add_time"]
    gift = {"seat": 1, "seconds": 90, "id": "gift"}
    for answer in together(*[lambda: rule(host, game, "add_time", **gift)] * 2):
        answer.expect(200)
    server.kill()
    server.start()
    assert rule(host, game, "add_time", **gift).body["state"]["time_left"][1] == 690_000
    first, other = rule(host, game, "add_time").body["state"]["time_left"]
    assert (600_000 < first <= 660_000, other) == (True, 750_000)
    assert rule(host, game, "adjudicate", winner=0).body["result"]["winner"] == 0
    assert logged(host, game)[:2] == [("time_added", second.id, "90"), ("time_added", None, "60")]


def test_only_one_who_manages_all_its_players_referees_a_game(server, host):
    teacher = server.with_role("organiser")
    game, ann, bob = server.started()
    group = make_group(host, teacher, [ann], closed=False)
    for who in (ann, teacher):
        assert offered(who, game) == []
        assert rule(who, game, "end").refusal == (403, "forbidden")
    for action in ("adjudicate", "grant_time"):
        assert ann.act(game, action, winner=0).status == 400
    host.post(f"{group.path}/members", players=[bob.id]).expect(200)
    assert offered(teacher, game) == ["end", "adjudicate"]

    for action, members, refusal, named in [
        ("abort", {}, (400, "malformed"), "add_time"),
        ("adjudicate", {"seat": 0}, (400, "malformed"), "seat"),
        ("adjudicate", {"winner": 2}, (400, "malformed"), "0 to 1"),
        ("adjudicate", {"winner": "white"}, (400, "malformed"), "winner"),
        ("add_time", {"seconds": 86_401}, (400, "malformed"), "86400"),
        ("end", {"id": "x" * 65}, (400, "malformed"), "64"),
        ("add_time", {}, (409, "state"), "no time limit"),
    ]:
        answer = rule(teacher, game, action, **members)
        assert (answer.refusal, named in answer.body["error"]) == (refusal, True)
    assert logged(host, game) == []

    both = together(*(lambda w=w: rule(teacher, game, "adjudicate", winner=w) for w in (0, 1)))
    [winner] = [seat for seat, answer in enumerate(both) if answer.status == 200]
    assert ann.game(game)["result"]["winner"] == winner
    assert len(logged(teacher, game)) == 1

    unstarted = ann.create()
    assert rule(teacher, unstarted, "adjudicate").refusal == (409, "not_started")
    spec = server.anyone.get("/v1/openapi.json").body
    ended = rule(teacher, unstarted, "end").expect(200)
    assert faults(spec, spec["components"]["schemas"]["Game"], ended) == []


def tournament_game(server, organiser):
    """The id of a tournament's only game, White and Black."""
    players = {one.id: one for one in (server.player(), server.player())}
    event = organiser.post("/v1/tournaments", name="Cup", rounds=1).expect(201)["id"]
    for player in players:
        organiser.post(f"/v1/tournaments/{event}/entrants", player=player).expect(201)
    [board] = organiser.post(f"/v1/tournaments/{event}/rounds", round=1).expect(201)["pairings"]
    game = board["game_id"]
    return game, *(players[seat["id"]] for seat in organiser.game(game)["seats"])


def test_no_engine_helps_in_a_tournament_game(server, start_server):
    organiser, watcher = server.with_role("organiser"), server.player()
    game, white, black = tournament_game(server, organiser)
    earlier = white.create(seats=[{"me": True}, {"me": True}])
    play(earlier, [white], FOOLS_MATE)
    # Another node has none of the game in memory.
    node = start_server("--rate-limit", "off", db=server.db) if ON_POSTGRES else server

    def evaluate(who, **question):
        return at(node, who).post("/v1/chess/analysis", time=1, **question)

    def against_computer(who, **options):
        return at(node, who).post("/v1/games", game="chess", computer=1, options=options)

    refused = (403, "fair_play")
    assert evaluate(white).refusal == refused
    assert white.post("/v1/chess/review", moves=["e4"]).refusal == refused
    assert white.get(f"/v1/games/{earlier}/review").refusal == refused
    assert against_computer(black, fen=ENDING).refusal == refused
    assert "tournament" in black.post("/api/challenge/ai", level=1, fen=ENDING).body["error"]
    against_computer(black, variant="chess960").expect(201)
    casual = against_computer(black).expect(201)["id"]
    black.do(casual, "resign")
    assert black.post(f"/v1/games/{casual}/rematch", options={"fen": ENDING}).refusal == refused

    play(game, [white, black], OPENING[:7])
    evaluate(watcher, moves=OPENING[:7]).expect(200)
    play(game, [black, white], OPENING[7:])
    white.do(game, "offer_draw")
    for who in (watcher, server.anyone, organiser):
        assert evaluate(who, fen=OPENED).refusal == refused
    assert evaluate(watcher, moves=[*OPENING, "a6", "Be3"]).refusal == refused
    assert watcher.post("/v1/chess/review", moves=OPENING).refusal == refused
    assert against_computer(watcher, fen=OPENED).refusal == refused
    evaluate(watcher, fen=ENDING).expect(200)
    against_computer(watcher, fen=ENDING).expect(201)

    event = rule(organiser, game, "adjudicate").expect(200)["tournament"]["id"]
    evaluate(white, fen=OPENED).expect(200)
    against_computer(black, fen=OPENED).expect(201)
    [board] = wait_until(
        lambda: [
            one
            for one in organiser.get(f"/v1/tournaments/{event}").body["pairings"]
            if one["result"]
        ]
    )
    assert board["result"] == "1/2-1/2"
