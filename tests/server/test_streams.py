"""Every event once and in order, a player's own notices, and readers that fall behind."""

import json
import socket as sockets
import threading

from server import FOOLS_MATE, Socket, play, wait_until

LONG_BOARD = "size 9000"


def seqs(messages):
    return [message["seq"] for message in messages if "seq" in message]


def test_a_stream_resumes_from_any_seq(server):
    game, white, black = server.started()
    play(game, [white, black], FOOLS_MATE)
    for after in range(10):
        with white.events(game, after) as stream, white.socket() as socket:
            assert stream.response.headers["Content-Type"] == "application/x-ndjson"
            assert stream.response.headers["Transfer-Encoding"] == "chunked"
            socket.ask("watch", game_id=game, after=after).expect(200)
            assert seqs(stream.rest()) == seqs(socket.early) == list(range(after + 1, 9))
    assert white.get(f"/v1/games/{game}/events?after=-1").refusal == (400, "malformed")


def test_streams_that_come_and_go_during_play_miss_nothing(server):
    game, a, b = server.started("snakes", board=LONG_BOARD)

    def roll():
        for ply in range(150):
            (a, b)[ply % 2].do(game, "roll")
        a.do(game, "resign")

    rolling = threading.Thread(target=roll)
    rolling.start()
    heard = []
    while not heard or heard[-1]["type"] != "end":
        with server.anyone.events(game, len(heard)) as stream:
            for _, message in zip(range(3), iter(stream.receive, None), strict=False):
                heard += [message] if "seq" in message else []
    rolling.join()
    assert seqs(heard) == list(range(1, 156))


def test_a_stream_may_carry_the_state(server):
    game, white, _ = server.started()
    with server.anyone.stream(f"/v1/games/{game}/events?after=3&state=true") as stream:
        assert stream.until("game")["game"]["seq"] == 3
        white.do(game, "resign")
        kinds = [message["type"] for message in stream.rest() if message["type"] != "presence"]
    assert kinds == ["resign", "end", "game"]


def test_a_players_own_stream(server):
    ann, bob = server.player(), server.player()
    with bob.stream("/v1/me/events") as stream:
        game = ann.create(seat=0, invite=bob.name)
        assert stream.until("invited", game_id=game, game="chess", seat=1)["by"]["id"] == ann.id
        bob.join(game)
        play(game, [ann, bob], FOOLS_MATE)
        notices = [stream.receive() for _ in range(4)]
    kinds = [notice["type"] for notice in notices]
    assert kinds == ["game_started", "your_turn", "your_turn", "game_over"]
    assert seqs(notices) == [] and [notice["game_seq"] for notice in notices] == [3, 4, 6, 8]


def test_what_waits_for_a_player_is_repeated_when_they_return(server):
    game, white, black = server.started()
    invitation = black.create(invite=white.id)
    with white.socket() as socket:
        socket.ask("follow", stream="me").expect(200)
        socket.until("invited", game_id=invitation)
        socket.until("your_turn", game_id=game)
        socket.ask("unfollow", stream="me").expect(200)
        black.create(invite=white.id)
        assert socket.ask("ping").status == 200 and socket.early == []


def test_one_socket_carries_many_games(server):
    (first, a, _), (second, b, _) = server.started(), server.started()
    with server.anyone.socket() as socket:
        for game in (first, second, second):
            socket.ask("watch", game_id=game).expect(200)
        socket.ask("unwatch", game_id=first).expect(200)
        a.do(first, "move", move="e4")
        b.do(second, "move", move="d4")
        socket.ask("ping")
        assert [message["san"] for message in socket.early if "seq" in message] == ["d4"]


def test_requests_sent_behind_hello_wait_for_it(server):
    game, white, _ = server.started()
    fresh = white.post("/v1/me/tokens").expect(201)["token"]
    with Socket(server) as socket:
        socket.send("hello", token=fresh, ref="first")
        socket.send("watch", game_id=game, after=0, ref="second")
        socket.send("action", game_id=game, action="move", move="e4", ref="third")
        replies = [socket.until("reply") for _ in range(3)]
        assert [(r["ref"], r["status"]) for r in replies] == [
            ("first", 200),
            ("second", 200),
            ("third", 200),
        ]
        assert socket.ask("hello", token=server.player().token).refusal == (409, "state")


def test_a_token_in_the_handshake_or_after_watching(server):
    game, white, black = server.started()
    with Socket(server, header=white.headers) as one, Socket(server) as other:
        assert one.ask("action", game_id=game, action="move", move="e4").status == 200
        other.ask("watch", game_id=game)
        assert other.ask("chat", game_id=game, text="hi").refusal == (401, "no_token")
        assert other.ask("hello", token="plb_wrong").refusal == (401, "bad_token")
        other.ask("hello", token=black.token).expect(200)
        other.until("presence", connected=[False, True], watchers=0)


def test_a_quiet_stream_is_kept_alive_past_the_timeout(start_server):
    server = start_server("--timeout", 2)
    with server.player().stream("/v1/me/events") as stream:
        assert stream.response.readline() == b"\n"


def unread_stream(server, path):
    reader = sockets.socket()
    reader.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2048)
    reader.connect(("127.0.0.1", server.port))
    reader.sendall(f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
    return reader


def test_a_reader_that_stops_is_dropped_and_holds_up_nobody(start_server):
    server = start_server("--rate-limit", "off")
    # Each `game` notice carries this board's text.
    board = LONG_BOARD + "".join(f"\nladder {n} {n + 1}" for n in range(1000, 8000, 2))
    game, *players = server.started("snakes", board=board)
    with unread_stream(server, f"/v1/games/{game}/events?state=true"):
        wait_until(lambda: server.metric("streams") == 1)
        for ply in range(1000):
            players[ply % 2].do(game, "roll")
            if server.metric("slow_readers_total") == 1:
                break
        wait_until(lambda: server.metric("streams") == 0)
    assert len(players[0].log(game)) == 4 + ply


def test_a_socket_that_asks_without_reading_is_made_to_wait(server):
    game, *_ = server.started()
    request = json.dumps({"type": "watch", "game_id": game}).encode()
    frame = bytes([0x81, 0x80 | len(request), 0, 0, 0, 0]) + request
    with Socket(server) as socket:
        sender = threading.Thread(target=socket.raw.sock.sendall, args=[frame * 5000])
        sender.start()
        sender.join(1)
        assert server.anyone.get("/healthz").status == 200
        assert {socket.until("reply")["status"] for _ in range(5000)} == {200}
        sender.join()
