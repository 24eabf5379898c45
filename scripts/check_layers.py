#!/usr/bin/env python3
"""Checks from the #include lines that each part uses only the layers below it, and that no
folders, of the page either, use each other in a cycle. A folder's own files count as one more of
its subfolders."""

import os
import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

# From the bottom up. Folders on one level may not use each other.
LIBRARY = [{"base"}, {"chess", "snakes", "rating"}, {"engine", "pgn", "tournament"}, {"match"}]
PROGRAM = [{"os"}, {"store", "uci"}, {"server"}, {"cli"}]
LEVELS = {folder: level for level, folders in enumerate(LIBRARY + PROGRAM) for folder in folders}

# The order of a part's subfolders, likewise from the bottom up; "." is the part's own files.
# A part that is listed here must list them all. In any other part, only cycles are refused.
SUBFOLDERS = {
    "store": [{"sql"}, {"tables"}, {"sqlite", "postgres"}, {"."}],
    "chess": [
        {"board"},
        {"movegen"},
        {"notation", "variants"},
        {"fairy", "mate", "opening", "."},
        {"game"},
        {"diagram"},
    ],
    "server": [
        {"util"},
        {"core", "http", "roster"},
        {"cluster", "settings"},
        {"accounts"},
        {"play", "engines", "admin"},
        {"lobby", "chat", "computer", "analysis", "ratings", "lessons", "studies"},
        {"tournaments", "homework"},
        {"exports"},
        {"routes"},
        {"api", "lichess", "page"},
        {"."},
    ],
    "pgn": [{"syntax"}, {"parse", "write"}, {"reader"}],
}

# Of these folders of the server, others may include only the header that has the folder's name.
MODULES = {"core", "http", "cluster", "accounts", "play", "engines", "lobby", "chat", "computer"}
MODULES |= {"analysis", "ratings", "exports", "api", "lichess", "page", "settings"}
MODULES |= {"tournaments", "admin", "lessons", "studies", "homework"}

# The folder behind each public header, where the names differ. The umbrella is above them all.
PUBLIC = {
    "clock": "base",
    "json": "base",
    "position": "chess",
    "setup": "chess",
    "variant": "chess",
    "game": "chess",
    "mate": "chess",
    "annotation": "chess",
    "diagram": "chess",
    "epd": "chess",
    "opening": "chess",
    "plyboard": "match",
}

LIBC = {"assert", "errno", "float", "inttypes", "limits", "math", "stdalign", "stdarg"}
LIBC |= {"stdatomic", "stdbool", "stddef", "stdint", "stdio", "stdlib", "string"}
INTRINSICS = {"immintrin", "emmintrin", "arm_neon"}
# The rest that the program may include outside src/os/, which has every system call.
PORTABLE = re.compile(
    r"(ctype|time|getopt|strings|zlib|zstd\w*|sqlite3|libpq-fe|(event2|nettle)/\w+)\.h"
)
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')
IMPORT = re.compile(r'.* from "(\..+)";')


class Include(NamedTuple):
    file: Path  # from the top of the project
    line: int
    header: str
    quoted: bool

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.header}"


def part_of(header: str) -> str:
    """The folder of src/ that a header of ours belongs to."""
    folder, _, name = header.partition("/")
    stem = Path(name).stem
    return PUBLIC.get(stem, stem) if folder == "plyboard" else folder


def fault(user: str, header: str, quoted: bool) -> str | None:
    """Why code in the folder `user` may not include `header`, if it may not."""
    in_library = LEVELS[user] < len(LIBRARY)
    if not quoted and not header.startswith("plyboard/"):
        if header.removesuffix(".h") in LIBC | INTRINSICS:
            return None
        if in_library:
            return "the library needs libc alone"
        if user != "os" and not PORTABLE.fullmatch(header):
            return "system calls belong in src/os/"
        return None
    used = part_of(header)
    if used not in LEVELS:
        return "name a header by its path from src/"
    if user != used and (header.count("/") > 1 or header == "os/sockets.h") and used == "os":
        return "that header is private to os/"
    if used != user and LEVELS[used] >= LEVELS[user]:
        return f"{user} may not use {used}"
    if quoted and not in_library and 0 < LEVELS[used] < len(LIBRARY):
        return "the program uses the games through the public headers"
    return None


def subfolder_of(path: str) -> str:
    """The subfolder of its part that holds a file, which is named by its path from src/."""
    names = path.split("/")
    return names[1] if len(names) > 2 else "."


def subfolder_level(path: str) -> int | None:
    levels = SUBFOLDERS.get(part_of(path), [])
    return next((n for n, folders in enumerate(levels) if subfolder_of(path) in folders), None)


def subfolder_fault(path: str, header: str) -> str | None:
    """Why the stated order of subfolders keeps the file at `path` from including `header`."""
    if part_of(path) != part_of(header) or subfolder_of(path) == subfolder_of(header):
        return None
    user, used = subfolder_level(path), subfolder_level(header)
    if user is None or used is None or used < user:
        return None
    part = Path(part_of(path))
    return f"{part / subfolder_of(path)}/ may not use {part / subfolder_of(header)}/"


def module_fault(path: str, header: str) -> str | None:
    """Why the file at `path` may not include `header`, if that is in a server module."""
    used = subfolder_of(header)
    if (
        part_of(header) != "server"
        or used not in MODULES
        or Path(path).parent == Path(header).parent
    ):
        return None
    if used == "cluster" and path != "server/server.c":
        return "only server.c knows of the cluster"
    return None if Path(header).stem == used else f"that header is private to server/{used}/"


def folders_crossed(include: Include) -> tuple[Path, Path]:
    """Where the ways to the file and to its header part, so that a folder stands for all in it."""
    start = include.file.parent if include.header.startswith(".") else "src"
    user = include.file.parent.parts
    used = Path(os.path.normpath(Path(start, include.header))).parent.parts
    shared = 0
    while shared < min(len(user), len(used)) and user[shared] == used[shared]:
        shared += 1
    return Path(*user[: shared + 1]), Path(*used[: shared + 1])


def cycles(includes: list[Include]) -> Iterator[str]:
    """Names each cycle between folders, with the lines that make it."""
    uses: dict[Path, dict[Path, list[Include]]] = {}
    for include in includes:
        user, used = folders_crossed(include)
        if user != used:
            uses.setdefault(user, {}).setdefault(used, []).append(include)
    while True:
        try:
            TopologicalSorter(uses).prepare()
            return
        except CycleError as error:
            cycle = error.args[1][::-1]
        yield "a cycle between folders: " + " -> ".join(f"{folder}/" for folder in cycle)
        steps = list(pairwise(cycle))
        yield from (f"    {include}" for user, used in steps for include in uses[user][used])
        # Leave out the step with the fewest lines, and look for more.
        user, used = min(steps, key=lambda step: len(uses[step[0]][step[1]]))
        del uses[user][used]


def includes_in(root: Path, file: Path) -> Iterator[Include]:
    for number, line in enumerate((root / file).read_text().split("\n"), 1):
        if found := INCLUDE.match(line):
            yield Include(file, number, found[2], found[1] == '"')
        elif found := IMPORT.match(line):
            yield Include(file, number, found[1], True)


def faults(root: Path) -> Iterator[str]:
    within_parts = []
    for found in sorted([*root.glob("src/*/**/*.[ch]"), *root.glob("include/plyboard/*.h")]):
        file = found.relative_to(root)
        path = "/".join(file.parts[1:])
        user = part_of(path)
        private = file.parts[0] == "src"
        if user not in LEVELS or (private and user in SUBFOLDERS and subfolder_level(path) is None):
            yield f"{file}: belongs to no layer"
            continue
        for include in includes_in(root, file):
            why = fault(user, include.header, include.quoted)
            if not why and private and include.header.startswith(f"{user}/"):
                within_parts.append(include)
                why = subfolder_fault(path, include.header)
            if why := why or module_fault(path, include.header):
                yield f"{include}: {why}"
    for found in sorted(root.glob("web/src/**/*.ts*")):
        within_parts += includes_in(root, found.relative_to(root))
    yield from cycles(within_parts)


if __name__ == "__main__":
    top = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1]
    sys.exit("\n".join(faults(top)) or None)
