"""The computer's seats."""

from pathlib import Path

import pytest

from server import wait_until

FAULTY = Path(__file__).parent.parent / "uci" / "faulty_engine.sh"
QUICK = ("--computer-pause", 0, "--rate-limit", "off")


def await_game(player, game_id, **members):
    """Waits until the game has these members, and returns it."""

    def arrived():
        game = player.game(game_id)
        return {**game, **members} == game and game

    return wait_until(arrived)


def against(server, computer, seat=0, **options):
    player = server.player()
    return player, player.create(seat=seat, computer=computer, options=options)


def test_a_level_answers_and_is_named(server):
    ann, game_id = against(server, 2)
    ann.do(game_id, "move", move="e4")
    game = await_game(ann, game_id, ply=2)
    assert game["seats"][1] == {
        "id": None,
        "name": "Computer level 2",
        "label": None,
        "computer": 2,
        "connected": True,
    }
    assert '[Black "Computer level 2"]' in ann.get(f"/v1/games/{game_id}/pgn").expect(200)
    assert ann.act(game_id, "resign", seat=1).refusal == (403, "not_a_player")


def test_it_plays_every_variant(server):
    variants = [each["name"] for each in server.anyone.get("/v1/server").expect(200)["variants"]]
    games = [against(server, 1 + i % 8, seat=1, variant=name) for i, name in enumerate(variants)]
    assert len(games) >= 9
    for player, game_id in games:
        await_game(player, game_id, ply=1)


def test_it_rolls_in_snakes(start_server):
    ann = start_server(*QUICK).player()
    seats = [{"computer": True}, {"me": True}, {"computer": True}]
    game_id = ann.create("snakes", seats=seats, options={"players": 3, "dice": "script:6,1,5"})
    game = await_game(ann, game_id, turn=1)
    assert [seat["name"] for seat in game["seats"]] == ["Computer 1", ann.name, "Computer 2"]
    assert game["state"]["squares"] == [6, 0, 0]


@pytest.mark.parametrize("clock", ["-", "600+0"])
def test_it_carries_on_after_a_restart_with_nobody_connected(start_server, clock):
    first = start_server("--computer-pause", 10000)
    ann, game_id = against(first, 1, clock=clock)
    ann.do(game_id, "move", move="e4")
    first.kill()
    first.arguments = QUICK
    first.start()
    # A list is read from the store, and so does not wake the game.
    wait_until(lambda: ann.get("/v1/me/games").expect(200)["games"][0]["ply"] == 2)
