"""The start by a double click. On a pseudo-terminal, Wine gives a program its own console."""

import os
import re
import signal
import subprocess

import pytest
from program import run
from terminal_game import Terminal
from wine import folder, windows_path

from server import Server, wait_until

__all__ = ["folder"]


@pytest.fixture
def opened(tmp_path):
    """Gives the addresses that Wine's browser has been asked to open."""
    addresses, browser = tmp_path / "addresses", tmp_path / "browser"
    addresses.touch()
    browser.write_text(f'#!/bin/sh\necho "$1" >> {addresses}\n')
    browser.chmod(0o700)
    key = r"HKCU\Software\Wine\WineBrowser"
    subprocess.run(["wine", "reg", "add", key, "/v", "Browsers", "/d", browser, "/f"], check=True)
    return lambda: addresses.read_text().split()


def double_click(db):
    return Terminal(
        command=(),
        PLYBOARD_DB=windows_path(db),
        PLYBOARD_LISTEN="127.0.0.1:0",
        PLYBOARD_PUBLIC_URL="http://chess.test",
    )


def test_it_opens_the_hosts_page_and_says_how_others_join(folder, opened):
    db = folder / "games.db"
    with double_click(db) as window:
        for words in ("Keep this window open", "http://chess.test", "firewall", db.name):
            window.wait_for(words)
        [link] = wait_until(opened)
        port, secret = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/host#claim=(\w+)", link).groups()
        server = Server(db)
        server.port = int(port)
        ann = server.player("Ann")
        ann.post("/v1/host", secret=secret).expect(200)
        assert ann.get("/v1/me").expect(200)["role"] == "host"
        server.log_path.unlink()

        with double_click(db) as second:
            second.wait_for("running already")
            second.wait_for("Press Enter")
            assert second.process.poll() is None
            os.write(second.fd, b"\r")
            assert second.process.wait(60) == 1
        window.process.send_signal(signal.SIGINT)
        assert window.process.wait(60) == 0

    with double_click(db):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/host", wait_until(lambda: opened()[1:])[0])


def test_a_failure_stays_until_it_is_read(folder):
    (folder / "notes.txt").write_text("These are not games. " * 50)
    with double_click(folder / "notes.txt") as window:
        window.wait_for("cannot use")
        window.wait_for("Press Enter")
        assert window.process.poll() is None


def test_without_a_window_it_lists_the_commands():
    assert "Usage: plyboard COMMAND" in run(status=2).stderr
