"""Playing through the Lichess API: what its clients need of a game's stream and actions."""

import io
import json
import sqlite3
import time
from contextlib import closing

import pytest
from lichess import CLOCK, OK, UNRATED, Lichess, bot, holds, person, play, start_clocks, started

from server import CLOCK_ERROR, ON_POSTGRES, sqlite_only, wait_until

FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4"
TO_CASTLING = "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5"
ROOKS = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"


def test_a_stream_opens_with_the_whole_game_and_closes_after_the_final_state(server):
    before = time.time() * 1000
    game, white, black = started(server, **CLOCK)
    with black.follow(game) as stream:
        assert stream.response.headers["Content-Type"] == "application/x-ndjson"
        assert stream.response.headers["Transfer-Encoding"] == "chunked"
        full = json.loads(stream.response.readline())
        play(game, [white, black], FOOLS_MATE)
        states = stream.rest()
    assert before - 2000 < full.pop("createdAt") < time.time() * 1000 + 1 + CLOCK_ERROR
    first = {"type": "gameState", "moves": "", "status": "started"}
    assert full == {
        "type": "gameFull",
        "id": game,
        "variant": {"key": "standard", "name": "Standard"},
        "speed": "blitz",
        "perf": {"name": "Blitz"},
        "rated": False,
        "white": {"id": white.name.lower(), "name": white.name, "title": "BOT", **UNRATED},
        "black": {"id": black.name.lower(), "name": black.name, "title": "BOT", **UNRATED},
        "initialFen": "startpos",
        "clock": {"initial": 180000, "increment": 2000},
        "state": {**first, "wtime": 180000, "btime": 180000, "winc": 2000, "binc": 2000},
    }
    assert [s["moves"].split() for s in states] == [FOOLS_MATE.split()[:n] for n in (1, 2, 3, 4)]
    assert [(s["status"], s.get("winner")) for s in states[2:]] == [
        ("started", None),
        ("mate", "black"),
    ]
    with white.follow(game) as stream:
        assert [line["state"] for line in stream.rest()] == states[-1:]


def test_an_untimed_game_has_no_clock_and_the_largest_times(server):
    game, white, _ = started(server)
    full = white.full(game)
    assert "clock" not in full and full["speed"] == "correspondence"
    holds(full["state"], wtime=2147483647, btime=2147483647, winc=0, binc=0)


def test_clocks_wait_for_both_first_moves_and_a_drawn_flag_fall_has_no_winner(server):
    clock = {"clock.limit": 1, "clock.increment": 0}
    won, white, black = started(server, **clock)
    drawn, rook, king = started(server, fen="4k3/8/8/8/8/8/8/R3K3 w - - 0 1", **clock)
    idle, first, second = started(server, **clock)
    play(idle, [first], "e2e4")
    play(won, [white, black], "e2e4 e7e5")
    play(drawn, [rook, king], "a1a2 e8e7")
    with white.follow(won) as stream, rook.follow(drawn) as other:
        ends = [lines[-1].get("state", lines[-1]) for lines in (stream.rest(), other.rest())]
    holds(ends[0], status="outoftime", winner="black", wtime=0)
    holds(ends[1], status="outoftime", winner=None)
    holds(second.state(idle), status="started", wtime=1000, btime=1000)


def test_both_players_tokens_start_the_clocks_and_every_stream_shows_it(start_server):
    server = start_server()
    game, white, black = started(server, **CLOCK)
    with black.follow(game) as theirs, white.stream(f"/v1/games/{game}/events?state=1") as ours:
        theirs.until("gameFull")
        assert ours.until("game")["game"]["state"]["running"] is None
        assert [start_clocks(server, game, black, white).body for _ in range(2)] == [OK, OK]
        holds(theirs.receive(), type="gameState", moves="", btime=180000)
        holds(ours.until("clocks_started"), seat=None, time_left=[180000, 180000])
        assert ours.until("game")["game"]["state"]["running"] == 0
    server.kill()
    server.start()
    wait_until(lambda: white.state(game)["wtime"] < 179900)
    play(game, [white], "e2e4")
    assert white.game(game)["state"]["running"] == 1
    assert [event["type"] for event in white.log(game)].count("clocks_started") == 1


def test_a_flag_falls_on_a_first_move_once_the_clocks_are_started(server):
    player = bot(server)
    clock = {"clock.limit": 1, "clock.increment": 0}
    game = player.send("/api/challenge/ai", level=1, color="white", **clock).expect(201)["id"]
    with player.follow(game) as stream:
        assert start_clocks(server, game, player).body == OK
        holds(stream.rest()[-1], status="outoftime", winner="black", moves="", wtime=0)
    assert start_clocks(server, game, player).refusal == (400, "game_over")


def test_clocks_are_not_started_without_both_players_or_without_clocks(server):
    game, white, black = started(server, **CLOCK)
    for players in ([], [white], [white, white], [bot(server), black]):
        assert start_clocks(server, game, *players).refusal == (400, "not_a_player")
    assert start_clocks(server, game, white, Lichess(server, "plb_wrong")).status == 401
    assert white.game(game)["state"]["running"] is None
    assert start_clocks(server, white.challenge(black, **CLOCK)["id"], white, black).status == 404
    assert start_clocks(server, *started(server)).refusal == (400, "state")
    assert white.act(game, "start_clocks").status == 400


@pytest.mark.parametrize(
    "key, name",
    [
        ("chess960", "Chess960"),
        ("crazyhouse", "Crazyhouse"),
        ("antichess", "Antichess"),
        ("atomic", "Atomic"),
        ("horde", "Horde"),
        ("kingOfTheHill", "King of the Hill"),
        ("racingKings", "Racing Kings"),
        ("threeCheck", "Three-check"),
    ],
)
def test_a_board_built_from_the_variants_name_follows_the_game(server, key, name):
    chess = pytest.importorskip("chess")
    pytest.importorskip("chess.variant")
    game, white, black = started(server, variant=key)
    full = white.full(game)
    holds(full, variant={"key": key, "name": name}, perf={"name": name})
    if key == "chess960":
        board = chess.Board(full["initialFen"], chess960=True)
    else:
        assert full["initialFen"] == "startpos"
        board = chess.variant.find_variant(name)()
    for player in [white, black] * 2:
        board.push(move := min(board.legal_moves, key=str))
        player.move(game, move.uci()).expect(200)
    assert white.state(game)["moves"].split() == [move.uci() for move in board.move_stack]


@pytest.mark.parametrize("sent", ["e1g1 e8g8", "e1h1 e8h8"])
@pytest.mark.parametrize("variant, shown", [("standard", "e1g1 e8g8"), ("atomic", "e1h1 e8h8")])
def test_castling_is_king_to_rook_except_in_standard_chess(server, variant, sent, shown):
    game, white, black = started(server, variant=variant)
    play(game, [white, black], f"{TO_CASTLING} {sent}")
    assert white.state(game)["moves"] == f"{TO_CASTLING} {shown}"


@pytest.mark.parametrize("variant", ["standard", "fromPosition", "chess960"])
def test_a_position_of_ones_own_comes_with_its_fen(server, variant):
    chess = pytest.importorskip("chess")
    game, white, black = started(server, variant=variant, fen=ROOKS)
    play(game, [white, black], "e1a1 e8h8")
    full = white.full(game)
    assert full["variant"]["name"] == ("Chess960" if variant == "chess960" else "From Position")
    assert chess.Board(full["initialFen"], chess960=True) == chess.Board(ROOKS, chess960=True)
    assert full["state"]["moves"] == "e1a1 e8h8"


def test_colours_hold_when_black_moves_first(server):
    game, white, black = started(server, fen="4k3/8/8/8/8/8/p6P/4K3 b - - 0 1", **CLOCK)
    assert white.full(game)["white"]["name"] == white.name
    play(game, [black, white], "a2a1q e1e2")
    white.send(f"/api/round/{game}/add-time/600").expect(200)
    state = white.state(game)
    assert state["moves"] == "a2a1q e1e2" and state["btime"] > 600000 > state["wtime"]
    black.command(game, "resign").expect(200)
    holds(white.state(game), status="resign", winner="white")


def test_a_drop_comes_with_its_sign_unescaped(server):
    game, white, black = started(server, variant="crazyhouse")
    play(game, [white, black], moves := "e2e4 d7d5 e4d5 d8d5 P@e4")
    assert black.state(game)["moves"] == moves


@pytest.mark.parametrize(
    "fields, moves, status, winner, result",
    [
        ({"fen": "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1"}, "g5g6", "stalemate", None, "1/2-1/2"),
        ({}, "g1f3 g8f6 f3g1 f6g8 " * 2, "draw", None, "1/2-1/2"),
        ({"fen": "7k/8/8/8/8/8/8/KR6 w - - 99 80"}, "b1b2", "draw", None, "1/2-1/2"),
        ({"variant": "atomic"}, "g1f3 a7a6 f3g5 a6a5 g5f7", "variantEnd", "white", "1-0"),
    ],
    ids=["stalemate", "threefold", "fifty moves", "explosion"],
)
def test_endings_need_no_claim(server, fields, moves, status, winner, result):
    game, white, black = started(server, **fields)
    play(game, [white, black], moves)
    holds(white.state(game), status=status, winner=winner)
    assert f'[Result "{result}"]' in white.export(f"/game/export/{game}", "*/*").expect(200)


@pytest.mark.parametrize(
    "moves, command, status, winner",
    [
        ("e2e4", "resign", "aborted", None),
        ("e2e4 e7e5", "resign", "resign", "black"),
        ("e2e4", "abort", "aborted", None),
    ],
)
def test_resigning_aborts_before_two_plies(server, moves, command, status, winner):
    game, white, black = started(server)
    play(game, [white, black], moves)
    assert [white.command(game, command).body for _ in range(2)] == [OK, OK]
    holds(black.state(game), status=status, winner=winner)


def test_resigning_works_after_the_first_moves_are_taken_back(server):
    game, white, black = started(server)
    play(game, [white, black], "e2e4 e7e5")
    for player in (white, black):
        player.command(game, "takeback/yes").expect(200)
    assert white.command(game, "resign").body == OK
    holds(black.state(game), status="resign", winner="black", moves="")


def test_every_refused_action_is_400_with_an_error(server):
    game, white, black = started(server)
    play(game, [white, black], "e2e4 e7e5")
    refused = [black.move(game, "d7d5"), bot(server).move(game, "d2d4"), white.move(game, "x" * 99)]
    for what in ["move/e4e6", "move/%FF", "abort", "draw/maybe", "claim-victory/", "berserk"]:
        refused.append(white.command(game, what))
    assert {(answer.status, bool(answer.body["error"])) for answer in refused} == {(400, True)}
    assert white.move("nosuchid", "d2d4").status == 404
    assert white.state(game)["moves"] == "e2e4 e7e5"


def test_a_draw_is_offered_and_accepted_with_moves(server):
    game, white, black = started(server)
    assert white.move(game, "e2e4", offering_draw=True).body == OK
    holds(black.state(game), wdraw=True, bdraw=None)
    assert black.move(game, "e7e5", offering_draw=True).body == OK
    holds(black.state(game), status="draw", moves="e2e4", winner=None)


@pytest.mark.parametrize("api, yes, no", [("board", "yes", "no"), ("bot", "1", "0")])
def test_each_offer_and_answer_sends_a_state(server, api, yes, no):
    game, white, black = started(server)
    white.api = black.api = api
    play(game, [white, black], "e2e4 e7e5")
    with white.follow(game) as stream:
        stream.receive()
        for player, what, shown in [
            (black, f"takeback/{yes}", {"btakeback": True}),
            (white, f"takeback/{no}", {"btakeback": None, "moves": "e2e4 e7e5"}),
            (black, f"takeback/{yes}", {"btakeback": True}),
            (white, f"takeback/{yes}", {"btakeback": None, "moves": "e2e4"}),
            (black, f"draw/{yes}", {"bdraw": True, "wdraw": None}),
            (white, f"draw/{no}", {"bdraw": None, "status": "started"}),
            (white, f"draw/{yes}", {"wdraw": True}),
            (black, f"draw/{yes}", {"status": "draw"}),
        ]:
            assert [player.command(game, what).body for _ in range(2)] == [OK, OK]
            holds(stream.receive(), **shown)
        assert stream.rest() == []


def test_a_repeat_changes_nothing_even_after_a_restart(start_server):
    server = start_server()
    game, white, black = started(server, **CLOCK)
    play(game, [white, black], "e2e4 e7e5 g1f3")
    assert white.move(game, "g1f3").body == OK
    server.kill()
    server.start()
    if not ON_POSTGRES:  # where servers share a database, so short a gap is not downtime
        wait_until(lambda: white.log(game)[-1]["type"] == "refund")
    assert white.move(game, "g1f3").body == OK
    assert [white.move(game, "e2e4").status, white.move(game, "d2d4").status] == [400, 400]
    assert white.state(game)["moves"] == "e2e4 e7e5 g1f3"


@sqlite_only
def test_a_slow_action_gets_503_in_time_and_stays_queued(start_server):
    server = start_server()
    game, white, black = started(server)
    path = f"/api/bot/game/{game}/move/e2e4"
    with black.follow(game) as stream:
        with closing(sqlite3.connect(server.db, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            assert [white.post(path).status for _ in range(2)] == [503, 503]
        assert stream.until("gameState")["moves"] == "e2e4"
    assert white.post(path).body == OK
    assert [event["type"] for event in white.log(game)].count("move") == 1


def test_senders_hear_their_own_chat_in_both_rooms(server):
    game, white, black = started(server)
    with white.follow(game) as own, black.follow(game) as other:
        assert white.form(f"/api/bot/game/{game}/chat", room="spectator", text="Hi all").body == OK
        assert white.command(game, "chat", room="player", text="Viel Glück &\nSpaß").body == OK
        line = {"type": "chatLine", "username": white.name}
        assert own.until("chatLine") == {**line, "room": "spectator", "text": "Hi all"}
        line |= {"room": "player", "text": "Viel Glück & Spaß"}
        assert own.receive() == other.until("chatLine") == line
    assert white.command(game, "chat", room="player", text=" ").status == 400
    path = f"/api/board/game/{game}/chat"
    assert black.get(path).body == [{"user": white.name, "text": line["text"]}]
    assert person(server).get(path).body == []


@pytest.mark.parametrize("setting, lines", [("off", 1), ("on", 30)])
def test_chat_gets_200_even_when_it_is_off_or_too_fast(start_server, setting, lines):
    game, white, _ = started(start_server("--chat", setting))
    for _ in range(lines):
        assert white.command(game, "chat", room="player", text="Hi").body == OK
    assert len(white.get(f"/api/bot/game/{game}/chat").body) < lines


def test_the_computer_takes_a_challenge_at_once_and_moves(server):
    chess = pytest.importorskip("chess")
    player = bot(server)
    assert [player.send("/api/challenge/ai", level=level).status for level in (None, 9)] == [
        400
    ] * 2
    with player.incoming() as events:
        made = player.send("/api/challenge/ai", level=2, color="black", **CLOCK).expect(201)
        start = events.until("gameStart")["game"]
    holds(start, id=made["id"], color="black", source="ai")
    holds(start["opponent"], id=None, ai=2)
    move = wait_until(lambda: player.state(made["id"])["moves"])
    assert chess.Move.from_uci(move) in chess.Board().legal_moves
    assert player.full(made["id"])["white"] == {"name": "Computer level 2", "aiLevel": 2}
    assert player.export(f"/game/export/{made['id']}").body["players"]["white"] == {"aiLevel": 2}


def test_the_link_that_a_bot_prints_leads_to_the_game(server):
    game, _, _ = started(server)
    answer = server.anyone.get(f"/{game}/black")
    assert (answer.status, answer.headers["Location"]) == (302, f"/g/{game}")


def test_both_apis_share_one_game(server):
    ann, engine = person(server), bot(server)
    game = ann.create(seat=0, invite=engine.name, options={"clock": "60+1"})
    engine.accept(game).expect(200)
    ann.do(game, "move", move="Nf3")
    engine.move(game, "d7d5").expect(200)
    assert ann.game(game)["state"]["san"] == ["Nf3", "d5"]
    holds(
        engine.full(game),
        white={"id": ann.name.lower(), "name": ann.name, **UNRATED},
        speed="bullet",
    )


def test_an_export_follows_accept_and_its_flags(server):
    chess = pytest.importorskip("chess")
    pytest.importorskip("chess.pgn")
    game, white, black = started(server, **CLOCK)
    play(game, [white, black], FOOLS_MATE)
    path = f"/game/export/{game}"
    answer = server.anyone.request("GET", path, headers={"Accept": "*/*"})
    assert answer.headers["Content-Type"] == "application/x-chess-pgn; charset=utf-8"
    record = chess.pgn.read_game(io.StringIO(answer.body))
    holds(record.headers, White=white.name, Result="0-1", BlackTitle="BOT", TimeControl="180+2")
    assert record.end().board().is_checkmate() and record.next().clock() == 180
    bare = white.export(f"{path}?tags=False&clocks=False&evals=True", "application/x-chess-pgn")
    assert bare.body.strip() == "1. f3 e5 2. g4 Qh4# 0-1"
    assert white.export(f"{path}?moves=false", "*/*").body.strip().endswith("]")

    data = white.export(f"{path}?pgnInJson=True").expect(200)
    holds(data, id=game, rated=False, variant="standard", speed="blitz", perf="blitz")
    holds(data, status="mate", winner="black", moves="f3 e5 g4 Qh4#")
    assert data["clock"] == {"initial": 180, "increment": 2, "totalTime": 260}
    assert data["players"]["black"]["user"]["name"] == black.name
    assert data["createdAt"] <= data["lastMoveAt"] and data["clocks"][:2] == [18000, 18000]
    assert data["pgn"].strip() == answer.body.strip()
    holds(white.export(f"{path}?moves=False&clocks=False").body, moves=None, clocks=None, pgn=None)


def test_bulk_exports_page_filter_and_leave_two_empty_lines(server):
    ann, bob, eve = person(server), person(server), person(server)
    games = []
    for number in range(12):
        other = eve if number == 0 else bob
        fields = {"color": "black" if number == 1 else "white", "acceptByToken": other.token}
        games.append(ann.challenge(other, variant="horde" if number == 2 else None, **fields)["id"])
        if number < 11:
            ann.command(games[-1], "abort").expect(200)
    secret = ann.create(invite=bob.name, private=True)
    bob.join(secret)

    def listed(query, reader=eve):
        text = reader.export(f"/api/games/user/{ann.id}?{query}", "application/x-ndjson").expect(
            200
        )
        return [json.loads(line)["id"] for line in text.splitlines()]

    assert listed("") == games[10::-1]
    assert listed("ongoing=True&max=2") == games[:9:-1]
    assert listed("ongoing=true&finished=false", bob) == [secret, games[11]]
    assert (
        listed(f"vs={eve.id}") + listed("color=black") + listed("perfType=blitz,horde") == games[:3]
    )
    assert listed("rated=true") == listed("until=1") == listed(f"since={2**50}") == []
    assert json.loads(eve.export(f"/api/user/{ann.id}/current-game").body)["id"] == games[11]
    text = eve.send("/api/games/export/_ids", f"{games[3]},nosuchid,{games[0]}".encode()).expect(
        200
    )
    first, second, rest = text.split("\n\n\n")
    assert games[3] in first and games[0] in second and rest == ""


def test_the_current_game_is_a_running_one_if_there_is_any(server):
    running, white, black = started(server)
    later = white.challenge(black, color="white")["id"]
    black.accept(later).expect(200)
    play(later, [white, black], "e2e4 e7e5")
    white.command(later, "resign").expect(200)
    current = f"/api/user/{white.id}/current-game"
    assert f"/{running}" in white.export(current, "application/x-chess-pgn").expect(200)
    play(running, [white, black], "e2e4 e7e5")
    white.command(running, "resign").expect(200)
    assert f"/{later}" in white.export(current, "application/x-chess-pgn").expect(200)


@pytest.mark.parametrize("claimant", [0, 1])
def test_saying_yes_to_a_draw_claims_a_threefold_repetition(server, claimant):
    players = person(server), person(server)
    game_id = players[0].create(seat=0)
    players[1].join(game_id)
    for player in players:
        player.api = "board"
    play(game_id, players, "g1f3 g8f6 f3g1 f6g8 " * 2)
    assert players[0].state(game_id)["status"] == "started"
    players[claimant].command(game_id, "draw/yes").expect(200)
    assert players[0].state(game_id)["status"] == "draw"
    assert players[0].game(game_id)["result"] == {"winner": None, "reason": "repetition"}


@pytest.mark.parametrize("name", ["Ann #1", "Who?", "AC/DC", "100%"])
def test_a_username_is_safe_in_a_url(server, name):
    player = bot(server, name)
    username = player.get("/api/account").expect(200)["username"]
    assert not set(username) & set("#?/%")
    assert player.get(f"/api/user/{username}").expect(200)["username"] == username
    challenge = bot(server).send(f"/api/challenge/{username}").expect(200)
    assert challenge["destUser"]["name"] == username
    assert player.get("/v1/me").body["name"] == name
