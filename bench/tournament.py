#!/usr/bin/env python3
"""Times the start of each round of a large Swiss, and a bystander's moves meanwhile.

Every player has a WebSocket, as the page has. They open their game when it starts, and read the
tournament again after each of its notices. A round has started when the organiser has the answer
and the last player has opened their game. The organiser then enters all of its results.
"""

import asyncio
import json
import multiprocessing
import random
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from threading import Event
from typing import Any

import stock
from bystander import BOTH_SEATS, SHUFFLE
from pairing import options
from serving import Running, plyboard_command, running

Link = tuple[asyncio.StreamReader, asyncio.StreamWriter]
Span = tuple[float, float]  # by time.monotonic(), which processes share

HANDSHAKE = (
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
TEXT, PING, PONG = 0x81, 0x89, 0x8A
AFTERMATH = 1.5  # seconds after a round's start in which the screens read the tournament again


def bystand(server: Running, stop: Event) -> list[Span]:
    """Runs in a process of its own."""
    token = server.ask("/v1/players", name="Bystander")["token"]
    moves: list[Span] = []
    while not stop.is_set():
        plan = {"game": "chess", "seats": BOTH_SEATS, "options": stock.OPTIONS}
        game = server.ask("/v1/games", token, **plan)["id"]
        for move in SHUFFLE * 25:
            began = time.monotonic()
            server.ask(f"/v1/games/{game}/actions", token, action="move", move=move)
            moves.append((began, time.monotonic()))
            time.sleep(0.005)
    return moves


class Screen:
    """One player's page."""

    def __init__(self, server: Running, token: str, tournament: str) -> None:
        self.server, self.token, self.tournament = server, token, tournament
        self.opened: asyncio.Queue[float] = asyncio.Queue()  # when each game was
        self.changed = asyncio.Event()

    async def connect(self) -> Link:
        host, port = self.server.address.split(":")
        return await asyncio.open_connection(host, int(port))

    async def get(self, link: Link, path: str, headers: str = "") -> bytes:
        """Gives the answer's head."""
        head = f"GET {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {self.token}\r\n{headers}"
        link[1].write(f"{head}\r\n".encode())
        return await link[0].readuntil(b"\r\n\r\n")

    def send(self, kind: str, **members: object) -> None:
        self.send_frame(TEXT, json.dumps({"type": kind, **members}).encode())

    def send_frame(self, first: int, data: bytes) -> None:
        self.socket[1].write(bytes([first, 0x80 | len(data), 0, 0, 0, 0]) + data)

    async def receive(self) -> Any:
        read = self.socket[0].readexactly
        while True:
            first, size = await read(2)
            data = await read(size if size < 126 else int.from_bytes(await read(2), "big"))
            if first != PING:
                return json.loads(data)
            self.send_frame(PONG, data)

    async def open(self) -> None:
        self.socket = await self.connect()
        await self.get(self.socket, "/v1/ws", HANDSHAKE)
        for stream in (
            {"stream": "me"},
            {"stream": "tournament", "tournament_id": self.tournament},
        ):
            self.send("follow", **stream)
            assert (await self.receive())["status"] == 200

    async def listen(self) -> None:
        while message := await self.receive():
            if message["type"] == "game_started":
                self.send("watch", game_id=message["game_id"], after=0, state=True, ref="game")
            elif message["type"] == "tournament":
                self.changed.set()
            elif message.get("ref") == "game":
                assert message["status"] == 200, message
                self.opened.put_nowait(time.monotonic())

    async def keep_reading(self) -> None:
        link = await self.connect()
        while await self.changed.wait():
            self.changed.clear()
            head = await self.get(link, f"/v1/tournaments/{self.tournament}?brief=true")
            assert head.startswith(b"HTTP/1.1 200"), head
            await link[0].readexactly(int(head.partition(b"Content-Length:")[2].split()[0]))


async def run_rounds(server: Running, host: str, players: list[Any], rounds: int) -> list[Span]:
    async def ask(path: str, **body: object) -> Any:
        return await asyncio.to_thread(server.ask, f"/v1/tournaments{path}", host, **body)

    chance, starts = random.Random(1), []
    plan = {"name": "Open", "rounds": rounds, "rated": True, "options": {"clock": "600+5"}}
    id = (await ask("", **plan))["id"]
    entrants = [{"player": each["id"], "rating": chance.randrange(1000, 2400)} for each in players]
    await ask(f"/{id}/entrants", entrants=entrants)
    screens = [Screen(server, each["token"], id) for each in players]
    for screen in screens:
        await screen.open()
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for s in screens for job in (s.listen(), s.keep_reading())]
        for number in range(1, rounds + 1):
            await asyncio.sleep(AFTERMATH)
            began = time.monotonic()
            boards = (await ask(f"/{id}/rounds", round=number))["pairings"]
            answered = time.monotonic()
            opened = max([await screen.opened.get() for screen in screens])
            assert len({board["game_id"] for board in boards}) == len(players) // 2
            print(
                f"Round {number}: answered in {answered - began:.2f} s, "
                f"on every screen in {opened - began:.2f} s",
                flush=True,
            )
            starts.append((began, max(answered, opened)))
            await asyncio.sleep(AFTERMATH)
            for board in boards:
                result = chance.choice(["1-0", "1-0", "0-1", "0-1", "1/2-1/2"])
                await ask(f"/{id}/results", round=number, board=board["board"], result=result)
        for task in tasks:
            task.cancel()
    return starts


def report(when: str, moves: list[Span]) -> None:
    times = [1000 * (end - began) for began, end in moves]
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    print(
        f"The bystander's {len(times)} moves {when}: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, "
        f"worst {max(times):.1f} ms"
    )


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--boards", type=int, default=500, help="half the number of players")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--db", help="an empty PostgreSQL database, in place of a new SQLite file")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=args.plyboard.parent) as folder:
        db = args.db or f"{folder}/games.db"
        with (
            running(plyboard_command(args.plyboard, db)) as server,
            multiprocessing.Manager() as shared,
            ProcessPoolExecutor(1) as pool,
        ):
            host = server.ask("/v1/players", name="Host")["token"]
            promote = [args.plyboard, "admin", "role", "Host", "host", "--db", db]
            subprocess.run(promote, check=True, stdout=subprocess.DEVNULL)
            players = [server.ask("/v1/players", name=f"P{n}") for n in range(2 * args.boards)]
            stop = shared.Event()
            bystander = pool.submit(bystand, server, stop)
            try:
                starts = asyncio.run(run_rounds(server, host, players, args.rounds))
            finally:
                stop.set()
            moves = bystander.result()
            during = [m for m in moves if any(m[1] > a and m[0] < b for a, b in starts)]
            report("while rounds started", during)
            report("in all", [move for move in moves if move[0] > starts[0][0]])
            slowest = max(end - began for began, end in starts)
            print(f"The slowest start took {slowest:.2f} s.")
            print(f"The server's peak memory was {server.peak_megabytes():.0f} MB.")


if __name__ == "__main__":
    main()
