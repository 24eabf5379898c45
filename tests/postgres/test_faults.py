"""Three nodes, a primary and a synchronous standby, under load and a seeded series of faults.

PLYBOARD_TEST_ROUNDS sets how often every fault is made, and PLYBOARD_TEST_SEED the choices.
Add -s for the totals.
"""

import contextlib
import copy
import http.client
import json
import os
import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import postgres
import pytest
import websocket
from cluster import at, await_health
from history import REFUSED, UNKNOWN, Attempt, History, Read, chess, violations

from server import PATIENCE, Server, Socket, wait_until

ROUNDS = int(os.environ.get("PLYBOARD_TEST_ROUNDS", 1))
SEED = int(os.environ.get("PLYBOARD_TEST_SEED", 9))
TABLES = 8
MOVES_BETWEEN = 4 if ROUNDS == 1 else 25
BROKEN = (OSError, http.client.HTTPException, websocket.WebSocketException, ValueError)


@dataclass
class Door:
    """A node as an impatient client sees it: a request that hangs is sent elsewhere."""

    port: int

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=1)


class Table:
    """Two players who play game after game, and send each request to any node."""

    def __init__(self, nodes, number, pool):
        self.nodes, self.number, self.pool = nodes, number, pool
        self.chance = random.Random(SEED * 1000 + number)
        self.players = [nodes[0].player(), nodes[0].player()]
        self.histories, self.watchers, self.confirmed = [], [], 0

    def tries(self, player, method, path, body=None):
        """Yields an answer for each try, or None where there was none."""
        end = time.monotonic() + 2 * PATIENCE
        while time.monotonic() < end:
            door = Door(self.chance.choice(self.nodes).port)
            try:
                answer = at(door, player).request(method, path, body)
            except BROKEN:
                answer = None
            yield answer if answer and answer.status not in (202, 503) else None
            time.sleep(0.02)
        raise AssertionError(f"no node answered {path}")

    def ask(self, *request):
        return next(filter(None, self.tries(*request))).expect(200, 201)

    def send(self, game, player, attempt, ply):
        action = {"action": "move" if attempt.move else "resign", "move": attempt.move}
        action |= {"id": attempt.id, "ply": ply}
        for answer in self.tries(player, "POST", f"/v1/games/{game}/actions", action):
            if answer:
                body = answer.expect(200, 409)
                attempt.answers.append(body.get("seq", REFUSED))
                return body.get("seq")
            attempt.answers.append(UNKNOWN)

    def take_turn(self, history, board):
        """Makes a move, or races two. Returns the winner's seq."""
        player, ply = self.players[board.ply() % 2], board.ply()
        moves = sorted(move.uci() for move in board.legal_moves)
        moves = self.chance.sample(moves, min(len(moves), self.chance.choice([1, 1, 2])))
        attempts = [Attempt(f"{ply} {move}", player.id, move) for move in moves]
        history.attempts += attempts
        guard = ply if len(moves) > 1 or self.chance.random() < 0.5 else None
        seqs = list(self.pool.map(lambda a: self.send(history.game, player, a, guard), attempts))
        ((move, seq),) = [each for each in zip(moves, seqs, strict=True) if each[1]]
        board.push_uci(move)
        self.confirmed += 1
        return seq

    def play_game(self, stopping):
        white, black = self.players
        options = {"clock": "600+1"} if self.number % 2 else {}
        plan = {"game": "chess", "seat": 0, "options": options}
        history = History(self.ask(white, "POST", "/v1/games", plan)["id"])
        path = f"/v1/games/{history.game}"
        self.ask(black, "POST", path + "/join")
        self.histories.append(history)
        for follow in (follow_stream, follow_socket)[: self.number % 3]:
            history.streams.append([])
            arguments = (follow, self.nodes, history.game, history.streams[-1])
            self.watchers.append(self.pool.submit(watch, *arguments, self.chance.random()))
        board = chess.Board()
        while board.ply() < 60 and not (stopping.is_set() and board.ply() > 2):
            seq = self.take_turn(history, board)
            game = self.ask(white, "GET", path)
            history.reads.append(Read(seq, game["seq"], game["state"]["moves"]))
            if game["status"] == "over":
                return
        history.attempts.append(Attempt("resign", white.id, None))
        self.send(history.game, white, history.attempts[-1], None)

    def play(self, stopping):
        while not stopping.is_set():
            self.play_game(stopping)


def follow_stream(node, game, after):
    with contextlib.closing(node.connect()) as connection:
        connection.request("GET", f"/v1/games/{game}/events?after={after}")
        response = connection.getresponse()
        while response.status == 200 and (line := response.readline()):
            yield json.loads(line) if line.strip() else {}


def follow_socket(node, game, after):
    with Socket(node) as socket:
        socket.send("watch", game_id=game, after=after)
        while (message := socket.receive()) and message.get("status", 200) == 200:
            yield message


def watch(follow, nodes, game, events, seed):
    """Resumes at any node when a stream breaks, but not when one merely falls silent."""
    chance, heard_at = random.Random(seed), time.monotonic()
    while True:
        with contextlib.suppress(*BROKEN):
            for message in follow(chance.choice(nodes), game, events[-1]["seq"] if events else 0):
                if "seq" in message:
                    events.append(message)
                    heard_at = time.monotonic()
                if message.get("type") == "end":
                    return
                if time.monotonic() - heard_at > PATIENCE:
                    break
        assert time.monotonic() - heard_at < PATIENCE, f"a stream of {game} stalled"
        time.sleep(0.02)


class Cluster:
    """The processes, and the faults that can befall them. Each fault also mends itself."""

    def __init__(self, stack):
        self.stack, self.chance = stack, random.Random(SEED)
        self.primary = stack.enter_context(postgres.Postgres())
        database = self.primary.new_database()
        self.standby = stack.enter_context(self.primary.add_standby())
        url = postgres.url(database, self.primary, self.standby)
        self.nodes = [Server(url, "--rate-limit", "off", "--replica", url) for _ in range(3)]
        for node in self.nodes:
            node.port = postgres.free_port()
            stack.callback(node.log_path.unlink)
            stack.callback(node.stop)
            node.start()

    def linger(self, most):
        time.sleep(self.chance.uniform(0, most))

    def kill_node(self):
        node = self.chance.choice(self.nodes)
        node.kill()
        self.linger(0.5)
        node.start()

    def freeze_node(self):
        node = self.chance.choice(self.nodes)
        node.process.send_signal(signal.SIGSTOP)
        time.sleep(self.chance.uniform(1, 2 if ROUNDS == 1 else 7))
        node.process.send_signal(signal.SIGCONT)

    def cut_connections(self):
        for _ in range(3):
            self.primary.cut_connections()
            self.linger(0.1)

    def restart_primary(self):
        self.primary.stop()
        self.linger(1 if ROUNDS == 1 else 4)
        self.primary.start()

    def promote_standby(self):
        """The primary's data is destroyed, and a new standby takes over its port."""
        self.primary.close()
        self.linger(0.5)
        self.standby.promote()
        fresh = self.stack.enter_context(self.standby.add_standby(port=self.primary.port))
        self.primary, self.standby = self.standby, fresh

    def faults(self):
        kinds = [self.kill_node, self.freeze_node, self.cut_connections]
        kinds += [self.restart_primary, self.promote_standby]
        for _ in range(ROUNDS):
            yield from self.chance.sample(kinds, len(kinds))


def await_progress(tables, running):
    """Every table gets on between two faults, so that each fault strikes a working cluster."""
    goals = [(table, table.confirmed + MOVES_BETWEEN) for table in tables]
    wait_until(lambda: any(f.done() for f in running) or all(t.confirmed >= n for t, n in goals))
    for future in running:
        if future.done():
            future.result()


@pytest.fixture(scope="module")
def histories():
    began, made, stopping = time.monotonic(), Counter(), threading.Event()
    with contextlib.ExitStack() as stack, ThreadPoolExecutor(20 * TABLES) as pool:
        cluster = Cluster(stack)
        tables = [Table(cluster.nodes, number, pool) for number in range(TABLES)]
        running = [pool.submit(table.play, stopping) for table in tables]
        try:
            for fault in cluster.faults():
                await_progress(tables, running)
                fault()
                made[fault.__name__] += 1
            await_progress(tables, running)
        finally:
            stopping.set()
        for future in running:
            future.result()
        for future in (watcher for table in tables for watcher in table.watchers):
            future.result()
        # Started afresh, a node can show only what the database has.
        cluster.nodes[0].stop()
        await_health(cluster.nodes[0].start(), *cluster.nodes[1:])
        recorded = [history for table in tables for history in table.histories]
        for history in recorded:
            history.logs = [node.anyone.log(history.game) for node in cluster.nodes]
    report(recorded, made, time.monotonic() - began)
    return recorded


def report(recorded, faults, seconds):
    answers = [answer for h in recorded for attempt in h.attempts for answer in attempt.answers]
    print(
        f"\nSeed {SEED}, {seconds:.0f} s, {dict(faults)}: {len(recorded)} games,",
        f"{sum(isinstance(answer, int) for answer in answers)} actions confirmed,",
        f"{answers.count(REFUSED)} races lost, {answers.count(UNKNOWN)} tries not answered,",
        f"{sum(len(h.reads) for h in recorded)} reads,",
        f"{sum(len(stream) for h in recorded for stream in h.streams)} events streamed",
    )


def test_nothing_is_lost_doubled_or_out_of_order(histories):
    assert violations(histories) == []
    answers = [answer for h in histories for attempt in h.attempts for answer in attempt.answers]
    assert UNKNOWN in answers and REFUSED in answers, "faults and races came during play"


def rewrite(history, change):
    """Changes the log and all the streams alike, so that only the change itself can be found."""
    log = history.logs[0]
    change(log, [index for index, event in enumerate(log) if event["type"] == "move"])
    for seq, event in enumerate(log, 1):
        event["seq"] = seq
    history.logs, history.streams = [log], [log]


def winner(history):
    return next(a for a in history.attempts if isinstance(a.answers[-1], int))


DOCTORED = {
    "lost": lambda h: rewrite(h, lambda log, moves: log.pop(moves[-1])),
    "doubled": lambda h: rewrite(h, lambda log, moves: log.insert(-1, dict(log[moves[-1]]))),
    "illegal": lambda h: rewrite(h, lambda log, moves: log[moves[0]].update(move="e2e5")),
    "invented": lambda h: h.attempts.remove(winner(h)),
    "refused but made": lambda h: setattr(winner(h), "answers", [REFUSED]),
    "stream: gap": lambda h: h.streams[0].pop(4),
    "stream: repeat": lambda h: h.streams[0].insert(4, h.streams[0][4]),
    "stream: order": lambda h: h.streams[0].insert(3, h.streams[0].pop(4)),
    "vanished": lambda h: setattr(h.reads[-1], "confirmed", h.reads[-1].seq + 1),
    "misread": lambda h: h.reads[-1].moves.pop(),
    "misnumbered": lambda h: h.logs[0].pop(2),
    "split": lambda h: h.logs[1].pop(),
}


@pytest.mark.parametrize("kind", DOCTORED)
def test_the_checker_finds_a_doctored_history(histories, kind):
    history = copy.deepcopy(next(each for each in histories if each.streams))
    assert violations([history]) == []
    DOCTORED[kind](history)
    assert kind.partition(":")[0] in {fault.partition(":")[0] for fault in violations([history])}
