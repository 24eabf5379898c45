"""Windows's side of things, for tests that run under Wine."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

# Letters from more alphabets than any one code page has, and one beyond UTF-16's first plane.
FOREIGN = "Zoë Шах 象棋 𠮷"


def drive_c():
    return Path(os.environ["WINEPREFIX"]).resolve() / "drive_c"


def windows_path(path):
    return "C:\\" + str(path.relative_to(drive_c())).replace("/", "\\")


@pytest.fixture
def folder():
    """An empty folder on drive C, with spaces and foreign letters in its name."""
    made = Path(tempfile.mkdtemp(prefix=FOREIGN + " ", dir=drive_c()))
    yield made
    shutil.rmtree(made)
