"""Muting and reporting chat, and organisers' reading of it (docs/api/moderation.md)."""

import time

import pytest
from cluster import at
from groups import for_both_apis, make_group
from lichess import OK
from openapi import faults

from server import CLOCK_ERROR, ON_POSTGRES, run_sql, stored_bytes, together, wait_until


@pytest.fixture(scope="module")
def teachers(server):
    return server.with_role("organiser"), server.with_role("organiser")


def group_of(host, organiser, member, closed=False):
    return make_group(host, organiser, [member], closed=closed).id


def say(player, game, text):
    return player.post(f"/v1/games/{game}/chat", text=text).expect(201)["line"]


def object_to(player, game, line, how):
    return player.post(f"/v1/games/{game}/chat/{line}/{how}")


def texts(reader, path):
    return [line["text"] for line in reader.get(path).expect(200)["lines"]]


def waiting(organiser, *lines):
    """Those of `lines` that are among an organiser's reports."""
    found = organiser.get("/v1/reports").expect(200)["lines"]
    return [entry for entry in found if entry["line"] in lines]


def delete(client, path):
    return client.request("DELETE", path)


def test_a_muted_player_cannot_chat_by_any_way(server, host):
    game, ann, bob = server.started()
    with ann.socket() as socket:
        host.post(f"/v1/players/{ann.id}", muted=True).expect(200)
        assert ann.post(f"/v1/games/{game}/chat", text="a").refusal == (403, "muted")
        assert socket.ask("chat", game_id=game, text="b").refusal == (403, "muted")
        assert for_both_apis(ann).command(game, "chat", text="c").expect(200) == OK
        say(bob, game, "d")
        host.post(f"/v1/players/{ann.id}", muted=False).expect(200)
        socket.ask("chat", game_id=game, text="e").expect(201)
    assert texts(ann, f"/v1/games/{game}/chat") == ["d", "e"]


def test_muting_for_oneself_holds_in_every_game_and_stream(server):
    game, ann, bob = server.started()
    rude = say(bob, game, "rude")
    for _ in range(2):
        object_to(ann, game, rude, "mute").expect(200)
    assert ann.get("/v1/me/mutes").body == {"players": [{"id": bob.id, "name": bob.name}]}
    assert bob.get("/v1/me/mutes").body == {"players": []}

    other = ann.create(seat=0)
    bob.join(other)
    with ann.socket() as hers, bob.socket() as his, for_both_apis(ann).follow(other) as lichess:
        for socket in (hers, his):
            socket.ask("watch", game_id=other).expect(200)
        say(bob, other, "ruder")
        say(ann, other, "calm")
        assert hers.until("chat")["text"] == lichess.until("chatLine")["text"] == "calm"
        assert [his.until("chat")["text"] for _ in range(2)] == ["ruder", "calm"]
        assert texts(ann, f"/v1/games/{game}/chat") == []

        for _ in range(2):
            delete(ann, f"/v1/me/mutes/{bob.id}").expect(200)
        say(bob, other, "sorry")
        assert hers.until("chat")["text"] == "sorry"
    assert texts(ann, f"/v1/games/{game}/chat") == ["rude"]


def test_only_anothers_line_that_one_can_read_is_reported_or_muted(server, host):
    game, ann, bob = server.started()
    elsewhere, watcher = ann.create(), server.player()
    private, aside = say(bob, game, "psst"), say(watcher, game, "Qh5 wins")
    for how in ("report", "mute"):
        assert object_to(bob, game, private, how).refusal == (400, "malformed")
        assert object_to(server.anyone, game, aside, how).status == 401
        for who, where, line in [
            (watcher, game, private),
            (ann, game, aside),
            (ann, elsewhere, private),
            (ann, game, f"{private}x"),
            (ann, game, 10**30),
        ]:
            assert object_to(who, where, line, how).refusal == (404, "not_found")
    assert waiting(host, private, aside) == []

    onlooker = server.player()
    group_of(host, host, watcher, closed=True)
    for how in ("report", "mute"):
        assert object_to(onlooker, game, aside, how).refusal == (404, "not_found")


def test_a_report_goes_to_the_organisers_of_both_players(server, host, teachers):
    hers, his = teachers
    bystander = server.with_role("organiser")
    game, ann, bob = server.started()
    group_of(host, hers, ann)
    group_of(host, his, bob)
    mild, rude = say(bob, game, "mild"), say(bob, game, "<b>unspeakable</b>")
    for line in (mild, rude, rude):
        object_to(ann, game, line, "report").expect(200)

    people = [{"id": one.id, "name": one.name} for one in (ann, bob)]
    for reader, managed in [(hers, False), (his, True), (host, True)]:
        newest, _ = waiting(reader, mild, rude)
        assert newest == newest | {
            "text": "<b>unspeakable</b>",
            "game_id": game,
            "player": people[1],
            "seated": people,
            "reporters": people[:1],
            "can_remove": True,
            "managed": managed,
        }
    assert waiting(bystander, mild, rude) == []
    for path in (f"/v1/reports/{rude}", f"/v1/chat/{rude}"):
        assert delete(bystander, path).status == 404
        assert delete(bob, path).refusal == (403, "forbidden")
    assert ann.get("/v1/reports").refusal == (403, "forbidden")

    for _ in range(2):
        delete(hers, f"/v1/reports/{mild}").expect(200)
        object_to(ann, game, mild, "report").expect(200)
    assert [entry["line"] for entry in waiting(his, mild, rude)] == [rude]
    with ann.socket() as socket:
        socket.ask("watch", game_id=game).expect(200)
        both = together(*(lambda one=one: delete(one, f"/v1/chat/{rude}") for one in teachers))
        assert sorted(answer.status for answer in both) == [200, 404]
        assert socket.until("chat_removed") == {
            "type": "chat_removed",
            "game_id": game,
            "line": rude,
        }
    assert waiting(host, mild, rude) == []
    assert texts(bob, f"/v1/games/{game}/chat") == ["mild"]
    logged = [entry for entry in host.get("/v1/log").body["entries"] if entry["game_id"] == game]
    assert [(entry["action"], entry["player"]) for entry in logged] == [
        ("line_removed", people[1]),
        ("report_dismissed", people[1]),
    ]


def test_a_report_about_an_organiser_is_not_theirs_to_settle(server, host, teachers):
    teacher, ann = teachers[0], server.player()
    group = group_of(host, teacher, ann, closed=True)
    game = teacher.create(invite=ann.id)
    ann.join(game)
    line = say(teacher, game, "unkind")
    object_to(ann, game, line, "report").expect(200)
    assert waiting(teacher, line) == []
    [entry] = teacher.get(f"/v1/groups/{group}/chat").body["lines"]
    assert (entry["reporters"], entry["can_remove"]) == ([], False)
    assert delete(teacher, f"/v1/reports/{line}").status == 404
    assert delete(teacher, f"/v1/chat/{line}").status == 404
    assert len(waiting(host, line)) == 1


def test_a_groups_chat_is_what_its_members_say_and_are_told(server, host, teachers):
    teacher, other = teachers
    game, ann, outsider = server.started()
    far, cy, _ = server.started()
    group = group_of(host, teacher, ann)
    path = f"/v1/groups/{group}/chat"
    say(ann, game, "hello")
    told = say(outsider, game, "told")
    say(cy, game, "a watcher")
    say(cy, far, "far away")
    say(ann, far, "watching")
    page = teacher.get(path).expect(200)
    assert [(line["text"], line["can_remove"]) for line in page["lines"]] == [
        ("watching", True),
        ("told", False),
        ("hello", True),
    ]
    first = teacher.get(f"{path}?limit=2").expect(200)
    rest = teacher.get(f"{path}?limit=2&cursor={first['next']}").expect(200)
    assert (first["lines"], rest) == (page["lines"][:2], {"lines": page["lines"][2:], "next": None})
    assert delete(teacher, f"/v1/chat/{told}").status == 404
    assert ann.get(path).refusal == (403, "forbidden")
    assert other.get(path).status == 404
    assert teacher.get(f"{path}?cursor=x").refusal == (400, "malformed")

    # Once the outsider is in a closed group, neither they nor their game can be seen.
    group_of(host, other, outsider, closed=True)
    hidden = teacher.get(path).body
    assert [(line["text"], line["game_id"]) for line in hidden["lines"]] == [
        ("watching", far),
        ("hello", None),
    ]
    assert outsider.id not in str(hidden)

    spec = server.anyone.get("/v1/openapi.json").body
    for answer in (page, hidden):
        assert faults(spec, spec["components"]["schemas"]["OverseenLines"], answer) == []


def test_lists_come_in_pages_and_reports_have_a_limit(server, host, teachers):
    game, ann, bob = server.started()
    group = group_of(host, teachers[0], bob)
    with bob.socket() as socket:
        lines = [socket.ask("chat", game_id=game, text=f"{i}").body["line"] for i in range(52)]
    for line in lines[:50]:
        object_to(ann, game, line, "report").expect(200)
    assert object_to(ann, game, lines[50], "report").refusal == (429, "too_many")
    object_to(ann, game, lines[0], "report").expect(200)

    path = f"/v1/groups/{group}/chat"
    first = teachers[0].get(path).body
    second = teachers[0].get(f"{path}?cursor={first['next']}").body
    assert [line["line"] for line in first["lines"] + second["lines"]] == lines[::-1]
    assert (len(first["lines"]), second["next"]) == (50, None)

    # An earlier report is found behind a full page of another organiser's.
    delete(host, f"/v1/reports/{lines[0]}").expect(200)
    object_to(ann, game, lines[51], "report").expect(200)
    watcher = server.player()
    group_of(host, teachers[1], watcher)
    run_sql(server.db, f"INSERT INTO reports VALUES ({lines[0]}, '{watcher.id}', 0)")
    assert len(waiting(teachers[1], *lines)) == 1


def test_erasing_a_player_leaves_no_report_or_mute_of_them(start_server):
    server = start_server()
    host = server.with_role("host")
    game, ann, bob = server.started()
    line = say(bob, game, "zugzwang-xyzzy")
    for how in ("report", "mute"):
        object_to(ann, game, line, how).expect(200)
    server.kill()
    server.start()
    assert len(waiting(host, line)) == len(ann.get("/v1/me/mutes").body["players"]) == 1
    delete(host, f"/v1/players/{bob.id}").expect(200)
    assert ann.get("/v1/me/mutes").body == {"players": []}
    server.stop()
    assert run_sql(server.db, "SELECT count(*) FROM reports") == "0"
    assert b"xyzzy" not in stored_bytes(server.db)


def test_chat_and_the_engine_are_switched_while_streams_are_open(start_server):
    server = start_server("--chat", "off", "--analysis", "off")
    host = server.with_role("host")
    game, ann, bob = server.started()

    def offered():
        about = server.anyone.get("/v1/server").body
        return about["chat"], about["analyst"], ann.post("/v1/chess/analysis", time=1).status

    with ann.socket() as socket:
        socket.ask("watch", game_id=game).expect(200)
        assert offered() == (False, None, 403)
        host.post("/v1/settings", chat=True, analysis=True).expect(200)
        assert offered() == (True, "Plyboard", 200)
        line = say(bob, game, "now")
        assert socket.until("chat")["text"] == "now"
    object_to(ann, game, line, "report").expect(200)
    host.post("/v1/settings", chat=False, analysis=False).expect(200)
    assert offered() == (False, None, 403)
    assert bob.post(f"/v1/games/{game}/chat", text="later").refusal == (403, "chat_off")
    assert texts(ann, f"/v1/games/{game}/chat") == []
    assert texts(host, "/v1/reports") == ["now"]


@pytest.mark.skipif(not ON_POSTGRES, reason="it needs two nodes")
def test_mutes_and_removals_reach_another_node(server, host, start_server):
    far = start_server("--rate-limit", "off", db=server.db)
    game, ann, bob = server.started()
    with at(far, ann).socket() as socket:
        socket.ask("watch", game_id=game).expect(200)
        time.sleep(2 * CLOCK_ERROR / 1000)  # so that by both nodes' clocks the line comes later
        line = say(bob, game, "rude")
        socket.until("chat", line=line)
        object_to(ann, game, line, "mute").expect(200)
        say(bob, game, "ruder")
        say(ann, game, "calm")
        assert socket.until("chat")["text"] == "calm"
        delete(host, f"/v1/chat/{line}").expect(200)
        socket.until("chat_removed", line=line)
    host.post(f"/v1/players/{ann.id}", muted=True).expect(200)
    wait_until(lambda: at(far, ann).post(f"/v1/games/{game}/chat", text="a").status == 403)
