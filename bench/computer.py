#!/usr/bin/env python3
"""Measures whether the computer holds up people's moves.

    bench/computer.py build/release/plyboard

Two people move in a game of their own, and each move is timed from its request until the server
confirms it. Rounds alternate between an idle server and one with twenty games at level 8, whose
opponents answer at once, beside reviews that never end.
"""

import argparse
import http.client
import json
import random
import re
import statistics
import subprocess
import tempfile
import threading
import time
from typing import Any

SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]


class Client:
    def __init__(self, port: int, token: str = "") -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def open(self, path: str, **body: object) -> http.client.HTTPResponse:
        method, data = ("POST", json.dumps(body).encode()) if body else ("GET", None)
        self.connection.request(method, f"/v1{path}", data, self.headers)
        response = self.connection.getresponse()
        if response.status >= 300:
            raise RuntimeError(response.read().decode())
        return response

    def ask(self, path: str, **body: object) -> dict[str, Any]:
        answer: dict[str, Any] = json.load(self.open(path, **body))
        return answer


def oppose(port: int, token: str, done: threading.Event, waits: list[float]) -> None:
    """Answers level 8 with random moves, and notes how long it takes over its own."""
    client = Client(port, token)
    while not done.is_set():
        path = "/games/" + client.ask("/games", game="chess", seat=1, computer=8)["id"]
        began = time.perf_counter()
        with Client(port).open(f"{path}/events?state=true") as events:
            for message in (json.loads(line) for line in events if line.strip()):
                if message["type"] != "move" or message["seat"] == 1:
                    continue
                waits.append(time.perf_counter() - began)
                legal = client.ask(path)["state"]["legal"]
                if legal and done.is_set():
                    client.ask(f"{path}/actions", action="resign")
                elif legal:
                    client.ask(f"{path}/actions", action="move", move=random.choice(legal))
                began = time.perf_counter()


def time_moves(client: Client, seconds: float) -> list[float]:
    seats = [{"me": True}, {"me": True}]
    game = client.ask("/games", game="chess", seats=seats, options={"draws": "record"})["id"]
    times: list[float] = []
    end = time.perf_counter() + seconds
    while (began := time.perf_counter()) < end:
        client.ask(f"/games/{game}/actions", action="move", move=SHUFFLE[len(times) % 4])
        times.append(time.perf_counter() - began)
        time.sleep(0.01)
    return times


def time_in_crowd(
    port: int, token: str, options: argparse.Namespace, waits: list[float]
) -> list[float]:
    done = threading.Event()
    opponents = [
        threading.Thread(target=oppose, args=(port, token, done, waits))
        for _ in range(options.games)
    ]
    for each in opponents:
        each.start()
    moves = ["e4", "e5", *SHUFFLE * 249]
    reviews = [Client(port).open("/chess/review", moves=moves) for _ in range(options.reviews)]
    time.sleep(1)
    times = time_moves(Client(port, token), options.seconds)
    done.set()
    for review in reviews:
        review.close()
    for each in opponents:
        each.join()
    return times


def report(name: str, times: list[float]) -> None:
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    print(
        f"{name:24} {len(times):5} moves, median {1000 * cuts[49]:7.2f} ms, "
        f"99th percentile {1000 * cuts[98]:7.2f} ms, worst {1000 * max(times):7.2f} ms"
    )


def measure(port: int, options: argparse.Namespace) -> None:
    token = Client(port).ask("/players", name="Ann")["token"]
    waits: list[float] = []
    rounds = [
        (
            time_moves(Client(port, token), options.seconds),
            time_in_crowd(port, token, options, waits),
        )
        for _ in range(options.rounds)
    ]
    report("People, idle server", [each for idle, _ in rounds for each in idle])
    report("People, in the crowd", [each for _, crowd in rounds for each in crowd])
    report("The computer's replies", waits)
    ratios = [statistics.median(crowd) / statistics.median(idle) for idle, crowd in rounds]
    print(f"Crowd to idle, median of {len(ratios)} paired rounds: {statistics.median(ratios):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program")
    parser.add_argument("flags", nargs="*", help="more flags for the server, after --")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--reviews", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        command = [options.program, "serve", "--listen", "127.0.0.1:0", "--db", f"{folder}/games"]
        command += ["--rate-limit", "off", *options.flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                ports = (re.search(r"127\.0\.0\.1:(\d+)", line) for line in server.stdout)
                measure(int(next(filter(None, ports))[1]), options)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
