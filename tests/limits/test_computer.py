"""The limits of the computer on the server in docs/limits.md."""

import json
import select
import time

from capped import run_capped, without_sanitizers
from computer import FAULTY, QUICK, against

from server import PATIENCE, wait_until

pytestmark = without_sanitizers

SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]
MATE_IN_ONE = "7k/8/6K1/8/8/8/8/R7 w - - 0 1"


def listener(folder):
    """An engine that never moves, and a function that waits for the limits of its first search."""
    orders = folder / "orders"
    orders.touch()

    def first_order():
        words = wait_until(lambda: orders.read_text().split())
        return dict(zip(words[::2], map(int, words[1::2]), strict=True))

    return f"Slow: {FAULTY} noting '{orders}'", first_order


def test_eight_engines(start_capped, tmp_path):
    engines = [f"E{i}: {FAULTY}" for i in range(9)]
    server = start_capped("--engine", ";".join(engines[:8]))
    assert len(server.anyone.get("/v1/server").expect(200)["engines"]) == 8
    command = ["serve", "--listen", "127.0.0.1:0", "--db", "x.db", "--engine", ";".join(engines)]
    status, output = run_capped(command, "", tmp_path)
    assert status == 1 and "at most 8 engines" in output, output


def test_a_search_in_a_game_has_one_and_a_half_seconds(start_capped, tmp_path):
    engine, first_order = listener(tmp_path)
    server = start_capped(*QUICK, "--engine", engine)
    against(server, "Slow", seat=1, fen=MATE_IN_ONE)
    assert first_order() == {"movetime": 1500}
    server.kill()  # a clean stop would wait for the engine


def test_a_review_searches_150000_positions_or_a_second(start_capped, tmp_path):
    engine, first_order = listener(tmp_path)
    server = start_capped("--analyst", engine)
    connection = server.connect()
    connection.request("POST", "/v1/chess/review", json.dumps({"fen": MATE_IN_ONE}))
    assert first_order() == {"nodes": 150_000, "movetime": 1000}
    server.kill()
    connection.close()


def test_1000_plies_are_reviewed(start_capped):
    server = start_capped()
    for plies, status in ((1000, 200), (1001, 413)):
        connection = server.connect()
        moves = (SHUFFLE * plies)[:plies]
        connection.request("POST", "/v1/chess/review", json.dumps({"moves": moves}))
        with connection.getresponse() as response:
            assert response.status == status


def test_64_analyses_at_once(start_capped):
    """Never more than 65 are open, and any that finishes is replaced until one is refused."""
    server = start_capped(*QUICK)
    waiting, end = {}, time.monotonic() + PATIENCE

    def statuses_within(seconds):
        ready, _, _ = select.select(waiting, [], [], seconds)
        return [waiting.pop(link).getresponse().status for link in ready]

    statuses = []
    while 503 not in statuses:
        assert time.monotonic() < end, "nothing was refused"
        while len(waiting) < 65:
            connection = server.connect()
            connection.request("POST", "/v1/chess/analysis", json.dumps({"time": 3000}))
            waiting[connection.sock] = connection
        statuses += statuses_within(PATIENCE)
    server.anyone.get("/healthz")  # by when any other refusal has come
    statuses += statuses_within(0)
    assert [status for status in statuses if status != 200] == [503]
