"""Roles, groups, and what closing a group does. test_guards.py tries each route as each role."""

import pytest
from cluster import at
from damage import overwrite_page, pages_of
from groups import make_group
from lichess import person
from openapi import faults
from program import run

from server import ON_POSTGRES, numbers, run_sql, sqlite_only, together, wait_until

FORBIDDEN, MISSING, KEPT_APART = (403, "forbidden"), (404, "not_found"), (403, "not_allowed")


@pytest.fixture
def new_organiser(server, host):
    def make():
        player = person(server)
        host.post(f"/v1/players/{player.id}", role="organiser").expect(200)
        return player

    return make


@pytest.fixture
def new_class(server, host, new_organiser):
    def make(size=2, **options):
        return make_group(host, new_organiser(), [person(server) for _ in range(size)], **options)

    return make


def sees(reader, player):
    return {200: True, 404: False}[reader.get(f"/v1/players/{player.id}").status]


def ids(items):
    return [item["id"] for item in items]


def start_game(white, black):
    game = white.create(seat=0, invite=black.id)
    black.join(game)
    return game


# ---- Roles and members ----


def test_the_command_sets_a_role_which_counts_at_once(server):
    def set_role(who, role, status=0):
        return run("admin", "role", who, role, "--db", server.db, status=status)

    ann = server.player("Ann Role")
    assert ann.post("/v1/groups", name="Early").refusal == FORBIDDEN
    with ann.stream("/v1/me/events") as notices:
        assert set_role("ann role", "organiser").stdout == "Ann Role is an organiser.\n"
        group = ann.post("/v1/groups", name="Mine").expect(201)["id"]
        notices.until("account")
    wait_until(lambda: ann.get("/v1/me").body["role"] == "organiser")
    set_role(ann.id, "player")
    assert ann.get(f"/v1/groups/{group}").refusal == MISSING
    assert "host, organiser or player" in set_role(ann.id, "king", status=2).stderr
    assert "Nobody" in set_role("Nobody", "host", status=1).stderr


def test_a_group_from_making_to_deleting(server, host, new_organiser):
    spec = server.anyone.get("/v1/openapi.json").body
    teacher, zoe, bob = new_organiser(), server.player("zoe g"), server.player("Bob G")
    first, again = together(*[lambda: teacher.post("/v1/groups", name=" 4b ", key="k")] * 2)
    assert first.expect(201) == again.expect(201)
    summary = {"id": first.body["id"], "name": "4b", "closed": False, "organiser": True}
    path = f"/v1/groups/{summary['id']}"
    assert new_organiser().post("/v1/groups", name="4b", key="k").body["id"] != summary["id"]

    with bob.stream("/v1/me/events") as notices:
        host.post(f"{path}/members", players=["ZOE G", bob.id, bob.name]).expect(200)
        notices.until("account")
        group = teacher.post(path, name="5b", closed=True).expect(200)
        notices.until("account")
    summary |= {"name": "5b", "closed": True}
    assert [(m["name"], m["organiser"]) for m in group["members"]] == [
        (teacher.name, True),
        ("Bob G", False),
        ("zoe g", False),
    ]
    assert teacher.get("/v1/groups").body == {"groups": [summary | {"size": 2}]}
    me = bob.get("/v1/me").body
    assert (me["role"], me["muted"]) == ("player", False)
    assert me["groups"] == [summary | {"organiser": False}]
    for schema, value in (("Me", me), ("Group", group)):
        assert faults(spec, {"$ref": f"#/components/schemas/{schema}"}, value) == []

    for _ in range(2):
        teacher.request("DELETE", f"{path}/members/{zoe.id}").expect(200)
    assert (sees(server.anyone, zoe), sees(server.anyone, bob)) == (True, False)
    teacher.request("DELETE", path).expect(200)
    assert sees(server.anyone, bob) and bob.get("/v1/me").body["groups"] == []
    assert host.get(path).refusal == MISSING
    log = host.get("/v1/log").body["entries"]
    assert [e["action"] for e in log if e["group"] and e["group"]["id"] == summary["id"]][::-1] == [
        *("group_made", "member_added", "member_added", "group_renamed", "group_closed"),
        *("member_removed", "group_deleted"),
    ]


def test_bad_requests_change_nothing(server, host, new_class):
    group = new_class(1)
    before, newcomer, members = host.get(group.path).body, server.player(), f"{group.path}/members"
    for path, body, refusal in [
        ("/v1/groups", {}, (400, "malformed")),
        ("/v1/groups", {"name": " "}, (400, "bad_name")),
        ("/v1/groups", {"name": "A", "key": "k" * 65}, (400, "malformed")),
        (group.path, {"name": "x" * 33, "closed": False}, (400, "bad_name")),
        (group.path, {"name": "a\x1b[2J"}, (400, "bad_name")),
        (group.path, {"closed": "no"}, (400, "malformed")),
        (group.path, {"close": False}, (400, "malformed")),
        (group.path + "x", {"closed": False}, MISSING),
        (members, {"players": newcomer.id}, (400, "malformed")),
        (members, {"players": [newcomer.id, 7]}, (400, "malformed")),
        (members, {"players": [newcomer.id] * 1001}, (400, "malformed")),
        (members, {"players": [newcomer.id, "Nobody"]}, MISSING),
        (members, {"players": [newcomer.id], "organiser": True}, (409, "state")),
    ]:
        assert host.request("POST", path, body).refusal == refusal, body
    assert host.get(group.path).body == before


def test_an_organiser_gains_no_account_by_adding_it(server, host, new_class, new_organiser):
    group, other = new_class(1, closed=False), new_class(1, closed=False)
    teacher, colleague = group.organiser, new_organiser()
    second = "/v1/groups/" + teacher.post("/v1/groups", name="Second").body["id"]

    def add(player, **members):
        return teacher.post(f"{second}/members", players=[player.id], **members)

    for player in (server.player(), other.members[0], colleague, host):
        assert add(player).refusal == FORBIDDEN
    assert add(group.members[0]).status == 200
    assert add(colleague, organiser=True).refusal == FORBIDDEN

    # A member with a role of their own is not managed, and a fellow organiser is not removed.
    host.post(f"{second}/members", players=[colleague.id]).expect(200)
    assert teacher.post(f"/v1/players/{colleague.id}/code").refusal == FORBIDDEN
    assert colleague.post(second, name="Ours").refusal == FORBIDDEN
    host.post(f"{second}/members", players=[colleague.id], organiser=True).expect(200)
    assert add(colleague, organiser=False).refusal == FORBIDDEN
    assert teacher.request("DELETE", f"{second}/members/{colleague.id}").refusal == FORBIDDEN
    colleague.request("DELETE", f"{second}/members/{colleague.id}").expect(200)


def test_limits(start_server):
    server = start_server("--rate-limit", "off")
    host, ann, bob = server.with_role("host"), server.player(), server.player()
    full, other = (make_group(host, host, []) for _ in range(2))
    for count, insert in [
        (4998, "players (id, name, name_key, created_at) SELECT 'p' || i, i, i, 0"),
        (4998, f"memberships SELECT '{full.id}', 'p' || i, 0"),
        (1998, "groups SELECT 'g' || i, 'G', 0, NULL, 1"),
        (499, f"memberships SELECT 'g' || i, '{ann.id}', 0"),
    ]:
        run_sql(server.db, f"{numbers(count)} INSERT INTO {insert} FROM n")
    too_many = (429, "too_many")
    assert host.post(f"{full.path}/members", players=[ann.id, bob.id]).refusal == too_many
    assert host.post(f"{full.path}/members", players=[ann.id]).body["size"] == 4999
    assert host.post(f"{full.path}/enrol", names=["One more"]).refusal == too_many
    assert host.post(f"{other.path}/members", players=[ann.id]).refusal == too_many
    assert host.post("/v1/groups", name="One more").refusal == too_many


# ---- Who sees whom ----


def test_who_sees_whom(server, host, new_class):
    a, b, club = new_class(), new_class(1), new_class(1, closed=False)
    only_a, both = a.members
    host.post(f"{b.path}/members", players=[both.id]).expect(200)
    host.post(f"{club.path}/members", players=[only_a.id]).expect(200)
    everyone = [host, a.organiser, only_a, both, b.members[0], b.organiser, club.organiser]
    expected = [
        "xxxxxxx",  # the host
        "xxxx.xx",  # A's organiser
        "xxxx...",  # a member of A and of an open club
        "xxxxxx.",  # a member of A and B
        "x..xxx.",  # a member of B
        "xx.xxxx",  # B's organiser
        "xx...xx",  # the club's organiser
        "xx...xx",  # someone without a token
    ]
    readers = [*everyone, server.anyone]
    assert ["".join(".x"[sees(one, other)] for other in everyone) for one in readers] == expected
    seen = club.organiser.get(club.path).body
    assert (seen["size"], ids(seen["members"])) == (1, [club.organiser.id, club.members[0].id])


def test_lists_are_filled_from_beyond_what_is_hidden(server, host, new_organiser):
    pupils = [server.player(f"Zed {letter}") for letter in "abcdefghijklm"]
    make_group(host, new_organiser(), pupils[:11])
    ann, bob = make_group(host, new_organiser(), pupils[11:]).members
    assert ids(ann.get("/v1/players?prefix=zed").body["players"]) == [ann.id, bob.id]

    for status, make in (
        ("waiting", lambda one, _: one.create(lobby=True)),
        ("active", start_game),
    ):
        ours = []
        for _ in range(3):
            ours.insert(0, make(ann, bob))
            for pupil in pupils[1:4]:
                make(pupil, pupils[0])
        first = bob.get(f"/v1/games?status={status}&limit=2").body
        rest = bob.get(f"/v1/games?status={status}&limit=2&cursor={first['next']}").body
        assert (ids(first["games"]), ids(rest["games"]), rest["next"]) == (ours[:2], ours[2:], None)


def test_an_organisers_games_with_the_class_are_hidden(server, host, new_class):
    group, adult = new_class(), person(server)
    teacher, (pupil, classmate) = group.organiser, group.members
    open_game, *hidden = (start_game(teacher, other) for other in (adult, pupil, pupil))
    for game in (open_game, *hidden):
        teacher.do(game, "resign")
    host.request("DELETE", f"/v1/players/{pupil.id}").expect(200)
    games = f"/v1/players/{teacher.id}/games"
    assert ids(adult.get(games).body["games"]) == [open_game]
    assert ids(classmate.get(games).body["games"]) == hidden[::-1]
    assert adult.get(f"{games}?opponent={pupil.id}&limit=1").body == {"games": [], "next": None}
    for path in (f"/v1/players/{teacher.id}/pgn", f"/api/games/user/{teacher.id}"):
        text = adult.get(path).expect(200)
        assert (text.count("[Event "), open_game in text) == (1, True)
    assert group.set(name="After")["size"] == 1


def test_watchers_hear_only_those_whom_they_see(server, host, new_class):
    group, adult = new_class(1), server.player()
    game, pupil = start_game(host, group.organiser), group.members[0]
    chat = f"/v1/games/{game}/chat"
    with adult.socket() as socket:
        socket.ask("watch", game_id=game).expect(200)
        line = pupil.post(chat, text="from the class").expect(201)["line"]
        adult.post(chat, text="from outside").expect(201)
        host.post(chat, text="from a player", room="watchers").expect(201)
        assert [socket.until("chat")["text"] for _ in range(2)] == ["from outside", "from a player"]
    assert [each["text"] for each in pupil.get(chat).body["lines"]] == [
        "from the class",
        "from a player",
    ]
    assert adult.post(f"{chat}/{line}/mute").refusal == MISSING


# ---- Who plays whom ----


def test_nobody_is_seated_with_one_whom_they_do_not_see(server, new_class):
    group, adult = new_class(1), server.player()
    teacher, pupil = group.organiser, group.members[0]
    for one, other in ((pupil, adult), (adult, pupil)):
        assert one.post("/v1/games", game="chess", invite=other.name).refusal == MISSING
    seats = [{"invite": pupil.id}, {"invite": adult.id}]
    assert teacher.post("/v1/games", game="chess", seats=seats).refusal == KEPT_APART
    game = teacher.create("snakes", options={"players": 3})
    with adult.events(game) as stream:
        pupil.join(game)
        assert pupil.id not in str(rest := stream.rest()) and rest[-1]["type"] == "unwatched"
    assert adult.post(f"/v1/games/{game}/join").refusal == MISSING
    assert pupil.game(pupil.create(computer=1))["status"] == "active"


def test_offers_and_seeks_pair_within_a_group(server, new_class):
    group, adult = new_class(), person(server)
    ann, bob = group.members

    def offer(player):
        plan = {"game": "chess", "lobby": True, "pair": True, "options": {"clock": "77"}}
        return player.post("/v1/games", **plan).expect(200, 201)["id"]

    def seek(player):
        return player.form("/api/board/seek", days=3).expect(200)["id"]

    with adult.socket(), ann.socket():
        for ask in (offer, seek):
            outside, inside = ask(adult), ask(ann)
            assert outside != inside == ask(bob)
            assert ask(group.organiser) == outside


def test_a_tournament_is_hidden_with_its_entrants(server, new_class):
    ours, theirs, adult = new_class(1), new_class(1), server.player()
    teacher, pupil = ours.organiser, ours.members[0]
    made = teacher.post("/v1/tournaments", name="Open", rounds=1, open=True).expect(201)
    path = f"/v1/tournaments/{made['id']}"
    assert teacher.post(f"{path}/entrants", player=theirs.members[0].id).refusal == MISSING
    teacher.post(f"{path}/entrants", player=adult.id).expect(201)
    assert (server.anyone.get(path).status, pupil.post(f"{path}/join").status) == (200, 404)
    teacher.post(f"{path}/entrants", player=pupil.id).expect(201)
    readers = (server.anyone, theirs.organiser, adult, pupil)
    assert [reader.get(path).status for reader in readers] == [404, 404, 200, 200]
    assert made["id"] not in ids(theirs.organiser.get("/v1/tournaments").body["tournaments"])
    game = teacher.post(f"{path}/rounds", round=1).expect(201)["pairings"][0]["game_id"]
    assert [reader.get(f"/v1/games/{game}").status for reader in readers] == [404, 404, 200, 200]


def test_closing_a_group_ends_what_crosses_its_border(server, new_class):
    group, adult = new_class(closed=False), person(server)
    ann, bob = group.members
    inside, across = start_game(ann, bob), start_game(ann, adult)
    invitation, kept = adult.create(invite=bob.id), ann.create(invite=bob.id)
    with (
        server.anyone.events(inside) as stream,
        adult.follow(inside) as lichess_stream,
        adult.socket() as socket,
        bob.socket() as lobby,
    ):
        socket.ask("watch", game_id=inside).expect(200)
        socket.ask("watch", game_id=across).expect(200)
        stream.until("start")
        lichess_stream.until("gameFull")
        lobby.ask("follow", stream="lobby").expect(200)
        group.set(closed=True)
        ann.do(inside, "move", move="d4")
        ann.do(across, "move", move="e4")
        assert stream.rest()[-1] == {"type": "unwatched", "game_id": inside}
        assert lichess_stream.rest() == []
        socket.until("unwatched", game_id=inside)
        assert socket.until("move")["san"] == "e4"
        lobby.until("lobby")
    assert bob.post(f"/v1/games/{invitation}/join").status in (403, 409)
    assert wait_until(lambda: bob.game(invitation)["result"])
    assert [e["reason"] for e in bob.log(invitation) if e["type"] == "abort"] == ["group_closed"]
    assert bob.join(kept)["status"] == "active"

    adult.do(across, "resign")
    assert adult.game(across)["seats"][0]["name"] == ann.name
    assert adult.post(f"/v1/games/{across}/rematch").refusal == KEPT_APART
    group.set(closed=False)
    adult.post(f"/v1/games/{across}/rematch").expect(200)


# ---- Restarts and nodes ----


def test_a_group_is_closed_from_the_first_request_after_a_kill(start_server):
    server = start_server()
    host = server.with_role("host")
    pupil = make_group(host, host, [server.player()]).members[0]
    server.kill()
    server.start()
    assert not sees(server.anyone, pupil)
    assert sees(host, pupil)


@sqlite_only
@pytest.mark.parametrize("table", ["groups", "memberships", "players", "access_version"])
def test_damage_never_opens_a_group(start_server, table):
    server = start_server()
    host = server.with_role("host")
    pupil = make_group(host, host, [server.player()]).members[0]
    server.stop()
    overwrite_page(server.db, pages_of(server.db, table)[0])
    if table == "groups":
        refused = run("serve", "--listen", "127.0.0.1:0", "--db", server.db, status=1)
        assert "'plyboard backup'" in refused.stderr
    run("backup", f"{server.db}.saved", "--db", server.db, status=1)
    saved = start_server(db=f"{server.db}.saved")
    assert sees(at(saved, pupil), pupil) and not sees(saved.anyone, pupil)
    later = saved.with_role("host")
    assert not sees(saved.anyone, make_group(later, later, [saved.player()]).members[0])


@pytest.mark.skipif(not ON_POSTGRES, reason="only PostgreSQL takes two nodes")
def test_every_node_follows(server, start_server, host, new_class):
    group, other = new_class(closed=False), start_server("--rate-limit", "off", db=server.db)
    game = start_game(*group.members)
    ann = at(other, group.members[0])
    with other.anyone.events(game) as stream, ann.stream("/v1/me/events") as notices:
        stream.until("start")
        group.set(closed=True)
        stream.until("unwatched")
        notices.until("account")
    assert not sees(other.anyone, ann)

    # Changes that race on two nodes all arrive on both.
    players = [server.player() for _ in range(8)]
    hosts = [host, at(other, host)] * 4
    together(
        *(
            lambda h=h, p=p: h.post(f"{group.path}/members", players=[p.id]).expect(200)
            for h, p in zip(hosts, players, strict=True)
        )
    )
    for node in (server, other):
        assert at(node, host).get(group.path).body["size"] == 10
        assert not any(sees(node.anyone, player) for player in players)
