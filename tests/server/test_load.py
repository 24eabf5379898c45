"""The load generator in bench/, against a real server."""

import json
import os
import signal
import subprocess
import time

import pytest
from program import PLYBOARD
from server import wait_until


def start_load(host, *options):
    command = [PLYBOARD.parent / "bench/load", host.url, "--warm-up=0", *options]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def report_of(load):
    output, errors = load.communicate()
    assert load.returncode == 0, errors
    return json.loads(output)


def moves_in_play(host):
    return sum(game["ply"] for game in host.anyone.get("/v1/games?status=active").body["games"])


@pytest.mark.parametrize("by", ["ws", "http"])
def test_play_outlasts_churn_and_a_crash(start_server, by):
    host = start_server("--rate-limit", "off")
    load = start_load(host, f"--by={by}", "--games=10", "--seconds=2", "--churn=10")
    wait_until(lambda: moves_in_play(host) >= 20 or load.poll() is not None)
    crashed_in_play = load.poll() is None
    host.kill()
    host.start()
    report = report_of(load)
    assert report["moves"] > 0
    assert report["retries"] > 0 or not crashed_in_play


def test_a_stall_delays_every_move_that_fell_due_in_it(start_server):
    host = start_server("--rate-limit", "off")
    load = start_load(host, "--games=2", "--rate=100", "--seconds=2")
    wait_until(lambda: moves_in_play(host) > 0)
    os.kill(host.process.pid, signal.SIGSTOP)
    time.sleep(2)
    os.kill(host.process.pid, signal.SIGCONT)
    # Timed from their sending, only two moves would be slow.
    assert report_of(load)["p50_ms"] > 200
