"""Running compilers and other tools from tests."""

import subprocess


def output(*command, **options):
    """What a command prints. It must succeed."""
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout
