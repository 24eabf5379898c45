"""Gives the tests here the server fixtures, and servers that run under a cap."""

import pytest
from capped import MIB, cap

from server import server, start_server

__all__ = ["server", "start_capped", "start_server"]


@pytest.fixture
def start_capped(start_server):
    return lambda *arguments: start_server(
        "--computer-threads", 1, *arguments, preexec_fn=cap(256 * MIB)
    )
