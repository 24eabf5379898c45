#!/usr/bin/env python3
"""Checking a PGN file: against pgn-extract, or any other program, and two threads against one."""

import shlex
import subprocess
from pathlib import Path

from pairing import Command, compare, find_peer, options


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("file", type=Path, help="a large PGN file without errors")
    parser.add_argument("--peer", help="in place of pgn-extract, a command line with {file}")
    args = parser.parse_args()

    check = [args.plyboard, "pgn", "check", args.file]
    totals = subprocess.run(check, stdout=subprocess.PIPE, text=True, check=True).stdout
    print(totals, end="", flush=True)
    one, two = (Command([*check, "--threads", count], expect=totals) for count in "12")

    peer = [word.format(file=args.file) for word in shlex.split(args.peer or "")]
    theirs = Command(peer or [find_peer("pgn-extract"), "-r", "-s", args.file])
    compare(f"one thread against {Path(theirs.argv[0]).name}", one, theirs, args.pairs)
    compare("two threads against one", two, one, args.pairs, clock="wall")


if __name__ == "__main__":
    main()
