#!/usr/bin/env python3
"""Plays on a server for a long time, with clients that come and go, and watches its resources.

It prints the server's memory and descriptors once a minute. It needs Linux, and a release build
with PLYBOARD_TESTS, which has bench/load.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pairing import options


def resources(pid: int) -> str:
    status = Path(f"/proc/{pid}/status").read_text()
    kib = int(re.findall(r"VmRSS:\s*(\d+)", status)[0])
    return f"{kib / 1024:.1f} MiB, {len(list(Path(f'/proc/{pid}/fd').iterdir()))} descriptors"


def soak(plyboard: Path, address: str, pid: int, minutes: int) -> int:
    """Half of the games are played over WebSockets, and half over HTTP."""
    common = f"{address} --games 100 --rate 200 --churn 5 --seconds {60 * minutes}".split()
    loads = [
        subprocess.Popen([plyboard.parent / "bench/load", *common, "--by", way])
        for way in ("ws", "http")
    ]
    for minute in range(1, minutes + 1):
        try:
            loads[0].wait(timeout=60)
        except subprocess.TimeoutExpired:
            print(f"minute {minute}: {resources(pid)}", flush=True)
    status = max(abs(load.wait()) for load in loads)
    time.sleep(5)  # for the server to close their connections
    print(f"with the clients gone: {resources(pid)}")
    return status


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--minutes", type=int, default=20)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--listen", "127.0.0.1:0", "--db", f"{folder}/soak.db", "--rate-limit", "off"]
        command = [args.plyboard, "serve", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                line = next(line for line in server.stdout or [] if line.startswith("Open "))
                status = soak(args.plyboard, line.split()[1], server.pid, args.minutes)
            finally:
                server.terminate()
    sys.exit(status)


if __name__ == "__main__":
    main()
