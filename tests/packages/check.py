"""The program as one file. scripts/check-packages runs this, and CTest does not."""

import contextlib
import gzip
import os
import re
import shutil
import subprocess
import tempfile
import urllib.request
import zipfile
from datetime import datetime, timedelta, timezone
from pathlib import Path

import postgres
import pytest
from program import ROOT

from server import FOOLS_MATE, PATIENCE, Client, Server, play

GAME = '[White "{}"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'
URL = "postgresql://ann:Sesame-4711@127.0.0.1:1/games"
SYSTEM_DLLS = ["advapi32", "bcrypt", "iphlpapi", "kernel32", "msvcrt", "secur32", "ws2_32"]


def packaged(ending):
    """The newest, should files of earlier versions lie there too."""
    return max((ROOT / "build/packages").glob(f"plyboard-*-{ending}"), key=os.path.getmtime)


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


class Package:
    """`command` starts the program in `folder`, with no environment but `env`."""

    def __init__(self, folder, command, env):
        self.folder, self.command, self.env = folder, command, env

    def start(self, *arguments, env=None, **popen):
        command = [*self.command, *arguments]
        return subprocess.Popen(command, cwd=self.folder, env=self.env | (env or {}), **popen)

    def run(self, *arguments, stdin=b"", status=0, env=None):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with self.start(*arguments, env=env, **pipes) as process:
            output = b"".join(process.communicate(stdin, 4 * PATIENCE)).decode()
        assert process.returncode == status, output
        return output

    @contextlib.contextmanager
    def serving(self, *arguments, host="localhost", env=None):
        """The server is killed at the end, so what it confirmed must be stored by then."""
        options = {"env": env, "stdout": subprocess.PIPE, "text": True}
        server = Server(None)
        with self.start("serve", "--listen", f"{host}:0", *arguments, **options) as process:
            try:
                line = next(line for line in process.stdout if "http://" in line)
                server.port = int(re.search(r"http://[^:]+:(\d+)", line)[1])
                yield server
            finally:
                process.kill()
                server.log_path.unlink()


def alone(folder, processor):
    """Nothing else is in its root folder: no /etc, /tmp, /dev or /proc."""
    shutil.copy(packaged(f"linux-{processor}"), folder / "plyboard")
    command = [shutil.which("unshare"), "--map-root-user", f"--root={folder}"]
    if processor == "aarch64":
        shutil.copy(shutil.which("qemu-aarch64-static"), folder / "qemu")
        command.append("/qemu")
    return Package(folder, [*command, "/plyboard"], {})


def under_wine(folder, env):
    return Package(folder, ["wine", packaged("windows-x86_64.exe")], env)


@pytest.fixture(scope="session")
def wine():
    """The environment of a new Windows, whose services outlast each run of the program."""
    with tempfile.TemporaryDirectory() as prefix:
        env = {"PATH": os.environ["PATH"], "WINEPREFIX": prefix, "LC_ALL": "C.UTF-8"}
        env |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        quietly = {"env": env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wineserver", "--persistent"], check=True, **quietly)
        try:
            subprocess.run(["wineboot", "--init"], check=True, **quietly)
            yield env
        finally:
            subprocess.run(["wineserver", "--kill"], **quietly)
            subprocess.run(["wineserver", "--wait"], **quietly)


@pytest.fixture(params=["linux-x86_64", "linux-aarch64", "windows"])
def package(request, tmp_path):
    if request.param == "windows":
        return under_wine(tmp_path, request.getfixturevalue("wine"))
    return alone(tmp_path, request.param.removeprefix("linux-"))


@pytest.fixture(params=["x86_64", "aarch64"], ids="linux-{}".format)
def static(request, tmp_path):
    return alone(tmp_path, request.param)


def fetch(server, path):
    with contextlib.closing(server.connect()) as connection:
        connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        return gzip.decompress(connection.getresponse().read()).decode()


def test_a_game_outlasts_a_kill_and_is_backed_up(package):
    with package.serving("--db", "games.db") as server:
        assert "<html" in fetch(server, "/")
        game, *players = server.started()
        play(game, players, FOOLS_MATE)
        server.player("Zoë Straße")
        assert server.anyone.post("/v1/players", name="ZOË STRASSE").status == 409
    package.run("backup", "copy.db", "--db", "games.db")
    with package.serving("--db", "copy.db") as server:
        assert "Qh4# 0-1" in Client(server).get(f"/v1/games/{game}/pgn").expect(200)


def test_the_licences_are_served(package):
    with package.serving("--db", "games.db") as server:
        text = fetch(server, "/licenses.txt")
    for name in ("libevent", "libunistring", "libzstd", "nettle", "sqlite3", "zlib"):
        assert f"\n==== {name} " in text
    assert "Jason Miller" in text and "GNU LESSER GENERAL PUBLIC LICENSE" in text


def test_perft_gives_the_published_count(package):
    assert "4865609" in package.run("perft", "5").replace(",", "")


def test_compressed_pgn_is_read(package):
    game = GAME.format("Ann").encode()
    by_zstd = subprocess.run(["zstd"], input=game, capture_output=True, check=True).stdout
    for data in (game, gzip.compress(game), by_zstd):
        assert "Qh4# 0-1" in package.run("pgn", "format", "-", stdin=data)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("UTF-8", "Zoë 𝒜"),
        ("windows-1250", "Łukasz Dvořák"),
        ("windows-1251", "Ботвинник"),
        ("macintosh", "Zoë Bjørn"),
        ("cp852", "Łukasz Dvořák"),
        ("shift_jis", "羽生善治"),
        ("gbk", "丁立人"),
    ],
)
def test_an_encoding_is_converted(package, encoding, name):
    data = GAME.format(name).encode(encoding)
    assert name in package.run("pgn", "format", "--encoding", encoding, "-", stdin=data)


def test_windows_plays_on_postgresql(wine, tmp_path):
    package = under_wine(tmp_path, wine)
    url = postgres.url(postgres.common().new_database(), postgres.common())
    with package.serving("--db", url) as server:
        game, *players = server.started()
        play(game, players, FOOLS_MATE)
    assert players[0].name in package.run("admin", "list", "--db", url)
    assert "SSL" in package.run("admin", "list", "--db", url + "?sslmode=require", status=1)
    without_password = url.replace(":" + postgres.PASSWORD, "")
    assert "password" in package.run("admin", "list", "--db", without_password, status=1)


def test_the_data_folder_is_found_or_missed_plainly(static):
    assert "--db" in static.run("serve", "--listen", "localhost:0", status=1)
    with static.serving(env={"HOME": "/ann"}):
        assert (static.folder / "ann/.local/share/plyboard/plyboard.db").exists()


def test_an_engine_starts_without_dev_null(tmp_path):
    limits = ("--games", "2", "--depth", "1", "--pgn", "match.pgn")
    alone(tmp_path, "x86_64").run("match", "1", "/plyboard uci", *limits)
    games = (tmp_path / "match.pgn").read_text()
    assert games.count("[Result ") == 2 and games.split().count("6.") == 2


def test_names_are_found_without_the_machines_modules(static):
    """These settings name only a module, which is not there."""
    etc = static.folder / "etc"
    etc.mkdir()
    (etc / "nsswitch.conf").write_text("hosts: mdns4\npasswd: systemd\n")
    (etc / "hosts").write_text("127.0.0.1 club\n")
    (etc / "passwd").write_text("ann:x:0:0::/ann:/bin/sh\n")
    with static.serving(host="club"):
        assert (static.folder / "ann/.local/share/plyboard/plyboard.db").exists()


def test_local_time_follows_tz(static):
    """These two zones are never on the same day."""
    for hours in (14, -12):
        zone = timezone(timedelta(hours=hours))
        days = {datetime.now(zone).strftime("%F")}
        with static.serving("--db", f"{hours + 12}.db", env={"TZ": f"XXX{-hours}"}) as server:
            host = server.player()
            static.run("admin", "role", host.id, "host", "--db", f"{hours + 12}.db")
            host.get("/v1/me").expect(200)
            address = f"http://127.0.0.1:{server.port}/v1/backup"
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(urllib.request.Request(address, headers=host.headers)) as answer:
                name = answer.headers["Content-Disposition"]
        days.add(datetime.now(zone).strftime("%F"))
        assert any(day in name for day in days)


def test_a_url_is_refused_plainly(static):
    with static.serving("--db", "games.db"):
        pass
    serve = ("serve", "--listen", "localhost:0", "--db")
    for command in (serve, ("admin", "list", "--db"), ("migrate", "games.db")):
        for place in (URL, "host=127.0.0.1 password=Sesame-4711"):
            output = static.run(*command, place, status=1)
            assert "no PostgreSQL support" in output and "Sesame" not in output


@pytest.mark.parametrize("processor", ["x86_64", "aarch64"], ids="linux-{}".format)
def test_a_static_file_is_stripped_and_loads_nothing(processor):
    headers = output_of("readelf", "-WSld", packaged(f"linux-{processor}"))
    assert ".text" in headers and not re.search(r"INTERP|NEEDED|\.symtab", headers)


def test_linux_on_arm_may_have_large_pages():
    """A Raspberry Pi 5 has pages of 16 KB, and some servers 64 KB."""
    headers = output_of("readelf", "-Wl", packaged("linux-aarch64"))
    assert set(re.findall(r"^ *LOAD .* (\S+)$", headers, re.M)) == {"0x10000"}


def test_windows_supplies_every_dll_that_is_imported(tmp_path):
    with zipfile.ZipFile(packaged("windows-x86_64-library.zip")) as library:
        library.extractall(tmp_path)
    (dll,) = Path(tmp_path).glob("*/bin/libplyboard.dll")
    for file in (packaged("windows-x86_64.exe"), dll):
        headers = output_of("objdump", "-pt", file)
        imported = set(re.findall(r"dll name: (.*)\.dll", headers.lower()))
        assert "kernel32" in imported and imported <= set(SYSTEM_DLLS)
        assert "no symbols" in headers
