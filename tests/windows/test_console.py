"""Letters outside ASCII in a console, which Wine shows on a pseudo-terminal."""

import os

from terminal_game import Terminal
from wine import folder

__all__ = ["folder"]

NAME = "Zoë Шах 象棋"  # Wine's console shows only the first plane of UTF-16


def test_foreign_letters_are_shown_and_can_be_typed(folder):
    with Terminal("--white", NAME, cwd=folder, NO_COLOR="1") as terminal:
        terminal.wait_for(NAME)
        os.write(terminal.fd, f'e4\rsave "{NAME}.pgn"\rquit\r'.encode())
        terminal.wait_for("Saved")
        assert terminal.process.wait(60) == 0
    assert "1. e4 *" in (folder / f"{NAME}.pgn").read_text()
