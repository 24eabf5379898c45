"""Databases that earlier releases wrote open whole, and their games go on.

A file in kept/ never changes. release-0.1 was written by that release itself, through fill_games()
and fill_lobby(). For a new schema, add one with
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
from terminal_server import TerminalServer
from tournaments import Event

from server import FOOLS_MATE, ON_POSTGRES, Client, new_database, play, run_sql, wait_until

KEPT = Path(__file__).with_name("kept")
SUFFIX = ".sql" if ON_POSTGRES else ".db"
STORE = "postgres-" if ON_POSTGRES else ""
SCHEMAS = [f"schema-{number}" for number in range(1, 7)]
LATER = "later"  # as an action's id. The usual ids are counted, and a kept game may have the same
FORK = '[FEN "r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1"]\n\n1. Nc7+ {[%cal Gc7a8]} Kd7 2. Nxa8 *'


def move_against_computer(player, game, move):
    """A game in which each side has moved does not expire."""
    ply = player.game(game)["ply"]
    player.do(game, "move", move=move, id=f"ply {ply}")
    wait_until(lambda: player.game(game)["ply"] == ply + 2)


def fill_games(server):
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
    return {"token": ann.token, "code": zoe.code, "games": [mate, running, snakes]}


def fill_lobby(server):
    """A bot, a blocked and an erased player, a seek, the computer, and a clock across an outage."""
    ivy, robot, blocked, erased = map(server.player, ["Ivy", "Robot", "Jon", "Kit"])
    robot.post("/api/bot/account/upgrade").expect(200)
    seek = ivy.request("POST", "/api/board/seek", b"days=3").expect(200)["id"]
    computer = ivy.create(seat=0, computer=1)
    move_against_computer(ivy, computer, "e4")
    timed = ivy.create(seat=0, invite="Robot", options={"clock": "3600"})
    robot.join(timed)
    play(timed, [ivy, robot], ["e4", "e5"])
    resigned = ivy.create(seat=0, private=True)
    erased.join(resigned)
    erased.do(resigned, "resign")
    run("admin", "block", "Jon", "--db", server.db)
    run("admin", "erase", "Kit", "--yes", "--db", server.db)
    server.stop()
    run_sql(server.db, "UPDATE heartbeat SET beaten_at = 1")  # as if it had been down for long
    server.start()
    wait_until(lambda: run_sql(server.db, "SELECT ended_at FROM outages"))
    games = {"seek": seek, "computer": computer, "timed": timed, "resigned": resigned}
    return {"token": ivy.token, "blocked": blocked.token, **games}


def check_lobby(server, known):
    ivy = Client(server, known["token"])
    assert Client(server, known["blocked"]).get("/v1/me").refusal == (403, "player_blocked")
    assert ivy.get("/v1/players/Robot").body["bot"]
    assert ivy.game(known["seek"])["shuffled"]
    resigned = ivy.game(known["resigned"])
    assert [seat["name"] for seat in resigned["seats"]] == ["Ivy", None] and resigned["private"]
    # All the time since the database was written is downtime, which is charged to nobody.
    ivy.do(known["timed"], "move", move="Nf3", id=LATER)
    assert 3_000_000 < ivy.game(known["timed"])["state"]["time_left"][0] <= 3_600_000
    move_against_computer(ivy, known["computer"], "Nf3")


def fill_events(host):
    """A tournament of each other system and an imported one, all with their first round played."""
    paths = {}
    for system in ("round-robin", "double-round-robin", "knockout", "arena"):
        event = Event(host, "A", "B", "C", "D", system=system, seeding="entry", pause=86400)
        event.finish(event.pair(1))
        paths[system] = event.path
    host.post(paths["arena"] + "/end").expect(200)
    trf = host.get(paths["round-robin"] + "/trf").expect(200)
    imported = host.post("/v1/tournament-imports", trf=trf).expect(201)
    return paths | {"imported": f"/v1/tournaments/{imported['id']}"}


def check_events(host, paths):
    boards = {"round-robin": 2, "double-round-robin": 2, "knockout": 1, "imported": 2}
    for name, path in paths.items():
        event = host.get(path).expect(200)
        assert event["system"] == name.replace("imported", "round-robin")
        assert [row["points"] for row in event["standings"]] == [1, 1, 0, 0]
        assert event["status"] == ("active" if name in boards else "over")
        if name in boards:
            paired = host.post(f"{path}/rounds", round=2).expect(201)
            assert len(paired["pairings"]) == boards[name]


def fill_outbox(server, players):
    """Stops the server as if between the end of a rated game and the rating of it."""
    game = players[0].create(seat=0, rated=True)
    players[1].join(game)
    run_sql(server.db, "DELETE FROM consumers WHERE name = 'rated_games'")
    play(game, players, FOOLS_MATE)
    server.stop()
    run_sql(server.db, "INSERT INTO consumers VALUES ('rated_games')")
    row = f"SELECT 'rated_games', number FROM games WHERE id = '{game}'"
    run_sql(server.db, f"INSERT INTO outbox (consumer, game) {row}")


def fill(start_server, db):
    with TerminalServer(db) as first:
        claim = {"secret": first.await_link(), "name": "Mx First"}
        token = first.anyone.post("/v1/host", **claim).expect(201)["token"]
    server = start_server(db=db)
    host, rivals = Client(server, token), [server.player("Lee"), server.player("Max")]
    known = fill_games(server) | {"lobby": fill_lobby(server), "host": token}
    known |= {"events": fill_events(host), "term": fill_term(server), "club": fill_club(server)}
    fill_outbox(server, rivals)
    return known


def fill_term(server):
    """A shared study, its homework half done, and a lesson with a game and a hint."""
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
    lesson = f"/v1/groups/{group}/lesson"
    with child.socket():
        started = teacher.post(f"{lesson}/rounds", computer=1).expect(200)
    (game,) = started["lesson"]["round"]["games"]
    move_against_computer(child, game["id"], "e4")
    fen = child.game(game["id"])["state"]["fen"]
    teacher.post(f"{lesson}/hints", player=child.id, fen=fen, text="Take the centre").expect(200)
    shown = {"key": "then", "start": True, "position": position}
    teacher.post(f"{lesson}/presentation", **shown).expect(200)
    known = {"teacher": teacher.token, "child": child.token, "group": group}
    return known | {"exercise": exercise, "game": game["id"]}


def check_term(server, known):
    teacher, child = Client(server, known["teacher"]), Client(server, known["child"])
    assert child.get("/v1/me").body["language"] == "ar"
    (study,) = child.get("/v1/studies").body["studies"]
    pgn = child.get(f"/v1/studies/{study['id']}/pgn").body
    assert (study["name"], "1. Nc7+" in pgn, "[%cal Gc7a8]" in pgn) == ("Forks", True, True)
    attempt = child.post(f"{known['exercise']}/moves", ply=2, move="Nxa8").expect(200)
    assert (attempt["result"], attempt["wrong"]) == ("retried", 1)
    if "game" in known:
        assert child.game(known["game"])["status"] == "active"
    # The lesson has long ended by itself, or is replaced now.
    position = {"fen": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"}
    lesson = f"/v1/groups/{known['group']}/lesson"
    teacher.post(f"{lesson}/presentation", key="now", start=True, position=position).expect(200)
    assert child.get(lesson).body["lesson"]["presentation"]["key"] == "now"
    if "game" in known:
        with child.socket():
            teacher.post(f"{lesson}/rounds").expect(200)
        wait_until(lambda: child.game(known["game"])["status"] == "over")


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
    ann.do(running, "move", move="P@e4", id=LATER)
    assert ann.game(running)["state"]["moves"] == ["e2e4", "d7d5", "e4d5", "d8d5", "P@e4"]
    if "club" in known:
        check_club(server, known["club"])
    if "term" in known:
        check_term(server, known["term"])
    if "lobby" in known:
        check_lobby(server, known["lobby"])
    if "events" in known:
        check_events(Client(server, known["host"]), known["events"])
        wait_until(lambda: ann.get("/v1/players/Max").body["ratings"]["standard"]["wins"] == 1)


def back_up(db, file):
    if not ON_POSTGRES:
        run("backup", "--db", db, file)
        return
    dump = postgres.common().dump(postgres.database_of(db), "--inserts", "--no-owner")
    # What is left is plain SQL, without pg_dump's comments and its commands for psql.
    file.write_text(re.sub(r"^(--.*|\\.*|)\n", "", dump, flags=re.M))


def restore(file, folder):
    if not ON_POSTGRES:
        return str(shutil.copyfile(file, folder / "restored.db"))
    db = new_database(folder)
    postgres.common().sql("SET ROLE plyboard", file.read_text(), database=postgres.database_of(db))
    return db


def test_this_release_opens_its_own_backup(start_server, tmp_path):
    db = new_database(tmp_path)
    known = fill(start_server, db)
    copy = tmp_path / f"copy{SUFFIX}"
    back_up(db, copy)
    if name := os.environ.get("PLYBOARD_TEST_KEEP"):
        kept = KEPT / f"{STORE}{name}{SUFFIX}"
        assert not kept.exists()
        shutil.copyfile(copy, kept)
        kept.with_suffix(".json").write_text(json.dumps(known, indent=2) + "\n")
    check(start_server(db=restore(copy, tmp_path)), known)


@pytest.mark.parametrize("name", ["release-0.1", *SCHEMAS])
def test_a_kept_database_opens(start_server, tmp_path, name):
    kept = KEPT / f"{STORE}{name}{SUFFIX}"
    known = json.loads(kept.with_suffix(".json").read_text())
    check(start_server(db=restore(kept, tmp_path)), known)


@pytest.mark.skipif(not ON_POSTGRES, reason="it is about PostgreSQL")
@pytest.mark.parametrize("name", ["release-0.1", SCHEMAS[-1]])
def test_a_kept_file_moves_to_postgresql(start_server, tmp_path, name):
    db = new_database(tmp_path)
    run("migrate", shutil.copyfile(KEPT / f"{name}.db", tmp_path / "kept.db"), db)
    check(start_server(db=db), json.loads((KEPT / f"{name}.json").read_text()))


def tables_of(db):
    if ON_POSTGRES:
        names = "SELECT string_agg(tablename, ' ') FROM pg_tables WHERE schemaname = 'public'"
    else:
        names = "SELECT group_concat(name, ' ') FROM sqlite_master WHERE type = 'table'"
    return set(run_sql(db, names).split())


def test_the_latest_kept_database_has_a_row_in_every_table(start_server, tmp_path):
    """But for those that PostgreSQL has only for the nodes that are running."""
    db = restore(KEPT / f"{STORE}{SCHEMAS[-1]}{SUFFIX}", tmp_path)
    tables = tables_of(db) - {"nodes", "interests"}
    empty = [f"SELECT '{name}' WHERE NOT EXISTS (SELECT 1 FROM {name})" for name in tables]
    assert "players" in tables and run_sql(db, " UNION ".join(empty)) == ""
    version = "SELECT version FROM plyboard_schema" if ON_POSTGRES else "PRAGMA user_version"
    start_server(db=db)
    assert run_sql(db, version) == str(len(SCHEMAS)), "keep a database of the new schema"


def test_the_setting_that_was_called_engine_stays_off(start_server, tmp_path):
    kept = KEPT / f"{STORE}schema-5{SUFFIX}"
    db = restore(kept, tmp_path)
    run_sql(db, "UPDATE settings SET name = 'engine'")
    run_sql(db, "UPDATE log SET detail = 'engine' WHERE action = 'setting_off'")
    assert start_server(db=db).anyone.get("/v1/server").body["analysis"] is False
    assert run_sql(db, "SELECT detail FROM log WHERE action = 'setting_off'") == "analysis"
