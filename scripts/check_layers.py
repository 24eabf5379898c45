#!/usr/bin/env python3
"""Checks from the #include lines that each part uses only the layers below it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# From the bottom up. Folders on one level may not use each other.
LIBRARY = [{"base"}, {"chess", "snakes"}, {"engine", "pgn"}, {"match"}]
PROGRAM = [{"os"}, {"store", "uci"}, {"server"}, {"cli"}]
LEVELS = {folder: level for level, folders in enumerate(LIBRARY + PROGRAM) for folder in folders}

# The folder behind each public header, where the names differ. The umbrella is above them all.
PUBLIC = {
    "clock": "base",
    "json": "base",
    "position": "chess",
    "setup": "chess",
    "variant": "chess",
    "game": "chess",
    "mate": "chess",
    "plyboard": "match",
}

LIBC = {"assert", "errno", "float", "inttypes", "limits", "math", "stdalign", "stdarg"}
LIBC |= {"stdatomic", "stdbool", "stddef", "stdint", "stdio", "stdlib", "string"}
INTRINSICS = {"immintrin", "emmintrin", "arm_neon"}
# Headers of system calls, which only src/os/ may include.
SYSTEM = re.compile(r"(unistd|pthread|fcntl|dirent|termios|poll|sched|spawn|ifaddrs|sys/.*)\.h")
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def part_of(header: str) -> str:
    """The folder of src/ that a header of ours belongs to."""
    folder, _, name = header.partition("/")
    stem = Path(name).stem
    return PUBLIC.get(stem, stem) if folder == "plyboard" else folder


def fault(user: str, header: str, quoted: bool) -> str | None:
    """Why code in the folder `user` may not include `header`, if it may not."""
    in_library = LEVELS[user] < len(LIBRARY)
    if not quoted and not header.startswith("plyboard/"):
        if in_library and header.removesuffix(".h") not in LIBC | INTRINSICS:
            return "the library needs libc alone"
        if user != "os" and SYSTEM.fullmatch(header):
            return "system calls belong in src/os/"
        return None
    used = part_of(header)
    if used not in LEVELS:
        return "name a header by its path from src/"
    if used != user and LEVELS[used] >= LEVELS[user]:
        return f"{user} may not use {used}"
    if quoted and not in_library and 0 < LEVELS[used] < len(LIBRARY):
        return "the program uses the games through the public headers"
    return None


def faults(root: Path) -> Iterator[str]:
    for path in sorted([*root.glob("src/*/**/*.[ch]"), *root.glob("include/plyboard/*.h")]):
        name = path.relative_to(root)
        user = part_of("/".join(name.parts[1:]))
        if user not in LEVELS:
            yield f"{name}: belongs to no layer"
            continue
        for number, line in enumerate(path.read_text().split("\n"), 1):
            found = INCLUDE.match(line)
            if found and (why := fault(user, found[2], found[1] == '"')):
                yield f"{name}:{number}: {found[2]}: {why}"


if __name__ == "__main__":
    top = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1]
    sys.exit("\n".join(faults(top)) or None)
