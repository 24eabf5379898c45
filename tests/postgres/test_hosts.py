"""What a host does at one node holds at the others."""

from functools import partial
from urllib.parse import quote

import postgres
from cluster import at
from terminal_server import TerminalServer

from server import together, wait_until


def test_settings_and_presence_reach_every_node(nodes, start_node):
    a, b = nodes
    host, ann = a.with_role("host"), b.player()
    with ann.socket() as socket:
        host.post("/v1/settings", sign_ups=False).expect(200)
        socket.until("settings")
        for node in (b, start_node(a.db)):
            assert node.anyone.post("/v1/players", name="Bob").refusal == (403, "sign_ups_off")
        online = wait_until(lambda: host.get("/v1/managed-players?online=true").body["players"])
        assert [player["id"] for player in online] == [ann.id]
        assert host.post(f"/v1/players/{ann.id}", muted=True).body["online"]


def test_races_between_nodes_leave_one_host_and_one_class(start_node, new_url):
    with TerminalServer(new_url) as a:
        secret = a.await_link()
        b = start_node(new_url)
        players = a.player(), b.player()
        won = together(*(lambda p=p: p.post("/v1/host", secret=secret).status for p in players))
        assert sorted(won) == [200, 403]
        host, other = players if won[0] == 200 else players[::-1]

        path = f"/v1/groups/{host.post('/v1/groups', name='4B').body['id']}/enrol"
        wanted = {"names": ["Ann", "Ann"], "number": True, "key": "k" * 20}
        one, two = together(*(lambda n=n: at(n, host).post(path, **wanted) for n in (a, b)))
        assert one.expect(201) == two.expect(201)

        for _ in range(5):
            host.post(f"/v1/players/{other.id}", role="host").expect(200)
            pair = host, other
            left = together(
                *(lambda h=h: h.post(f"/v1/players/{h.id}", role="player") for h in pair)
            )
            assert sorted(answer.status for answer in left) == [200, 409]
            host, other = pair if left[0].status == 409 else pair[::-1]


def test_nodes_that_change_the_same_players_do_not_deadlock(start_node, new_url):
    database = postgres.common()
    database.sql(f"ALTER DATABASE {postgres.database_of(new_url)} SET deadlock_timeout = 5")
    before = database.log.count("deadlock detected")
    a, b = start_node(new_url), start_node(new_url)
    host = a.with_role("host")
    path = f"/v1/groups/{host.post('/v1/groups', name='4B').body['id']}"
    names = [f"Pupil {number}" for number in range(60)]
    host.post(f"{path}/enrol", names=names).expect(201)
    for role in "organiser", "player", "organiser":
        together(
            partial(host.post, f"{path}/codes", players=names),
            partial(at(b, host).post, f"{path}/codes", players=names[::-1]),
            partial(at(b, host).post, f"/v1/players/{quote(names[-1])}", role=role, muted=True),
        )
    assert database.log.count("deadlock detected") == before
