"""`plyboard play chess`, as a person at a terminal sees it."""

import os
import pty
import re
import select
import subprocess
import tty

from program import ON_WINDOWS, PLYBOARD


class Terminal:
    """The game, or another command, on a real pseudo-terminal."""

    def __init__(self, *options, command=("play", "chess"), cwd=None, **env):
        self.screen = b""
        self.fd, theirs = pty.openpty()
        if ON_WINDOWS:
            tty.setraw(theirs)  # as Wine does only once the program reads
        self.process = subprocess.Popen(
            [PLYBOARD, *command, *options],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=cwd,
            env={**os.environ, "TERM": "xterm-256color", "NO_COLOR": "", **env},
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    def text(self):
        """The screen without its escape sequences, of which Wine's console makes one a space."""
        return re.sub(rb"\x1b\[[?;\d]*\w", b"", self.screen.replace(b"\x1b[1C", b" "))

    def wait_for(self, text):
        while text.encode() not in self.text():
            assert select.select([self.fd], [], [], 60)[0], self.screen
            self.screen += os.read(self.fd, 4096)
