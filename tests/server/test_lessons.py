"""A teacher's presentation, rounds of games and hints."""

import contextlib
import json

import pytest
from cluster import at
from groups import make_group
from openapi import faults

from server import ON_POSTGRES, play, run_sql, stored_bytes, together, wait_until

ENDING = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"
ARROW = {"from": "a1", "to": "a5", "color": "red"}


class Class:
    """A group, whose children are online once they have come."""

    def __init__(self, host, teacher, size, closed=True):
        self.host, self.teacher, self.sockets = host, teacher, contextlib.ExitStack()
        self.children = [host.server.player() for _ in range(size)]
        self.group = make_group(host, teacher, self.children, closed=closed)
        self.path = f"{self.group.path}/lesson"

    def come(self, *children):
        return [self.sockets.enter_context(child.socket()) for child in children]

    def post(self, rest, **members):
        return self.teacher.post(f"{self.path}/{rest}", **members)

    def present(self, key, seq, start=False, **position):
        position = {"fen": ENDING, **position}
        return self.post("presentation", key=key, seq=seq, start=start, position=position)

    def start(self, **members):
        return self.post("rounds", **members).expect(200)["lesson"]["round"]

    def seen_by(self, client):
        lesson = client.get(self.path).expect(200)["lesson"]
        listed = client.get("/v1/me/lessons").expect(200)["lessons"]
        assert [one for one in listed if one["group"]["id"] == self.group.id] == (
            [lesson] if lesson else []
        )
        return lesson


@pytest.fixture(scope="module")
def staff(server):
    return server.with_role("host"), server.with_role("organiser")


@pytest.fixture
def room(staff):
    made = Class(*staff, 4)
    with made.sockets:
        yield made


def seated(round):
    return sorted(player for game in round["games"] for player in game["players"] if player)


def ids(*clients):
    return sorted(client.id for client in clients)


def test_a_presentation_reaches_the_group_in_order(room):
    ann = room.children[0]
    [socket] = room.come(ann)
    socket.ask("follow", stream="lessons").expect(200)
    assert room.seen_by(ann) is None
    shown = {"from": "e2", "to": "e1", "orientation": "black", "shapes": [ARROW]}
    room.present("first", 0, start=True).expect(200)
    socket.until("lessons")
    room.present("first", 2, **shown).expect(200)
    room.present("first", 1, orientation="white").expect(200)
    position = room.seen_by(ann)["presentation"]["position"]
    assert position == {"variant": "standard", "fen": ENDING, "check": None, **shown}

    # Another tab takes over. After the end, not even a late start brings it back.
    room.present("second", 0, start=True).expect(200)
    assert room.present("first", 3).refusal == (409, "presentation_over")
    room.teacher.request("DELETE", f"{room.path}/presentation").expect(200)
    assert room.present("second", 1, start=True).refusal == (409, "presentation_over")
    assert room.seen_by(ann) is None


def test_a_new_member_hears_of_the_lesson(room, server):
    late = server.player()
    [socket] = room.come(late)
    socket.ask("follow", stream="lessons").expect(200)
    room.host.post(f"{room.group.path}/members", players=[late.id]).expect(200)
    socket.until("lessons")
    socket.ask("ping")
    socket.early.clear()
    room.present("key", 0, start=True).expect(200)
    socket.until("lessons")


def test_a_round_pairs_those_present_once(room):
    *present, late = room.children
    assert room.post("rounds").refusal == (409, "nobody_present")
    room.come(room.teacher, *present)
    room.present("key", 0, start=True).expect(200)
    plan = {"options": {"fen": ENDING}, "computer": 1, "key": "one"}
    first, again = together(lambda: room.start(**plan), lambda: room.start(**plan))
    assert first == again
    assert seated(first) == ids(*present)
    assert sorted(game["players"].count(None) for game in first["games"]) == [0, 1]
    for child in present:
        [game] = child.get("/v1/me/games").expect(200)["games"]
        assert (game["status"], game["rated"], game["options"]["fen"]) == ("active", False, ENDING)
        lesson = room.seen_by(child)
        assert [own["id"] for own in lesson["round"]["games"]] == [game["id"]]
        assert lesson["presentation"] is None
        assert child.act(game["id"], "abort").refusal == (403, "not_allowed")

    room.come(late)
    for _ in range(2):
        grown = room.post("rounds/1/latecomers").expect(200)["lesson"]["round"]
        assert seated(grown) == ids(*room.children)
        assert grown["games"][:2] == first["games"]

    # The next round ends this one, and a late copy of the first request changes nothing.
    second = room.start(pairs=False, computer=1, seat=1, options={"variant": "chess960"})
    assert room.start(**plan)["number"] == second["number"] == 2
    assert {room.teacher.game(game["id"])["status"] for game in grown["games"]} == {"over"}
    assert room.post("rounds/1/end").refusal == (409, "round_over")
    assert sorted(game["players"] for game in second["games"]) == [
        [None, child] for child in ids(*room.children)
    ]
    games = [game["id"] for game in second["games"]]
    assert len({room.teacher.game(game)["options"]["fen"] for game in games}) == 1
    wait_until(lambda: room.teacher.game(games[0])["ply"] == 1)

    for _ in range(2):
        ended = room.post("rounds/2/end").expect(200)["lesson"]["round"]
        assert (ended["playing"], {game["status"] for game in ended["games"]}) == (False, {"over"})
    assert room.teacher.game(games[0])["result"] == {"winner": None, "reason": "aborted"}
    assert room.post("rounds/2/latecomers").refusal == (409, "round_over")
    assert room.teacher.request("DELETE", room.path).expect(200) == {"lesson": None}


def test_a_hint_is_for_one_player_and_answers_are_as_described(room, server):
    spec = server.anyone.get("/v1/openapi.json").expect(200)

    def post(rest, **body):
        operation = spec["paths"][f"/v1/groups/{{id}}/lesson/{rest}"]["post"]
        answer = room.post(rest, **body).expect(200)
        for part, value in (
            (operation["requestBody"], body),
            (operation["responses"]["200"], answer),
        ):
            assert faults(spec, part["content"]["application/json"]["schema"], value) == []

    def hints(client):
        return room.seen_by(client)["round"]["games"][0]["hints"]

    ann, bob, absent, _ = room.children
    room.come(ann, bob)
    post("rounds", options={"fen": ENDING}, pairs=True, computer=2, seat=0, key="k")
    post("presentation", key="k", seq=0, start=True, position={"fen": ENDING, "shapes": [ARROW]})
    hint = {"player": ann.id, "fen": ENDING, "text": "Cut the <king> off", "shapes": [ARROW]}
    post("hints", **hint)
    assert (hints(ann), hints(room.teacher), hints(bob)) == ([hint], [hint], [])
    assert room.post("hints", **hint | {"player": absent.id}).refusal == (409, "no_lesson_game")
    post("hints", player=ann.id, fen=ENDING)
    assert hints(ann) == []


def test_bad_requests_name_their_fault_and_change_nothing(room):
    ann = room.children[0]
    room.come(ann)
    room.start(computer=1)
    before = room.seen_by(room.teacher)

    def present(**position):
        return room.present("key", 0, start=True, **position)

    for answer, words in [
        (present(fen="8/8/8/8/8/8/8/8 w - - 0 1"), "king"),
        (present(variant="draughts"), "draughts"),
        (present(to="i9"), '"to"'),
        (present(orientation="up"), '"orientation"'),
        (present(shapes=[{**ARROW, "color": "pink"}]), '"color"'),
        (present(shapes=[7]), '"from"'),
        (present(shapes=[ARROW] * 129), "128"),
        (room.post("presentation", position={"fen": ENDING}), '"key"'),
        (room.post("rounds", options={"variant": "draughts"}), "draughts"),
        (room.post("rounds", options={"fen": "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"}), "over"),
        (room.post("rounds", computer=9), "1 to 8"),
        (room.post("rounds", rated=True), "rated"),
        (room.post("hints", player=ann.id, fen=ENDING, text="x" * 201), "200"),
        (room.post("hints", player="Ann", fen=ENDING, text="x"), '"player"'),
    ]:
        assert words in answer.expect(400)["error"]
    assert room.seen_by(room.teacher) == before


def test_closed_groups_and_tournaments_hold(staff, server):
    host, teacher = staff
    room = Class(host, teacher, 5, closed=False)
    free, kept, hidden, *entrants = room.children
    make_group(host, teacher, [kept])
    make_group(host, host, [hidden])
    event = teacher.post("/v1/tournaments", name="Cup", rounds=1).expect(201)["id"]
    path = f"/v1/tournaments/{event}"
    teacher.post(f"{path}/entrants", entrants=[{"player": e.id} for e in entrants]).expect(201)
    teacher.post(f"{path}/rounds", round=1, start=True).expect(201)
    with room.sockets:
        room.come(*room.children)
        games = room.start(computer=1)["games"]
        assert sorted(game["players"] for game in games) == [[one, None] for one in ids(free, kept)]
        assert room.seen_by(hidden) is None

        # The computer does not play the position of a tournament's game for anyone.
        [game] = entrants[0].get("/v1/me/games").expect(200)["games"]
        entrants.sort(key=lambda entrant: entrant.id != game["seats"][0]["id"])
        play(game["id"], entrants, ["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5", "c3", "Nf6"])
        options = {"fen": teacher.game(game["id"])["state"]["fen"]}
        assert room.post("rounds", options=options, seat=1).refusal == (403, "fair_play")
        assert room.seen_by(teacher)["round"]["games"] == games


def test_a_lesson_outlives_a_kill_but_not_its_time_or_its_group(start_server):
    server = start_server()
    host = server.with_role("host")
    room = Class(host, host, 3)
    ann, bob, cat = room.children
    with room.sockets:
        room.come(ann, bob)
        room.start(options={"fen": ENDING})
    room.present("key", 0, start=True).expect(200)
    for child, text in (ann, "Rook-lift"), (bob, "King-walk"):
        room.post("hints", player=child.id, fen=ENDING, text=text).expect(200)
    before = room.seen_by(ann)

    # This row is what a kill leaves between a round's pairing and its games.
    server.kill()
    row = f"'{room.group.id}', 1, 2, '{cat.id}', NULL, 'lesson:{room.group.id}:1:2', NULL"
    run_sql(server.db, f"INSERT INTO lesson_games VALUES ({row})")
    server.start()
    assert room.seen_by(ann) == before
    assert seated(room.seen_by(host)["round"]) == ids(ann, bob, cat)

    host.request("DELETE", f"/v1/players/{ann.id}").expect(200)
    assert run_sql(server.db, "SELECT count(*) FROM hints") == "1"
    assert b"King-walk" in stored_bytes(server.db)
    assert "Rook-lift" not in json.dumps(room.seen_by(host))

    run_sql(server.db, "UPDATE lessons SET shown_until = shown_until - 30 * 60 * 1000")
    assert room.seen_by(bob)["presentation"] is None
    assert room.present("key", 1).refusal == (409, "presentation_over")
    run_sql(server.db, "UPDATE lessons SET ends_at = ends_at - 120 * 60 * 1000")
    assert room.seen_by(bob) is None

    host.request("DELETE", room.group.path).expect(200)
    for table in ("lessons", "lesson_games", "hints"):
        assert run_sql(server.db, f"SELECT count(*) FROM {table}") == "0"


@pytest.mark.skipif(not ON_POSTGRES, reason="only PostgreSQL has nodes")
def test_two_nodes_serve_one_lesson(room, server, start_server):
    other = start_server(db=server.db)
    ann, bob, *_ = room.children
    [socket, _] = room.come(at(other, ann), bob)
    socket.ask("follow", stream="lessons").expect(200)
    socket.until("lessons")  # the other nodes now send them here
    wait_until(lambda: room.teacher.get(f"/v1/players/{ann.id}").body["online"])
    there = at(other, room.teacher)
    wait_until(lambda: there.get(f"/v1/players/{bob.id}").body["online"])
    room.present("key", 0, start=True).expect(200)
    socket.until("lessons")

    # Whichever comes second replaces the other's round.
    path = f"{room.path}/rounds"
    for answer in together(lambda: room.teacher.post(path), lambda: there.post(path)):
        answer.expect(200)
    round = there.get(room.path).expect(200)["lesson"]["round"]
    running = ann.get("/v1/me/games?status=active").expect(200)["games"]
    assert (round["number"], seated(round)) == (2, ids(ann, bob))
    assert [game["id"] for game in running] == [game["id"] for game in round["games"]]
