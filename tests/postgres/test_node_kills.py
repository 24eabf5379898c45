"""Kills one of two nodes during tournaments, whose requests go to either."""

from club_night import kill_during_tournaments


def test_kills_during_tournaments(nodes):
    kill_during_tournaments(*nodes)
