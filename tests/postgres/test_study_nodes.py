"""Two nodes that write studies, lessons and homework at once."""

import random
from functools import partial

import postgres
from cluster import at
from groups import make_group

from server import together


def timeouts():
    return postgres.common().log.count("lock timeout")


def test_one_save_wins_and_nothing_is_doubled_or_left_behind(nodes):
    a, b = nodes
    host, ann = a.with_role("host"), a.player()

    def race(path, *bodies):
        tabs = zip((ann, at(b, ann)), bodies, strict=True)
        return together(*(partial(tab.post, path, **body) for tab, body in tabs))

    for key in "abcde":
        one, two = race("/v1/studies", *[{"name": "S", "pgn": "*", "key": key}] * 2)
        assert one.expect(201) == two.expect(201)
        path = f"/v1/studies/{one.body['id']}"
        saves = [{"version": 1, "pgn": pgn} for pgn in ("1. e4 *", "1. d4 *")]
        answers = race(f"{path}/chapters/{one.body['added'][0]}", *saves)
        assert sorted(each.status for each in answers) == [200, 409]
        race(f"{path}/chapters", *[{"pgn": "*"}] * 2)
        study = ann.get(path).expect(200)
        assert study["size"] == len(study["chapters"]) == 3

    together(
        partial(at(b, ann).post, f"{path}/chapters", pgn="1. e4 *\n\n" * 100),
        partial(host.request, "DELETE", f"/v1/players/{ann.id}"),
    )
    assert postgres.sql(a.db, "SELECT count(*) FROM chapters") == "0"


def test_writes_about_one_class_never_wait_for_each_other_in_a_circle(nodes):
    """A wait that PostgreSQL has to break costs a node its whole batch."""
    host = nodes[0].with_role("host")
    children = [nodes[0].player() for _ in range(2)]
    group = make_group(host, host, children)
    study = host.post("/v1/studies", name="S", pgn="1. e4 *", sharing="link").expect(201)["id"]
    shown = {"key": "k", "start": True, "position": {"fen": "7k/8/5K2/8/8/8/8/R7 w - - 0 1"}}
    requests = [
        (host, f"{group.path}/lesson/presentation", shown),
        (host, "/v1/homework", {"study": study, "group": group.id}),
        (host, f"/v1/studies/{study}", {"name": "T"}),
        *((child, "/v1/homework", {"study": study}) for child in children),
    ]

    def write(node, seed):
        chance = random.Random(seed)
        for _ in range(25):
            child = chance.choice(children)
            speaks = (host, f"/v1/players/{child.id}", {"language": chance.choice(["ar", "de"])})
            client, path, body = chance.choice([*requests, speaks, speaks])
            at(node, client).post(path, **body).expect(200, 201)

    before = timeouts()
    together(*(partial(write, nodes[seed % 2], seed) for seed in range(12)))
    assert timeouts() == before
