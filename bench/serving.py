"""Starts Plyboard's server or a peer on loopback, for the benchmarks."""

import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

PEERS = Path(__file__).resolve().parent / "peers"


@dataclass(frozen=True)
class Running:
    pid: int
    address: str
    started: float  # by time.perf_counter()

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def ask(self, path: str, token: str = "", **body: object) -> Any:
        with closing(HTTPConnection(self.address)) as connection:
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            text = json.dumps(body).encode() if body else None
            connection.request("POST" if body else "GET", path, text, headers)
            response = connection.getresponse()
            if response.status not in (200, 201):
                sys.exit(f"{path}: {response.status} {response.read().decode()}")
            return json.load(response)


@contextmanager
def running(command: Sequence[str | Path]) -> Iterator[Running]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    env = {name: value for name, value in os.environ.items() if not name.startswith("PLYBOARD_")}
    env["NODE_ENV"] = "production"
    started = time.perf_counter()
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, env=env, text=True) as server,
    ):
        try:
            found = (re.match(r"Open http://(\S+)", line) for line in server.stdout or [])
            if not (greeting := next(filter(None, found), None)):
                log.seek(0)
                sys.exit(f"{command[0]} did not start:\n{log.read()}")
            yield Running(server.pid, greeting[1], started)
        finally:
            server.terminate()


def plyboard_command(program: Path, db: Path | str) -> list[str | Path]:
    return [program, "serve", "--listen", "127.0.0.1:0", "--db", db, "--rate-limit", "off"]


def peer_command(name: str) -> list[str | Path]:
    if not (PEERS / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=PEERS, check=True, stdout=sys.stderr)
    return ["node", PEERS / f"{name}.js"]
