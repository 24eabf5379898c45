"""Studies: saving, sharing, and PGN in and out, which python-chess reads back."""

import io
import itertools
import re
from urllib.parse import urlencode

import pytest
from groups import make_group
from openapi import faults

from server import numbers, run_sql, stored_bytes, together

# In the form of Lichess's exports: two of today's, and an older one.
EXPORT = """[Event "Endings: Lucena: the bridge"]
[Result "*"]
[Variant "From Position"]
[StudyName "Endings"]
[ChapterName "Lucena: the bridge"]
[Annotator "https://lichess.org/@/coach"]
[FEN "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1"]
[SetUp "1"]
[Orientation "black"]

{ [%anno "Zoë", zoe] Zoë's rule: cut the king off, and then bring the rook to the fourth rank, \
where it will shield the king. } { [%csl Gd4,Rd8][%cal Gc1d1,Bd1d4] }
1. Rd1+! $18 Ke7 2. Rd4 { [%cal Yb8c7] } (2. Kc7 Rc2+ (2... Ra7)) *


[Event "Endings: Opposition"]
[StudyName "Endings"]
[ChapterName "Opposition"]
[FEN "8/8/4k3/8/4K3/4P3/8/8 b - - 0 1"]
[SetUp "1"]

{ [%csl Ge6] }
 *


[Event "Endings: Drops"]
[Site "https://lichess.org/study/abcdefgh/ijklmnop"]
[White "Ann"]
[Black "Bob"]
[Result "1-0"]
[Variant "Crazyhouse"]

1. e4 d5 2. exd5 Qxd5 3. P@e4 1-0
"""
SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]


def make(client, **members):
    study = client.post("/v1/studies", **{"name": "Study", "pgn": "1. e4 *", **members}).expect(201)
    return f"/v1/studies/{study['id']}", study


def first_chapter(path, study):
    return f"{path}/chapters/{study['chapters'][0]['id']}"


def upload(client, data, path="/v1/studies", **query):
    headers = {"Content-Type": "application/x-chess-pgn"}
    return client.request("POST", f"{path}?{urlencode(query)}", data, headers)


def names(study):
    return [chapter["name"] for chapter in study["chapters"]]


def listed(client, query=""):
    return [study["id"] for study in client.get(f"/v1/studies{query}").expect(200)["studies"]]


def games_in(text):
    pgn, stream = pytest.importorskip("chess.pgn"), io.StringIO(text)
    return list(iter(lambda: pgn.read_game(stream), None))


def tree(node):
    return (
        node.move,
        node.starting_comment,
        node.comment,
        node.nags,
        [tree(each) for each in node.variations],
    )


@pytest.fixture
def ann(server):
    return server.player()


def test_a_lichess_export_goes_in_and_out_whole(ann):
    study = upload(ann, EXPORT.encode(), default_name="file").expect(201)
    path = f"/v1/studies/{study['id']}"
    assert (study["name"], names(study)) == (
        "Endings",
        ["Lucena: the bridge", "Opposition", "Drops"],
    )
    originals = games_in(EXPORT)
    assert [(each["variant"], each["plies"]) for each in study["chapters"]] == [
        ("standard", 3),
        ("standard", 0),
        ("crazyhouse", 5),
    ]
    assert study["chapters"][1]["fen"] == originals[1].board().fen()
    assert ann.get(first_chapter(path, study)).body["pgn"] == EXPORT.split("\n\n\n")[0]

    for before, after in zip(originals, games_in(ann.get(f"{path}/pgn").body), strict=True):
        assert not before.errors
        assert tree(after) == tree(before)
        assert dict(before.headers).items() <= dict(after.headers).items()

    ann.post(path, name='The "end"').expect(200)
    ann.post(first_chapter(path, study), version=1, name='a\\b"] [Evil "c').expect(200)
    exported = ann.get(f"{path}/pgn").body
    assert r'[Event "The \"end\": Opposition"]' in exported
    again = upload(ann, exported.encode()).expect(201)
    assert (again["name"], names(again)) == (
        'The "end"',
        ['a\\b"] [Evil "c', "Opposition", "Drops"],
    )


def test_each_author_keeps_their_comment(ann):
    pgn = '[A "{ [%anno "]\n\n1. e4 { [%anno "Ann", ann] Good } { [%anno "Bob", bob] Bad } *'
    path, _ = make(ann, pgn=pgn)
    exported = ann.get(f"{path}/pgn").body
    comments = re.findall(r"{(.*?)}", exported.split("\n\n")[1])
    assert [each.strip() for each in comments] == [
        '[%anno "Ann", ann] Good',
        '[%anno "Bob", bob] Bad',
    ]
    assert '[A "{ [%anno "]' in exported


def test_a_full_study_can_be_imported_again(ann):
    """The export is longer by its names, its missing tags, and the numbers of its moves."""
    name, game = "\U0001d11e" * 100, f"{{{'a' * 4000}}} e4 e5 Nf3 Nc6 *\n\n"
    path, _ = make(ann, name=name, pgn="*")
    ann.post(f"{path}/chapters", pgn=game * 490, name=name).expect(201)
    length, step = 0, 1 << 16
    last = f"{path}/chapters/{ann.get(path).body['chapters'][0]['id']}"
    for version in itertools.count(1):
        while (
            step
            and ann.post(last, version=version, pgn=f"{{{'a' * (length + step)}}} *").status == 413
        ):
            step //= 2
        if not step:
            break
        length += step
    exported = ann.get(f"{path}/pgn").body.encode()
    assert len(exported) > 2 << 20
    again = upload(ann, exported).expect(201)
    assert ann.get(f"/v1/studies/{again['id']}/pgn").body.encode() == exported


def test_names_come_from_the_tags(ann):
    cases = {
        '[Event "Cup: final"] [White "Ann"] [Black "Bob"]': "Ann \u2013 Bob",
        '[Event "Cup"] [White "?"] [Black "?"]': "Cup",
        '[Event "?"]': "",
        f'[ChapterName "{"é" * 300}"]': "é" * 100,
    }
    pgn = "".join(f"{tags}\n\n1. e4 *\n\n" for tags in cases)
    study = upload(ann, pgn.encode(), default_name="games").expect(201)
    assert (study["name"], names(study)) == ("games", [*cases.values()])
    exported = ann.get(f"/v1/studies/{study['id']}/pgn").body
    assert games_in(exported)[0].headers["Event"] == "Cup: final"
    again = upload(ann, exported.encode(), name="Renamed").body
    assert names(again) == names(study)
    assert games_in(ann.get(f"/v1/studies/{again['id']}/pgn").body)[2].headers["Event"] == "Renamed"


@pytest.mark.parametrize(
    ("name", "encoding", "query"),
    [
        ("Кінь", "utf-8-sig", {}),
        ("Кінь", "utf-16", {}),
        ("Läufer", "cp1252", {}),
        ("Кінь", "cp1251", {"encoding": "windows-1251"}),
    ],
)
def test_files_in_any_encoding(ann, name, encoding, query):
    data = f'[ChapterName "{name}"]\r\n\r\n1. e4 *'.encode(encoding)
    study = upload(ann, data, name="File", **query).expect(201)
    assert (names(study), study["guessed_encoding"]) == ([name], encoding == "cp1252")


@pytest.mark.parametrize("ending", ["½", "1/2", "½\n½", "2."])
def test_a_game_may_end_in_what_would_look_cut_at_the_end_of_a_file(ann, ending):
    path, study = make(ann, pgn=f'[Event "A"]\n\n1. e4 e5 {ending}\n\n[Event "B"]\n\n1. d4 *')
    assert names(study) == ["A", "B"]
    kept = ann.get(first_chapter(path, study)).expect(200)["pgn"]
    assert make(ann, pgn=kept)[1]["chapters"][0]["plies"] == 2


def test_a_faulty_game_is_named_and_never_dropped_silently(ann):
    pgn = '[Event "A"]\n\n1. e4 *\n\n[Event "B"]\n\n1. e4 e4 *\n\n[Event "C"]\n\n1. d4'
    answer = ann.post("/v1/studies", name="S", pgn=pgn)
    assert answer.refusal == (400, "bad_pgn")
    assert answer.body["error"].startswith("game 2, line 7: ")
    assert {"game": 2, "line": 7, "move": "e4"}.items() <= answer.body["reason"]["args"].items()
    assert listed(ann) == []
    _, study = make(ann, pgn=pgn, skip_faulty=True)
    assert names(study) == ["A", "C"]
    assert [(each["number"], each["line"]) for each in study["skipped"]] == [(2, 7)]
    _, study = make(ann, pgn='Dear class,\n\n[Event "A"]\n\n1. e4 *\n\nSee you!')
    assert [each["line"] for each in study["warnings"]] == [1, 7]


def test_bad_requests_change_nothing(ann):
    path, study = make(ann)
    chapter, before = first_chapter(path, study), ann.get(path).body
    long_line = " ".join(SHUFFLE * 2500)
    cases = [
        ("/v1/studies", {"pgn": "*"}, 400, '"name"'),
        ("/v1/studies", {"name": " "}, 400, "empty"),
        ("/v1/studies", {"name": "é" * 101}, 400, "100 characters"),
        ("/v1/studies", {"name": "S", "pgn": ""}, 400, "no game"),
        ("/v1/studies", {"name": "S", "pgn": "1. e5 *", "skip_faulty": True}, 400, "game 1"),
        ("/v1/studies", {"pgn": "*", "copy": study["id"]}, 400, '"copy"'),
        ("/v1/studies", {"copy": study["id"] + "x"}, 404, "no such study"),
        (path, {"sharing": "all"}, 400, '"sharing"'),
        (path, {"sharing": "group"}, 400, '"group"'),
        (path, {"name": "New", "sharing": "group", "group": "none"}, 404, "no such group"),
        (path, {"title": "New"}, 400, "title"),
        (f"{path}/chapters", {"name": "C"}, 400, '"pgn"'),
        (f"{path}/chapters", {"pgn": "1. e4 *\n\n" * 500}, 413, "500 chapters"),
        (f"{path}/chapters", {"pgn": f"*\n\n{long_line} *"}, 413, "game 2, line 3"),
        (chapter, {"pgn": "*"}, 400, '"version"'),
        (chapter, {"version": 1, "pgn": "1. e4 *\n\n1. d4 *"}, 400, "one game"),
        (chapter, {"version": 1, "pgn": "1. e5 *"}, 400, "line 1"),
        (chapter, {"version": 1, "pgn": f"e4 ({long_line[:-4]}) *"}, 413, "10000 positions"),
        (chapter, {"version": 1, "pgn": f"{{{'a' * (256 << 10)}}} *"}, 413, "256 KiB"),
        (chapter, {"version": 1, "pgn": '[A "b"]\n' * 201 + "*"}, 413, "200 tags"),
        (f"{path}/chapters/none", {"version": 1}, 404, "no such chapter"),
    ]
    for target, body, status, words in cases:
        answer = ann.post(target, **body)
        assert (answer.status, words in answer.body["error"]) == (status, True), answer.body
    assert {ann.post(path, name=name).refusal for name in (" ", "a" * 101)} == {(400, "bad_name")}
    assert upload(ann, b"*", name="S", encoding="none").status == 400
    assert upload(ann, b"{\xff} *", name="S", encoding="utf-8").refusal == (400, "bad_encoding")
    assert (listed(ann), ann.get(path).body) == ([study["id"]], before)


def test_two_tabs_never_overwrite_each_other(ann):
    path, study = make(ann)
    chapter = first_chapter(path, study)
    saves = [{"version": 1, "pgn": f"1. {file}3 *"} for file in "abcd"]
    answers = together(*(lambda save=save: ann.post(chapter, **save) for save in saves))
    assert sorted(each.refusal for each in answers) == [(200, None), *[(409, "stale")] * 3]
    winner = saves[[each.status for each in answers].index(200)]
    assert ann.post(chapter, **winner).expect(200)["version"] == 2

    # A stale tab must not learn the new version by a save that happens to change nothing.
    assert ann.post(chapter, version=1, name="").status == 409
    assert ann.request("DELETE", f"{chapter}?version=1").status == 409
    assert ann.post(chapter, version=2, name="New").expect(200)["version"] == 3
    assert ann.post(chapter, **winner).status == 409
    assert {"name": "New", "pgn": winner["pgn"]}.items() <= ann.get(chapter).body.items()
    for _ in range(2):
        ann.request("DELETE", f"{chapter}?version=3").expect(200)
    assert (ann.get(path).body["size"], ann.get(f"{path}/pgn").body) == (0, "")


def test_retries_double_nothing_and_an_order_loses_nothing(ann):
    first, second = together(*[lambda: make(ann, key="k")] * 2)
    assert first == second
    path, study = first
    answers = [ann.post(f"{path}/chapters", pgn="d4 *\n\nc4 *", key="a").body for _ in range(2)]
    assert answers[0] == answers[1]
    a, b, c = study["added"] + answers[0]["added"]
    ordered = ann.post(path, order=[c, "gone", c]).expect(200)
    assert [each["id"] for each in ordered["chapters"]] == [c, a, b]
    assert names(ann.post(f"{path}/chapters", pgn="*", name="Last").body) == ["", "", "", "Last"]


def test_sharing(server, host, ann):
    teacher, bob, outsider = server.with_role("organiser"), server.player(), server.player()
    group = make_group(host, teacher, [ann, bob], closed=False)
    path, study = make(ann)
    others = {"host": host, "teacher": teacher, "bob": bob, "outsider": outsider}
    others["nobody"] = server.anyone

    def readers():
        return {name for name, each in others.items() if each.get(path).status == 200}

    assert readers() == set()
    ann.post(path, sharing="link").expect(200)
    assert (readers(), listed(bob)) == (set(others), [])
    group.set(closed=True)
    assert readers() == {"host", "teacher", "bob"}
    group.set(closed=False)
    ann.post(path, sharing="group", group=group.id).expect(200)
    assert readers() == {"host", "teacher", "bob"}
    assert not bob.get(path).body["can_edit"]

    copy = bob.post("/v1/studies", copy=study["id"]).expect(201)
    assert (copy["name"], copy["sharing"], copy["can_edit"]) == ("Study", "private", True)
    assert bob.get(first_chapter(f"/v1/studies/{copy['id']}", copy)).body["pgn"] == "1. e4 *"
    assert listed(bob) == [copy["id"], study["id"]]
    assert listed(bob, f"?group={group.id}") == [study["id"]]

    assert teacher.post(path, sharing="private", name="Mine").status == 403
    teacher.post(f"/v1/players/{ann.id}", muted=True).expect(200)
    edits = [
        (path, {"name": "Rude"}),
        (f"{path}/chapters", {"pgn": "{Rude} *"}),
        (first_chapter(path, study), {"version": 1, "pgn": "{Rude} *"}),
    ]
    assert {ann.post(target, **body).refusal for target, body in edits} == {(403, "muted")}
    teacher.post(path, sharing="private").expect(200)
    assert [ann.post(target, **body).status for target, body in edits] == [200, 201, 200]
    assert (ann.post(path, sharing="link").refusal, readers()) == ((403, "muted"), set())

    path, study = make(bob, sharing="group", group=group.id)
    teacher.request("DELETE", f"{group.path}/members/{bob.id}").expect(200)
    assert (readers(), listed(teacher)) == ({"bob"}, [])
    teacher.request("DELETE", group.path).expect(200)
    assert {"sharing": "private", "group": None}.items() <= bob.get(path).body.items()


def test_quotas_and_pages(server, ann):
    path, study = make(ann)
    run_sql(
        server.db,
        f"{numbers(499)} INSERT INTO studies (id, owner, name, stamp)"
        f" SELECT 'old' || i, '{ann.id}', 'Old', i FROM n",
    )
    assert ann.post("/v1/studies", name="S").refusal == (429, "study_quota")
    seen, cursor = [], ""
    while cursor is not None:
        page = ann.get(f"/v1/studies?cursor={cursor}").expect(200)
        seen, cursor = seen + [each["id"] for each in page["studies"]], page["next"]
    assert seen == [study["id"], *(f"old{i}" for i in range(499, 0, -1))]
    page = ann.get("/v1/studies?limit=2").body
    assert listed(ann, f"?limit=2&cursor={page['next']}") == seen[2:4]

    large = f"{{{'a' * 250_000}}} *\n\n"
    added = ann.post(f"{path}/chapters", pgn=large * 8).expect(201)["added"]
    assert ann.post(f"{path}/chapters", pgn=large).refusal == (413, "study_full")
    assert ann.post(first_chapter(path, study), version=1, pgn=large).refusal == (413, "study_full")
    ann.post(f"{path}/chapters/{added[0]}", version=1, pgn="*").expect(200)
    ann.request("DELETE", f"{path}/chapters/{added[1]}").expect(200)
    run_sql(server.db, f"UPDATE studies SET bytes = {30 << 20} WHERE id = 'old1'")
    ann.post(f"{path}/chapters", pgn=large * 2).expect(201)
    assert ann.post("/v1/studies/old2/chapters", pgn=large).refusal == (429, "study_quota")


def test_the_largest_chapter_opens_on_the_analysis_board(ann):
    path, study = make(ann, pgn=" ".join((SHUFFLE * 2500)[:-1]))
    read = ann.post("/v1/chess/pgn/read", pgn=ann.get(first_chapter(path, study)).body["pgn"])
    nodes = [{key: node.get(key) for key in ("parent", "move")} for node in read.body["nodes"]]
    assert len(nodes) == 10_000
    pgn = ann.post("/v1/chess/pgn/write", nodes=nodes).expect(200)
    assert ann.post(first_chapter(path, study), version=1, pgn=pgn).body["plies"] == 9999


def test_a_study_outlives_a_kill_but_not_its_owner(start_server):
    server = start_server()
    host, ann = server.with_role("host"), server.player()
    path, study = make(ann, name="Unsaid name", pgn="{Unsaid first} *", sharing="link")
    ann.post(first_chapter(path, study), version=1, pgn="{Unsaid words} *").expect(200)
    server.kill()
    server.start()
    assert "Unsaid words" in host.get(f"{path}/pgn").body
    host.request("DELETE", f"/v1/players/{ann.id}").expect(200)
    assert host.get(path).status == 404
    server.stop()
    assert b"Unsaid" not in stored_bytes(server.db)


def test_answers_are_as_described(ann):
    spec = ann.get("/v1/openapi.json").body

    def check(method, route, body=None, **params):
        operation = spec["paths"][route][method.lower()]
        answer = ann.request(method, route.format(**params), body)
        content = operation["responses"][str(answer.status)]["content"]
        assert faults(spec, content[answer.headers.get_content_type()]["schema"], answer.body) == []
        if body:
            wanted = operation["requestBody"]["content"]["application/json"]["schema"]
            assert faults(spec, wanted, body, "request") == []
        return answer.body

    study = check("POST", "/v1/studies", {"name": "S", "pgn": "*\n\n1. e5 *", "skip_faulty": True})
    ids = {"id": study["id"], "chapter": study["added"][0]}
    one, chapter = "/v1/studies/{id}", "/v1/studies/{id}/chapters/{chapter}"
    check("POST", one, {"sharing": "link", "order": study["added"]}, **ids)
    check("POST", f"{one}/chapters", {"pgn": "*", "name": "C", "key": "k"}, **ids)
    check("POST", chapter, {"version": 1, "pgn": "e4 *"}, **ids)
    for route in ("/v1/studies", one, f"{one}/pgn", chapter):
        check("GET", route, **ids)
    for route in (chapter, one):
        check("DELETE", route, **ids)
    assert listed(ann) == []


def test_a_chapter_is_exported_when_its_variant_is_gone(start_server, tmp_path):
    (tmp_path / "mine.ini").write_text("[mine:chess]\ncastling = false\n")
    server = start_server("--variant-file", tmp_path / "mine.ini")
    ann, pgn = server.player(), '[Variant "mine"]\n\n1. e4 {Kept} *'
    path, study = make(ann, pgn=pgn)
    assert study["chapters"][0]["variant"] == "mine"
    server.stop()
    server.arguments = ()
    server.start()
    assert ann.get(f"{path}/pgn").body.strip() == pgn
