"""Runs rated tournaments while nodes are killed, and holds what is stored to what was confirmed."""

import http.client
import itertools
import random
import threading
from collections import Counter

from cluster import at
from kills import kill_repeatedly
from ratings import SCORES, assert_ratings_follow, recorded_results

from server import PATIENCE, together

SEED = 17
SETTINGS = [
    {"system": "swiss", "rounds": 3},
    {"system": "swiss", "rounds": 3, "auto": True, "pause": 0},
    {"system": "round-robin", "auto": True, "pause": 0},
    {"system": "knockout"},
    {"system": "arena", "pause": 0, "no_show": 0},
]
ACCOUNTS, BARE_NAMES = 5, 2
ARENA_GAMES = 9
POINTS = {"1-0": (1, 0), "1/2-1/2": (0.5, 0.5), "0-1": (0, 1), "+/-": (1, 0), "-/-": (0, 0)}


def pause(seconds):
    threading.Event().wait(seconds)


class Event:
    """What the server has confirmed of one tournament. Boards go by (round, board)."""

    def __init__(self, id):
        self.id, self.path = id, f"/v1/tournaments/{id}"
        self.boards, self.results = {}, {}

    def note(self, pairing):
        """Fails if a board is ever shown with other players, or another game."""
        place = pairing["round"], pairing["board"]
        seen = pairing["white"], pairing["black"], pairing["game_id"]
        assert self.boards.setdefault(place, seen) == seen, (self.id, place)
        return place


class Organiser(threading.Thread):
    """Runs one tournament after another, and plays its games. Each request goes to any node, and
    again until it is confirmed."""

    def __init__(self, nodes, number, client, writes):
        super().__init__()
        self.nodes, self.client, self.writes = nodes, client, writes
        self.settings, self.random = SETTINGS[number], random.Random(SEED * 100 + number)
        self.players = {p.id: p for p in [nodes[0].player() for _ in range(ACCOUNTS)]}
        self.events, self.retries, self.failure, self.stopping = [], 0, None, threading.Event()

    def ask(self, path, client=None, post=False, **members):
        post = post or bool(members)
        if post:
            self.writes.release()
        for _ in range(PATIENCE * 100):
            try:
                there = at(self.random.choice(self.nodes), client or self.client)
                answer = there.post(path, **members) if post else there.get(path)
                if answer.status not in (202, 503):
                    return answer.expect(200, 201)
            except (OSError, http.client.HTTPException):
                pass
            self.retries += 1
            pause(0.01)
        raise AssertionError("the server did not come back")

    def pair(self, event, number):
        """Asks twice at once, as two organisers might."""
        asks = [lambda: self.ask(f"{event.path}/rounds", round=number)] * 2
        for answer in together(*asks):
            for pairing in answer["pairings"]:
                event.note(pairing)

    def enter(self, event, place):
        result = self.random.choice(list(POINTS))
        self.ask(f"{event.path}/results", round=place[0], board=place[1], result=result)
        event.results[place] = result

    def play(self, event, place, players):
        loser = self.random.randrange(2)
        actions = [(0, {"action": "move", "move": "e4"}), (1, {"action": "move", "move": "e5"})]
        for number, (seat, action) in enumerate([*actions, (loser, {"action": "resign"})]):
            path = f"/v1/games/{event.boards[place][2]}/actions"
            self.ask(path, players[seat], id=f"a{number}", **action)
        event.results[place] = ("0-1", "1-0")[loser]

    def settle(self, event, pairing, accounts):
        """Now and then it overrules a running game, or corrects a result of any round."""
        place = event.note(pairing)
        if pairing["real"] or self.random.random() < 0.15:
            self.enter(event, place)
        else:
            self.play(event, place, [accounts[pairing[side]] for side in ("white", "black")])
        if self.random.random() < 0.2 and self.settings["system"] != "knockout":
            self.enter(event, self.random.choice(sorted(event.results)))

    def run_event(self):
        plan = {"name": "Club night", "rated": True, "key": str(len(self.events))} | self.settings
        event = Event(self.ask("/v1/tournaments", **plan)["id"])
        self.events.append(event)
        names = [{"name": f"Guest {number}"} for number in range(BARE_NAMES)]
        self.ask(f"{event.path}/entrants", entrants=[{"player": p} for p in self.players] + names)
        self.pair(event, 1)
        idle = 0
        while (now := self.ask(event.path))["status"] != "over" or now["unfinished"]:
            accounts = {e["number"]: self.players.get(e["player"]) for e in now["entrants"]}
            ready = [
                p
                for p in now["pairings"]
                if p["black"]
                and (p["real"] or p["game_id"])
                and (p["round"], p["board"]) not in event.results
            ]
            for pairing in ready:
                self.settle(event, pairing, accounts)
            if now["system"] == "arena" and len(event.results) >= ARENA_GAMES:
                self.ask(f"{event.path}/end", post=True)
            elif not (now["unfinished"] or "pause" in self.settings):
                self.pair(event, now["round"] + 1)
            idle = 0 if ready else idle + 1
            assert idle < PATIENCE * 100, ("the tournament is stuck", now)
            pause(0.01 if idle else 0)

    def run(self):
        try:
            while not self.stopping.is_set():
                self.run_event()
        except Exception as failure:
            self.failure = failure

    # ---- Afterwards ----

    def listed(self, path, member, client=None):
        items, cursor = [], ""
        while cursor is not None:
            page = self.ask(f"{path}?limit=100&cursor={cursor}", client)
            items, cursor = items + page[member], page["next"]
        return sorted(item["id"] for item in items)

    def check_event(self, event, games, rated):
        """Adds its games to `games`, by player, and the results that must count to `rated`."""
        now = self.ask(event.path)
        ids = {entrant["number"]: entrant["player"] for entrant in now["entrants"]}
        assert len(ids) == ACCOUNTS + BARE_NAMES
        rounds = [self.ask(f"{event.path}/rounds/{n + 1}") for n in range(now["round"])]
        stored, points = {}, Counter()
        for pairing in itertools.chain(*(each["pairings"] for each in rounds)):
            white, black, result = pairing["white"], pairing["black"], pairing["result"]
            if not black:
                points[white] += now["system"] == "swiss"
                continue
            stored[event.note(pairing)] = result
            points.update(dict(zip((white, black), POINTS[result], strict=True)))
            for number in (white, black) if pairing["game_id"] else ():
                games[ids[number]].append(pairing["game_id"])
            if ids[white] and ids[black] and result in SCORES:
                rated.append((event.id, ids[white], ids[black], result))
        assert stored == event.results, (stored, event.results)
        if now["system"] in ("swiss", "round-robin"):
            assert now["round"] == now["rounds"]
            assert {row["number"]: row["points"] for row in now["standings"]} == points

    def check(self, host):
        made = sorted(event.id for event in self.events)
        assert self.listed("/v1/tournaments", "tournaments") == made, "doubled tournament"
        games, rated = {id: [] for id in self.players}, []
        for event in self.events:
            self.check_event(event, games, rated)
        for id, player in self.players.items():
            assert self.listed("/v1/me/games", "games", player) == sorted(games[id]), "doubled game"
        results = recorded_results(host, self.players)
        counted = [(r["tournament_id"], r["white"], r["black"], r["score"]) for r in results]
        assert sorted(counted) == sorted(rated), "a result is not rated exactly once"
        for node in self.nodes:
            assert_ratings_follow(at(node, self.client), self.players, results)


def kill_during_tournaments(*nodes):
    """Each kill comes within a few milliseconds of the start of a write."""
    writes = threading.Semaphore(0)
    host = nodes[0].with_role("host")
    clients = [nodes[0].with_role("organiser") for _ in SETTINGS]
    organisers = [Organiser(nodes, n, client, writes) for n, client in enumerate(clients)]
    kill_repeatedly(nodes, organisers, writes, SEED)
    for organiser in organisers:
        organiser.check(host)
