"""Makes a file whose tests were all skipped show as skipped in CTest, not as passed."""

import pytest

SKIPPED = 77


def pytest_sessionfinish(session, exitstatus):
    stats = session.config.pluginmanager.get_plugin("terminalreporter").stats
    clean = exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    if clean and "skipped" in stats and "passed" not in stats:
        session.exitstatus = SKIPPED
