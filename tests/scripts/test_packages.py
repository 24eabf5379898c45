"""What the scripts install on a newcomer's machine."""

import os
import pwd
import shutil
import subprocess

import pytest
from program import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("apt-cache"), reason="this is not Debian")


def shell(command, **options):
    script = (ROOT / "scripts/packages.sh").read_text() + command
    return subprocess.run(["/bin/bash", "-euc", script], capture_output=True, text=True, **options)


def test_nothing_that_is_installed_brings_the_service_of_postgresql_or_nginx():
    lists = "${build_packages[@]} ${test_packages[@]} ${wasm_packages[@]} ${ci_packages[@]}"
    needed = set(shell(f"apt-cache depends --recurse --important {lists}").stdout.splitlines())
    assert "libpq5" in needed
    assert not needed & {"postgresql-common", "nginx-common"}


def test_a_user_whom_sudo_refuses_is_told_what_to_ask_for():
    user = {"user": pwd.getpwnam("nobody").pw_uid} if os.geteuid() == 0 else {}
    result = shell("sudo() { return 1; }; install_packages bash plyboard-absent", cwd="/", **user)
    assert result.returncode == 1
    assert result.stderr.endswith("apt-get install --no-install-recommends plyboard-absent\n")
