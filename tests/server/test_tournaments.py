"""Tournaments through the API: the four systems, entrants, drafts and results.

Expected pairings come from FIDE's rules, as docs/organisers/pairing.md gives them."""

import pytest
from openapi import faults, resolve
from tournaments import Event, pairs

from server import FOOLS_MATE, play, together, wait_until


@pytest.fixture(scope="module")
def organiser(server):
    return server.with_role("organiser")


def players(server, count):
    return [server.player() for _ in range(count)]


def test_a_swiss_on_screens_and_real_boards(server, organiser):
    ann, bob, cy = players(server, 3)
    event = Event(organiser, ann, bob, cy, "Dee", "Eve", rounds=2, options={"clock": "300+3"})
    assert event.made.body["status"] == "waiting"
    with cy.stream("/v1/me/events") as own:
        answer = event.post("/rounds", round=1)
        started = own.until("game_started")
    # The top half meets the bottom half with alternating colours, and the last seed has the bye.
    first = answer.expect(201)["pairings"]
    assert pairs(first) == [(1, 3), (4, 2), (5, None)]
    assert [(p["real"], p["playing"]) for p in first] == [(0, 1), (1, 0), (0, 0)]
    assert event.post("/rounds", round=1).expect(200)["pairings"] == first

    game_id = first[0]["game_id"]
    link = {"id": event.id, "name": "Cup", "round": 1, "board": 1, "allow": [], "move_by": None}
    game = ann.game(game_id)
    assert (started["game_id"], started["tournament"], game["tournament"]) == (game_id, link, link)
    assert [seat["id"] for seat in game["seats"]] == [ann.id, cy.id]
    assert ann.act(game_id, "abort").refusal == (403, "not_allowed")
    assert event.post("/rounds", round=2).refusal == (409, "unfinished")
    assert event.post("/rounds", round=3).refusal == (409, "state")

    play(game_id, [ann, cy], FOOLS_MATE)
    assert event.get()["unfinished"] == 1
    event.rule(first[1], "1/2-1/2").expect(200)
    assert event.points() == {1: 0, 2: 0.5, 3: 1, 4: 0.5, 5: 1}
    assert ann.post(f"/v1/games/{game_id}/rematch").refusal == (403, "not_allowed")
    brief = cy.get(f"{event.path}?brief=true").expect(200)
    assert "entrants" not in brief and not brief["can_manage"]
    assert (brief["me"]["points"], brief["me"]["opponent"]) == (1, ann.name)

    second = event.pair(2)
    # The lowest score has the bye. 2 and 4 have met, so both leaders float, to suit the colours.
    assert pairs(second) == [(3, 4), (2, 5), (1, None)]
    event.finish(second)
    assert event.get()["status"] == "over"
    assert event.post("/rounds", round=3).refusal == (409, "state")

    before = event.points()
    event.rule(first[0], "1-0").expect(200)
    assert event.points() == before | {1: before[1] + 1, 3: before[3] - 1}
    assert pairs(event.get("/rounds/2")["pairings"]) == pairs(second)
    row = next(row for row in event.get("/crosstable")["rows"] if row["number"] == 1)
    assert row["results"][0] == {"opponent": 3, "color": "white", "result": "1", "points": 1}
    (listed,) = bob.get(f"/v1/tournaments?player={ann.id}").expect(200)["tournaments"]
    assert (listed["status"], listed["rank"], listed["points"]) == (
        "over",
        row["rank"],
        row["points"],
    )

    event.post("", rounds=3).expect(200)
    assert event.post("/end").expect(200)["status"] == "over"


def test_a_managers_word_stops_the_game_and_stands(server, organiser):
    people = players(server, 6)
    event = Event(organiser, *people, allow=["abort"])
    ruled, moved, aborted = event.pair(1)
    assert not event.rule(ruled, "0-1").expect(200)["playing"]
    assert event.rule(moved, "*").expect(200)["real"]
    event.people[aborted["white"]].do(aborted["game_id"], "abort")
    ends = [wait_until(lambda p=p: organiser.game(p["game_id"])["result"]) for p in (ruled, moved)]
    assert ends == [{"winner": 1, "reason": "adjudication"}, {"winner": None, "reason": "aborted"}]
    wait_until(lambda: not event.get()["pairings"][2]["playing"])
    assert event.results(1) == ["0-1", None, None]

    assert event.rule(ruled, "1-0", was="*").refusal == (409, "stale")
    event.rule(ruled, "1-0", was="0-1").expect(200)
    seq = event.rule(ruled, "1-0", was="0-1").expect(200)["seq"]
    assert event.rule(ruled, "1-0").expect(200)["seq"] == seq
    assert event.delete("/rounds/1").refusal == (409, "state")


def test_no_shows_forfeit_and_the_next_round_starts_by_itself(server, organiser):
    event = Event(organiser, *players(server, 6), no_show=2, auto=True, pause=0, rounds=2)
    black_waits, white_moves, nobody = event.pair(1)
    event.people[white_moves["white"]].do(white_moves["game_id"], "move", move="e4")
    # Having been there counts, though the screen has gone to sleep since.
    with event.people[black_waits["black"]].events(black_waits["game_id"]) as stream:
        stream.until("presence", connected=[False, True])
    game = organiser.game(nobody["game_id"])
    assert game["tournament"]["move_by"] == game["updated_at"] + 2000
    event.until(round=2)
    assert event.results(1) == ["-/+", "+/-", "-/-"]
    wait_until(lambda: all(pairing["game_id"] for pairing in event.get()["pairings"]))
    event.delete().expect(200)


def test_latecomers_withdrawals_and_byes(organiser):
    event = Event(organiser, "Ann", "Bob", "Cy", "Dee", "Slip", rounds=4)
    for _ in range(2):
        event.delete("/entrants/5").expect(200)
    assert event.post("/entrants", name="  Ann ").expect(200)["number"] == 1
    event.post("/entrants/4", rating=1800, name="Di").expect(200)
    assert [entrant["seed"] for entrant in event.get()["entrants"]] == [2, 3, 4, 1]
    first = event.pair(1)
    assert pairs(first) == [(4, 2), (3, 1)]
    event.finish(first)

    assert event.enter("Late") == [6]
    event.post("/byes", entrant=6, round=1, bye="half").expect(200)
    granted = event.post("/byes", entrant=1, round=2, bye="full").expect(200)
    assert granted["byes"] == [{"round": 2, "bye": "full"}]
    event.post("/entrants/2", withdrawn=True).expect(200)
    for answer, refusal in [
        (event.post("/byes", entrant=3, round=1, bye="half"), (409, "state")),
        (event.post("/byes", entrant=3, round=5, bye="half"), (400, "malformed")),
        (event.post("/byes", entrant=5, round=2, bye="half"), (404, "not_found")),
        (event.post("/entrants/3", rating=2000), (409, "state")),
        (event.post("/entrants/3", name="Bob"), (409, "name_taken")),
        (event.delete("/entrants/3"), (409, "state")),
    ]:
        assert answer.refusal == refusal
    second = event.pair(2)
    assert pairs(second) == [(3, 4), (6, None)]  # both are due Black, and the top seed gets it
    event.finish(second, "1/2-1/2")
    assert event.points() == {1: 1, 2: 0, 3: 1.5, 4: 1.5, 6: 1.5}
    event.post("/entrants/2", withdrawn=False).expect(200)
    assert {number for pair in pairs(event.pair(3)) for number in pair} == {1, 2, 3, 4, 6, None}


def test_a_draft_can_be_changed_or_discarded(server, organiser):
    people = players(server, 4)
    event = Event(organiser, *people)
    assert pairs(event.pair(1, start=False)) == [(1, 3), (4, 2)]
    now = people[0].get(event.path).expect(200)
    assert (now["status"], now["draft"], now["me"]["pairing"]) == ("waiting", True, None)
    assert event.rule(now["pairings"][0], "1-0").refusal == (409, "state")

    event.enter("Late")
    assert event.post("/rounds/1", start=True).refusal == (404, "not_found")
    event.pair(1, start=False)
    for boards, fault in [
        ([(1, 2), (2, 3)], "on board 2, entrant 2 is paired twice"),
        ([(1, 9)], "on board 1, entrant 9 does not exist"),
        ([(1, None), (2, None)], "only one entrant can have the pairing's bye"),
    ]:
        wanted = [{"white": white, "black": black} for white, black in boards]
        assert event.post("/rounds/1", pairings=wanted).expect(400)["error"] == fault
    wanted = [{"white": 2, "black": 1}, {"white": 3, "black": 4, "real": True}, {"white": 5}]
    event.post("/rounds/1", pairings=wanted).expect(200)
    started = event.pair(1)
    assert pairs(started) == [(2, 1), (3, 4), (5, None)]
    assert [bool(pairing["game_id"]) for pairing in started] == [True, False, False]
    assert event.post("/rounds/1", pairings=wanted, start=True).expect(200)["pairings"] == started
    assert event.post("/rounds/1", pairings=wanted[:2]).refusal == (409, "state")

    # A round on real boards can be taken back, and its cleared result does not haunt the next.
    event.finish(started)
    event.post("", real=True).expect(200)
    second = event.pair(2)
    event.rule(second[0], "1-0").expect(200)
    assert event.delete("/rounds/2").refusal == (409, "state")
    event.rule(second[0], "*").expect(200)
    event.delete("/rounds/2").expect(200)
    event.post("", real=False).expect(200)
    again = event.pair(2, pairings=[{"white": 1, "black": 3}])
    event.resign(again[0])
    assert event.results(2) == ["1-0"]


def test_a_round_robin_follows_the_berger_table(organiser):
    event = Event(organiser, *"ABCDEFG", system="round-robin", rounds=None)
    event.post("/entrants/7", withdrawn=True).expect(200)
    table = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    for round, row in enumerate(table, 1):
        if round == 2:
            event.post("/entrants/1", name="Zed").expect(200)  # names do not seed
            assert event.post("/entrants", name="Late").refusal == (409, "state")
            assert event.post("/entrants/7", withdrawn=False).refusal == (409, "state")
            event.pair(2, start=False)
            swapped = [{"white": w, "black": b} for w, b in [(6, 5), (4, 3), (1, 2)]]
            assert event.post("/rounds/2", pairings=swapped).refusal == (400, "malformed")
        if round == 5:
            event.post("/entrants/6", withdrawn=True).expect(200)
        pairings = event.pair(round)
        assert " ".join(f"{white}-{black}" for white, black in pairs(pairings)) == row
        event.finish(pairings, "1/2-1/2")
    assert event.results(5)[0] == "+/-"
    assert (event.get()["status"], event.get()["rounds"]) == ("over", 5)
    assert event.points() == {1: 2.5, 2: 2.5, 3: 3, 4: 2.5, 5: 2.5, 6: 2}


def test_a_knockout_replays_a_draw(organiser):
    event = Event(organiser, *"ABC", system="knockout")
    first = event.pair(1)
    assert [set(pair) for pair in pairs(first)] == [{2, 3}, {1, None}]
    event.finish(first, "1/2-1/2")
    (replay,) = event.pair(2)
    assert pairs([replay]) == [(first[0]["black"], first[0]["white"])]
    event.finish([replay])
    (final,) = event.pair(3)
    assert {final["white"], final["black"]} == {1, replay["white"]}
    event.finish([final], "0-1")
    now = event.get()
    assert (now["status"], now["rounds"]) == ("over", None)
    assert [row["number"] for row in now["standings"]] == [
        final["black"],
        final["white"],
        replay["black"],
    ]


def test_a_swiss_that_cannot_be_paired_says_so(organiser):
    event = Event(organiser, "Ann", auto=True, pause=0)
    assert event.post("/rounds", round=1).refusal == (409, "no_pairing")
    event.enter("Bob")
    event.finish(event.pair(1))
    event.until(stalled=True, next_round_at=None)
    assert event.post("/rounds", round=2).refusal == (409, "no_pairing")
    event.enter("Cy", "Dee")
    event.until(round=2, stalled=False)


def test_snakes_and_ladders_and_bots(server, organiser):
    ann, bot = players(server, 2)
    bot.post("/api/bot/account/upgrade").expect(200)
    with bot.stream("/api/stream/event") as events:
        (pairing,) = Event(organiser, ann, bot, options={"variant": "atomic"}).pair(1)
        assert events.until("gameStart")["game"]["gameId"] == pairing["game_id"]
    bot.post(f"/api/bot/game/{pairing['game_id']}/resign").expect(200)

    event = Event(organiser, ann, server.player(), game="snakes", rounds=1)
    (pairing,) = event.pair(1)
    while (game := ann.game(pairing["game_id"]))["status"] == "active":
        event.people[game["turn"] + 1].do(game["id"], "roll")
    event.until(status="over")
    assert event.results(1) == [["1-0", "0-1"][game["result"]["winner"]]]


def test_ratings_follow_results_and_corrections(server, organiser):
    ann, bob, cy, dee = people = players(server, 4)

    def rating(player):
        shown = player.get(f"/v1/players/{player.id}").expect(200)["ratings"].get("standard")
        return shown and (shown["games"], (shown["rating"] > 1500) - (shown["rating"] < 1500))

    event = Event(organiser, *people, rated=True)
    event.post("/entrants/2", real=True).expect(200)
    on_screen, real = event.pair(1)
    event.resign(on_screen)
    event.rule(real, "0-1").expect(200)
    event.until(unfinished=0)
    assert [rating(player) for player in people] == [(1, 1), (1, 1), (1, -1), (1, -1)]
    event.rule(on_screen, "0-1").expect(200)
    event.rule(real, "+/-").expect(200)
    assert (rating(ann), rating(cy)) == ((1, -1), (1, 1))
    assert all(rating(player) in (None, (0, 0)) for player in (bob, dee))

    seeded = Event(organiser, bob, ann, cy).get()["entrants"]
    assert [entrant["seed"] for entrant in seeded] == [3, 2, 1]
    event.delete().expect(200)
    assert all(rating(player) in (None, (0, 0)) for player in people)
    assert organiser.get(event.path).refusal == (404, "not_found")
    assert ann.game(on_screen["game_id"])["status"] == "over"


def test_hidden_ratings_are_shown_only_to_organisers(server, organiser):
    host, ann = server.with_role("host"), server.player()
    event = Event(organiser)
    event.post("/entrants", player=ann.name, rating=1234).expect(201)
    host.post("/v1/settings", ratings=False).expect(200)
    shown = [each.get(event.path).expect(200)["entrants"][0]["rating"] for each in (ann, organiser)]
    rejoined = ann.post(f"{event.path}/join").expect(200)
    host.post("/v1/settings", ratings=True).expect(200)
    assert (shown, rejoined["rating"]) == ([None, 1234], None)


def test_requests_that_are_repeated_or_come_together(server, organiser):
    def make():
        return Event(organiser, open=True, key="autumn")

    events = together(*[make] * 4)
    assert len({event.id for event in events}) == 1
    event, people = events[0], players(server, 8)
    joined = together(*[lambda p=p: p.post(f"{event.path}/join") for p in people * 2])
    assert sorted(answer.status for answer in joined) == [200] * 8 + [201] * 8
    assert sorted(entrant["number"] for entrant in event.get()["entrants"]) == list(range(1, 9))
    games = server.metric("games_created_total")
    rounds = together(*[lambda: event.post("/rounds", round=1)] * 4)
    assert sorted(answer.status for answer in rounds) == [200, 200, 200, 201]
    assert all(answer.body["pairings"] == rounds[0].body["pairings"] for answer in rounds)
    assert server.metric("games_created_total") == games + 4


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        ({"name": " "}, "a name cannot be empty"),
        ({"name": None}, '"name" must be'),
        ({"system": "knockout", "rounds": "three"}, '"rounds" must be'),
        ({"options": {"fen": "4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 1"}}, "White to move"),
        ({"name": "x" * 61}, "at most 60 characters"),
        ({"rounds": None}, 'a Swiss needs "rounds"'),
        ({"rounds": 100}, "from 1 to 99"),
        ({"system": "ladder"}, "knockout or arena"),
        ({"game": "go"}, 'no game called "go"'),
        ({"options": {"clock": "soon"}}, "soon"),
        ({"game": "snakes", "options": {"players": 3}}, "two seats"),
        ({"game": "snakes", "rated": True}, "only chess"),
        ({"rated": True, "allow": ["takeback"]}, "takebacks"),
        ({"allow": ["engine"]}, '"allow" must be'),
        ({"tiebreaks": "BH,XY"}, "XY"),
        ({"scoring": {"win": 0}}, "a win must be worth more"),
        ({"scoring": {"win": "3"}}, '"scoring" must be'),
        ({"colour": "red"}, '"colour" is not a setting'),
    ],
)
def test_faulty_settings_are_named(organiser, settings, fault):
    answer = organiser.post("/v1/tournaments", **{"name": "Cup", "rounds": 3, **settings})
    assert fault in answer.expect(400)["error"]


def test_settings_and_limits(organiser):
    event = Event(organiser, *"ABC", scoring={"win": 3, "draw": 1}, tiebreaks="WIN")
    event.finish(event.pair(1), "1/2-1/2")
    now = event.post("", name="Spring", scoring={"win": 3, "draw": 1}).expect(200)
    assert (now["name"], now["tiebreaks"], event.points()) == ("Spring", "WIN", {1: 1, 2: 1, 3: 3})
    assert event.post("", system="knockout").refusal == (409, "state")
    assert event.post("", group="another").refusal == (400, "malformed")

    listed = [{"name": "Fine"}, {"player": "Nobody at all"}]
    error = event.post("/entrants", entrants=listed).expect(404)["error"]
    assert error == 'item 2 of the list: there is no player called "Nobody at all"'
    assert event.post("/entrants", name="Bell\a").refusal == (400, "bad_name")
    assert event.post("/entrants", name="A", player="B").refusal == (400, "malformed")
    assert event.rule({"round": 1, "board": 1}, "2-0").refusal == (400, "malformed")
    assert event.rule({"round": 1, "board": 2}, "1-0").refusal == (409, "state")
    assert event.rule({"round": 1, "board": 3}, "1-0").refusal == (404, "not_found")
    assert event.post("", name="Bell\a").refusal == (400, "bad_name")
    for route, members in [
        ("/entrants", {"name": "D", "elo": 1500}),
        ("/entrants", {"entrants": [{"name": "D", "elo": 1500}]}),
        ("/entrants", {"entrants": [{"name": "D"}], "real": True}),
        ("/byes", {"entrant": 1, "round": 2, "bye": "half", "points": 1}),
        ("/rounds", {"round": 2, "pairings": [{"white": 1, "opponent": 2}]}),
        ("/results", {"round": 1, "board": 1, "result": "1-0", "before": "*"}),
    ]:
        assert "unknown member" in event.post(route, **members).expect(400)["error"]
    assert event.get()["size"] == 3

    event.enter(*(f"Entrant {number}" for number in range(1997)))
    assert event.post("/entrants", name="One more").refusal == (409, "full")
    assert len(event.pair(2)) == 1000
    assert int(organiser.get(f"{event.path}?brief=true").headers["Content-Length"]) < 3000


def test_answers_are_as_described(server, organiser):
    spec = server.anyone.get("/v1/openapi.json").expect(200)
    ann = server.player()
    event = Event(organiser, ann, server.player(), "Cy", open=True, tiebreaks="BH,ARO")
    for client, method, template, body in [
        (organiser, "post", "/v1/tournaments", {"name": "Other", "system": "arena"}),
        (organiser, "post", "/entrants", {"name": "Dee", "rating": 1200}),
        (organiser, "post", "/entrants", {"entrants": [{"name": "Dee"}]}),
        (organiser, "post", "/entrants/{number}", {"real": False}),
        (organiser, "post", "/byes", {"entrant": 4, "round": 1, "bye": "half"}),
        (ann, "post", "/join", None),
        (organiser, "post", "/rounds", {"round": 1, "start": False}),
        (organiser, "delete", "/rounds/{round}", None),
        (organiser, "post", "/rounds", {"round": 1}),
        (organiser, "post", "/rounds/{round}", {"start": True}),
        (ann, "get", "/rounds/{round}", None),
        (organiser, "post", "/results", {"round": 1, "board": 1, "result": "1/2-1/2"}),
        (ann, "get", "", None),
        (ann, "get", "/crosstable", None),
        (ann, "get", "/v1/tournaments", None),
        (ann, "post", "/leave", None),
        (organiser, "post", "", {"pause": 5}),
        (organiser, "post", "/end", None),
        (organiser, "delete", "", None),
    ]:
        path = template if template.startswith("/v1") else "/v1/tournaments/{id}" + template
        answer = client.request(method.upper(), path.format(id=event.id, number=1, round=1), body)
        answer.expect(200, 201)
        described = resolve(spec, spec["paths"][path][method]["responses"][str(answer.status)])
        assert faults(spec, described["content"]["application/json"]["schema"], answer.body) == []
