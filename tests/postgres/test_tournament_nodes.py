"""One tournament, served by two nodes at once."""

import postgres
from cluster import at
from tournaments import Event

from server import together, wait_until


def test_two_nodes_run_one_tournament(nodes):
    def count(rows):
        database = postgres.database_of(first.db)
        return postgres.common().sql(f"SELECT count(*) FROM {rows}", database=database)

    first, second = nodes
    here = first.with_role("organiser")
    there = at(second, here)
    people = [first.player() for _ in range(12)]
    event, same = together(
        *[lambda c=c: Event(c, key="k", open=True, rounds=2, rated=True) for c in (here, there)]
    )
    assert event.id == same.id
    joining = [at(node, player) for player in people for node in nodes]
    joined = together(*[lambda p=p: p.post(f"{event.path}/join") for p in joining])
    assert sorted(answer.status for answer in joined) == [200] * 12 + [201] * 12
    event.people = {a.body["number"]: p for a, p in zip(joined, joining, strict=True)}

    pairings, again = together(lambda: event.pair(1), lambda: same.pair(1))
    assert pairings == again and all(pairing["playing"] for pairing in pairings)
    assert count("games") == "6"

    # Each game's own end races with a manager's word, which must stand whichever comes first.
    with here.socket() as socket:
        socket.ask("follow", stream="tournament", tournament_id=event.id).expect(200)
        together(
            *[lambda p=p: event.people[p["black"]].act(p["game_id"], "resign") for p in pairings],
            *[lambda p=p: same.rule(p, "1/2-1/2").expect(200) for p in pairings],
        )
        socket.until("tournament")
    wait_until(lambda: count("live") == "0")
    wait_until(lambda: count("outbox") == "0")
    assert event.results(1) == same.results(1) == ["1/2-1/2"] * 6
    assert count("rated_results WHERE score = 1") == "6"

    # Both nodes find the next round due.
    same.post("", auto=True, pause=0).expect(200)
    event.until(round=2)
    assert event.pair(2) == same.pair(2)
    assert count("games") == "12"
    same.delete().expect(200)
    assert here.get(event.path).status == 404


def test_nodes_that_write_to_the_same_tournaments_do_not_deadlock(nodes):
    organiser = nodes[0].with_role("organiser")
    events = [Event(organiser, *"ABCD") for _ in range(4)]
    for event in events:
        event.pair(1)

    def keep_correcting(event, node, board):
        manager = at(node, organiser)
        for result in ["1-0", "0-1"] * 15:
            manager.post(f"{event.path}/results", round=1, board=board, result=result).expect(200)

    together(
        *[
            lambda e=event, n=node, b=board: keep_correcting(e, n, b)
            for event in events
            for board, node in enumerate(nodes, 1)
        ]
    )
    assert [event.results(1) for event in events] == [["0-1", "0-1"]] * 4
