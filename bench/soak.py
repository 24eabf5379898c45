#!/usr/bin/env python3
"""Runs games, tournaments and lessons on a server for a long time, and watches its resources.

Clients come and go throughout. At the end the server is restarted, and every result that it
confirmed is read again. It fails on an error, a lost result, or growth of memory or descriptors.

It needs Linux, the tests' Python packages, and a release build with PLYBOARD_TESTS, which has
bench/load. With PLYBOARD_TEST_STORE=postgres it runs on PostgreSQL.
"""

import importlib
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pairing import ROOT, options

sys.path.insert(0, str(ROOT / "tests/support"))  # first, as two of its names are in bench/ too
club_night: Any = importlib.import_module("club_night")
school_day: Any = importlib.import_module("school_day")
servers: Any = importlib.import_module("server")

TEACHERS = 3
SAMPLE_SECONDS = 2
WARM_UP_SECONDS = 180  # the server keeps idle tokens for two minutes, and tournaments for one
SPARE_MIB = 4  # rated results stay in memory, and ten minutes of them take about 1 MiB
SPARE_DESCRIPTORS = 25  # the pupils' sockets and the requests under way


@dataclass(frozen=True)
class Usage:
    mib: float
    descriptors: float

    def __str__(self) -> str:
        return f"{self.mib:.1f} MiB, {self.descriptors:.0f} descriptors"


class Pace:
    """Holds each organiser and teacher to ten writes a second."""

    def release(self) -> None:
        time.sleep(0.1)


def usage_of(server: Any) -> Usage:
    process = Path(f"/proc/{server.process.pid}")
    kib = int((process / "status").read_text().partition("VmRSS:")[2].split()[0])
    return Usage(kib / 1024, len(list((process / "fd").iterdir())))


def median(samples: list[Usage]) -> Usage:
    return Usage(
        statistics.median(each.mib for each in samples),
        statistics.median(each.descriptors for each in samples),
    )


def growth(samples: list[Usage]) -> list[str]:
    """Compares the last quarter of the run with the second, as caches fill in the first."""
    quarter = len(samples) // 4
    early, late = median(samples[quarter : 2 * quarter]), median(samples[-quarter:])
    print(f"second quarter: {early}; last quarter: {late}")
    faults = []
    if late.descriptors > early.descriptors + SPARE_DESCRIPTORS:
        faults.append("descriptors grew")
    if quarter * SAMPLE_SECONDS < WARM_UP_SECONDS:
        print("the run is too short to judge memory")
    elif late.mib > early.mib + SPARE_MIB:
        faults.append("memory grew")
    return faults


def raise_failures(people: list[Any]) -> None:
    for person in people:
        if person.failure:
            raise person.failure


def watch(server: Any, people: list[Any], seconds: int) -> list[str]:
    """Half of the load's games are played over WebSockets, and half over HTTP."""
    command = [server.program.parent / "bench/load", server.url, f"--seconds={seconds}"]
    command += ["--games=100", "--rate=200", "--churn=5"]
    loads = [subprocess.Popen([*command, f"--by={way}"]) for way in ("ws", "http")]
    samples = []
    for person in people:
        person.start()
    try:
        for elapsed in range(SAMPLE_SECONDS, seconds + 1, SAMPLE_SECONDS):
            time.sleep(SAMPLE_SECONDS)
            if server.process.poll() is not None:
                sys.exit(f"the server ended with status {server.process.returncode}")
            raise_failures(people)
            samples.append(usage_of(server))
            if elapsed % 60 == 0:
                print(f"minute {elapsed // 60}: {samples[-1]}", flush=True)
        failed = [load for load in loads if load.wait() != 0]
    finally:
        for load in loads:
            load.kill()
        for person in people:
            person.stopping.set()
        for person in people:
            person.join()
    raise_failures(people)
    return growth(samples) + [f"bench/load failed: {load.args!r}" for load in failed]


def soak(server: Any, seconds: int) -> list[str]:
    """Returns what went wrong. A wrong answer or a lost result raises AssertionError."""
    host = server.with_role("host")
    organisers = [
        club_night.Organiser([server], number, server.with_role("organiser"), Pace())
        for number in range(len(club_night.SETTINGS))
    ]
    teachers = [
        school_day.Teacher(host, server.with_role("organiser"), Pace()) for _ in range(TEACHERS)
    ]
    before = usage_of(server)
    print(f"before: {before}", flush=True)
    faults = watch(server, organisers + teachers, seconds)

    time.sleep(5)  # for the server to close their connections
    after = usage_of(server)
    print(f"with the clients gone: {after}")
    if after.descriptors > before.descriptors + 4:
        faults.append("descriptors were left open")
    for name in ('http_responses_total{status="5xx"}', "commit_failures_total"):
        if count := server.metric(name):
            faults.append(f"{name} is {count:.0f}")
    if retries := sum(each.retries for each in organisers):
        faults.append(f"organisers had to send {retries} requests again")

    server.stop()
    server.start()
    for person in organisers + teachers:
        person.check(host)
    events = [event for each in organisers for event in each.events]
    print(
        f"read again after a restart: {len(events)} tournaments with "
        f"{sum(len(event.results) for event in events)} results, and "
        f"{sum(each.lessons for each in teachers)} lessons with "
        f"{sum(len(each.results) for each in teachers)} games"
    )
    return faults


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    args = parser.parse_args()
    seconds = round(60 * args.minutes)
    if seconds < 4 * SAMPLE_SECONDS:
        parser.error(f"a run takes at least {4 * SAMPLE_SECONDS} seconds")
    with tempfile.TemporaryDirectory() as folder:
        db = servers.new_database(folder)
        server = servers.Server(db, "--rate-limit", "off", program=args.plyboard.resolve())
        try:
            faults = soak(server.start(), seconds)
        finally:
            print(server.log, end="", file=sys.stderr)
            server.stop()
            server.log_path.unlink()
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
