"""For tests of several nodes: a client at another node, and a link to PostgreSQL that can fail."""

import contextlib
import socket
import threading

from server import wait_until

# Messages of PostgreSQL's protocol.
SYNC, COMMITTED = b"S\0\0\0\4", b"C\0\0\0\x0bCOMMIT\0"


def at(node, client):
    """The same player, speaking to another node."""
    return type(client)(node, client.token, client.id, client.name, client.code)


def await_health(*nodes):
    wait_until(lambda: all(node.anyone.get("/healthz").status == 200 for node in nodes))


class Link:
    """Carries connections to one of the tests' own PostgreSQL servers. Use it in a `with`."""

    def __init__(self, target):
        self.target, self.sockets = target, []
        self.flowing, self.answer_lost = threading.Event(), threading.Event()
        self.flowing.set()
        self.mark, self.stalls, self.refusing = None, False, False
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                if self.refusing:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self.target.port))
                self.sockets += [near, far]
                marked = threading.Event()
                for ends in ((near, far), (far, near)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._carry, args=(*ends, marked), daemon=True).start()

    def _carry(self, source, sink, marked):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.flowing.wait()
                if self.mark and self.mark in data:
                    self.mark = None
                    marked.set()
                    if self.stalls:
                        self.flowing.clear()
                        sink.sendall(data.removesuffix(SYNC))
                        continue
                if marked.is_set() and COMMITTED in data:
                    self.answer_lost.set()
                    break
                sink.sendall(data)
        self._shut(source, sink)

    @staticmethod
    def _shut(*sockets):
        for each in sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def lose_answer(self, mark):
        """Lets the transaction that holds these bytes commit, and breaks the connection then."""
        self.mark = mark

    @contextlib.contextmanager
    def stalled_after(self, mark):
        """Falls silent once the statement with these bytes has passed, before its pipeline ends."""
        self.mark, self.stalls = mark, True
        try:
            yield
        finally:
            self.flowing.set()

    @contextlib.contextmanager
    def cut(self):
        self.refusing = True
        self._shut(*self.sockets)
        try:
            yield
        finally:
            self.refusing = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._shut(self.listener, *self.sockets)
        for each in (self.listener, *self.sockets):
            each.close()
