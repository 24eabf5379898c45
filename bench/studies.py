#!/usr/bin/env python3
"""Times each request on a study of 100 chapters, and on a chapter of 5,000 moves.

The games are random legal ones, with a comment and an arrow on every tenth ply.
"""

import json
import random
import statistics
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from typing import Any

import chess.pgn
from pairing import options
from serving import plyboard_command, running

import chess


def annotated(chance: random.Random, plies: int) -> str:
    """A main line of up to 100 plies, and variations of that length for the rest."""
    game = chess.pgn.Game()
    node: chess.pgn.GameNode = game
    board = chess.Board()
    for ply in range(plies):
        if board.ply() == 100 or board.is_game_over():
            node, board = game, chess.Board()
        move = chance.choice(list(board.legal_moves))
        board.push(move)
        note = f"A few words on this move. [%cal G{move.uci()[:4]}]" if ply % 10 == 0 else ""
        node = node.add_variation(move, comment=note)
    return str(game)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--db", help="an empty PostgreSQL database, in place of a new SQLite file")
    args = parser.parse_args()
    chance = random.Random(1)
    many, long = (
        "\n\n".join(annotated(chance, 100) for _ in range(100)),
        annotated(chance, 10_000 - 1),
    )
    times: dict[str, list[float]] = {}
    with (
        tempfile.TemporaryDirectory(dir=args.plyboard.parent) as folder,
        running(plyboard_command(args.plyboard, args.db or f"{folder}/games.db")) as server,
        closing(HTTPConnection(server.address)) as connection,
    ):
        headers = {"Authorization": f"Bearer {server.ask('/v1/players', name='Ann')['token']}"}

        def ask(what: str, path: str, **body: object) -> Any:
            text = json.dumps(body).encode() if body else None
            began = time.perf_counter()
            connection.request("POST" if body else "GET", path, text, headers)
            response = connection.getresponse()
            answer = response.read()
            times.setdefault(what, []).append(1000 * (time.perf_counter() - began))
            if response.status not in (200, 201):
                raise SystemExit(f"{path}: {answer.decode()}")
            return answer if path.endswith("/pgn") else json.loads(answer)

        for _ in range(args.pairs):
            for size, pgn in ("100 chapters", many), ("5,000 moves", long):
                study = ask(f"{size}: import", "/v1/studies", name="Study", pgn=pgn)
                path = f"/v1/studies/{study['id']}"
                chapter = f"{path}/chapters/{study['added'][0]}"
                ask(f"{size}: list the chapters", path)
                text = ask(f"{size}: read a chapter", chapter)["pgn"]
                ask(f"{size}: save a chapter", chapter, version=1, pgn=text)
                ask(f"{size}: export", f"{path}/pgn")
    for what, each in times.items():
        print(f"{what:35} median {statistics.median(each):5.1f} ms, slowest {max(each):5.1f} ms")


if __name__ == "__main__":
    main()
