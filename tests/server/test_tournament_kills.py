"""Kills the server during tournaments: no round or game is doubled, no result is lost, and the
ratings are those that the results give. tests/postgres does the same to one of two nodes."""

import pytest
from club_night import kill_during_tournaments

from server import ON_POSTGRES


@pytest.mark.skipif(ON_POSTGRES, reason="tests/postgres/test_node_kills.py covers PostgreSQL")
def test_kills_during_tournaments(start_server):
    kill_during_tournaments(start_server("--rate-limit", "off"))
