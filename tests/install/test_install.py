"""What `cmake --install` gives, used as other projects use it."""

import os
import re
import sys

import pytest
from commands import output
from program import BUILD, ROOT, is_sanitized

pytestmark = pytest.mark.skipif(
    is_sanitized(), reason="a sanitized library needs a sanitized program"
)

PROGRAM = """
#include <plyboard/plyboard.h>
#include <stdio.h>
int main(void)
{
    plb_position start;
    plb_position_start(&start, NULL);
    printf("%zu moves\\n", plb_position_count_moves(&start));
    plb_glicko player = plb_glicko_unrated(); /* ratings need libm */
    return plb_glicko_update(&player, NULL, 0, 1, NULL, NULL);
}
"""
PROJECT = """
cmake_minimum_required(VERSION 3.20)
project(user C CXX)
{find}
add_executable(from_c main.c)
add_executable(from_cxx main.cpp)
target_link_libraries(from_c plyboard::static) # C++ would bring libm by itself
target_link_libraries(from_cxx plyboard::plyboard)
"""


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    output("cmake", "--install", BUILD, "--prefix", folder)
    return folder


@pytest.fixture
def library(prefix):
    [path] = prefix.glob("lib*/**/libplyboard.so")
    return path


@pytest.fixture
def user(tmp_path):
    (tmp_path / "main.c").write_text(PROGRAM)
    (tmp_path / "main.cpp").write_text(PROGRAM)
    return tmp_path


@pytest.mark.parametrize(
    "compile", ["cc -std=c11 main.c", "cc -std=c99 -static main.c", "c++ -std=c++11 main.cpp"]
)
def test_pkg_config(library, user, compile):
    folder = library.parent
    env = {**os.environ, "PKG_CONFIG_PATH": folder / "pkgconfig", "LD_LIBRARY_PATH": folder}
    flags = output("pkg-config", "--cflags", "--libs", "--static", "plyboard", env=env).split()
    output(*compile.split(), "-Wall", "-Wextra", "-Wpedantic", "-Werror", *flags, cwd=user)
    assert output(user / "a.out", env=env) == "20 moves\n"


@pytest.mark.parametrize(
    "find",
    [
        "find_package(plyboard 0.1 REQUIRED)",
        f'include(FetchContent)\nFetchContent_Declare(plyboard SOURCE_DIR "{ROOT}")\n'
        "FetchContent_MakeAvailable(plyboard)",
    ],
    ids=["find_package", "FetchContent"],
)
def test_cmake(prefix, user, find):
    (user / "CMakeLists.txt").write_text(PROJECT.format(find=find))
    output("cmake", "-S", user, "-B", user / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    output("cmake", "--build", user / "build")
    for name in ("from_c", "from_cxx"):
        assert output(user / "build" / name) == "20 moves\n"


def test_the_library_exports_the_listed_symbols_and_needs_only_libc_and_libm(library):
    exported = output("nm", "-D", "--defined-only", "--format=just-symbols", library).split()
    assert sorted(exported) == (ROOT / "packaging/symbols.txt").read_text().split()
    headers = "".join(path.read_text() for path in ROOT.glob("include/plyboard/*.h"))
    assert set(exported) == set(re.findall(r"^PLB_API [^(;]*?(plb_\w+)\(", headers, re.MULTILINE))

    dynamic = output("objdump", "-p", library)
    assert re.findall(r"SONAME +(\S+)", dynamic) == ["libplyboard.so.0"]
    assert set(re.findall(r"NEEDED +(\S+)", dynamic)) <= {"libc.so.6", "libm.so.6"}


def test_every_export_is_named_in_a_test():
    tests = "".join(path.read_text() for path in ROOT.glob("tests/*/*.[ch]"))
    tests += "".join(path.read_text() for path in ROOT.glob("tests/*/*.py"))
    named = set(re.findall(r"plb_\w+", tests))
    assert set((ROOT / "packaging/symbols.txt").read_text().split()) - named == set()


def test_the_static_library_keeps_to_its_prefix(library):
    archive = library.with_suffix(".a")
    names = output("nm", "--extern-only", "--defined-only", "--format=just-symbols", archive)
    assert [name for name in names.split() if not name.startswith("plb_")] == []


@pytest.mark.parametrize("header", sorted(path.name for path in ROOT.glob("include/plyboard/*.h")))
def test_each_header_stands_alone(prefix, header):
    source = f"#include <plyboard/{header}>\n"
    output("cc", "-fsyntax-only", f"-I{prefix}/include", "-xc", "-", input=source)


def test_python_plays_both_games_through_ctypes(library):
    played = output(sys.executable, ROOT / "tests/install/with_ctypes.py", library)
    assert "Bc4 is refused: the bishop on f1 is blocked on e2" in played
    assert "1. f3 e5 2. g4 Qh4#: Black wins by checkmate" in played
    assert "reaches 100" in played


def test_the_version_is_the_same_everywhere(prefix, library):
    header = (prefix / "include/plyboard/base.h").read_text()
    version = ".".join(re.findall(r"#define PLB_VERSION_\w+ (\d+)", header))
    assert output(prefix / "bin/plyboard", "--version") == f"plyboard {version}\n"
    assert f"Version: {version}\n" in (library.parent / "pkgconfig/plyboard.pc").read_text()
    assert library.resolve().name == f"libplyboard.so.{version}"


def test_the_man_page(prefix):
    page = (prefix / "share/man/man1/plyboard.1").read_text()
    assert ".SS plyboard pgn check" in page
    assert r"\-\-variant\-file" in page


@pytest.mark.parametrize(
    ("words", "want"),
    [
        (["pe"], ["perft"]),
        (["pgn", ""], ["check", "format", "filter", "count", "rows"]),
        (["snakes", "run", "--ro"], ["--rolls"]),
        (["perft", "--di"], ["--divide"]),
        (["position", "--variant", "a"], ["antichess", "atomic"]),
        (["pgn", "check", "gam"], []),
    ],
)
def test_bash_completion(prefix, words, want):
    script = """. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _plyboard "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}" """
    completion = prefix / "share/bash-completion/completions/plyboard"
    assert output("bash", "-c", script, completion, prefix / "bin/plyboard", *words).split() == want
