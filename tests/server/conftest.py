"""Gives every test here the server fixtures."""

import pytest

from server import server, start_server

__all__ = ["server", "start_server"]


@pytest.fixture(scope="module")
def host(server):
    return server.with_role("host")


@pytest.fixture(scope="module")
def spec(server):
    return server.anyone.get("/v1/openapi.json").expect(200)
