"""Programs that were built against an earlier release run on today's shared library.

Each folder here has one release's headers, its examples and some of its tests, byte for byte.
Add a folder at each release, and never edit one.
"""

import os
import re
from pathlib import Path

import pytest
from commands import output
from program import BUILD, ROOT, is_sanitized

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/include"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)

STRUCT = re.compile(r"(?:typedef struct|struct (plb_\w+)) \{(.*?)\n\} ?(\w*);", re.DOTALL)
ENUM = re.compile(r"enum \{(.*?)\}", re.DOTALL)


def headers(tree):
    return "".join(path.read_text() for path in sorted(tree.glob("include/plyboard/*.h")))


def without_comments(text):
    return re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


def structs(tree):
    """For each public struct, its fields' declarations, each with the names that it declares."""
    found = {}
    for tag, body, name in STRUCT.findall(without_comments(headers(tree))):
        found[tag or name] = [
            (
                line,
                re.findall(r"\(\*(\w+)\)", line) or re.findall(r"(\w+)(?:\[.*?\])*(?:,|$)", line),
            )
            for line in map(str.strip, body.split(";")[:-1])
        ]
    return found


def fields(declarations):
    return [name for _, names in declarations for name in names]


def evaluate(tree, expressions, folder):
    """The value of each C expression under a tree's headers."""
    lines = "".join(f'printf("%lld\\n", (long long)({each}));\n' for each in expressions)
    source = f"#include <plyboard/plyboard.h>\n#include <stdio.h>\nint main(void) {{\n{lines}}}\n"
    output("cc", f"-I{tree}/include", "-xc", "-", "-o", folder / "values", input=source)
    return dict(zip(expressions, map(int, output(folder / "values").split()), strict=True))


@each_release
def test_constants_keep_their_values(release, tmp_path):
    text = without_comments(headers(release))
    names = re.findall(r"(PLB_\w+) =", "".join(ENUM.findall(text)))
    names += re.findall(r"#define (PLB_(?!API|VERSION_)\w+) ", text)
    assert set(names) == set(re.findall(r"PLB_(?!API|VERSION_)\w+", text))
    assert evaluate(ROOT, names, tmp_path) == evaluate(release, names, tmp_path)


@each_release
def test_structs_keep_their_layout(release, tmp_path):
    old, new = structs(release), structs(ROOT)
    assert len(old) == len(re.findall(r"struct (?:\w+ )?\{", headers(release)))
    offsets = [f"offsetof({name}, {field})" for name in old for field in fields(old[name])]
    sizes = [f"sizeof({name})" for name in old]
    added = {name: fields(new[name])[len(fields(old[name])) :] for name in old}
    later = [f"offsetof({name}, {field})" for name in old for field in added[name]]
    then = evaluate(release, offsets + sizes, tmp_path)
    now = evaluate(ROOT, offsets + sizes + later, tmp_path)
    assert {each: now[each] for each in offsets} == {each: then[each] for each in offsets}

    grows = r"Later\s+(?:\* )?releases\s+add\s+fields\s+last[^{]*\{[^}]*\} (\w+);"
    may_grow = re.findall(grows, headers(release))
    for name in old:
        size = then[f"sizeof({name})"]
        if fields(old[name])[0] != "size" and name not in may_grow:
            assert (name, added[name], now[f"sizeof({name})"]) == (name, [], size)
        for field in added[name]:  # an older program's padding may hold anything
            assert now[f"offsetof({name}, {field})"] >= size, f"{name}.{field} is in old padding"


@each_release
def test_functions_and_fields_keep_their_types(release):
    """C lets a name be declared again only with the same type."""
    text = without_comments(headers(release))
    functions = re.findall(r"^PLB_API [^;]*;", text, re.MULTILINE)
    aliases = re.findall(r"^typedef [^;{]*;", text, re.MULTILINE)
    blocks = [
        f"{{ typedef {line}; typedef __typeof__((({struct} *)0)->{name}) {name}; }}"
        for struct, declarations in structs(release).items()
        for line, names in declarations
        for name in names
    ]
    lines = ["#include <plyboard/plyboard.h>", *functions, *aliases, "void f(void) {", *blocks, "}"]
    output("cc", "-fsyntax-only", f"-I{ROOT}/include", "-xc", "-", input="\n".join(lines))

    names = {re.search(r"(plb_\w+)\(", function)[1] for function in functions}
    assert names and names <= set((ROOT / "packaging/symbols.txt").read_text().split())


@each_release
@pytest.mark.skipif(is_sanitized(), reason="a sanitized library needs a sanitized program")
def test_its_examples_and_tests_run(release, tmp_path):
    cc = ["cc", "-w", *(f"-I{release / folder}" for folder in ("include", "src", "tests"))]
    output(*cc, "-c", *release.glob("tests/support/*.c"), *release.glob("src/*/*.c"), cwd=tmp_path)
    output("ar", "rc", "support.a", *tmp_path.glob("*.o"), cwd=tmp_path)
    cmocka = output("pkg-config", "--libs", "cmocka").split()
    libraries = [tmp_path / "support.a", BUILD / "libplyboard.so.0", *cmocka, "-lm"]
    examples, tests = [*release.glob("examples/*.c")], [*release.glob("tests/*/test_*.c")]
    assert examples and tests
    for source in examples + tests:
        output(*cc, source, *libraries, "-o", tmp_path / source.stem)
        output(tmp_path / source.stem, env={**os.environ, "LD_LIBRARY_PATH": BUILD}, cwd=release)
