#!/usr/bin/env python3
"""Plays chess, and snakes and ladders, with the Python package: see docs/programmers/python.md."""

import plyboard as chess
from plyboard import snakes


def play_chess() -> None:
    board = chess.Board()
    for san in ["f3", "e5", "Bc4", "g4"]:
        try:
            board.push_san(san)
        except chess.IllegalMoveError as refusal:
            print(f"{san} is refused: {refusal.reason}")

    board.push(chess.engine.Engine().play(board, chess.engine.Limit(depth=4)).move)
    print(board, end="\n\n")
    print(chess.pgn.Game.from_board(board), end="\n\n")


def play_snakes() -> None:
    game = snakes.Game(players=3, seed=2026)
    while not game.is_over():
        game.roll()
    print(f"Seat {game.winner} reaches 100 after {game.rolls} rolls in all")
    print(f"One player takes {game.rules.odds().mean:.1f} turns on average")


if __name__ == "__main__":
    play_chess()
    play_snakes()
