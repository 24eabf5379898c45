"""Kills the server under load: nothing confirmed is lost, and nothing is made twice."""

import http.client
import itertools
import random
import threading

import websocket
from kills import kill_repeatedly

from server import PATIENCE

SEED = 4
GAMES_AT_ONCE = 6
BROKEN = (OSError, http.client.HTTPException, websocket.WebSocketException, ValueError)


class Player(threading.Thread):
    """Plays both seats of one game after another, and sends each action until it is confirmed."""

    def __init__(self, server, number, confirmations):
        super().__init__()
        self.client, self.confirmations = server.player(), confirmations
        self.random = random.Random(SEED * 100 + number)
        self.kind = ("chess", "snakes")[number % 2]
        self.by_socket, self.socket = number % 3 == 0, None
        self.confirmed = {}  # by game, a list of (action, seq)
        self.heard = []  # events that were told before a kill
        self.retries, self.failure, self.stopping = 0, None, threading.Event()

    def persist(self, attempt):
        for _ in range(PATIENCE * 100):
            try:
                answer = attempt()
                if answer.status not in (202, 503):
                    return answer.expect(200, 201)
            except BROKEN:
                self.socket = None
            self.retries += 1
            threading.Event().wait(0.01)
        raise AssertionError("the server did not come back")

    def send(self, game, action):
        if not self.by_socket:
            return self.client.post(f"/v1/games/{game}/actions", **action)
        if not self.socket or self.socket.game != game:
            self.socket = self.client.socket()
            self.socket.game, self.socket.early = game, self.heard
            self.socket.ask("watch", game_id=game)
        return self.socket.ask("action", game_id=game, **action)

    def play(self):
        options = {"clock": "3600+5"} if self.kind == "chess" else {}
        plan = {"game": self.kind, "seats": [{"me": True}] * 2, "options": options}
        game = self.persist(lambda: self.client.post("/v1/games", **plan))["id"]
        made = self.confirmed[game] = []
        for ply in itertools.count():
            now = self.persist(lambda: self.client.get(f"/v1/games/{game}"))
            assert now["ply"] == ply
            if now["status"] == "over" or ply == 60 or self.stopping.is_set():
                return
            moves = [a for a in now["legal"][now["turn"]] if a["action"] in ("move", "roll")]
            # Either guard alone must be enough.
            guard = self.random.choice([{"id": f"a{ply}"}, {"ply": ply}])
            action = self.random.choice(moves) | guard
            made.append((action, self.persist(lambda a=action: self.send(game, a))["seq"]))
            self.confirmations.release()

    def run(self):
        try:
            while not self.stopping.is_set():
                self.play()
        except Exception as failure:
            self.failure = failure


def check(player):
    logs = {game: player.client.log(game) for game in player.confirmed}
    for game, log in logs.items():
        assert [event["seq"] for event in log] == list(range(1, len(log) + 1))
        stored = [(e.get("move"), e["seq"]) for e in log if e["type"] in ("move", "roll")]
        assert stored == [(action.get("move"), seq) for action, seq in player.confirmed[game]]
    for event in filter(lambda message: "seq" in message, player.heard):
        assert logs[event["game_id"]][event["seq"] - 1] == event


def test_kills_under_load(start_server):
    server = start_server("--rate-limit", "off")
    confirmations = threading.Semaphore(0)
    players = [Player(server, number, confirmations) for number in range(GAMES_AT_ONCE)]
    kill_repeatedly([server], players, confirmations, SEED)
    for player in players:
        check(player)
