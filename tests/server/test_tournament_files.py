"""A tournament's TRF, CSV and PGN, and carrying an event on from a TRF."""

import csv
import io
import json
import re

import pytest
from openapi import faults
from program import ROOT, run, run_json

from server import FOOLS_MATE, play, run_sql, stored_bytes, wait_until

CLUB = (ROOT / "tests/docs/files/club.trf").read_text()
IMPORTS = "/v1/tournament-imports"
FORMULA = '=HYPERLINK("x"),\\ <b>'


def make(host, entrants, **settings):
    settings = {"name": "Club", "rounds": 3, "seeding": "entry"} | settings
    path = "/v1/tournaments/" + host.post("/v1/tournaments", **settings).expect(201)["id"]
    host.post(f"{path}/entrants", entrants=entrants).expect(201)
    return path


def pair(host, path, number):
    return host.post(f"{path}/rounds", round=number).expect(201)["pairings"]


def enter(host, path, number, *results):
    for board, result in enumerate(results, 1):
        host.post(f"{path}/results", round=number, board=board, result=result).expect(200)


def upload(client, text):
    return client.request("POST", IMPORTS, text.encode() if isinstance(text, str) else text)


def carry_on(client, text, **settings):
    return "/v1/tournaments/" + client.post(IMPORTS, trf=text, **settings).expect(201)["id"]


def games_in(pgn):
    """Each game's tags, with its movetext as "text". `pgn check` must accept them."""
    run("pgn", "check", "-", stdin=pgn)
    parts = pgn.strip().split("\n\n")
    return [
        dict(re.findall(r'^\[(\w+) "(.*)"\]$', tags, re.M), text=" ".join(text.split()))
        for tags, text in zip(parts[::2], parts[1::2], strict=True)
    ]


def lines_of_players(trf):
    return [line.rstrip() for line in trf.splitlines() if line.startswith("001")]


def test_trf_and_csv_with_a_latecomer_forfeits_and_byes(host):
    names = ["Zoë Ünal", FORMULA, "Cy", "Di", "Ed", "Flo", "Gus"]
    ratings = [{"name": name, "rating": 1900 - 100 * n} for n, name in enumerate(names)]
    path = make(host, ratings, seeding="rating", rounds=4)
    pair(host, path, 1)  # 1-4, 5-2, 3-6, and 7 has the bye
    enter(host, path, 1, "1-0", "-/+", "1/2-1/2")
    host.post(f"{path}/entrants", name="Late", rating=1850).expect(201)
    host.post(f"{path}/byes", entrant=3, round=2, bye="half").expect(200)
    pair(host, path, 2)
    enter(host, path, 2, "0-1", "-/-", "1-0")
    host.post(f"{path}/entrants/4", withdrawn=True).expect(200)
    pair(host, path, 3)
    enter(host, path, 3, "1-0", "1-0", "0-1")
    host.post(f"{path}/rounds", round=4, start=False).expect(201)

    trf = host.get(f"{path}/trf").expect(200)
    assert run("tournament", "check", "-", stdin=trf).stdout == "3 rounds, 0 different\n"
    lines = {line[14:47].strip(): line for line in lines_of_players(trf)}
    assert list(lines) == [names[0], "Late", *names[1:]]
    first = {name: line[91:99] for name, line in lines.items()}
    assert (first["Zoë Ünal"], first[FORMULA]) == ("   5 w 1", "   6 b +")
    assert (first["Gus"], first["Late"], lines["Cy"][101:109]) == (
        "0000 - U",
        "0000 - Z",
        "0000 - H",
    )
    shown = [(r["rank"], r["name"], r["points"]) for r in host.get(path).body["standings"]]
    from_file = run_json("tournament", "standings", "-", stdin=trf)
    assert [(row["rank"], row["name"], row["points"]) for row in from_file] == shown

    answer = host.get(f"{path}/csv")
    assert answer.headers["Content-Disposition"] == f'attachment; filename="{path[-8:]}.csv"'
    assert answer.body.startswith("\ufeffRank,")
    rows = list(csv.DictReader(io.StringIO(answer.body[1:])))
    as_text = [(rank, "'" + name if name == FORMULA else name, p) for rank, name, p in shown]
    assert [(int(row["Rank"]), row["Name"], float(row["Points"])) for row in rows] == as_text

    again = carry_on(host, trf)
    assert lines_of_players(host.get(f"{again}/trf").body) == lines_of_players(trf)


def test_pgn_has_every_board_with_the_result_that_counts(server, host):
    players = [server.player() for _ in range(8)]
    entrants = [{"player": each.id} for each in players]
    entrants += [{"name": name} for name in ('Ann "]\\', "B", "C", "D", "E")]
    path = make(host, entrants, name='The "Open"')
    host.post(f"{path}/rounds", round=1, start=False).expect(201)
    pairings = [{"white": n, "black": n + 1} for n in range(1, 13, 2)] + [{"white": 13}]
    boards = host.post(f"{path}/rounds/1", pairings=pairings, start=True).expect(200)["pairings"]
    games = [board["game_id"] for board in boards]
    play(games[0], players[0:2], FOOLS_MATE)
    play(games[1], players[2:4], FOOLS_MATE)
    play(games[2], players[4:6], ["e4"])
    wait_until(lambda: host.get(path).body["unfinished"] == 4)
    for board, result in {2: "1/2-1/2", 4: "+/-", 5: "1-0", 6: "-/-"}.items():
        host.post(f"{path}/results", round=1, board=board, result=result).expect(200)

    found = games_in(host.get(f"{path}/pgn").expect(200))
    assert [(game["Board"], game["Result"], game["text"]) for game in found] == [
        ("1", "0-1", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("2", "1/2-1/2", "1. f3 e5 2. g4 Qh4# {The organiser entered the result.} 1/2-1/2"),
        ("3", "*", "1. e4 *"),
        ("4", "1-0", "{White wins by forfeit.} 1-0"),
        ("5", "1-0", "1-0"),
        ("6", "*", "{Both players lose by forfeit.} *"),
    ]
    assert {(game["Event"], game["Round"]) for game in found} == {(r"The \"Open\"", "1")}
    assert (found[0]["White"], found[0]["Black"]) == (players[0].name, players[1].name)
    assert (found[4]["White"], found[4]["Black"]) == (r"Ann \"]\\", "B")
    assert games_in(host.get(f"/v1/games/{games[0]}/pgn").expect(200)) == found[:1]

    number = run_sql(server.db, f"SELECT number FROM games WHERE id = '{games[0]}'")
    run_sql(server.db, f"DELETE FROM events WHERE game = {number} AND seq = 5")
    damaged, *rest = games_in(host.get(f"{path}/pgn").expect(200))
    assert (damaged["White"], damaged["text"], rest) == (players[0].name, "0-1", found[1:])


def test_pgn_of_other_games(host):
    names = [{"name": "A"}, {"name": "B"}]
    atomic = make(host, names, options={"variant": "atomic"})
    assert host.get(f"{atomic}/pgn").expect(200) == ""
    pair(host, atomic, 1)
    assert games_in(host.get(f"{atomic}/pgn").body)[0]["Variant"] == "Atomic"
    snakes = make(host, names, game="snakes")
    assert host.get(f"{snakes}/pgn").refusal == (404, "not_found")
    assert len(lines_of_players(host.get(f"{snakes}/trf").expect(200))) == 2


def test_an_imported_event_goes_on_as_the_file_would(server, host):
    orla, wren = server.player("Byrne, Orla"), server.player("novak, wren")
    born = CLUB.replace("1810" + " " * 27, "1810 IRL     2500035 2014/03/09")
    made = host.post(IMPORTS, trf=born + "102 Quentin Arbiter\n", key="first").expect(201)
    assert made | {"id": ""} == {"id": "", "round": 2, "size": 5, "matched": 2, "warning": None}
    assert host.post(IMPORTS, trf=born, key="first").expect(201)["id"] == made["id"]
    spec = host.get("/v1/openapi.json").body
    described = spec["paths"][IMPORTS]["post"]["responses"]["201"]["content"]["application/json"]
    assert faults(spec, described["schema"], made) == []

    path = f"/v1/tournaments/{made['id']}"
    now = host.get(path).expect(200)
    assert (now["name"], now["rounds"], now["status"]) == ("Club night", 4, "active")
    assert [entrant["player"] for entrant in now["entrants"]] == [orla.id, *[None] * 3, wren.id]
    # docs/commands/tournament.md gives these standings and this round.
    assert [(row["number"], row["points"]) for row in now["standings"]] == [
        (1, 2),
        (5, 1.5),
        (3, 1),
        (4, 1),
        (2, 0.5),
    ]
    boards = pair(host, path, 3)
    assert [(board["white"], board["black"]) for board in boards] == [(1, 5), (3, 4), (2, None)]
    assert [bool(board["game_id"]) for board in boards] == [True, False, False]
    assert games_in(host.get(f"{path}/pgn").body)[0]["Date"] == "????.??.??"

    host.request("DELETE", f"/v1/players/{orla.id}").expect(200)
    for kind in ("trf", "csv", "pgn"):
        wait_until(lambda kind=kind: "Orla" not in host.get(f"{path}/{kind}").expect(200))
    server.stop()
    stored = stored_bytes(server.db)
    server.start()
    assert [w for w in (b"Orla", b"2500035", b"2014/03", b"Quentin") if w in stored] == []


def test_imported_results_are_not_rated(server, host):
    one, two = server.player("Rated One"), server.player("Rated Two")
    text = CLUB.replace("Byrne, Orla", "Rated One  ").replace("Walsh, Maeve", "Rated Two   ")
    path = carry_on(host, text, rated=True, name="Second half", options={"clock": "600+5"})
    now = host.get(path).body
    assert (now["name"], now["rated"], now["options"]["clock"]) == ("Second half", True, "600+5")
    [board] = [p for p in host.get(f"{path}/rounds/1").body["pairings"] if p["white"] == 1]
    host.post(f"{path}/results", round=1, board=board["board"], result="0-1").expect(200)
    for player in (one, two):
        assert host.get(f"/v1/players/{player.id}").body["ratings"]["standard"]["games"] == 0


def test_names_are_not_matched_into_a_closed_group(server):
    teacher, other = server.with_role("organiser"), server.with_role("organiser")
    group = teacher.post("/v1/groups", name="4B", closed=True).expect(201)["id"]
    teacher.post(f"/v1/groups/{group}/enrol", names=["Hidden Child"]).expect(200, 201)
    text = CLUB.replace("Byrne, Orla ", "Hidden Child").replace("Novak", "Nowak")
    assert upload(other, text).expect(201)["matched"] == 0
    own = upload(teacher, text).expect(201)
    assert own["matched"] == 1
    for kind in ("trf", "csv", "pgn"):
        path = f"/v1/tournaments/{own['id']}/{kind}"
        assert [who.get(path).status for who in (teacher, other, server.anyone)] == [200, 404, 404]
    assert upload(server.player(), text).refusal == (403, "forbidden")


def test_hidden_ratings_stay_out_of_files(server, host):
    path, player = make(host, [{"name": "A", "rating": 1234}]), server.player()
    host.post("/v1/settings", ratings=False).expect(200)
    statuses = [
        who.get(f"{path}/{kind}").status for kind in ("trf", "csv") for who in (host, player)
    ]
    host.post("/v1/settings", ratings=True).expect(200)
    assert statuses == [200, 403, 200, 403]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a tournament report file"),
        ("012 Nobody\n142 3\n", "no players"),
        (CLUB.replace("3 w 1", "3 w 0"), "line 4, column 99: players 1 and 3 disagree"),
        (CLUB.replace("142 4\n", ""), "how many rounds"),
        (CLUB + "013 Reds                               1    2\n", "team"),
        (CLUB + "192 FIDE_DUBOV\n", "system"),
    ],
    ids=["empty", "no players", "results differ", "no length", "teams", "Dubov"],
)
def test_a_faulty_file_is_refused_with_its_cause(host, text, words):
    answer = upload(host, text)
    assert answer.refusal == (400, "bad_file") and words in answer.body["error"], answer.body


def test_a_files_encoding_length_and_warnings(host):
    text = CLUB.replace("Khan, Idris", "Kühn, Idrís").replace("Byrne", "Burns")
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        made = upload(host, text.encode(encoding)).expect(201)
        assert (
            host.get(f"/v1/tournaments/{made['id']}").body["entrants"][3]["name"] == "Kühn, Idrís"
        )
    assert host.get(carry_on(host, text.replace("142 4\n", ""), rounds=5)).body["rounds"] == 5
    warning = upload(host, text.replace("2.0", "1.0")).expect(201)["warning"]
    assert warning.startswith("line 4, column 81: player 1 is listed with 1 points")


def test_a_thousand_entrants(server, host):
    """Eleven rounds of draws, between halves that move along by one."""

    def line(index):
        half, place = divmod(index, 500)
        opponents = [(place - n) % 500 + 1 if half else (place + n) % 500 + 501 for n in range(11)]
        games = [f"  {each:4} {'wb'[(half + n) % 2]} =" for n, each in enumerate(opponents)]
        return f"001 {index + 1:4}      {f'Entrant {index}':33}{5.5:37} {1:4}{''.join(games)}\n"

    text = "142 13\n" + "".join(map(line, range(1000)))
    assert len(text) > 128 << 10
    path = carry_on(host, text)
    assert {row["points"] for row in host.get(path).body["standings"]} == {5.5}
    assert host.get(f"{path}/pgn").body.count('[Result "1/2-1/2"]') == 5500
    with host.stream(f"{path}/pgn") as given_up:
        assert given_up.response.readline() == b'[Event "Imported tournament"]\n'

    # Only this route takes so much, and not the next request on its connection.
    connection, most = server.connect(), 512 << 10
    body = json.dumps({"trf": ""})
    for route, size, status in [(IMPORTS, most, 400), ("/v1/games", (128 << 10) + 1, 413)]:
        connection.request("POST", route, body.ljust(size), host.headers)
        response = connection.getresponse()
        assert response.status == status, response.read()
        response.read()
    connection.close()
    assert upload(host, body.ljust(most + 1)).body["error"] == "a file has at most 512 KiB"
