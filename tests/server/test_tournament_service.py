"""What the server does for tournaments unasked, across restarts, and whom it shows them to."""

import json

from groups import make_group
from tournaments import Event, pairs

from server import Socket, run_sql, wait_until


def listed(client, query=""):
    return [each["id"] for each in client.get(f"/v1/tournaments{query}").expect(200)["tournaments"]]


def test_joining_and_leaving(server, host):
    ann, bob = server.player(), server.player()
    event = Event(host, "Cy")
    join, leave = f"{event.path}/join", f"{event.path}/leave"
    assert not ann.get(event.path).expect(200)["can_join"]
    assert ann.post(join).refusal == (403, "forbidden")
    assert event.id not in listed(ann)

    event.post("", open=True).expect(200)
    assert ann.get(event.path).expect(200)["can_join"] and event.id in listed(ann)
    assert ann.post(join).expect(201)["number"] == 2
    ann.post(leave).expect(200)
    assert [each.post(join).expect(201)["number"] for each in (ann, bob)] == [3, 4]
    event.post("", open=False).expect(200)
    event.pair(1)

    ann.post(leave).expect(200)
    assert ann.get(event.path).expect(200)["me"]["withdrawn"]
    assert not ann.post(join).expect(200)["withdrawn"]
    event.post("/entrants/4", withdrawn=True).expect(200)
    assert bob.post(join).refusal == (403, "forbidden")


def test_closed_groups_keep_their_tournaments_and_members_to_themselves(server, host):
    teacher, other = server.with_role("organiser"), server.with_role("organiser")
    pupil, classmate, outsider = (server.player() for _ in range(3))
    group = make_group(host, teacher, [pupil, classmate])
    own = Event(teacher, group=group.id, open=True)
    public = Event(host, outsider, open=True)
    empty = Event(host, open=True)
    assert own.id in listed(pupil) and listed(pupil, f"?group={group.id}") == [own.id]
    assert own.id not in listed(outsider) and public.id not in listed(pupil)
    pupil.post(f"{own.path}/join").expect(201)
    for answer, refusal in [
        (outsider.post(f"{own.path}/join"), (404, "not_found")),
        (pupil.post(f"{public.path}/join"), (404, "not_found")),
        (pupil.post(f"{empty.path}/join"), (403, "forbidden")),
        (Event(other).post("/entrants", player=pupil.id), (404, "not_found")),
        (other.post("/v1/tournaments", name="Cup", rounds=1, group=group.id), (404, "not_found")),
    ]:
        assert answer.refusal == refusal

    # A host may mix them. The entrants then see each other there, and nobody else sees it.
    public.enter(pupil)
    assert outsider.get(public.path).expect(200)["entrants"][1]["name"] == pupil.name
    assert [c.get(public.path).status for c in (other, classmate, server.anyone)] == [404] * 3
    assert public.id not in listed(other, f"?player={outsider.id}")


def test_lists_come_in_pages(server):
    organiser = server.with_role("organiser")
    group = organiser.post("/v1/groups", name="Adults").expect(201)["id"]
    first, second, third = (Event(organiser, "A", "B", group=group) for _ in range(3))
    first.post("/end").expect(200)
    second.pair(1)
    page = organiser.get(f"/v1/tournaments?group={group}&limit=2").expect(200)
    assert [(each["id"], each["round"], each["size"]) for each in page["tournaments"]] == [
        (third.id, 0, 2),
        (second.id, 1, 2),
    ]
    assert listed(organiser, f"?group={group}&cursor={page['next']}") == [first.id]
    assert listed(organiser, f"?group={group}&status=over") == [first.id]
    assert listed(organiser, f"?group={group}&status=unfinished") == [third.id, second.id]
    assert organiser.get("/v1/tournaments?status=soon").refusal == (400, "malformed")


def test_every_follower_hears_of_changes(server, host):
    ann, bob = server.player(), server.player()
    event = Event(host, ann, bob, rounds=1)
    following = {"stream": "tournament", "tournament_id": event.id}
    crowd = [Socket(server) for _ in range(40)]  # more than are told at once
    with ann.socket() as lists:
        lists.ask("follow", stream="tournaments").expect(200)
        assert lists.ask("follow", stream="tournament", tournament_id="12345678").status == 404
        (pairing,) = event.pair(1)
        lists.until("tournaments")
    for socket in crowd:
        socket.ask("follow", **following).expect(200)
    crowd[0].ask("unfollow", **following).expect(200)
    crowd[0].early.clear()
    event.resign(pairing)
    for socket in crowd[1:]:
        assert socket.receive() == {"type": "tournament", "tournament_id": event.id}
    event.until(status="over")
    crowd[0].ask("ping")
    assert crowd[0].early == []
    for socket in crowd:
        socket.close()


def test_a_follower_is_told_once_that_a_group_has_closed(server, host):
    teacher, pupil = server.with_role("organiser"), server.player()
    group = make_group(host, teacher, [pupil], closed=False)
    event = Event(teacher, pupil, group=group.id)
    with server.player().socket() as outsider, pupil.socket() as insider:
        for socket in (outsider, insider):
            socket.ask("follow", stream="tournament", tournament_id=event.id).expect(200)
        group.set(closed=True)
        for socket in (outsider, insider):
            socket.until("tournament")
        for name in ("Ann", "Bob"):
            event.enter(name)
            insider.until("tournament")
            outsider.early.clear()
            outsider.ask("ping")
        assert outsider.early == []


def test_events_that_a_failover_has_lost_are_forgotten(server, host):
    event = Event(host, "Ann")
    seq = event.get()["seq"]
    event.enter("Lost")
    run_sql(server.db, f"UPDATE tournaments SET seq = {seq}, decided = 0 WHERE id = '{event.id}'")
    run_sql(
        server.db, f"DELETE FROM tournament_events WHERE tournament = '{event.id}' AND seq > {seq}"
    )
    assert event.enter("Bob") == [2]


def test_renamed_blocked_and_erased_entrants(server, host):
    people = [server.player(name) for name in ("Renamed Rita", "Blocked Bea", "Erased Erik")]
    event = Event(host, *people, "Dee Day", real=True)
    event.finish(event.pair(1))
    host.post(f"/v1/players/{people[0].id}", name="Rita Two").expect(200)
    host.post(f"/v1/players/{people[1].id}", blocked=True).expect(200)
    host.request("DELETE", f"/v1/players/{people[2].id}").expect(200)
    names = [entrant["name"] for entrant in event.get()["entrants"]]
    assert names == ["Rita Two", "Blocked Bea", None, "Dee Day"]
    for name, count in ("Erik", "0"), ("Dee Day", "1"):
        events = f"tournament_events WHERE tournament = '{event.id}' AND body LIKE '%{name}%'"
        assert run_sql(server.db, f"SELECT count(*) FROM {events}") == count
    assert [set(pair) for pair in pairs(event.pair(2))] == [{1, 4}]
    assert [entrant["withdrawn"] for entrant in event.get()["entrants"]] == [0, 1, 1, 0]
    assert Event(host).post("/entrants", player=people[1].id).refusal == (409, "state")
    assert event.post("/entrants/3", withdrawn=False).refusal == (409, "state")
    log = host.get("/v1/log").expect(200)["entries"]
    logged = [
        (e["action"], e["detail"]) for e in log if (e["tournament"] or {}).get("id") == event.id
    ]
    assert logged == [
        ("round_started", "2"),
        ("result_entered", "1.2 1-0"),
        ("result_entered", "1.1 1-0"),
        ("round_started", "1"),
        ("entrants_added", "4"),
        ("tournament_made", "Cup"),
    ]


def test_a_player_who_is_barred_after_the_pairing_forfeits_the_draft(server, host):
    event = Event(host, *(server.player() for _ in range(6)))
    first, second, _ = event.pair(1, start=False)
    host.post(f"/v1/players/{event.people[first['white']].id}", blocked=True).expect(200)
    host.request("DELETE", f"/v1/players/{event.people[second['black']].id}").expect(200)
    started = event.post("/rounds/1", start=True).expect(200)["pairings"]
    shown = [(each["result"], bool(each["game_id"])) for each in started]
    assert shown == [("-/+", False), ("+/-", False), (None, True)]


def test_an_arena_pairs_whoever_is_free(server, host):
    event = Event(host, *(server.player() for _ in range(3)), system="arena", pause=0, no_show=0)
    assert event.post("/rounds", round=1, start=False).refusal == (409, "state")
    (first,) = event.pair(1)
    assert event.get()["ends_at"] == event.get("/rounds/1")["started_at"] + 30 * 60_000
    event.post("", no_show=1).expect(200)
    event.resign(first)
    # The one who waited comes in. Neither shows, so both are out until they return.
    event.until(round=2, unfinished=0)
    (second,) = event.get("/rounds/2")["pairings"]
    absent = {second["white"], second["black"]}
    assert {1, 2, 3} - {first["white"], first["black"]} < absent
    assert second["result"] == "-/-"
    assert {each["number"] for each in event.get()["entrants"] if each["withdrawn"]} == absent
    event.post("", no_show=0).expect(200)
    event.people[second["white"]].post(f"{event.path}/join").expect(200)
    assert event.until(round=3)["status"] == "active"


def test_a_restart_takes_up_what_was_due(start_server):
    server = start_server()
    host = server.with_role("host")
    people = [server.player() for _ in range(4)]
    swiss, arena = (
        Event(host, *people),
        Event(host, *people[:2], system="arena", minutes=1, pause=0),
    )
    damaged = Event(host, "Ann", "Bob")
    draft = swiss.pair(1, start=False)
    (last_game,) = arena.pair(1)
    seq, now = swiss.get()["seq"] + 1, swiss.get()["created_at"]
    server.stop()

    # As a crash leaves a round whose games are not yet made; an arena out of time; a lost event.
    def started(at):
        return json.dumps({"type": "started", "at": at})

    for statement in [
        f"INSERT INTO tournament_events VALUES ('{swiss.id}', {seq}, '{started(now - 5000)}')",
        f"UPDATE tournaments SET seq = {seq}, decided = {seq}, due_at = 1 WHERE id = '{swiss.id}'",
        f"UPDATE tournament_events SET body = '{started(now - 60_000)}'"
        f" WHERE tournament = '{arena.id}' AND body LIKE '%started%'",
        f"DELETE FROM tournament_events WHERE tournament = '{damaged.id}' AND seq = 3",
        f"UPDATE tournaments SET due_at = 1 WHERE id = '{damaged.id}'",
    ]:
        run_sql(server.db, statement)
    server.start()
    wait_until(lambda: run_sql(server.db, "SELECT count(*) FROM games") == "3")
    resumed = swiss.pair(1)
    assert pairs(resumed) == pairs(draft) and all(pairing["playing"] for pairing in resumed)

    assert arena.get()["status"] == "active"
    arena.resign(last_game)
    assert arena.until(status="over")["round"] == 1
    assert arena.results(1) == ["1-0"]

    assert host.get(damaged.path).refusal == (503, "damaged")
    wait_until(lambda: run_sql(server.db, "SELECT max(due_at) FROM tournaments") == "0")
    assert people[0].request("DELETE", damaged.path).status == 503
    damaged.delete().expect(200)
    assert listed(host) == [arena.id, swiss.id]
