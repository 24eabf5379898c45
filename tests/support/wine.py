"""Windows's side of things, for tests that run under Wine."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

# Letters from more alphabets than any one code page has, and one beyond UTF-16's first plane.
FOREIGN = "Zoë Шах 象棋 𠮷"


def drive_c():
    return Path(os.environ["WINEPREFIX"]).resolve() / "drive_c"


def windows_path(path):
    return "C:\\" + str(path.relative_to(drive_c())).replace("/", "\\")


def keeps_sockets(port):
    """Whether Wine still has sockets on the port of a program that was killed.

    Wine 8 never closes those of a select() that the kill cut short. Only its restart frees them.
    """
    for _ in range(50):
        rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()[1:]]
        if all(row[9] == "0" for row in rows if row[1] == f"0100007F:{port:04X}"):  # no inode
            return False
        time.sleep(0.02)
    return True


def restart():
    """This ends every program under Wine, so scripts/test-windows runs one test at a time."""
    script = "wineserver --kill; wineserver --wait && wineserver --persistent && wineboot"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(script, shell=True, check=True, **quiet)


@pytest.fixture
def folder():
    """An empty folder on drive C, with spaces and foreign letters in its name."""
    made = Path(tempfile.mkdtemp(prefix=FOREIGN + " ", dir=drive_c()))
    yield made
    shutil.rmtree(made)
