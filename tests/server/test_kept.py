"""Databases that earlier releases wrote open whole, and their games go on.

A file in kept/ never changes. For a new schema, add one with
`PLYBOARD_TEST_KEEP=schema-N pytest tests/server/test_kept.py`, and again with
PLYBOARD_TEST_STORE=postgres.
"""

import json
import os
import re
import shutil
from pathlib import Path

import postgres
import pytest
from groups import make_group
from program import run
from tournaments import Event

from server import FOOLS_MATE, ON_POSTGRES, Client, new_database, play

KEPT = Path(__file__).with_name("kept")
SUFFIX = ".sql" if ON_POSTGRES else ".db"
STORE = "postgres-" if ON_POSTGRES else ""
FORK = '[FEN "r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1"]\n\n1. Nc7+ {[%cal Gc7a8]} Kd7 2. Nxa8 *'


def fill(server):
    """Returns what the players would have kept: tokens, a sign-in code and their games' ids."""
    players = ann, zoe = server.player("Ann"), server.player("Zoë")

    def begin(game="chess", **options):
        game_id = ann.create(game, seat=0, options=options)
        zoe.join(game_id)
        return game_id

    mate, running = begin(clock="300+3"), begin(variant="crazyhouse")
    snakes = begin("snakes", board="size 10\nladder 2 9", dice="script:2,3,1")
    zoe.post(f"/v1/games/{mate}/chat", text="Good luck!").expect(201)
    play(mate, players, FOOLS_MATE)
    play(running, players, ["e4", "d5", "exd5", "Qxd5"])
    for player in (ann, zoe, ann):
        player.do(snakes, "roll")
    known = {"token": ann.token, "code": zoe.code, "games": [mate, running, snakes]}
    return known | {"term": fill_term(server), "club": fill_club(server)}


def fill_term(server):
    """A shared study, its homework half done, and a lesson."""
    host, teacher = server.with_role("host", "Dr Elm"), server.with_role("organiser", "Ms Ash")
    child = server.player("ليلى")
    group = make_group(host, teacher, [child], "Class 2A").id
    child.post(f"/v1/players/{child.id}", language="ar").expect(200)
    study = teacher.post("/v1/studies", name="Forks", pgn=FORK, sharing="group", group=group)
    given = teacher.post("/v1/homework", study=study.expect(201)["id"], group=group).expect(201)
    exercise = f"/v1/homework/{given['id']}/exercises/1"
    for move in ("h3", "Nc7+"):
        child.post(f"{exercise}/moves", ply=0, move=move).expect(200)
    position = {"fen": FORK.split('"')[1]}
    shown = {"key": "then", "start": True, "position": position}
    teacher.post(f"/v1/groups/{group}/lesson/presentation", **shown).expect(200)
    return {"teacher": teacher.token, "child": child.token, "group": group, "exercise": exercise}


def check_term(server, known):
    teacher, child = Client(server, known["teacher"]), Client(server, known["child"])
    assert child.get("/v1/me").body["language"] == "ar"
    (study,) = child.get("/v1/studies").body["studies"]
    pgn = child.get(f"/v1/studies/{study['id']}/pgn").body
    assert (study["name"], "1. Nc7+" in pgn, "[%cal Gc7a8]" in pgn) == ("Forks", True, True)
    attempt = child.post(f"{known['exercise']}/moves", ply=2, move="Nxa8").expect(200)
    assert (attempt["result"], attempt["wrong"]) == ("retried", 1)
    # The lesson has long ended by itself, or is replaced now.
    position = {"fen": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"}
    lesson = f"/v1/groups/{known['group']}/lesson"
    teacher.post(f"{lesson}/presentation", key="now", start=True, position=position).expect(200)
    assert child.get(lesson).body["lesson"]["presentation"]["key"] == "now"


def fill_club(server):
    """A closed class in the second round of a rated Swiss, whose first has a correction."""
    host, teacher = server.with_role("host", "Ms Day"), server.with_role("organiser", "Mr Oak")
    cy, dee = server.player("Cy"), server.player("Dee")
    group = make_group(host, teacher, [cy, dee], "Class 4B")
    settings = {"group": group.id, "rated": True, "seeding": "entry", "options": {"clock": "600"}}
    event = Event(teacher, cy, "Eve", dee, "Łucja", "Gus", "Hal", **settings)
    event.post("/entrants/5", withdrawn=True).expect(200)
    event.post("/byes", entrant=6, round=1, bye="half").expect(200)
    event.pair(1, start=False)
    event.delete("/rounds/1").expect(200)
    screen, real = event.pair(1)
    game = f"/v1/games/{screen['game_id']}"
    line = cy.post(f"{game}/chat", text="You will lose").expect(201)["line"]
    dee.post(f"{game}/chat/{line}/report").expect(200)
    dee.post(f"{game}/chat/{line}/mute").expect(200)
    teacher.post(f"/v1/players/{cy.id}", muted=True).expect(200)
    teacher.post(f"{game}/referee", action="add_time", seconds=60).expect(200)
    teacher.post(f"{game}/referee", action="adjudicate", winner=0).expect(200)
    event.rule(real, "0-1").expect(200)
    event.rule(real, "1/2-1/2").expect(200)
    event.until(unfinished=0)
    event.pair(2)
    host.post("/v1/settings", sign_ups=False).expect(200)
    return {"teacher": teacher.token, "child": dee.token, "tournament": event.path}


def check_club(server, known):
    teacher, dee = Client(server, known["teacher"]), Client(server, known["child"])
    path = known["tournament"]
    assert teacher.get("/v1/me").body["role"] == "organiser"
    assert [(each["name"], each["closed"]) for each in dee.get("/v1/me").body["groups"]] == [
        ("Class 4B", True)
    ]
    Client(server).get(path).expect(404)
    assert teacher.get("/v1/settings").body["sign_ups"] is False
    assert [each["name"] for each in dee.get("/v1/me/mutes").body["players"]] == ["Cy"]
    assert [each["text"] for each in teacher.get("/v1/reports").body["lines"]] == ["You will lose"]
    assert "result_corrected" in [each["action"] for each in teacher.get("/v1/log").body["entries"]]
    # Glicko-2 moves two new players by 162 points.
    assert dee.get("/v1/players/Cy").body["ratings"]["standard"]["rating"] == 1662

    rows = teacher.get(f"{path}/crosstable").body["rows"]
    first = {row["name"]: row["results"][0]["result"] for row in rows}
    assert first == {"Cy": "1", "Dee": "0", "Eve": "=", "Łucja": "=", "Gus": "Z", "Hal": "H"}
    game = teacher.get(f"{path}/rounds/1").body["pairings"][0]["game_id"]
    assert dee.game(game)["result"] == {"winner": 0, "reason": "adjudication"}
    assert dee.game(game)["state"]["time_left"] == [660_000, 660_000]
    for board in (1, 2):
        teacher.post(f"{path}/results", round=2, board=board, result="1-0").expect(200)
    assert len(teacher.post(f"{path}/rounds", round=3).expect(201)["pairings"]) == 3


def check(server, known):
    ann = Client(server, known["token"])
    assert Client(server).post("/v1/sessions", code=known["code"]).expect(201)["name"] == "Zoë"
    mate, running, snakes = known["games"]
    assert {game["id"] for game in ann.get("/v1/me/games").body["games"]} == set(known["games"])

    for result, games in [("won", [snakes]), ("lost", [mate]), ("drawn", [])]:
        found = ann.get(f"/v1/players/Ann/games?opponent=Zo%C3%AB&result={result}").body["games"]
        assert [game["id"] for game in found] == games
    assert [seat["counter"] for seat in ann.game(snakes)["seats"]] == [0, 1]

    assert ann.game(mate)["result"] == {"winner": 1, "reason": "checkmate"}
    assert [event["san"] for event in ann.log(mate) if event["type"] == "move"] == FOOLS_MATE
    assert '[TimeControl "300+3"]' in ann.get(f"/v1/games/{mate}/pgn").body
    assert ann.get(f"/v1/games/{mate}/chat").body["lines"][0]["text"] == "Good luck!"
    assert ann.game(snakes)["state"]["squares"] == [10, 3]
    assert ann.game(snakes)["result"] == {"winner": 0, "reason": "finished"}
    ann.do(running, "move", move="P@e4")
    assert ann.game(running)["state"]["moves"] == ["e2e4", "d7d5", "e4d5", "d8d5", "P@e4"]
    if "club" in known:
        check_club(server, known["club"])
    if "term" in known:
        check_term(server, known["term"])


def back_up(server, file):
    if not ON_POSTGRES:
        run("backup", "--db", server.db, file)
        return
    server.stop()
    dump = postgres.common().dump(postgres.database_of(server.db), "--inserts", "--no-owner")
    # What is left is plain SQL, without pg_dump's comments and its commands for psql.
    file.write_text(re.sub(r"^(--.*|\\.*|)\n", "", dump, flags=re.M))


def restore(file, folder):
    if not ON_POSTGRES:
        return str(shutil.copyfile(file, folder / "restored.db"))
    db = new_database(folder)
    postgres.common().sql("SET ROLE plyboard", file.read_text(), database=postgres.database_of(db))
    return db


def test_this_release_opens_its_own_backup(start_server, tmp_path):
    server = start_server()
    known = fill(server)
    copy = tmp_path / f"copy{SUFFIX}"
    back_up(server, copy)
    if name := os.environ.get("PLYBOARD_TEST_KEEP"):
        kept = KEPT / f"{STORE}{name}{SUFFIX}"
        assert not kept.exists()
        shutil.copyfile(copy, kept)
        kept.with_suffix(".json").write_text(json.dumps(known, indent=2) + "\n")
    check(start_server(db=restore(copy, tmp_path)), known)


@pytest.mark.parametrize("name", [f"schema-{number}" for number in range(1, 6)])
def test_a_kept_database_opens(start_server, tmp_path, name):
    kept = KEPT / f"{STORE}{name}{SUFFIX}"
    known = json.loads(kept.with_suffix(".json").read_text())
    check(start_server(db=restore(kept, tmp_path)), known)
