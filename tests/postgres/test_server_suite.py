"""Runs tests/server again on PostgreSQL. Much of it is waiting, so parts run side by side."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import postgres
import pytest
from program import ROOT

PARTS = 4
ON_POSTGRES = {"PLYBOARD_TEST_STORE": "postgres", "PLYBOARD_TEST_KILLS": "20"}


def run_part(files):
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", *files]
    return subprocess.run(command, env=os.environ | ON_POSTGRES, capture_output=True, text=True)


@pytest.mark.skipif(postgres.LEFT_OUT, reason="this build has no PostgreSQL")
def test_the_servers_tests_pass():
    files = sorted(ROOT.glob("tests/server/test_*.py"))
    with ThreadPoolExecutor(PARTS) as pool:
        results = list(pool.map(run_part, [files[part::PARTS] for part in range(PARTS)]))
    for result in results:
        print(result.stdout, result.stderr)
    assert [result.returncode for result in results] == [0] * PARTS
