"""The generated tables are current, and the check of the layers catches what it should."""

import subprocess
import sys

import pytest
from program import ROOT


def test_tables_are_what_the_generator_writes():
    written = subprocess.check_output([sys.executable, ROOT / "tools/make_tables.py"])
    assert written == (ROOT / "src/chess/board/tables.c").read_bytes()


def check_layers(root, includes):
    """Checks a tree in which each file, named from src/, has one #include line."""
    for name, header in includes.items():
        source = root / "src" / name
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text(f"#include {header}\n")
    check = [sys.executable, ROOT / "scripts/check_layers.py", root]
    return subprocess.run(check, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("folder", "header", "complaint"),
    [
        ("chess", '"base/error.h"', None),
        ("os", "<unistd.h>", None),
        ("base", '"chess/board/board.h"', "base may not use chess"),
        ("chess", "<plyboard/snakes.h>", "chess may not use snakes"),
        ("chess/game", '"chess/board/board.h"', None),
        ("chess/board", '"chess/fairy/fairy.h"', "chess/board/ may not use chess/fairy/"),
        ("chess/notation", '"chess/variants/common.h"', "may not use chess/variants/"),
        ("chess/unlisted", '"base/error.h"', "belongs to no layer"),
        ("server/api", '"server/play/play.h"', None),
        ("server/api", '"server/play/internal.h"', "private to server/play/"),
        ("server/http", '"server/accounts/accounts.h"', "may not use server/accounts/"),
        ("server/play", '"server/cluster/cluster.h"', "only server.c knows of the cluster"),
        ("engine", "<zlib.h>", "libc alone"),
        ("server", "<unistd.h>", "belong in src/os/"),
        ("server", "<signal.h>", "belong in src/os/"),
        ("cli", "<windows.h>", "belong in src/os/"),
        ("cli", '"os/posix/descriptor.h"', "private to os/"),
        ("cli", '"chess/board/board.h"', "through the public headers"),
    ],
)
def test_layers(tmp_path, folder, header, complaint):
    result = check_layers(tmp_path, {f"{folder}/part.c": header})
    assert result.returncode == (1 if complaint else 0)
    assert (complaint or "") in result.stderr


@pytest.mark.parametrize(
    ("uses", "cycle"),
    [
        ({"cli/a": "cli/b", "cli/b": "cli/a"}, {"cli/a", "cli/b"}),
        ({"cli/a": "cli/b", "cli/b": "cli/c", "cli/c": "cli/a"}, {"cli/a", "cli/b", "cli/c"}),
        ({"cli": "cli/a", "cli/a": "cli"}, {"cli", "cli/a"}),
        ({"cli/a/x": "cli/a/y", "cli/a/y": "cli/a/x"}, {"cli/a/x", "cli/a/y"}),
        ({"cli/a/x": "cli/b", "cli/b": "cli/a/y"}, {"cli/a", "cli/b"}),
        ({"cli/a": "cli/b", "cli/b": "cli", "cli/c": "cli/b", "cli": "cli"}, None),
    ],
)
def test_cycles_between_folders(tmp_path, uses, cycle):
    files = {f"{user}/part.c": f'"{used}/part.h"' for user, used in uses.items()}
    result = check_layers(tmp_path, files)
    assert result.returncode == (1 if cycle else 0)
    if cycle:
        heading, *lines = result.stderr.splitlines()
        named = heading.removeprefix("a cycle between folders: ").split(" -> ")
        assert set(named) == {f"src/{folder}/" for folder in cycle}
        assert set(lines) == {f"    src/{a}/part.c:1: {b}/part.h" for a, b in uses.items()}


@pytest.mark.parametrize(("used", "status"), [("ui", 0), ("chess", 1)])
def test_cycles_between_the_pages_folders(tmp_path, used, status):
    for folder, path in {"chess": "../game/part", "game": f"../{used}/part"}.items():
        source = tmp_path / "web/src" / folder / "part.tsx"
        source.parent.mkdir(parents=True)
        source.write_text(f'import {{\n  one,\n}} from "{path}";\n')
    assert check_layers(tmp_path, {}).returncode == status
