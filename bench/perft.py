#!/usr/bin/env python3
"""Perft on one thread, as a multiple of Stockfish's speed, or of any other program's."""

import shlex

from pairing import Command, compare, find_peer, options

CASES = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119060324),
    (
        "middlegame",
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
        5,
        164075551,
    ),
]


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--uci", default="stockfish", help='an engine that knows "go perft"')
    parser.add_argument("--peer", help="in its place, a command line with {fen} and {depth}")
    parser.add_argument("--ours", help="such a command line in place of plyboard perft")
    args = parser.parse_args()

    for name, fen, depth, nodes in CASES:
        ours, peer = (
            [word.format(fen=fen, depth=depth) for word in shlex.split(line or "")]
            for line in (args.ours, args.peer)
        )
        script = f"position fen {fen}\ngo perft {depth}\nquit\n"
        compare(
            f"{name}, depth {depth}",
            Command(ours or [args.plyboard, "perft", "--fen", fen, str(depth)], expect=str(nodes)),
            Command(peer or [find_peer(args.uci)], script, str(nodes)),
            args.pairs,
        )


if __name__ == "__main__":
    main()
