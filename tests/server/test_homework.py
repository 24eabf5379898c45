"""Homework: giving it, the judging of moves, help, and results."""

import json

import pytest
from groups import make_group
from openapi import faults, resolve
from tournaments import Event

from server import ON_POSTGRES, Client, run_sql, together


def chapter(name, fen, moves, **tags):
    tags = {"ChapterName": name, "FEN": fen, **tags}
    return "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items()) + f"\n{moves} *\n\n"


# Either rook mates on the back rank.
BACK_RANK = chapter("Back rank", "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1", "1. Ra8#")

# Either rook may take the seventh rank. A check on the eighth lets the king out.
LADDER = chapter("Ladder", "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", "1. Ra7 Kg8 2. Rb8#")

FORK = chapter(
    "Fork",
    "r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1",
    "{ Win the rook. [%eval 3.1] [%cal Gb5c7,Re8e7][%csl Gc7,Ya8] } 1. Nc7+ { Both at once! "
    "[%cal Gc7e8] } (1. Nd6+ { Only a check. }) 1... Kd7 { Now? } 2. Nxa8 { Secret end. }",
)
NO_MOVES = chapter("Only a position", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "")


@pytest.fixture
def group(server, host):
    return make_group(host, host, [server.player(), server.player()])


def study_of(owner, *chapters):
    return owner.post("/v1/studies", name="Tactics", pgn="".join(chapters)).expect(201)


def give(group, *chapters, **members):
    """Returns the homework's path."""
    study = study_of(group.organiser, *chapters)["id"]
    made = group.organiser.post("/v1/homework", study=study, group=group.id, **members)
    return f"/v1/homework/{made.expect(201)['id']}"


class Solver:
    def __init__(self, client, homework, number=1):
        self.client, self.path = client, f"{homework}/exercises/{number}"

    def look(self):
        return self.client.get(self.path).expect(200)

    def ask(self, what, **members):
        members.setdefault("ply", len(self.look()["steps"]) - 1)
        return self.client.post(f"{self.path}/{what}", **members)

    def play(self, *moves):
        return [self.ask("moves", move=move).expect(200) for move in moves][-1]


def practise(player, pgn):
    made = player.post("/v1/homework", study=study_of(player, pgn)["id"]).expect(201)
    return Solver(player, f"/v1/homework/{made['id']}")


def line(attempt):
    return " ".join(step["san"] for step in attempt["steps"][1:])


def test_a_child_solves_with_comments_at_the_right_time(group):
    ann = Solver(group.members[0], homework := give(group, FORK))
    start = ann.look()
    assert (start["side"], start["mate_in"], start["result"]) == ("white", None, "new")
    [step] = start["steps"]
    assert step["comment"] == "Win the rook."
    assert {(s["from"], s["to"], s["color"]) for s in step["shapes"]} == {
        ("e8", "e7", "red"),
        ("a8", "a8", "yellow"),
    }
    del start["legal"]
    assert "c7" not in json.dumps([start, ann.client.get(homework).body["exercises"]])

    illegal = ann.ask("moves", move="b5b6")
    assert illegal.refusal == (422, "wrong_movement")
    assert "knight" in illegal.body["error"]
    for _ in range(2):
        wrong = ann.play("Nd6+")
        assert (wrong["mistake"]["comment"], wrong["wrong"], line(wrong)) == (
            "Only a check.",
            1,
            "",
        )

    right = ann.ask("moves", move="b5c7", ply=0).expect(200)
    assert [step["comment"] for step in right["steps"][1:]] == ["Both at once!", "Now?"]
    assert (line(right), right["result"]) == ("Nc7+ Kd7", "started")
    assert "Secret" not in json.dumps(right)
    assert ann.ask("moves", move="Nc7", ply=0).expect(200) == right
    for ply in (0, 1, 4):
        assert ann.ask("moves", move="h3", ply=ply).refusal == (409, "stale")

    end = ann.play("Nxa8")
    assert (end["result"], end["steps"][-1]["comment"]) == ("retried", "Secret end.")
    assert len(end["steps"][0]["shapes"]) == 4
    assert ann.ask("moves", move="Nxa8", ply=2).expect(200) == end == ann.look()


PUZZLE = "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w - - 0 1"
KING_AND_ROOK = "6k1/8/8/6K1/8/8/8/R7 w - - 0 1"
HILL = "k7/8/8/8/8/3K4/8/7R w - - 0 1"


@pytest.mark.parametrize(
    ("pgn", "moves", "wanted"),
    [
        pytest.param(BACK_RANK, "Re8", ("white", 1, "solved", "Re8#"), id="any mate"),
        pytest.param(LADDER, "Rb7 Ra8", ("white", 2, "solved", "Rb7 Kg8 Ra8#"), id="as quick"),
        pytest.param(LADDER, "Rb6 Ra8 Rb7 Rb8", ("white", 2, "started", "Rb7 Kg8"), id="slower"),
        pytest.param(
            chapter("", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "1. Qg5 Kh7 2. Qg7#"),
            "Qg6 Qg7",
            ("white", 2, "retried", "Qg7#"),
            id="stalemate is wrong, and a quicker mate right",
        ),
        pytest.param(
            chapter("", "6k1/5ppp/8/8/8/8/n7/R3R1K1 w - - 0 1", "1. Rxa2"),
            "Re8",
            ("white", None, "solved", "Re8#"),
            id="mate where none is asked",
        ),
        pytest.param(
            chapter("", PUZZLE, "1. Rd2 Rxd2 2. h3", Orientation="black"),
            "Rxd2",
            ("black", None, "solved", "Rd2 Rxd2 h3"),
            id="the other side begins and ends",
        ),
        pytest.param(
            chapter("", PUZZLE, "1. Ra1 Rxa1#", Orientation="white"),
            "Rxa1",
            ("black", 1, "solved", "Ra1 Rxa1#"),
            id="nobody is asked to lose",
        ),
        pytest.param(
            chapter("", PUZZLE, "1. h3", Orientation="black"),
            "h3",
            ("white", None, "solved", "h3"),
            id="the side below has no move",
        ),
        pytest.param(
            chapter("", KING_AND_ROOK, "1. Ra2 -- 2. Rb2 Kf7 3. -- Ke6"),
            "Ra2 Rb2",
            ("white", None, "solved", "Ra2 -- Rb2 Kf7"),
            id="passes",
        ),
        pytest.param(
            chapter("", HILL, "1. Kd4", Variant="King of the Hill"),
            "Ke3 Ke4",
            ("white", None, "retried", "Ke4#"),
            id="a variant's win",
        ),
    ],
)
def test_judging(host, pgn, moves, wanted):
    end = practise(host, pgn).play(*moves.split())
    assert (end["side"], end["mate_in"], end["result"], line(end)) == wanted


def test_other_mates_and_the_longest_defence_are_those_of_python_chess(host):
    chess = pytest.importorskip("chess")

    def after(board, move):
        board = board.copy(stack=False)
        board.push(move)
        return board

    def mates(board, moves):
        return moves > 0 and any(is_lost(after(board, m), moves - 1) for m in board.legal_moves)

    def is_lost(board, moves):
        if moves == 0 or not any(board.legal_moves):
            return board.is_checkmate()
        return all(mates(after(board, move), moves) for move in board.legal_moves)

    start = chess.Board("6k1/8/8/6K1/8/3R4/8/8 w - - 0 1")
    pgn = chapter("", start.fen(), "1. Kg6 Kf8 2. Re3 Kg8 3. Re8#")
    solver, accepted = practise(host, pgn), set()
    for move in start.legal_moves:
        attempt = solver.play(move.uci())
        if "mistake" not in attempt:
            accepted.add(move)
            assert not mates(chess.Board(attempt["steps"][-1]["fen"]), 1)
            solver = practise(host, pgn)
    assert accepted == {move for move in start.legal_moves if is_lost(after(start, move), 2)}
    assert len(accepted) > 1


def test_a_finished_exercise_can_be_tried_again_and_keeps_its_result(group):
    ann = Solver(group.members[0], give(group, LADDER))
    assert ann.client.post(f"{ann.path}/restart").refusal == (409, "state")
    assert ann.play("Ra7", "Rb8")["over"]
    for _ in range(2):
        again = ann.client.post(f"{ann.path}/restart").expect(200)
        assert (line(again), again["over"], again["result"]) == ("", False, "solved")
    assert "mistake" in ann.play("Kf1")
    assert ann.ask("hint").expect(200)["hint"] == "a2"
    assert ann.play("Rb7")["result"] == "solved"
    end = ann.ask("solution").expect(200)
    assert (line(end), end["over"]) == ("Rb7 Kg8 Ra8#", True)
    assert (end["result"], end["wrong"]) == ("solved", 0)


def test_help_comes_after_two_tries_and_is_recorded(group):
    homework = give(group, LADDER, FORK, BACK_RANK, LADDER)
    ann, bob = group.members
    ladder, fork, last = (Solver(ann, homework, number) for number in (1, 2, 4))
    assert not ladder.play("Kf1")["can_get_help"]
    assert {ladder.ask(what).refusal for what in ("hint", "solution")} == {(409, "state")}
    assert ladder.play("Kh1")["can_get_help"]
    assert ladder.ask("hint").expect(200)["hint"] == ladder.look()["hint"] == "a2"
    assert ladder.play("Rb7")["hint"] is None
    assert ladder.ask("hint", ply=0).refusal == (409, "stale")
    assert ladder.ask("hint").expect(200)["hint"] == "a2"  # now for Ra8, away from the main line
    ladder.play("Ra8")

    fork.play("h3", "h4")
    for _ in range(2):
        assert line(fork.ask("solution", ply=0).expect(200)) == "Nc7+ Kd7 Nxa8"
    last.play("Rb7", "Kf1", "Kh1")
    assert line(last.ask("solution").expect(200)) == "Rb7 Kg8 Ra8#"
    Solver(bob, homework, 3).play("Ra8")
    Solver(bob, homework, 2).play("Nc7")
    Solver(group.organiser, homework, 3).play("Ra8")

    players = group.organiser.get(f"{homework}/results").expect(200)["players"]
    assert {one["id"]: (one["results"], one["wrong"]) for one in players} == {
        ann.id: (["hinted", "shown", "new", "shown"], [2, 2, 0, 2]),
        bob.id: (["new", "started", "solved", "new"], [0, 0, 0, 0]),
    }
    assert [one.get("/v1/homework").body["homework"][0]["finished"] for one in (ann, bob)] == [3, 1]


def test_giving(group):
    teacher, ann = group.organiser, group.members[0]
    study = study_of(teacher, FORK, NO_MOVES, LADDER)
    fork, empty, ladder = (one["id"] for one in study["chapters"])

    def order(**members):
        return teacher.post("/v1/homework", study=study["id"], group=group.id, **members)

    assert order(chapters=[empty]).refusal == order(chapters=[]).refusal == (400, "no_exercises")
    assert order(chapters=[fork, "nothing"]).refusal == (404, "not_found")
    assert order(name=" ").refusal == (400, "bad_name")
    for due in ("2027-02-29", "2027-13-01", "2027-1-1", "2027-01-011", "tomorrow"):
        assert order(due=due).refusal == (400, "malformed")
    assert ann.post("/v1/homework", study=study["id"]).refusal == (404, "not_found")

    some = order(chapters=[ladder, fork, ladder], name="Two").expect(201)
    assert [one["name"] for one in some["exercises"]] == ["Fork", "Ladder"]
    first, second = together(*[lambda: order(key="k", due="2028-02-29").expect(201)] * 2)
    assert first == second
    assert (first["name"], first["size"], first["due"]) == ("Tactics", 2, "2028-02-29")
    assert first["left_out"] == [{"number": 2, "name": "Only a position"}]

    teacher.request("DELETE", f"/v1/studies/{study['id']}").expect(200)
    assert order(key="k").expect(201) == first
    path = f"/v1/homework/{first['id']}"
    assert Solver(ann, path, 2).play("Ra7", "Rb8")["result"] == "solved"
    assert ann.get(path).body["left_out"] == []
    for number in (0, 3, "1x", 10**30):
        assert ann.get(f"{path}/exercises/{number}").refusal == (404, "not_found")
    assert teacher.post(path, name="Week 1").body["due"] == "2028-02-29"
    assert teacher.post(path, due="").body == first | {"name": "Week 1", "due": None}

    for query in ("", f"&group={group.id}"):
        page = ann.get(f"/v1/homework?limit=1{query}").expect(200)
        rest = ann.get(f"/v1/homework?limit=1&cursor={page['next']}{query}").expect(200)
        assert [one["name"] for one in page["homework"] + rest["homework"]] == ["Week 1", "Two"]
        assert rest["next"] is None


def test_practice_is_private_and_replaces_the_last(server):
    ann = server.player()
    study = study_of(ann, BACK_RANK)["id"]
    first, second = (ann.post("/v1/homework", study=study).expect(201)["id"] for _ in range(2))
    assert [one["id"] for one in ann.get("/v1/homework").body["homework"]] == [second]
    assert ann.get(f"/v1/homework/{first}").status == 404
    assert server.player().get(f"/v1/homework/{second}").status == 404

    columns = "id, owner, study, name, due, size, created_at, left_out"
    copies = ", ".join(f"('copy{n}', '{ann.id}', 's{n}', '', '', 1, 0, '[]')" for n in range(49))
    run_sql(server.db, f"INSERT INTO homework ({columns}) VALUES {copies}")
    ann.post("/v1/homework", study=study).expect(201)
    other = study_of(ann, FORK)["id"]
    assert ann.post("/v1/homework", study=other).refusal == (429, "too_much_homework")


def test_racing_devices_and_a_kill_lose_nothing_and_erasing_leaves_nothing(start_server):
    server = start_server()
    other = start_server(db=server.db) if ON_POSTGRES else server
    host, teacher = server.with_role("host"), server.with_role("organiser")
    ann, bob = server.player(), server.player()
    group, club = (make_group(host, teacher, [ann, bob]) for _ in range(2))
    homework, of_club = give(group, FORK), give(club, LADDER)
    devices = [Solver(Client(node, ann.token), homework) for node in (server, other)]
    moves = ["h3", "h4", "Kd1", "Kf1", "Ke2"]
    together(*[lambda d=d, m=m: d.play(m) for d in devices for m in moves])
    devices[1].play("Nc7")
    server.kill()
    server.start()
    assert (line(devices[0].look()), devices[0].look()["wrong"]) == ("Nc7+ Kd7", 5)

    def rows():
        tables = ("homework", "exercises", "attempts")
        return [int(run_sql(server.db, f"SELECT count(*) FROM {table}")) for table in tables]

    Solver(bob, homework).play("h3")
    Solver(bob, of_club).play("Ra7")
    assert rows() == [2, 2, 3]
    host.request("DELETE", f"/v1/players/{ann.id}").expect(200)
    assert rows() == [2, 2, 2]
    teacher.request("DELETE", club.path).expect(200)
    assert rows() == [1, 1, 1]
    host.request("DELETE", f"/v1/players/{teacher.id}").expect(200)
    assert rows() == [0, 0, 0]


def test_the_search_for_mates_is_no_engine_for_a_tournament_game(group):
    ann, bob = group.members
    own, given = practise(ann, LADDER), Solver(ann, give(group, LADDER))
    event = Event(group.organiser, ann, bob, rounds=1)
    event.pair(1, start=True)
    event.until(round=1)
    assert own.ask("moves", move="Rb7").refusal == (403, "fair_play")
    assert own.look()["result"] == "new"
    assert line(given.play("Rb7")) == "Rb7 Kg8"


def test_answers_are_as_described(group, spec):
    def check(method, route, status=200, **body):
        operation = spec["paths"][f"/v1/homework{route}"][method.lower()]
        path = f"/v1/homework{route}".format(id=made.get("id"), number=1)
        answer = group.organiser.request(method, path, body or None).expect(status)
        content = resolve(spec, operation["responses"][str(status)])["content"]
        assert faults(spec, content["application/json"]["schema"], answer) == []
        if body:
            wanted = operation["requestBody"]["content"]["application/json"]["schema"]
            assert faults(spec, wanted, body, "request") == []
        return answer

    made = {}
    study = study_of(group.organiser, FORK, NO_MOVES, chapter("", PUZZLE, "1. Ra1 Rxa1#"))
    made = check("POST", "", 201, study=study["id"], group=group.id, due="2027-01-31", key="w")
    exercise = "/{id}/exercises/{number}"
    for route in ("", "/{id}", "/{id}/results", exercise):
        check("GET", route)
    sheet = check("GET", "/{id}/worksheet")["exercises"]
    assert [(line(one), one["solution"]) for one in sheet] == [
        ("", ["Nc7+", "Kd7", "Nxa8"]),
        ("Ra1", ["Rxa1#"]),
    ]
    for move in ("Nd6", "h3"):
        check("POST", f"{exercise}/moves", ply=0, move=move)
    for what in ("hint", "solution"):
        check("POST", f"{exercise}/{what}", ply=0)
    check("POST", "/{id}", name="Week 2", due="")
    check("DELETE", "/{id}")
