"""Two nodes that write one player's studies at once."""

from functools import partial

import postgres
from cluster import at

from server import together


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
    assert (
        postgres.common().sql("SELECT count(*) FROM chapters", database=postgres.database_of(a.db))
        == "0"
    )
