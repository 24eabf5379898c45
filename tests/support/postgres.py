"""Private PostgreSQL servers for tests: on loopback, in a temporary folder, and never as root."""

import atexit
import contextlib
import functools
import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PASSWORD = "Sesame-4711"
PATIENCE = 60
# A server goes by its estimate of the database's clock. This is that estimate's error, in ms.
CLOCK_ERROR = 50
# CTest sets this for a build without PostgreSQL.
LEFT_OUT = os.environ.get("PLYBOARD_TEST_POSTGRES") == "0"
_numbers = itertools.count(1)


def _find_programs():
    """Debian keeps the server's programs off the PATH, and scripts/test only unpacks them."""
    roots = (Path("/"), Path(__file__).resolve().parents[2] / "build/servers/postgresql")
    debian = [path for root in roots for path in root.glob("usr/lib/postgresql/*/bin/initdb")]
    debian.sort(key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


PROGRAMS = _find_programs()


def _owner():
    """The arguments that make a child process anyone but root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _clean_environment():
    return {key: value for key, value in os.environ.items() if not key.startswith("PG")}


def free_port():
    """Below the ports that the system gives out, so that it stays free while its server is down."""
    while True:
        port = 10000 + int.from_bytes(os.urandom(2), "big") % 20000
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


class Postgres:
    """A primary, or with `primary` a streaming standby of that one. Use it in a `with`."""

    def __init__(self, primary=None, port=None, **settings):
        if LEFT_OUT:
            raise unittest.SkipTest("this build has no PostgreSQL")
        assert PROGRAMS, "PostgreSQL is not installed; scripts/test brings it"
        self.folder = Path(tempfile.mkdtemp(prefix="plyboard-postgres-"))
        self.data, self.port, self.process = self.folder / "data", port or free_port(), None
        if _owner():
            os.chown(self.folder, _owner()["user"], _owner()["group"])
        # These tests kill processes and not the machine, so nothing need reach the disk.
        self.settings = {
            "fsync": "off",
            "shared_buffers": "32MB",
            "max_connections": 200,
        } | settings
        try:
            self._make(primary)
            self.start()
        except BaseException:
            self.close()
            raise

    def _make(self, primary):
        if primary:
            source = ("-h", primary.folder, "-p", primary.port, "-U", "postgres")
            self._run("pg_basebackup", *source, "-D", self.data, "-R", "-N", "-c", "fast")
            return
        access = ("-U", "postgres", "--auth-local=trust", "--auth-host=password")
        self._run("initdb", "-D", self.data, *access, "-N", "-E", "UTF8", "--locale=C")

    def _run(self, program, *arguments, check=True):
        result = subprocess.run(
            [PROGRAMS / program, *map(str, arguments)],
            capture_output=True,
            text=True,
            cwd=self.folder,
            env=_clean_environment(),
            timeout=PATIENCE,
            **_owner(),
        )
        assert result.returncode == 0 or not check, result.stderr
        return result

    def start(self):
        place = {"port": self.port, "listen_addresses": "127.0.0.1"}
        place |= {"unix_socket_directories": self.folder, "wal_retrieve_retry_interval": "100ms"}
        settings = [f"--{name}={value}" for name, value in (place | self.settings).items()]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [PROGRAMS / "postgres", "-D", self.data, *settings],
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=_clean_environment(),
                **_owner(),
            )
        end = time.monotonic() + PATIENCE
        while self._run("pg_isready", "-h", self.folder, "-p", self.port, check=False).returncode:
            assert self.process.poll() is None and time.monotonic() < end, self.log
            time.sleep(0.02)

    def processes(self):
        """The ids of the server and of its children."""
        pid = self.process.pid
        return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]

    def signal_all(self, number):
        """Freezes or thaws the whole server. A frozen one has no new children."""
        self.process.send_signal(number)
        for pid in self.processes()[1:]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, number)

    def stop(self, cleanly=False):
        """Unless `cleanly`, it ends as in a crash, and recovers at the next start."""
        if self.process:
            self.signal_all(signal.SIGCONT)
            self.process.send_signal(signal.SIGINT if cleanly else signal.SIGQUIT)
            self.process.wait(PATIENCE)
            self.process = None

    def close(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def _psql(self, database):
        return (
            "-XAtq",
            "-v",
            "ON_ERROR_STOP=1",
            "-h",
            self.folder,
            "-p",
            self.port,
            database,
            "postgres",
        )

    def sql(self, *statements, database="postgres"):
        """Runs statements as the superuser, and returns what they print."""
        commands = [f"--command={statement}" for statement in statements]
        return self._run("psql", *commands, *self._psql(database)).stdout.strip()

    @contextlib.contextmanager
    def transaction(self, statement, database):
        """Holds the locks that a statement takes."""
        command = [PROGRAMS / "psql", *map(str, self._psql(database))]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=_clean_environment(), **pipes) as session:
            print(f"BEGIN; {statement}; SELECT 'held';", file=session.stdin, flush=True)
            assert "held\n" in iter(session.stdout.readline, "")
            yield

    def dump(self, database, *flags):
        return self._run(
            "pg_dump", "-h", self.folder, "-p", self.port, "-U", "postgres", *flags, database
        ).stdout

    def new_database(self):
        """Makes one that belongs to a user without privileges, and returns its name."""
        name = f"games{next(_numbers)}"
        user = f"CREATE USER plyboard PASSWORD '{PASSWORD}'"
        self.sql(
            f"DO $$ BEGIN {user}; EXCEPTION WHEN duplicate_object THEN END $$",
            f"CREATE DATABASE {name} OWNER plyboard STRATEGY file_copy",
        )
        return name

    def add_standby(self, synchronous=True, **settings):
        standby = Postgres(self, **self.settings | settings)
        try:
            standby.sql("ALTER SYSTEM RESET synchronous_standby_names", "SELECT pg_reload_conf()")
            if synchronous:
                self.sql(
                    "ALTER SYSTEM SET synchronous_standby_names = '*'", "SELECT pg_reload_conf()"
                )
            wanted = "sync" if synchronous else "async"
            end = time.monotonic() + PATIENCE
            while (
                self.sql("SELECT sync_state FROM pg_stat_replication WHERE state = 'streaming'")
                != wanted
            ):
                assert time.monotonic() < end, standby.log
                time.sleep(0.02)
        except BaseException:
            standby.close()
            raise
        return standby

    def promote(self):
        assert self.sql("SELECT pg_promote()") == "t"

    def cut_connections(self):
        self.sql(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'plyboard'"
        )


def url(database, *hosts):
    """`hosts` are servers, or anything else with a port on loopback."""
    places = ",".join(f"127.0.0.1:{host.port}" for host in hosts)
    return f"postgresql://plyboard:{PASSWORD}@{places}/{database}"


def database_of(location):
    return location.rpartition("/")[2]


@functools.cache
def common():
    """One server for all the tests of this process that do it no harm."""
    server = Postgres()
    atexit.register(server.close)
    return server


def sql(location, statement):
    """Runs a statement in the database of a URL, on the common server."""
    return common().sql(statement, database=database_of(location))
