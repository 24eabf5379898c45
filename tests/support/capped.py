"""Running the program under a cap on its memory and CPU time."""

import os
import resource
import subprocess

import pytest
from program import PLYBOARD, is_sanitized

KIB, MIB = 1 << 10, 1 << 20
CPU_SECONDS = 30  # far above what any test needs: it ends a runaway, and measures nothing

without_sanitizers = pytest.mark.skipif(
    is_sanitized(), reason="a sanitizer cannot run under a cap on memory"
)


def cap(memory=128 * MIB):
    """For Popen's preexec_fn. The memory is all that is writable, with the stacks of threads."""

    def apply():
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))

    return apply


def run_capped(arguments, data, folder, memory=128 * MIB):
    """Returns the status and all output. `data` is the file "input", or else standard input."""
    path = folder / "input"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    named = any(str(argument).split()[:2].count("input") for argument in arguments)
    with open(os.devnull if named else path) as stdin:
        result = subprocess.run(
            [PLYBOARD, *map(str, arguments)],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=folder,
            preexec_fn=cap(memory),
            timeout=120,
        )
    return result.returncode, result.stdout.decode()
