"""Chess variants on a server, built in and from --variant-file."""

from program import run

from server import play

ZEBRAS = "[zebras:chess]\ncustomPiece1 = z:{}\nstartFen = 4k3/7p/8/8/8/8/8/Z3K3\n"


def test_a_crazyhouse_game(server):
    game, white, black = server.started(variant="crazyhouse")
    play(game, [white, black], ["e4", "d5", "exd5", "Qxd5"])
    refused = white.act(game, "move", move="N@f3").expect(422)
    assert refused["error"] == "White has no knight in the pocket"
    white.do(game, "move", move="P@e4")
    assert white.game(game)["state"]["pockets"] == [{}, {"p": 1}]
    pgn = white.get(f"/v1/games/{game}/pgn").expect(200)
    assert '[Variant "Crazyhouse"]' in pgn
    assert "3. @e4" in pgn


def test_a_variant_ends_a_game(server):
    game, *players = server.started(variant="atomic")
    play(game, players, ["Nf3", "a6", "Ne5", "a5", "Nxf7"])
    assert server.anyone.game(game)["result"] == {"winner": 0, "reason": "variant_end"}


def test_a_game_keeps_its_definition_when_the_file_changes(start_server, tmp_path):
    path = tmp_path / "variants.ini"
    path.write_text(ZEBRAS.format("Z"))
    server = start_server("--variant-file", path)
    offered = server.anyone.get("/v1/server").expect(200)["variants"]
    assert [each["name"] for each in offered][-4:-2] == ["threeCheck", "zebras"]
    assert "Z moves as Z." in offered[-3]["summary"]
    game, white, black = server.started(variant="Zebras")
    play(game, [white, black], ["Zc4", "h6"])

    server.stop()
    path.write_text(ZEBRAS.format("W"))
    server.start()
    white.do(game, "move", move="Zf2")
    assert white.game(game)["state"]["rules"]["pieces"] == {"z": {"name": "Z-piece", "betza": "Z"}}
    newer, first, _ = server.started(variant="zebras")
    first.act(newer, "move", move="Zc4").expect(422)

    server.stop()
    server.arguments = ()
    server.start()
    play(game, [black, white], ["h5", "Zd5"])
    assert '[Variant "zebras"]' in white.get(f"/v1/games/{game}/pgn").expect(200)
    refused = white.post("/v1/games", game="chess", options={"variant": "zebras"})
    assert "zebras" in refused.expect(400, 422)["error"]


def test_a_faulty_file_stops_the_start(tmp_path):
    path = tmp_path / "variants.ini"
    path.write_text(ZEBRAS.format("gQ"))
    place = ["--listen", "127.0.0.1:0", "--db", tmp_path / "games.db"]
    said = run("serve", *place, "--variant-file", path, status=1).stderr
    assert "variants.ini:2:18: customPiece1: the Betza modifier 'g'" in said


def test_the_beginners_games_need_no_flag(server, tmp_path):
    game, *players = server.started(variant="pawnRace", clock="300+0")
    play(game, players, ["a4", "b5", "axb5", "h5", "b6", "h4", "b7", "h3", "b8=Q"])
    assert server.anyone.game(game)["result"] == {"winner": 0, "reason": "variant_end"}
    path = tmp_path / "race.pgn"
    path.write_text(players[0].get(f"/v1/games/{game}/pgn").expect(200))
    assert "b8=Q#" in run("pgn", "format", path).stdout

    game, *players = server.started(variant="queenAgainstPawns")
    play(game, players, ["a3", "Qd3", "cxd3"])
    assert server.anyone.game(game)["result"] == {"winner": 0, "reason": "variant_end"}
