"""Killing servers while clients are at work."""

import os
import random
import threading

from server import PATIENCE

KILLS = int(os.environ.get("PLYBOARD_TEST_KILLS", 100))


def kill_repeatedly(nodes, clients, steps, seed):
    """Runs the clients, and kills and restarts one node after every few of their steps.

    Each client is a thread with `stopping`, `failure` and `retries`. It releases the semaphore
    `steps` at each step."""
    chance = random.Random(seed)
    for client in clients:
        client.start()
    try:
        for _ in range(KILLS):
            while steps.acquire(blocking=False):
                pass
            for _ in range(chance.randrange(1, 12)):
                assert steps.acquire(timeout=PATIENCE), [client.failure for client in clients]
            threading.Event().wait(chance.random() * 0.005)
            node = chance.choice(nodes)
            node.kill()
            node.start()
    finally:
        for client in clients:
            client.stopping.set()
        for client in clients:
            client.join()
    for client in clients:
        if client.failure:
            raise client.failure
    assert sum(client.retries for client in clients) >= KILLS, "the kills came during the work"
