"""Games against the server's computer."""

from program import BUILD, EXE

from server import wait_until

FAULTY = BUILD / f"tests/uci/faulty_engine{EXE}"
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
