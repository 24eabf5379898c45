"""Gives every test here a way to start nodes."""

import postgres
import pytest

from server import start_server

__all__ = ["start_server"]


@pytest.fixture
def new_url():
    """The URL of an empty database on the server that the tests share."""
    return postgres.url(postgres.common().new_database(), postgres.common())


@pytest.fixture
def start_node(start_server):
    """Starts a node without rate limits: start_node(url, "--replica", other)."""
    return lambda url, *more, **options: start_server(
        "--rate-limit", "off", *more, db=url, **options
    )


@pytest.fixture
def nodes(start_node, new_url):
    return start_node(new_url), start_node(new_url)
