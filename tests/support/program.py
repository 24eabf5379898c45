"""Running the built program from tests."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PLYBOARD_TEST_BUILD", ROOT / "build")).resolve()
SHARED = Path(os.environ.get("PLYBOARD_TEST_SHARED", ROOT.parent / "shared"))
PLYBOARD = BUILD / "plyboard"
# In a build for Windows, PLYBOARD is a script that starts Wine. Engines are named with EXE added.
ON_WINDOWS = PLYBOARD.with_suffix(".exe").exists()
EXE = ".exe" if ON_WINDOWS else ""

# A sanitizer's report must not pass for exit status 1, "the input was faulty".
SANITIZER_STATUS = 99
for _name in ("ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"):
    os.environ[_name] = f"exitcode={SANITIZER_STATUS}:" + os.environ.get(_name, "")

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")

STOCKFISH = shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")
needs_stockfish = pytest.mark.skipif(
    ON_WINDOWS or not STOCKFISH, reason="there is no Stockfish for this system"
)


def not_on_windows(reason):
    return pytest.mark.skipif(ON_WINDOWS, reason=reason)


def assert_private(path):
    """On Windows a file has its folder's permissions."""
    assert ON_WINDOWS or Path(path).stat().st_mode & 0o077 == 0


def _is_configured(line):
    return line in (BUILD / "CMakeCache.txt").read_text().splitlines()


def is_sanitized():
    return not _is_configured("PLYBOARD_SANITIZE:STRING=")


def not_in_plain_posix(reason):
    return pytest.mark.skipif(_is_configured("PLYBOARD_PLAIN_POSIX:BOOL=ON"), reason=reason)


def run(*arguments, stdin="", status=0, env=None, cwd=None):
    """Runs plyboard, checks its exit status, and returns the result with its output as text."""
    result = subprocess.run(
        [PLYBOARD, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env={**os.environ, **(env or {})},
        cwd=cwd,
        timeout=120,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    said = result.stdout[-2000:] + result.stderr[-4000:]
    assert result.returncode == status, f"status {result.returncode}: {said}"
    return result


def run_json(*arguments, **options):
    """Runs plyboard with --json, and returns the objects that it printed."""
    output = run(*arguments, "--json", **options).stdout
    return [json.loads(line) for line in output.split("\n") if line]
