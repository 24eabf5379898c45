#!/usr/bin/env python3
"""Shows what ten times the input costs, in CPU time and peak memory, for each kind of input.

Prints a Markdown table, and fails if any cost grows over twice as fast as its input.
Needs GNU time."""

import contextlib
import gzip
import json
import os
import random
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pairing import find_peer, options

MOST_GROWTH = 20
LEAST_CPU, LEAST_MEMORY = 0.002, 1.0  # seconds and MiB: a smaller difference is noise

GAME = '[Event "x"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 *\n\n'
SHUFFLE = "g1f3 g8f6 f3g1 f6g8 "
ROOKS = "kr6/pppppppp/r7/r7/R7/R7/PPPPPPPP/KR6[] w - - 0 1"


@dataclass(frozen=True)
class Cost:
    cpu: float  # seconds, user and system
    memory: float  # MiB resident, at the peak


Job = Callable[[Path, int], Cost]  # runs this program on an input of this size


def wander(plies: int) -> list[str]:
    """Crazyhouse from ROOKS, where no position comes twice, so that no rule ends the game."""
    chance, files, seen = random.Random(1), dict(zip("134568", "baaaab", strict=True)), set()
    moves: list[str] = []
    while len(moves) < plies:
        rank = chance.choice("568" if len(moves) % 2 else "134")
        file = chance.choice("bcdefgh" if rank in "18" else "abcdefgh")
        after = (len(moves) % 2, *{**files, rank: file}.values())
        if file != files[rank] and after not in seen:
            moves.append(f"{files[rank]}{rank}{file}{rank}")
            files[rank] = file
            seen.add(after)
    return moves


def run(program: Path, arguments: Sequence[str], data: str | bytes, status: int) -> Cost:
    """The data is the file "input", or else standard input. GNU time finds the peak, because a
    child of this process would start with the peak of its parent."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "input").write_bytes(data.encode() if isinstance(data, str) else data)
        argv = [find_peer("time"), "-f%M", "-opeak", str(program), *arguments]
        source = os.devnull if "input" in arguments else folder / "input"
        with open(source) as stdin, (folder / "output").open("w") as output:
            process = subprocess.Popen(argv, stdin=stdin, stdout=output, stderr=output, cwd=folder)
        _, ending, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(ending)
        said = (folder / "output").read_text()
        if process.returncode != status or "info string error" in said:
            sys.exit(f"{' '.join(arguments[:6])} failed:\n{said[-500:]}")
        peak = int((folder / "peak").read_text().split()[-1])
    return Cost(usage.ru_utime + usage.ru_stime, peak / 1024)


def reading(command: str, make: Callable[[int], str | bytes], status: int = 0) -> Job:
    return lambda program, size: run(program, command.split(), make(size), status)


def given(command: str, make: Callable[[int], Sequence[str]]) -> Job:
    return lambda program, size: run(program, [*command.split(), *make(size)], "", 0)


def check(make: Callable[[int], str | bytes], status: int = 0) -> Job:
    return reading("pgn check --threads 1 input", make, status)


def reformat(make: Callable[[int], str]) -> Job:
    return reading("pgn format --threads 1 input", make)


def lines(pattern: str, count: int) -> str:
    return "".join(pattern.format(i, i + 1) + "\n" for i in range(1, count + 1))


class Server:
    def __init__(self, program: Path, folder: str) -> None:
        argv = [str(program), "serve", "--listen=127.0.0.1:0", "--rate-limit=off", "--db=games.db"]
        self.process = subprocess.Popen(
            argv, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, cwd=folder
        )
        assert self.process.stdout
        ports = (re.search(r"Open http://127\.0\.0\.1:(\d+)", line) for line in self.process.stdout)
        self.port = int(next(filter(None, ports))[1])
        self.token = ""

    def ask(self, path: str, body: object = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        request = urllib.request.Request(f"http://127.0.0.1:{self.port}{path}", data, headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return bytes(answer.read())

    def post_all(self, path: str, bodies: Sequence[object]) -> None:
        """Sends the requests without waiting for each answer."""
        head = f"POST {path} HTTP/1.1\r\nAuthorization: Bearer {self.token}\r\nContent-Length: "
        text = "".join(f"{head}{len(body)}\r\n\r\n{body}" for body in map(json.dumps, bodies))
        with socket.create_connection(("127.0.0.1", self.port)) as link:
            threading.Thread(target=link.sendall, args=[text.encode()], daemon=True).start()
            found = (re.search(rb"HTTP/1.1 (\d+)", line) for line in link.makefile("rb"))
            for _, status in zip(bodies, filter(None, found), strict=False):
                if status[1] not in (b"200", b"201"):
                    sys.exit(f"{path} answered {status[1].decode()}")

    def play(self, plies: int) -> str:
        """Returns the path of a game that is over."""
        self.token = json.loads(self.ask("/v1/players", {"name": "Ann"}))["token"]
        rules = {"variant": "crazyhouse", "fen": ROOKS}
        plan = {"game": "chess", "seats": [{"me": True}] * 2, "options": rules}
        path = f"/v1/games/{json.loads(self.ask('/v1/games', plan))['id']}"
        moves = [{"action": "move", "move": move} for move in wander(plies)]
        self.post_all(f"{path}/actions", [*moves, {"action": "resign"}])
        return path

    def finish(self) -> Cost:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        os.kill(self.process.pid, signal.SIGTERM)
        _, self.process.returncode, usage = os.wait4(self.process.pid, 0)
        peak = int(status.split("VmHWM:")[1].split()[0])
        return Cost(usage.ru_utime + usage.ru_stime, peak / 1024)


@contextlib.contextmanager
def serving(program: Path, folder: str) -> Iterator[Server]:
    server = Server(program, folder)
    with server.process:
        try:
            yield server
        finally:
            server.process.kill()


def play_on_server(program: Path, plies: int) -> Cost:
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder, serving(program, folder) as server:
        server.play(plies)
        return server.finish()


def load_on_server(program: Path, plies: int) -> Cost:
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        with serving(program, folder) as server:
            path = server.play(plies)
            server.finish()
        with serving(program, folder) as server:
            for part in ("", "/events", "/pgn"):
                server.ask(path + part)
            return server.finish()


def crazyhouse(plies: int) -> str:
    return f'[Variant "Crazyhouse"]\n[FEN "{ROOKS}"]\n{" ".join(wander(plies))} *\n'


# The size is the smaller of the two. Ten times it is near the stated limit, where there is one.
CASES: list[tuple[str, int, Job]] = [
    ("`pgn check`: games", 20_000, check(lambda n: GAME * n)),
    ("`pgn check`: games in a `.gz`", 20_000, check(lambda n: gzip.compress(GAME.encode() * n, 1))),
    ("`pgn check`: faulty games", 5_000, check(lambda n: GAME.replace("a6", "a3") * n, 1)),
    ("`pgn check`: unclosed comments", 5_000, check(lambda n: GAME.replace("a6", "{") * n, 1)),
    ("`pgn check`: plies in one game", 80_000, check(lambda n: SHUFFLE * (n // 4 + 1) + "*")),
    ("`pgn format`: games", 2_000, reformat(lambda n: GAME * n)),
    ("`pgn format`: plies in one game", 20_000, reformat(lambda n: SHUFFLE * (n // 4 + 1) + "*")),
    ("`pgn format`: the same in Crazyhouse", 5_000, reformat(crazyhouse)),
    ("`pgn format`: words in one comment", 80_000, reformat(lambda n: f"e4 {{{'word ' * n}}} *")),
    ("`pgn format`: comments on one move", 50_000, reformat(lambda n: f"e4 {'{word} ' * n}*")),
    (
        "`pgn format`: `[%clk` in one comment",
        20_000,
        reformat(lambda n: f"e4 {{{'[%clk ' * n}}} *"),
    ),
    (
        "`pgn format`: moves with a comment",
        10_000,
        reformat(lambda n: SHUFFLE.replace(" ", " {[%clk 0:01:00] a} ") * (n // 4 + 1) + "*"),
    ),
    ("`pgn format`: variations on one move", 5_000, reformat(lambda n: f"e4 {'(d4 d5) ' * n}*")),
    (
        "`pgn format`: moves with a variation",
        5_000,
        reformat(lambda n: "Nf3 (e4) Nf6 (e5) Ng1 (d4) Ng8 (d5) " * (n // 4 + 1) + "*"),
    ),
    (
        "`pgn format`: depth of variations, 200 games",
        25,
        reformat(lambda n: f"e4 (d4 d5 c4 {'(c3 ' * n}{')' * (n + 1)} *\n" * 200),
    ),
    (
        "`pgn format`: tags, 100 games",
        100,
        reformat(lambda n: (lines('[Tag{} "x"]', n) + "e4 *\n") * 100),
    ),
    (
        "`position`: moves",
        8_000,
        given("position --variant crazyhouse", lambda n: ["--fen", ROOKS, *wander(n)]),
    ),
    (
        "`uci`: moves in `position`",
        5_000,
        reading(
            "uci --variant crazyhouse",
            lambda n: f"position fen {ROOKS} moves {' '.join(wander(n))}\ngo depth 1\n",
        ),
    ),
    (
        "`play chess --resume`: plies",
        5_000,
        reading("play chess --resume input", crazyhouse),
    ),
    (
        "`snakes board`: lines",
        999,
        reading("snakes board --board input", lambda n: f"size {n + 9}\n" + lines("miss {}", n)),
    ),
    (
        "`snakes board`: ladders in one chain",
        999,
        reading("snakes board --board input", lambda n: f"size {n + 9}\n" + lines("{} {}", n)),
    ),
    (
        "`snakes board`: comment lines",
        10_000,
        reading("snakes board --board input", lambda n: "# a note\n" * n + "4 25\n"),
    ),
    (
        "`snakes run`: rolls",
        5_000,
        given("snakes run --enter-on 6 --rolls", lambda n: [",".join("1" * n)]),
    ),
    (
        "Variant files: sections, all made",
        100,
        lambda program, n: run(
            program,
            ["pgn", "check", "--variant-file", "input", os.devnull],
            lines("[v{}:chess]\ncustomPiece1 = z:ZW", n),
            0,
        ),
    ),
    (
        "Variant files: lines in another section",
        6_000,
        reading(
            "position --variant v --variant-file input",
            lambda n: "[v:chess]\n[w]\n" + lines("key{} = 1", n),
        ),
    ),
    (
        "`admin class`: names",
        500,
        reading("admin class --db games.db input", lambda n: lines("Pupil {}", n)),
    ),
    (
        "`admin class --number`: the same name",
        500,
        reading("admin class --number --db games.db input", lambda n: "Ann\n" * n),
    ),
    ("`serve`: moves played in one game", 2_900, play_on_server),
    ("`serve`: that game loaded, streamed and exported", 2_900, load_on_server),
]


def least(job: Job, program: Path, size: int, runs: int) -> Cost:
    costs = [job(program, size) for _ in range(runs)]
    return Cost(min(cost.cpu for cost in costs), min(cost.memory for cost in costs))


def growth(base: float, small: float, large: float, noise: float) -> tuple[str, bool]:
    """The cost over that of an input of size 1, and whether it grew in proportion."""
    small, large = max(small - base, 0), max(large - base, 0)
    fair = large <= MOST_GROWTH * (small + noise)
    scale = 1000 if noise == LEAST_CPU else 1
    ratio = f"{large / small:.1f}" if small >= noise else ""
    return f"{small * scale:.1f}, {large * scale:.1f} | {ratio}", fair


def main() -> int:
    parser = options(__doc__)
    parser.add_argument("only", nargs="?", default="", help="a pattern for the rows to measure")
    parser.set_defaults(pairs=5)
    chosen = parser.parse_args()
    print("| Input | Sizes | CPU, ms | Ratio | Memory, MiB | Ratio |\n|---|---|---|---|---|---|")
    unfair = []
    for title, size, job in CASES:
        if not re.search(chosen.only, title):
            continue
        program = chosen.plyboard.resolve()
        costs = [least(job, program, n, chosen.pairs) for n in (1, size, 10 * size)]
        base, small, large = costs
        cpu, cpu_fair = growth(base.cpu, small.cpu, large.cpu, LEAST_CPU)
        memory, memory_fair = growth(base.memory, small.memory, large.memory, LEAST_MEMORY)
        print(f"| {title} | {size:,}; {10 * size:,} | {cpu} | {memory} |", flush=True)
        unfair += [] if cpu_fair and memory_fair else [title]
    for title in unfair:
        print(f"Grows faster than its input: {title}", file=sys.stderr)
    return 1 if unfair else 0


if __name__ == "__main__":
    sys.exit(main())
