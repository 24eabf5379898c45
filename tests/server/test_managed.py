"""Looking after players, and taking a class from its list to its sign-in codes."""

import itertools
from urllib.parse import quote, urlencode

import pytest
from openapi import faults

from server import Client, together

_numbers = itertools.count(1)
KEY = "k" * 20


class Class:
    """An organiser with a new group."""

    def __init__(self, server, closed=False):
        self.server, self.teacher = server, server.with_role("organiser")
        name = f"Class {next(_numbers)}"
        self.id = self.teacher.post("/v1/groups", name=name, closed=closed).expect(201)["id"]

    def post(self, what, **members):
        return self.teacher.post(f"/v1/groups/{self.id}/{what}", **members)

    def enrol(self, *names, **members):
        return self.post("enrol", names=names, **members).expect(201)["players"]

    def pupil(self, name):
        return sign_in(self.server, self.enrol(name)[0]["code"])

    def size(self):
        return self.teacher.get(f"/v1/groups/{self.id}").body["size"]


def sign_in(server, code):
    return Client(server, code=code, **server.anyone.post("/v1/sessions", code=code).expect(201))


def works(server, code):
    return server.anyone.post("/v1/sessions", code=code).status == 201


def listed(reader, **query):
    """Every page of a list."""
    page = reader.get(f"/v1/managed-players?{urlencode(query)}").expect(200)
    rest = listed(reader, **query | {"cursor": page["next"]}) if page["next"] else []
    return page["players"] + rest


def names(players):
    return [player["name"] for player in players]


@pytest.fixture(scope="module")
def room(server):
    return Class(server)


# ---- Players ----


def test_the_list_has_whom_one_manages_and_can_be_narrowed(server, host):
    ours, theirs = Class(server), Class(server)
    ours.enrol("Éva 100%", "bea & co", "Cy_1")
    dan, shared = ours.pupil("Dan Évans"), theirs.pupil("Al Shared")
    theirs.enrol("Évan Other")
    host.post(f"/v1/groups/{ours.id}/members", players=[shared.id]).expect(200)
    everyone = ["Al Shared", "bea & co", "Cy_1", "Dan Évans", "Éva 100%"]
    assert names(listed(ours.teacher)) == names(listed(ours.teacher, limit=1)) == everyone
    assert set(names(listed(host, group=ours.id))) == {*everyone, ours.teacher.name}
    assert names(listed(ours.teacher, search="éVA")) == everyone[3:]
    assert names(listed(host, search="éva")) == [*everyone[3:], "Évan Other"]
    assert [names(listed(host, search=text)) for text in "%_"] == [["Éva 100%"], ["Cy_1"]]
    assert listed(ours.teacher, search="shared")[0]["groups"] == [ours.id]
    assert set(listed(host, search="shared")[0]["groups"]) == {ours.id, theirs.id}
    with dan.socket():
        assert [(p["id"], p["online"]) for p in listed(ours.teacher, online="true")] == [
            (dan.id, True)
        ]
    for reader, query, refusal in (
        (ours.teacher, f"group={theirs.id}", (404, "not_found")),
        (dan, "", (403, "forbidden")),
        (host, "search=%FF", (400, "malformed")),
        (host, "cursor=" + "x" * 200, (400, "malformed")),
        (host, "limit=201", (400, "malformed")),
    ):
        assert reader.get(f"/v1/managed-players?{query}").refusal == refusal


def test_a_language_is_set_by_its_player_or_their_organiser(server):
    room = Class(server)
    amal, bo = room.pupil("Amal"), room.pupil("Bo Lang")
    path = f"/v1/players/{amal.id}"

    def languages(reader):
        members = reader.get(f"/v1/groups/{room.id}").expect(200)["members"]
        return [member.get("language", "hidden") for member in members[1:]]

    assert amal.get("/v1/me").body["language"] is None
    assert amal.post(path, language="ar").expect(200)["language"] == "ar"
    assert (languages(room.teacher), languages(bo)) == (["ar", None], ["hidden", "hidden"])
    assert bo.post(path, language="fr").refusal == (403, "forbidden")
    assert amal.post(path, language="fr", name="Amalia").refusal == (403, "forbidden")
    for wrong in ("Arabic", "a", "pt_BR", "pt-", "en-<b>", "en" + "-abcdefgh" * 4, 7):
        assert amal.post(path, language=wrong).refusal == (400, "malformed")
    assert sign_in(server, amal.code).get("/v1/me").body["language"] == "ar"
    with amal.stream("/v1/me/events") as stream:
        room.teacher.post(path, language="zh-Hans-CN").expect(200)
        stream.until("account")
    assert amal.get("/v1/me").body["language"] == "zh-Hans-CN"
    amal.post(path, language="").expect(200)
    assert languages(room.teacher) == [None, None]


def test_changes_to_a_player_are_made_together_or_not_at_all(server, host, room):
    teacher, fay = room.teacher, room.pupil("Fay")
    room.enrol("Gus")
    path = f"/v1/players/{fay.id}"
    for change, refusal in (
        ({"name": "GUS"}, (409, "name_taken")),
        ({"name": ""}, (400, "bad_name")),
        ({"role": "organiser"}, (403, "forbidden")),
        ({"role": "king"}, (400, "malformed")),
        ({"block": True}, (400, "malformed")),
    ):
        assert teacher.post(path, muted=True, **change).refusal == refusal
    assert not fay.get("/v1/me").body["muted"]
    with fay.stream("/v1/me/events") as stream:
        assert teacher.post(path, name=" Fay  Wray ", muted=True).body == {
            **{"id": fay.id, "name": "Fay Wray", "role": "player", "online": True},
            **{"muted": True, "blocked": False, "bot": False, "groups": [room.id]},
            "language": None,
        }
        assert stream.until("renamed")["name"] == "Fay Wray"
        assert teacher.post(path, blocked=True).body["blocked"]
        stream.until("signed_out")
    assert fay.get("/v1/me").refusal == (403, "player_blocked")
    teacher.post(path, blocked=False).expect(200)
    assert (
        host.post(path, role="organiser").body["role"]
        == fay.get("/v1/me").body["role"]
        == "organiser"
    )
    for method, rest in (("POST", ""), ("POST", "/code"), ("DELETE", "")):
        assert teacher.request(method, path + rest).refusal == (403, "forbidden")


def test_a_new_code_can_sign_out_and_erasing_frees_the_name(server, room):
    teacher, hal = room.teacher, room.pupil("Hal Zoë")
    path = "/v1/players/" + quote("hal zoë")
    code = teacher.post(path + "/code").expect(200)["code"]
    assert (works(server, hal.code), works(server, code)) == (False, True)
    hal.get("/v1/me").expect(200)
    assert teacher.post(path + "/code", signout=True).refusal == (400, "malformed")
    code = teacher.post(path + "/code", sign_out=True).expect(200)["code"]
    assert hal.get("/v1/me").refusal == (401, "bad_token")
    assert teacher.request("DELETE", path).body == {"ok": True}
    assert teacher.request("DELETE", path).refusal == (404, "not_found")
    assert not works(server, code) and listed(teacher, search="Hal") == []
    assert room.pupil("Hal Zoë").id != hal.id


def test_the_last_host_stays(start_server):
    server = start_server()
    first, second = server.with_role("host"), server.with_role("host")
    path = f"/v1/players/{first.id}"
    first.post(f"/v1/players/{second.id}", blocked=True).expect(200)
    for method, body in (
        ("POST", {"role": "organiser"}),
        ("POST", {"blocked": True}),
        ("DELETE", None),
    ):
        assert first.request(method, path, body).refusal == (409, "last_host")
    first.post(f"/v1/players/{second.id}", blocked=False).expect(200)
    resign = [
        lambda h=h: h.post(f"/v1/players/{h.id}", role="player").status for h in (first, second)
    ]
    assert sorted(together(*resign)) == [200, 409]


# ---- Previews ----


def preview(reader, data, **query):
    body = data.encode() if isinstance(data, str) else data
    return reader.request("POST", f"/v1/class-lists/preview?{urlencode(query)}", body)


def test_a_preview_shows_the_columns_and_the_names(server, room):
    server.player("Ida Held")
    sheet = "Nr;Surname;;First name\r\n1;Müller;;Zoë\r\n2;HELD;;ida\r\n3;müller;;zoë\r\nTotal;3\r\n"
    assert preview(room.teacher, sheet.encode("utf-16")).body == {
        "columns": [
            {"number": 1, "heading": "Nr", "samples": ["1", "2", "3"]},
            {"number": 2, "heading": "Surname", "samples": ["Müller", "HELD", "müller"]},
            {"number": 4, "heading": "First name", "samples": ["Zoë", "ida", "zoë"]},
        ],
        "chosen": [4, 2],
        "names": [
            {"name": "Zoë Müller", "line": 2, "taken": False},
            {"name": "ida HELD", "line": 3, "taken": True},
            {"name": "zoë müller", "line": 4, "taken": True},
        ],
        "warnings": ['line 5: left out a row of totals or the like, "Total"'],
        "warning_reasons": [{"id": "list_left_totals", "args": {"line": 5, "text": "Total"}}],
        "problem": None,
    }


def test_the_reader_chooses_columns_headings_and_the_encoding(room):
    data = "Ад,Сояд\nЛи,Анна\nПетров,Иван\n".encode("cp1251")
    unclear = preview(room.teacher, data).body
    assert "which columns" in unclear["problem"] and "--" not in unclear["problem"]
    assert (unclear["chosen"], unclear["names"], len(unclear["columns"])) == ([], [], 2)
    assert "Windows-1252" in unclear["warnings"][0]
    chosen = preview(
        room.teacher, data, columns="2,A", encoding="windows-1251", skip_header="true"
    ).body
    assert names(chosen["names"]) == ["Анна Ли", "Иван Петров"]
    assert (chosen["columns"][0]["heading"], chosen["warnings"], chosen["problem"]) == (
        "Ад",
        [],
        None,
    )
    for query in ({"columns": "0"}, {"columns": "1,2,3,4,5"}, {"encoding": "klingon"}):
        assert preview(room.teacher, data, **query).refusal == (400, "malformed")
    assert preview(room.teacher, data, encoding="utf-8").body["problem"].startswith("line 1: ")


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "there are no names"),
        (b"PK\3\4 and so on", "save it as CSV"),
        (b"Ann\0\1\2Bob\n", "this is not text"),
        (b"Ann\n" + b"x" * 33, "line 2: "),
        (b"Ann\nComputer 2", "line 2: "),
        (b"".join(b"Pupil %d\n" % i for i in range(1001)), "line 1001: a list has at most 1000"),
    ],
    ids=["empty", "workbook", "binary", "long", "reserved", "many"],
)
def test_a_preview_names_the_problem(room, data, problem):
    assert problem in preview(room.teacher, data).expect(200)["problem"]


def test_a_preview_takes_a_wide_export_and_keeps_its_warnings_few(room):
    rows = "".join(f"{f'Pupil {i}' if i % 2 else ''},a{'ü' * 200}\n" for i in range(1000))
    wide = preview(room.teacher, "Name,Notes\n" + rows).expect(200)
    assert (len(wide["names"]), len(wide["warnings"]), wide["problem"]) == (500, 50, None)
    assert set(wide["columns"][1]["samples"][0]) == {"a", "ü"}


# ---- Enrolling, and codes ----


def test_enrolling_leaves_out_taken_names_and_hides_who_has_them(server):
    ours, theirs = Class(server), Class(server, closed=True)
    theirs.enrol("Jo Hidden")
    kim, again, hidden = ours.enrol(" Kim  Lee", "KIM LEE", "jo hidden")
    assert sign_in(server, kim["code"]).name == kim["name"] == "Kim Lee"
    assert again == kim | {"code": None}
    assert hidden == {"id": None, "name": "jo hidden", "code": None}
    bad = ours.post("enrol", names=["Lou", "x" * 33])
    assert bad.refusal == (400, "bad_name") and "name 2" in bad.body["error"]
    for members in ({}, {"names": []}, {"names": ["Lou", 2]}, {"names": ["Lou"], "key": "short"}):
        assert ours.post("enrol", **members).refusal == (400, "malformed")
    assert ours.post("enrol", names=["Lou"] * 1001).refusal == (400, "malformed")
    assert ours.size() == 1


def test_enrolling_with_a_key_can_be_repeated(server):
    ours = Class(server)
    wanted = ("Max", "Max", "Max 2", "Max")
    first, *others = together(*[lambda: ours.enrol(*wanted, number=True, key=KEY)] * 3)
    assert names(first) == ["Max", "Max 3", "Max 2", "Max 4"] and others == [first] * 2
    assert [sign_in(server, each["code"]).id for each in first] == [each["id"] for each in first]
    assert ours.size() == 4
    actions = [entry["action"] for entry in ours.teacher.get("/v1/log").body["entries"]]
    assert actions.count("players_enrolled") == 1
    assert ours.enrol("Max", key="x" * 20)[0]["code"] is None
    assert Class(server).enrol(*wanted, key=KEY)[0] == {"id": None, "name": "Max", "code": None}


def test_cards_are_printed_again_with_new_codes(server, host):
    ours = Class(server)
    ned, ola, robot = (ours.pupil(name) for name in ("Ned", "Ola", "Robot"))
    robot.post("/api/bot/account/upgrade").expect(200)
    outsider = server.player()
    assert ours.post("codes", players=["Ned", outsider.id]).refusal == (404, "not_found")
    assert ours.post("codes", players=["Ned", ours.teacher.id]).refusal == (403, "forbidden")
    assert ours.post("codes", player="Ned").refusal == (400, "malformed")
    assert ours.post("codes", players=[]).body == {"players": []} and works(server, ned.code)
    (card,) = ours.post("codes", players=["ned", ned.id]).expect(200)["players"]
    assert [works(server, code) for code in (ned.code, card["code"], ola.code)] == [
        False,
        True,
        True,
    ]
    cards = host.post(f"/v1/groups/{ours.id}/codes").expect(200)["players"]
    assert [sign_in(server, each["code"]).name for each in cards] == names(cards) == ["Ned", "Ola"]
    assert works(server, ours.teacher.code) and works(server, robot.code)
    ned.get("/v1/me").expect(200)


def test_a_school_behind_one_address_signs_in_under_the_rate_limits(start_server):
    server = start_server()
    school = Class(server)
    cards = school.enrol(*(f"Pupil {i:04}" for i in range(1000)))
    for card in cards[-240:]:  # more than the allowance of wrong codes
        if card["name"].endswith("0"):
            assert not works(server, card["code"][::-1])
        last = sign_in(server, card["code"])
    assert names(listed(school.teacher, limit=200)) == names(cards)
    with last.socket():
        assert names(listed(school.teacher, online="true")) == ["Pupil 0999"]


def test_answers_are_as_described(server, host, room):
    spec = host.get("/v1/openapi.json").body
    pat = room.pupil("Pat")
    for method, route, body in (
        ("GET", "/v1/settings", None),
        ("POST", "/v1/settings", {"chat": True}),
        ("GET", "/v1/managed-players", None),
        ("POST", "/v1/class-lists/preview", b"Name,\nPat,1"),
        ("POST", "/v1/groups/{id}/enrol", {"names": ["Pat", "Quin"], "number": False, "key": KEY}),
        ("POST", "/v1/groups/{id}/codes", {"players": ["Pat"]}),
        ("POST", "/v1/players/{who}", {"name": "Patty", "role": "player", "muted": True}),
        ("POST", "/v1/players/{who}/code", {"sign_out": True}),
        ("DELETE", "/v1/players/{who}", None),
        ("GET", "/v1/log", None),
    ):
        operation = spec["paths"][route][method.lower()]
        answer = host.request(method, route.format(id=room.id, who=pat.id), body)
        described = operation["responses"][str(answer.status)]["content"]["application/json"]
        assert faults(spec, described["schema"], answer.body) == []
        if isinstance(body, dict):
            wanted = operation["requestBody"]["content"]["application/json"]["schema"]
            assert faults(spec, wanted, body, "request") == []
