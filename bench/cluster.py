#!/usr/bin/env python3
"""Measures the CPU that a move costs in one, two and three nodes, and in PostgreSQL.

It needs Linux, PostgreSQL, and a release build with PLYBOARD_TESTS, which has bench/load.
With several nodes, the two players of every game are on different ones.
"""

import argparse
import importlib
import json
import os
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from pairing import ROOT, options
from serving import plyboard_command, running

sys.path.append(str(ROOT / "tests/support"))
postgres: Any = importlib.import_module("postgres")

WARM_UP = 2
Report = dict[str, float]


def cpu_seconds(pids: list[int]) -> float:
    """User and system time of these processes, and of their children that have ended."""
    ticks = 0
    for pid in pids:
        with suppress(FileNotFoundError, ProcessLookupError):
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def progress(server: Any, database: str) -> tuple[int, int]:
    """The events so far, and the bytes of write-ahead log."""
    question = "SELECT coalesce(max(number), 0), pg_current_wal_lsn() - '0/0' FROM events"
    events, log = server.sql(question, database=database).split("|")
    return int(events), int(log)


def measure(args: argparse.Namespace, server: Any, count: int) -> Report:
    database = server.new_database()
    command = plyboard_command(args.plyboard, postgres.url(database, server))
    with ExitStack() as stack:
        nodes = [stack.enter_context(running(command)) for _ in range(count + 1)]
        groups = {
            "nodes": [node.pid for node in nodes[:count]],
            "idle": [n.pid for n in nodes[count:]],
        }
        load = [args.plyboard.parent / "bench/load", *(node.address for node in nodes[:count])]
        load += [f"--games={args.games}", f"--rate={args.rate}", f"--warm-up={WARM_UP}"]
        playing = stack.enter_context(
            subprocess.Popen([*load, f"--seconds={args.seconds}"], stdout=subprocess.PIPE)
        )

        def sample() -> Report:
            events, log = progress(server, database)
            used = {name: cpu_seconds(pids) for name, pids in groups.items()}
            return used | {
                "database": cpu_seconds(server.processes()),
                "events": events,
                "log": log,
            }

        # Each game has three events before its first move.
        while progress(server, database)[0] < 3 * args.games + WARM_UP * args.rate:
            if playing.poll() is not None:
                sys.exit("the load generator failed")
            time.sleep(0.2)
        before = sample()
        time.sleep(args.seconds - 1)
        after = sample()
        report: Report = json.loads(playing.communicate()[0])
        if playing.returncode != 0:
            sys.exit(f"moves were lost or late: {report}")
    stored = "SELECT pg_total_relation_size('events') / count(*) FROM events"
    report["bytes"] = float(server.sql(stored, database=database))
    events = after["events"] - before["events"]
    return report | {name: (after[name] - before[name]) / events for name in before}


def show(count: int, reports: list[Report]) -> None:
    def median(key: str) -> float:
        return statistics.median(report[key] for report in reports)

    def spread(key: str) -> str:
        costs = sorted(1e6 * report[key] for report in reports)
        return f"{statistics.median(costs):.0f} us ({costs[0]:.0f} to {costs[-1]:.0f})"

    print(
        f"{count} node(s): {median('moves_per_second'):.0f} moves/s;",
        f"CPU a move {spread('nodes')} in the nodes, {spread('database')} in the database,",
        f"{spread('idle')} in a node without clients;",
        f"p50 {median('p50_ms'):.1f} ms, p99 {median('p99_ms'):.1f} ms;",
        f"{median('bytes'):.0f} bytes stored and {median('log'):.0f} of log an event",
        flush=True,
    )


def main() -> None:
    parser = options(__doc__)
    parser.set_defaults(pairs=3)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--rate", type=int, default=1000, help="moves a second")
    parser.add_argument("--seconds", type=int, default=6)
    args = parser.parse_args()
    reports: dict[int, list[Report]] = {1: [], 2: [], 3: []}
    with postgres.Postgres(fsync="on", shared_buffers="128MB") as server:
        for _ in range(args.pairs):
            for count, runs in reports.items():
                runs.append(measure(args, server, count))
    for count, runs in reports.items():
        show(count, runs)


if __name__ == "__main__":
    main()
