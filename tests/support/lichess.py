"""A client for the Lichess API that sends what lichess-bot and berserk send."""

import itertools
from urllib.parse import quote, urlencode

from server import Client, Stream, wait_until

CLOCK = {"clock.limit": 180, "clock.increment": 2}
OK = {"ok": True}
UNRATED = {"rating": 1500, "provisional": True}


class Lichess(Client):
    """A player. Actions go through /api/bot unless `api` says "board"."""

    api = "bot"

    def send(self, path, body=None, **members):
        """Posts, and again after a 503, as those clients do."""
        answers = (self.request("POST", path, body or members or None) for _ in itertools.count())
        return wait_until(lambda: (answer := next(answers)).status != 503 and answer)

    def form(self, path, **fields):
        return self.send(path, urlencode(fields).encode())

    def challenge(self, other, **fields):
        return self.send(f"/api/challenge/{quote(other.name)}", **fields).expect(200)

    def accept(self, challenge_id):
        return self.send(f"/api/challenge/{challenge_id}/accept")

    def command(self, game_id, what, **members):
        return self.send(f"/api/{self.api}/game/{game_id}/{what}", **members)

    def move(self, game_id, move, offering_draw=False):
        return self.command(game_id, f"move/{move}?offeringDraw={offering_draw}")

    def incoming(self):
        return self.stream("/api/stream/event")

    def follow(self, game_id):
        return self.stream(f"/api/{self.api}/game/stream/{game_id}")

    def full(self, game_id):
        with self.follow(game_id) as stream:
            return stream.receive()

    def state(self, game_id):
        return self.full(game_id)["state"]

    def export(self, path, accept="application/json"):
        return self.request("GET", path, headers={"Accept": accept})

    def seek(self, **fields):
        return Seek(self, urlencode(fields))


class Seek(Stream):
    def __init__(self, client, form):
        self.connection = client.server.connect()
        self.connection.request("POST", "/api/board/seek", form, client.headers)
        self.response = self.connection.getresponse()
        assert self.response.status == 200, self.response.read()


def person(server, name=None):
    player = server.player(name)
    return Lichess(server, player.token, player.id, player.name)


def bot(server, name=None):
    player = person(server, name)
    assert player.send("/api/bot/account/upgrade").expect(200) == OK
    return player


def started(server, **fields):
    """A game between two new bots: its id, White and Black."""
    white, black = bot(server), bot(server)
    game_id = white.challenge(black, color="white", **fields)["id"]
    black.accept(game_id).expect(200)
    return game_id, white, black


def start_clocks(server, game_id, *players):
    tokens = {f"token{number}": player.token for number, player in enumerate(players, 1)}
    return Lichess(server).send(f"/api/challenge/{game_id}/start-clocks?{urlencode(tokens)}")


def play(game_id, players, moves):
    for player, move in zip(itertools.cycle(players), moves.split()):
        assert player.move(game_id, move).expect(200) == OK


def holds(found, **wanted):
    """Asserts some of an object's members. None stands for one that is absent."""
    assert {key: found.get(key) for key in wanted} == wanted
