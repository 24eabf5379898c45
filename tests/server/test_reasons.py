"""Refusals have ids and arguments, and the page's catalogue has a message for each."""

import re
from pathlib import Path

from openapi import faults

ROOT = Path(__file__).parents[2]
ROW = re.compile(r"^(REASON|PART)\((\w+),", re.M)
CODE = re.compile(r'(?:REFUSED_\w+|_refuse\([\w>-]+, \d+|\brequire\([^;"]*),\s*"([a-z_]+)",')
# The statuses of the library that can reach a client with a sentence that has no id.
GENERAL_STATUSES = {"argument", "syntax", "invalid", "limit", "state", "illegal"}


def read(pattern):
    return "\n".join(path.read_text() for path in ROOT.glob(pattern))


def messages(kind):
    found = re.findall(rf"^{kind}-([\w-]+) =", read("web/locales/en/*.ftl"), re.M)
    return {name.replace("-", "_") for name in found}


def test_each_id_is_used_and_has_a_message():
    rows = ROW.findall(read("src/**/reasons.def"))
    assert {name for kind, name in rows if kind == "REASON"} == messages("reason")
    used = set(re.findall(r"\b(?:reason|part)_\w+", read("src/**/*.[ch]")))
    assert {f"{kind.lower()}_{name}" for kind, name in rows} - used == set()


def test_a_message_asks_only_for_arguments_that_its_reason_has():
    rows = re.findall(r"^(REASON|PART)\((\w+),(.*?)\)$", read("src/**/reasons.def"), re.M | re.S)
    names = {(kind, name): set(re.findall(r',\s+"(\w+)"', rest)) for kind, name, rest in rows}
    # These are the ends of sentences, whose beginnings are parts.
    ends = {"round": "all_had_byes no_opponent few_opponents"}
    ends["jump"] = "leads_to_itself ladder_goes_down snake_goes_up too_many_misses"
    for part, ids in ends.items():
        for each in ids.split():
            names["REASON", each] |= names["PART", part]
    variables = {"chess-piece": "piece", "referee-color": "color"}
    variables["referee-other-piece"] = "other_piece"
    found = re.findall(r"^reason-([\w-]+) =(.*(?:\n .*)*)", read("web/locales/en/*.ftl"), re.M)
    assert found
    for each, text in found:
        wanted = set(re.findall(r"\$(\w+)", text)) | {v for k, v in variables.items() if k in text}
        assert wanted <= names["REASON", each.replace("-", "_")], each


def test_each_code_has_a_message():
    codes = set(CODE.findall(read("src/server/**/*.[ch]")))
    assert {"muted", "sign_ups_off", "not_a_player", "origin"} <= codes
    assert (codes | GENERAL_STATUSES) - messages("error") == set()


def test_answers_carry_their_reasons(server):
    spec = server.anyone.get("/v1/openapi.json").expect(200)
    ann, bob, teacher = server.player(), server.player(), server.with_role("organiser")

    def reason(answer):
        assert faults(spec, {"$ref": "#/components/schemas/Error"}, answer.body) == []
        return answer.body["reason"]["id"], answer.body["reason"]["args"]

    fen = "4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1"
    made = ann.post("/v1/games", game="chess", seat=0, options={"fen": fen}).expect(201)
    bob.post(f"/v1/games/{made['id']}/join").expect(200)
    refused = ann.post(f"/v1/games/{made['id']}/actions", action="move", move="Ne4")
    pin = {"piece": "knight", "square": "c3", "other_piece": "bishop", "other_square": "b4"}
    assert refused.body["error"] == "the knight on c3 is pinned to the king by the bishop on b4"
    assert reason(refused) == ("pinned", pin)
    with ann.socket() as socket:
        refused = socket.ask("action", game_id=made["id"], action="move", move="Ne4")
        assert reason(refused) == ("pinned", pin)

    kingless = ann.post("/v1/games", game="chess", options={"fen": "8/8/8/8/8/8/8/K7 w"})
    assert reason(kingless) == ("no_king", {"member": "fen", "color": "black"})
    pgn = ann.post("/v1/chess/pgn/read", pgn="1. e4 e5\n2. Qe5 *")
    place = {"line": 2, "column": 4, "move_number": 2, "move": "Qe5"}
    assert reason(pgn) == ("wrong_movement", place | {"piece": "queen", "square": "d1"})
    assert reason(server.anyone.post("/v1/players", name="x" * 33)) == (
        "text_too_long",
        {"most": 32},
    )
    invited = ann.post("/v1/games", game="chess", invite='<b>"%s')
    assert reason(invited) == ("no_player_called", {"name": '<b>"%s'})
    assert "reason" not in ann.post("/v1/games", game="chess", seats=3).expect(400)

    # Two dice cannot show 1, so nobody leaves the square before the last.
    board = ann.post("/v1/snakes/odds", board="size 20", dice="2d6").expect(200)
    assert board["warning_reason"] == {"id": "stranded", "args": {"squares": "19"}}
    names = b"Name,Class\nAda,1\n,2\n" + b"x" * 33 + b",3\n"
    preview = teacher.request("POST", "/v1/class-lists/preview", names).expect(200)
    assert preview["warning_reasons"] == [{"id": "list_left_nameless", "args": {"line": 3}}]
    assert preview["problem_reason"]["args"] == {"line": 4, "most": 32, "text": "x" * 33}
