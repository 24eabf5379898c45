"""A server whose output is a terminal, as when a person has started it."""

import os
import pty
import re
import subprocess
import threading

from server import PATIENCE, Server


class TerminalServer(Server):
    """Use it in a `with`."""

    def start(self):
        screen, terminal = pty.openpty()
        command = [self.program, "serve", "--listen", "127.0.0.1:0", "--db", self.db]
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, *self.arguments], stdout=terminal, stderr=log
            )
        os.close(terminal)
        self.process.stdout = os.fdopen(screen)
        self.url = self._await(r"Open (\S+)")
        self.port = int(self.url.rpartition(":")[2])
        return self

    def _await(self, pattern):
        watchdog = threading.Timer(PATIENCE, self.process.kill)
        watchdog.start()
        try:
            return next(filter(None, (re.search(pattern, line) for line in self.process.stdout)))[1]
        finally:
            watchdog.cancel()

    def await_link(self):
        """Returns the secret of the host's link."""
        return self._await(re.escape(self.url) + r"/host#claim=(\S+)")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.log_path.unlink()
