"""A running `plyboard serve` for tests, and a small client for it.

Import the fixtures that you use: `from server import server, start_server`.
"""

import contextlib
import http.client
import itertools
import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import postgres
import pytest
import websocket
import wine
from program import ON_WINDOWS, PLYBOARD

PATIENCE = 30  # seconds; only a failing test waits so long
FOOLS_MATE = ["f3", "e5", "g4", "Qh4#"]
STOP = signal.SIGINT if ON_WINDOWS else signal.SIGTERM  # Wine turns SIGINT into Ctrl-C
_numbers = itertools.count(1)
_running = set()

ON_POSTGRES = os.environ.get("PLYBOARD_TEST_STORE") == "postgres"
sqlite_only = pytest.mark.skipif(ON_POSTGRES, reason="it is about SQLite's file")
CLOCK_ERROR = postgres.CLOCK_ERROR if ON_POSTGRES else 0


def new_database(folder):
    """The --db argument for an empty database. This alone knows which store the tests use."""
    if ON_POSTGRES:
        return postgres.url(postgres.common().new_database(), postgres.common())
    return str(Path(folder) / f"games{next(_numbers)}.db")


def run_sql(db, statement):
    """Returns the first value of the answer as text, or ""."""
    if ON_POSTGRES:
        return postgres.sql(db, statement)
    with contextlib.closing(sqlite3.connect(db)) as other, other:
        return str((other.execute(statement).fetchone() or [""])[0])


def numbers(count):
    """The start of a statement that has a table n, whose column i goes from 1 to `count`."""
    return f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})"


def stored_bytes(db):
    """All that a database holds, to search."""
    if ON_POSTGRES:
        return postgres.common().dump(postgres.database_of(db)).encode()
    return b"".join(path.read_bytes() for path in Path(db).parent.glob(Path(db).name + "*"))


def wait_until(condition, patience=PATIENCE):
    """Returns the first true value of `condition()`."""
    end = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < end, "waited in vain"
        time.sleep(0.02)
    return value


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


@dataclass
class Answer:
    status: int
    body: object  # parsed if it is JSON, and otherwise text
    headers: object = None

    @property
    def refusal(self):
        """The status and the error's code, to compare in one assertion."""
        return self.status, self.body.get("code")

    def expect(self, *statuses):
        assert self.status in statuses, (self.status, self.body)
        return self.body


class Messages:
    """Reading from a stream or a socket. `receive` gives None at the end."""

    def until(self, kind, **members):
        """Skips to the next message of a type, with these members."""
        while True:
            message = self.receive()
            assert message is not None, f"the stream ended before a {kind}"
            if {**message, "type": kind, **members} == message:
                return message

    def rest(self):
        return list(iter(self.receive, None))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Stream(Messages):
    """An NDJSON stream."""

    def __init__(self, client, path):
        self.connection = client.server.connect()
        self.connection.request("GET", path, headers=client.headers)
        self.response = self.connection.getresponse()
        assert self.response.status == 200, self.response.read()

    def receive(self):
        end = time.monotonic() + PATIENCE
        while (line := self.response.readline()) == b"\n":
            assert time.monotonic() < end, "nothing came but keep-alives"
        return json.loads(line) if line else None

    def close(self):
        self.response.close()
        self.connection.close()


class Socket(Messages):
    """A WebSocket. Messages that come before a reply are kept for `receive`."""

    def __init__(self, server, **options):
        url = f"ws://127.0.0.1:{server.port}/v1/ws"
        self.raw = websocket.create_connection(
            url, timeout=PATIENCE, skip_utf8_validation=True, http_no_proxy=["*"], **options
        )
        self.early = []
        self.close_code = None

    def _read(self):
        end = time.monotonic() + PATIENCE
        opcode, data = self.raw.recv_data(control_frame=True)
        while opcode in (websocket.ABNF.OPCODE_PING, websocket.ABNF.OPCODE_PONG):
            assert time.monotonic() < end, "nothing came but pings"
            opcode, data = self.raw.recv_data(control_frame=True)
        if opcode == websocket.ABNF.OPCODE_CLOSE:
            self.close_code = int.from_bytes(data[:2], "big")
            return None
        return json.loads(data)

    def receive(self):
        return self.early.pop(0) if self.early else self._read()

    def send(self, kind, **members):
        self.raw.send(json.dumps({"type": kind, **members}))

    def ask(self, kind, **members):
        ref = next(_numbers)
        self.send(kind, ref=ref, **members)
        while (message := self._read()) and message.get("ref") != ref:
            self.early.append(message)
        assert message, f"the socket was closed with {self.close_code}"
        return Answer(message["status"], message["body"])

    def close(self):
        self.raw.shutdown()


class Client:
    """Someone who uses the API, with a token or without."""

    def __init__(self, server, token=None, id=None, name=None, code=None):
        self.server, self.token, self.id, self.name, self.code = server, token, id, name, code
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def request(self, method, path, body=None, headers=None):
        connection = self.server.connect()
        try:
            data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
            connection.request(method, path, data, {**self.headers, **(headers or {})})
            response = connection.getresponse()
            text = response.read().decode()
        finally:
            connection.close()
        is_json = text and response.headers["Content-Type"] == "application/json"
        return Answer(response.status, json.loads(text) if is_json else text, response.headers)

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, **members):
        return self.request("POST", path, members or None)

    def _until_stored(self, path, members, *statuses):
        """Posts, and again if a slow disk makes the server put it off."""
        end = time.monotonic() + PATIENCE
        while (answer := self.post(path, **members)).status in (202, 503):
            assert time.monotonic() < end, answer
            time.sleep(0.05)
        return answer.expect(*statuses)

    def create(self, game="chess", **members):
        """Returns the new game's id."""
        return self._until_stored("/v1/games", {"game": game, **members}, 201)["id"]

    def join(self, game_id, **members):
        return self._until_stored(f"/v1/games/{game_id}/join", members, 200)

    def game(self, game_id):
        return self.get(f"/v1/games/{game_id}").expect(200)

    def act(self, game_id, action, **members):
        """Returns the answer, whatever it is."""
        return self.post(f"/v1/games/{game_id}/actions", action=action, **members)

    def do(self, game_id, action, **members):
        """Makes an action that must succeed, and returns its seq."""
        members = {"action": action, "id": f"action{next(_numbers)}", **members}
        return self._until_stored(f"/v1/games/{game_id}/actions", members, 200)["seq"]

    def stream(self, path):
        return Stream(self, path)

    def events(self, game_id, after=0):
        return self.stream(f"/v1/games/{game_id}/events?after={after}")

    def log(self, game_id):
        """The game's events so far."""
        last = self.game(game_id)["seq"]
        with self.events(game_id) as stream:
            events = (message for message in iter(stream.receive, None) if "seq" in message)
            return list(itertools.islice(events, last))

    def socket(self):
        opened = Socket(self.server)
        opened.ask("hello", token=self.token).expect(200)
        return opened


class Server:
    """One server process. It keeps its database and its port when it is started again."""

    def __init__(self, db, *arguments, env=None, program=PLYBOARD, **popen):
        self.db, self.arguments, self.env, self.popen = db, arguments, env or {}, popen
        self.program, self.port, self.process = program, 0, None
        with tempfile.NamedTemporaryFile(prefix="plyboard-log-", delete=False) as log:
            self.log_path = Path(log.name)
        self.anyone = Client(self)

    def start(self):
        place = ["--listen", f"127.0.0.1:{self.port}", "--db", self.db]
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                [self.program, "serve", *place, *map(str, self.arguments)],
                stdout=subprocess.PIPE,
                stderr=log,
                env={**os.environ, **self.env},
                text=True,
                **self.popen,
            )
        self.greeting = self.process.stdout.readline() + self.process.stdout.readline()
        found = re.search(r"Open http://127\.0\.0\.1:(\d+)", self.greeting)
        assert found, self.log
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"
        _running.add(self)
        return self

    def _end(self, number):
        self.process.send_signal(number)
        return self.wait()

    def wait(self):
        """Waits for it to end, and returns its status."""
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdout.close()
            self.process = None
            _running.discard(self)

    def stop(self):
        """Asks it to stop, and fails if it crashed or a sanitizer complained."""
        if self.process:
            assert self._end(STOP) == 0, self.log

    def kill(self):
        assert self._end(signal.SIGKILL) == -signal.SIGKILL, self.log
        if ON_WINDOWS and wine.keeps_sockets(self.port):
            others = list(_running)
            for other in others:
                other.stop()
            wine.restart()
            for other in others:
                other.start()

    @property
    def log(self):
        return self.log_path.read_text()

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def raw_socket(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=PATIENCE)

    def metric(self, name):
        text = self.anyone.get("/metrics").expect(200)
        return float(re.search(rf"^plyboard_{re.escape(name)} (.+)$", text, re.M)[1])

    def player(self, name=None, **members):
        members["name"] = name or f"Player {next(_numbers)}"
        return Client(self, **self.anyone._until_stored("/v1/players", members, 201))

    def with_role(self, role, name=None, **members):
        """A new "host" or "organiser"."""
        client = self.player(name, **members)
        command = [self.program, "admin", "role", client.id, role, "--db", self.db]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        client.get("/v1/me").expect(200)  # a token's first use brings the roles up to date
        return client

    def started(self, game="chess", **options):
        """A game that has begun: its id, and then its players by seat."""
        players = [self.player() for _ in range(options.get("players", 2))]
        game_id = players[0].create(game, seat=0, options=options)
        for player in players[1:]:
            player.join(game_id)
        return game_id, *players


def play(game_id, players, moves):
    """Plays chess moves in turn, beginning with the first of `players`."""
    return [p.do(game_id, "move", move=m) for p, m in zip(itertools.cycle(players), moves)]


def _starter(folder):
    servers = []

    def start(*arguments, db=None, **options):
        servers.append(Server(db or new_database(folder), *arguments, **options))
        return servers[-1].start()

    yield start
    failures = []
    for each in servers:
        try:
            each.stop()
        except (AssertionError, subprocess.TimeoutExpired) as failure:
            failures.append(failure)
        each.log_path.unlink()
    assert not failures, failures[0].args[0]


@pytest.fixture
def start_server(tmp_path):
    """Starts servers of a test's own: start_server("--chat", "off")."""
    yield from _starter(tmp_path)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server without rate limits, which a module's tests share."""
    for start in _starter(tmp_path_factory.mktemp("server")):
        yield start("--rate-limit", "off")
