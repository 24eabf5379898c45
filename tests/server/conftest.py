"""Gives every test here the server fixtures."""

from server import server, start_server

__all__ = ["server", "start_server"]
