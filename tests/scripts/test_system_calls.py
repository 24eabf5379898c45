"""Every system call outside the libraries is in src/os/.

scripts/check_layers.py checks the headers, but those of libevent and of ISO C declare system calls
too. So this reads what the compiled files use of the C library."""

import re
import subprocess

import pytest
from program import BUILD, is_sanitized

pytestmark = pytest.mark.skipif(is_sanitized(), reason="sanitizers add calls of their own")

COMPUTING = r"""(c|m|re)alloc|free|qsort|bsearch|abort|assert_fail|stack_chk_fail|errno_location
    |(mem|str)(cpy|move|set|cmp|chr|rchr|len|str|c?spn|pbrk|to\w+|n(len|cmp|cpy))|bcmp|v?snprintf"""
# ISO C's streams and files, and a little that every system's C library has.
PORTABLE = r"""std(in|out|err)|v?f?printf|f?put[cs]|putchar|getc(har)?|f(read|write|flush|close|eof)
    |ferror|clearerr|setvbuf|remove|rename|getenv|str(error|ftime|n?casecmp)
    |getopt_long|opt(arg|ind|opt)"""


def symbols(*arguments):
    listed = subprocess.check_output(["nm", "--format=just-symbols", *arguments], text=True)
    return {name.partition("@")[0] for name in listed.split()}


def calls_beyond(allowed, objects):
    assert objects
    libc = subprocess.check_output(["cc", "-print-file-name=libc.so.6"], text=True).strip()
    used = symbols("--undefined-only", *objects) & symbols("--dynamic", "--defined-only", libc)
    plain = rf"(__)?(isoc\d+_)?({allowed})(_chk)?"
    return {name for name in used if not re.fullmatch(plain, name, re.VERBOSE)}


def test_the_library_only_computes():
    assert calls_beyond(COMPUTING, [BUILD / "libplyboard.a"]) == set()


def test_the_program_makes_its_system_calls_in_os():
    sources = [
        BUILD / f"CMakeFiles/{target}.dir/src" for target in ("plyboard", "plyboard_program")
    ]
    objects = {path for folder in sources for path in folder.rglob("*.o")}
    of_os = {path for path in objects if path.is_relative_to(sources[1] / "os")}
    assert calls_beyond(f"{COMPUTING}|{PORTABLE}", objects - of_os) == set()
    assert {"fsync", "socket", "poll"} <= calls_beyond(f"{COMPUTING}|{PORTABLE}", of_os)
