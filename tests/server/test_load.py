"""The load generator in bench/, and the lessons of its soak, against a real server."""

import json
import subprocess
import threading

import pytest
import school_day
from program import PLYBOARD, not_on_windows

from server import wait_until

needs_load = not_on_windows("bench/load is not built for Windows")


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
@needs_load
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


@needs_load
def test_moves_that_a_server_cannot_keep_up_with_are_counted(server):
    load = start_load(server, "--games=1", "--rate=100000", "--seconds=1", "--patience=3")
    output, errors = load.communicate()
    assert (load.returncode, errors) == (1, "")
    report = json.loads(output)
    assert 50_000 < report["unfinished"] <= 100_000
    assert report["p50_ms"] is None


def test_lessons_are_whole_after_a_kill(start_server, monkeypatch):
    monkeypatch.setattr(school_day, "KEPT_LESSONS", 1)
    server = start_server("--rate-limit", "off")
    host = server.with_role("host")
    teacher = school_day.Teacher(host, server.with_role("organiser"), threading.Semaphore())
    teacher.teach()
    teacher.teach()
    server.kill()
    server.start()
    teacher.check(host)
    assert len(host.get("/v1/homework?group=" + teacher.group.id).body["homework"]) == 1
