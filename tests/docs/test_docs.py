"""The manual's links and names lead somewhere, and its examples do what it says."""

import json
import os
import re
import subprocess
import tempfile

import pytest
from manual import BLOCK, PAGES, Reader, blocks, commands, shows
from openapi import faults
from program import BUILD, ROOT, is_sanitized, run

from server import Socket, start_server  # noqa: F401

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
unsanitized = pytest.mark.skipif(is_sanitized(), reason="a plain program cannot link this library")


def each_block(language):
    found = [(page, block) for page in PAGES for block in blocks(page, language)]
    assert found
    return pytest.mark.parametrize(
        "text", [pytest.param(block.text, id=page.name) for page, block in found]
    )


@pytest.fixture
def host(start_server):  # noqa: F811
    """A server whose database is in memory, so that no slow disk turns a 200 into a 202."""
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(dir=memory) as folder:
        server = start_server("--rate-limit", "off", db=f"{folder}/games.db")
        yield server
        server.stop()


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    subprocess.run(["cmake", "--install", BUILD, "--prefix", folder], check=True)
    return folder


# ---- Links and names ----


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_each_page_is_listed_by_the_first_page_above_it():
    for page in PAGES[1:]:
        folder = page.parent.parent if page.name == "README.md" else page.parent
        assert f"({page.relative_to(folder)})" in (folder / "README.md").read_text(), page


def test_the_pictures_are_small_and_those_that_are_shown_with_a_description():
    picture = r'!\[[^]]+\]\(([^)]+)\)|<img src="([^"]+)"[^>]* alt="[^"]'
    shown = {
        (page.parent / "".join(paths)).resolve()
        for page in PAGES
        for paths in re.findall(picture, page.read_text())
    }
    assert shown == {path.resolve() for path in ROOT.glob("docs/pictures/*.png")}
    assert max(path.stat().st_size for path in shown) < 80_000


@pytest.mark.parametrize("folder", ["players", "organisers", "hosts"])
def test_words_in_bold_are_labels_of_the_page(folder):
    messages = "".join(path.read_text() for path in ROOT.glob("web/locales/en/*.ftl"))
    labels = re.findall(r"^[\w-]+ = (.+)", re.sub(r"{ \$\w+ }", "1", messages), re.MULTILINE)
    text = "".join(page.read_text() for page in ROOT.glob(f"docs/{folder}/*.md"))
    bold = {" ".join(words.split()) for words in re.findall(r"\*\*([^*]+)\*\*", text)}
    assert bold
    assert bold - set(labels) == set()


def test_every_command_is_described():
    names = set(re.findall(r"^  (\w+(?: \w+)?)  ", run("--help").stdout, re.MULTILINE))
    text = "".join(page.read_text() for page in PAGES if page.parent.name in ("commands", "hosts"))
    assert names
    assert [name for name in names if not re.search(rf"(`|plyboard ){name}\b", text)] == []


def test_the_files_that_are_named_exist():
    folders = "bench|examples|fuzz|include|packaging|scripts|src|tests|tools|web/src"
    text = "".join(page.read_text() for page in PAGES)
    paths = set(re.findall(rf"`((?:{folders})/[a-z0-9_./-]+)[` ]", text))
    assert [path for path in paths if not any(ROOT.glob(path.rstrip("/") + "*"))] == []


def test_the_servers_options_and_variables_are_those_of_its_help():
    options = set(re.findall(r"^  --([\w-]+)", run("serve", "--help").stdout, re.MULTILINE))
    table = re.findall(
        r"^\| `--([\w-]+)", (ROOT / "docs/hosts/options.md").read_text(), re.MULTILINE
    )
    assert set(table) == options - {"help"}
    [settings] = blocks(ROOT / "docs/hosts/cluster.md", "ini")
    for variable in re.findall(r"PLYBOARD_(\w+)", settings.text):
        assert variable.lower().replace("_", "-") in options


# ---- Commands ----

NOT_RUN = {
    r"sudo ": "it needs root",
    r"scripts/|cmake |PLYBOARD_TEST_": "it builds or tests Plyboard itself",
    r"pip install ": "the Python package's own tests install it",
    r"npm install ": "the JavaScript package's own tests install it",
    r"bench/|build/": "it is a benchmark, or tunes on a large archive",
    r"git clone |python3 -m venv |venv/": "it needs lichess-bot, from the internet",
}
# What a page takes for granted, beside the reader's files in tests/docs/files/.
BEFOREHAND = {
    "pgn.md": "zstd -q game.pgn -o archive.pgn.zst",
    "backups.md": "echo Ann | plyboard admin class -",
    "cluster.md": "echo Ann | plyboard admin class -",
    "bots.md": """curl -sf http://127.0.0.1:8080/v1/players -d '{"name": "OtherBot"}'""",
}
# Options that are added to a command that would take long.
HURRY = {"match 8": " --games 2 --depth 2", "play chess --engine": " --think 20"}
# What is typed to a command whose page shows no session, and a line that must then appear.
TYPED = {
    "plyboard play chess": ("e4\ne5\nquit\n", r"^\d\.(\.\.)? e[45]$"),
    "plyboard play snakes": ("3\nquit\n", r"rolls 3"),
    "plyboard uci": ("go depth 1\n", r"^bestmove [a-h]"),
}


def why_not(command):
    return next((why for start, why in NOT_RUN.items() if re.match(start, command)), None)


def runnable(page, compiling):
    return [
        (command, shown)
        for command, shown in commands(page)
        if not why_not(command) and command.startswith("cc ") == compiling
    ]


def follow(reader, command, shown=""):
    command += "".join(more for part, more in HURRY.items() if part in command)
    if shown:
        typed = "".join(re.findall(r"^(?:White|Black)> (.*\n)", shown, re.MULTILINE))
        status, output = reader.run(command, typed)
        assert shows(shown, output), f"{command}\n{output}"
        shows_a_fault = re.search(r'^plyboard: |"ok": false', shown, re.MULTILINE)
        assert status == (1 if shows_a_fault else 0), command
    else:
        typed, wanted = next((TYPED[key] for key in TYPED if command.startswith(key)), ("", ""))
        status, output = reader.run(command, typed)
        assert status == 0 and re.search(wanted, output, re.MULTILINE), f"{command}\n{output}"


@pytest.mark.parametrize(
    "page", [page.relative_to(ROOT) for page in PAGES if runnable(page, False)], ids=str
)
def test_commands(tmp_path, host, page):
    """A page's commands are typed in order, in one shell."""
    reader = Reader(tmp_path / "ann", host.port)
    for block in blocks(ROOT / page):
        if block.file:
            (reader.home / block.file).write_text(block.text)
    with reader.servers:
        follow(reader, BEFOREHAND.get(page.name, "true"))
        for command, shown in runnable(ROOT / page, compiling=False):
            # A refusal fails the command, unless the page shows it.
            (reader.home / ".curlrc").write_text("" if '"error"' in shown else "fail\n")
            follow(reader, command, shown)


def not_run():
    known = {"", "text", "sh", "console", "c", "cmake", "ini", "json", "websocket"}
    known |= {"js"}  # bindings/js/tests/package.test.ts runs these
    for page in PAGES:
        for command, _ in commands(page):
            if why := why_not(command):
                yield f"{page.name}: {command.splitlines()[0]}: {why}"
        for block in blocks(page):
            # tests/python/test_package.py runs those that import the package.
            is_python = block.language == "python" and "berserk" not in block.text
            if block.language not in known and not is_python:
                yield f"{page.name}: its {block.language} example: it is for another program"


@pytest.mark.parametrize("example", list(not_run()), ids=lambda text: text[:40])
def test_what_cannot_run_here(example):
    pytest.skip(example)


@each_page
def test_no_command_hides_in_plain_text(page):
    for block in blocks(page, "", "text"):
        assert not re.search(r"^(\$|plyboard|curl) ", block.text, re.MULTILINE)


# ---- The API ----


def has_members_of(example, real):
    if isinstance(example, dict) and isinstance(real, dict):
        return all(key in real and has_members_of(example[key], real[key]) for key in example)
    return True


def test_every_route_is_described(host):
    text = "".join(page.read_text() for page in ROOT.glob("docs/api/*.md"))
    named = {re.sub(r"/[A-Z]+", "/*", each) for each in re.findall(r"`([A-Z]+ /[^`?]+)", text)}
    paths = host.anyone.get("/v1/openapi.json").expect(200)["paths"]
    routes = {
        method.upper() + " " + re.sub(r"{\w+}", "*", path)
        for path, methods in paths.items()
        for method in methods.keys() - {"parameters"}
    }
    assert routes
    assert routes - named == set()


@each_block("json")
def test_json_has_the_members_that_the_server_sends(host, text):
    chess, white, _ = host.started("chess", clock="300+3")
    white.do(chess, "move", move="e4")
    snakes, first, _ = host.started("snakes")
    first.do(snakes, "roll")
    real = [white.game(chess), *white.log(chess), *first.log(snakes)]
    example = json.loads(text)
    # The tests of the other routes hold their answers to the description.
    spec = host.anyone.get("/v1/openapi.json").expect(200)
    schemas = [each for each in spec["components"]["schemas"].values() if "properties" in each]
    is_described = any(faults(spec, schema, example) == [] for schema in schemas)
    assert is_described or any(has_members_of(example, sent) for sent in real)


@each_block("websocket")
def test_websocket(host, text):
    ann = host.player("Ann")
    game = ann.create(seat=0)
    host.player("Bob").join(game)
    text = text.replace("plb_...", ann.token).replace("p3Zk81LmQa0v", ann.id)
    with Socket(host) as socket:
        for line in text.replace("x7Kq2mPa", game).splitlines():
            if line.startswith("> "):
                socket.raw.send(line[2:])
                continue
            # These notices come when a timer says so.
            message = next(m for m in iter(socket.raw.recv, "") if '"type":"presence"' not in m)
            assert shows(line[2:], message), message


# ---- The library ----

# What a snippet may take from the text around it.
SURROUNDINGS = """
#include <assert.h>
#include <plyboard/plyboard.h>
#include <stdio.h>
int main(void)
{
    const char text[] = "[zebras:chess]";
    size_t length = sizeof text - 1;
    plb_error error = { 0 };
    plb_position position;
    plb_position_start(&position, NULL);
    plb_game *game = NULL;
    plb_game_new(&game, NULL, NULL);
    plb_game_start(game, 0, NULL);
    {
%s
    }
    plb_game_free(game);
    return error.code;
}
"""


@unsanitized
@each_block("c")
def test_c(tmp_path, text):
    """A number in a comment is the line's value, and a comment on puts() is what it prints."""
    code = re.sub(r"(\w+) = .*; +/\* (\d+)(,.*| )\*/", r"\g<0> assert(\1 == \2);", text)
    source = tmp_path / "example.c"
    source.write_text(code if "int main(" in code else SURROUNDINGS % code)
    flags = ["-std=c11", "-Wall", "-Werror", "-Wno-unused-variable", f"-I{ROOT}/include"]
    subprocess.run(["cc", *flags, source, BUILD / "libplyboard.a", "-lm"], cwd=tmp_path, check=True)
    output = subprocess.check_output([tmp_path / "a.out"], text=True, timeout=60)
    assert output.splitlines() == re.findall(r"puts\(.*; /\* (.*) \*/", text)


@pytest.fixture
def programmer(tmp_path, prefix):
    """A reader who has installed the library."""
    reader = Reader(tmp_path / "ann", port=None)
    [library] = prefix.glob("lib*/**/libplyboard.so")
    reader.env["PKG_CONFIG_PATH"] = library.parent / "pkgconfig"
    reader.env["LD_LIBRARY_PATH"] = library.parent
    reader.env["CMAKE_PREFIX_PATH"] = prefix
    return reader


@unsanitized
@pytest.mark.parametrize(("command", "shown"), [c for page in PAGES for c in runnable(page, True)])
def test_compiling(programmer, command, shown):
    follow(programmer, command, shown)


@unsanitized
@each_block("cmake")
def test_cmake(programmer, text):
    project = "cmake_minimum_required(VERSION 3.20)\nproject(yours C)\n"
    project += "add_executable(yours examples/game.c)\n"
    (programmer.home / "CMakeLists.txt").write_text(project + text)
    follow(programmer, "cmake -B build && cmake --build build && build/yours")
