"""The manual's pages and examples, and a reader who types those in."""

import contextlib
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from http.client import HTTPConnection

import postgres
from program import BUILD, ROOT

from server import PATIENCE

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = r"(.*<<EOF\n(?:.*\n)*?EOF|(?:.*\\\n)*.+)\n"
SIGN_IN_CODE = re.compile(r"\b[A-Z0-9]{4}-[A-Z0-9]{4}\b")
ADDRESS = re.compile(r"(127\.0\.0\.1|0\.0\.0\.0|localhost):\d+")


@dataclass
class Block:
    language: str
    file: str  # after the language: the name that the page's commands give to this text
    text: str


def blocks(page, *languages):
    found = [Block(*parts) for parts in BLOCK.findall(page.read_text())]
    return [block for block in found if not languages or block.language in languages]


def commands(page):
    """Each command of a page, without its comment, and the output that is shown for it."""
    for block in blocks(page, "sh", "console"):
        pattern = rf"^(?!#){COMMAND}()"
        if block.language == "console":
            pattern = rf"^\$ {COMMAND}((?:(?!\$ ).*\n)*)"
        for command, shown in re.findall(pattern, block.text, re.MULTILINE):
            yield re.sub(r" +# .*$", "", command), shown


def shows(shown, output):
    """Whether the output is as shown. "..." stands for any lines, or for any part of one."""
    shown, output = (SIGN_IN_CODE.sub("CODE", text).strip() + "\n" for text in (shown, output))
    pattern = re.sub(r"(?m)^\\\.\\\.\\\.\\\n", "(?s:.*)", re.escape(shown))
    return re.fullmatch(pattern.replace(r"\.\.\.", ".*"), output) is not None


class Reader:
    """Ann, at a shell in her home folder. Her variables and functions outlast a command."""

    def __init__(self, home, port):
        self.home, self.port, self.servers = home, port, contextlib.ExitStack()
        shutil.copytree(ROOT / "tests/docs/files", home)
        shutil.copytree(ROOT / "examples", home / "examples")
        (home / ".shell").touch()
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PLYBOARD_", "XDG_", "PG"))
        } | {"HOME": home, "PATH": f"{BUILD}:{os.environ['PATH']}", "no_proxy": "*"}

    def _start(self, script):
        return subprocess.Popen(
            ["bash", "-c", f". ~/.shell\nset -a -o pipefail\n{script}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            cwd=self.home,
            env=self.env,
        )

    def run(self, command, typed=""):
        """Returns the exit status, and the output as it would be at Ann's own machine."""
        command = ADDRESS.sub(f"127.0.0.1:{self.port}", command)
        command = re.sub(r"postgresql://\S+", _new_database, command)
        if "plyboard serve" in command:
            status, output = self._serve(command)
        else:
            status, output = self._finish(command, typed)
        return status, ADDRESS.sub(r"\1:8080", output).replace(str(self.home), "/home/ann")

    def _finish(self, command, typed):
        keep = "{ export -p; declare -f; } > ~/.shell"
        with self._start(f"trap '{keep}' EXIT\n{command}") as shell:
            try:
                output, _ = shell.communicate(typed, timeout=4 * PATIENCE)
            finally:
                shell.kill()
        return shell.returncode, output

    def _serve(self, command):
        """The server listens on a free loopback port, and stays only if the command ends in &."""
        shell = self._start(f"exec env {command.removesuffix('&')} --listen 127.0.0.1:0")
        self.servers.callback(_stop, shell)
        greeting = "".join(shell.stdout.readline() for _ in range(3))
        address = re.search(r"^Open http://(\S+)", greeting, re.MULTILINE)
        assert address, greeting
        with contextlib.closing(HTTPConnection(address[1], timeout=PATIENCE)) as connection:
            connection.request("GET", "/v1/server")
            assert connection.getresponse().status == 200
        if not command.endswith("&"):
            self.servers.close()
        return 0, greeting


def _new_database(_):
    return postgres.url(postgres.common().new_database(), postgres.common())


def _stop(server):
    server.terminate()
    try:
        log, _ = server.communicate(timeout=PATIENCE)
    finally:
        server.kill()
    assert server.returncode == 0, log
