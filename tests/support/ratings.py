"""Rebuilds ratings by Glickman's paper and docs/api/ratings.md, with none of our C."""

import math
from dataclasses import dataclass, replace

SCALE = 173.7178
TAU = 0.5
WEEK = 7 * 24 * 3600 * 1000
SCORES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


@dataclass(frozen=True)
class Rating:
    rating: float = 1500
    deviation: float = 350
    volatility: float = 0.06
    games: int = 0
    at: int | None = None


def _volatility(sigma, spread, delta):
    """Step 5, by bisection: the function falls through its root."""
    a = math.log(sigma**2)

    def f(x):
        total = spread + math.exp(x)
        return math.exp(x) * (delta**2 - total) / (2 * total**2) - (x - a) / TAU**2

    low, high = a - 1, a + 1
    assert f(low) > 0 > f(high)
    while high - low > 1e-8:
        middle = (low + high) / 2
        low, high = (middle, high) if f(middle) > 0 else (low, middle)
    return math.exp(low / 2)


def update(player, games, periods):
    """`games` are pairs of an opponent and a score."""
    information = surprise = 0
    for opponent, score in games:
        g = 1 / math.sqrt(1 + 3 * (opponent.deviation / SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-g * (player.rating - opponent.rating) / SCALE))
        information += g**2 * expected * (1 - expected)
        surprise += g * (score - expected)
    phi, v = player.deviation / SCALE, 1 / information
    sigma = min(0.1, _volatility(player.volatility, phi**2 + v, v * surprise))
    grown = max(
        phi**2 + min(periods, 1) * sigma**2, min(phi**2 + periods * sigma**2, (350 / SCALE) ** 2)
    )
    variance = 1 / (1 / grown + 1 / v)
    deviation = min(350, max(45, SCALE * math.sqrt(variance)))
    return Rating(player.rating + SCALE * variance * surprise, deviation, sigma, player.games + 1)


def rebuild(results):
    """Ratings by player, from one variant's results: {"at", "key", "white", "black", "score"}."""
    ratings = {}
    for result in sorted(results, key=lambda result: (result["at"], result["key"])):
        ids, at, score = (result["white"], result["black"]), result["at"], SCORES[result["score"]]
        white, black = (ratings.get(id, Rating(at=at)) for id in ids)
        for id, own, game in (ids[0], white, (black, score)), (ids[1], black, (white, 1 - score)):
            ratings[id] = replace(update(own, [game], (at - own.at) / WEEK), at=at)
    return ratings


def history(reader, player_id, variant="standard"):
    """Every entry, the latest first."""
    entries, cursor = [], ""
    while cursor is not None:
        path = f"/v1/players/{player_id}/ratings?variant={variant}&limit=500&cursor={cursor}"
        page = reader.get(path).expect(200)
        entries += page["history"]
        cursor = page["next"]
    return entries


def recorded_results(host, player_ids, variant="standard"):
    """The results that count for these players, each once, as rebuild() takes them."""
    entries = [entry for id in player_ids for entry in history(host, id, variant)]
    return list({e["result"]["key"]: {**e["result"], "at": e["at"]} for e in entries}.values())


def assert_ratings_follow(reader, player_ids, results, variant="standard"):
    """The server gives these players the ratings that the results lead to, rounded."""
    rebuilt = rebuild(results)
    for id in player_ids:
        shown = reader.get(f"/v1/players/{id}").expect(200)["ratings"].get(variant)
        wanted = rebuilt.get(id, Rating())
        assert (shown["games"] if shown else 0) == wanted.games, (id, shown, wanted)
        if shown:
            assert abs(shown["rating"] - wanted.rating) < 0.51, (id, shown, wanted)
            assert abs(shown["deviation"] - wanted.deviation) < 0.51, (id, shown, wanted)
