"""The manual's links lead somewhere, its C compiles and runs, and its commands work."""

import re
import shlex
import shutil
import subprocess

import pytest
from program import BUILD, PLYBOARD, ROOT, is_sanitized

from server import server, start_server  # noqa: F401

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(*languages):
    for page in PAGES:
        for language, text in BLOCK.findall(page.read_text()):
            if language in languages:
                yield page.name, text


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


# What a snippet may take from the text around it.
SURROUNDINGS = """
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


@pytest.mark.skipif(is_sanitized(), reason="a sanitized library needs a sanitized program")
@pytest.mark.parametrize(("page", "code"), list(blocks("c")), ids=lambda text: text[:16])
def test_c(tmp_path, page, code):
    source = tmp_path / "example.c"
    source.write_text(code if "int main(" in code else SURROUNDINGS % code)
    flags = ["-std=c11", "-Wall", "-Werror", "-Wno-unused-variable", f"-I{ROOT}/include"]
    subprocess.run(["cc", *flags, source, BUILD / "libplyboard.a", "-lm"], cwd=tmp_path, check=True)
    subprocess.run([tmp_path / "a.out"], check=True, timeout=60)


def commands():
    """Each plyboard command, and the lines that the page shows after it."""
    for _, text in blocks("sh", "console", ""):
        prompt = r"\$ " if text.startswith("$ ") else ""
        pattern = rf"^{prompt}plyboard (.*)\n((?:(?!\$ ).*\n)*)" if prompt else r"^plyboard (.*)()"
        for line, shown in re.findall(pattern, text.replace("\\\n", ""), re.MULTILINE):
            yield re.sub(r" +(#|>|2>|&$).*", "", line), shown


# These need a terminal, a port, a reader's own file or minutes. Their options are checked.
NOT_RUN = re.compile(r"serve|migrate|admin|backup|match 8|--engine|--resume|club|archive|mine\.txt")


@pytest.mark.parametrize(("line", "shown"), list(commands()), ids=lambda text: text[:40])
def test_commands(tmp_path, line, shown):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    runs = not NOT_RUN.search(line)
    result = subprocess.run(
        [PLYBOARD, *shlex.split(line), *([] if runs else ["--help"])],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        cwd=tmp_path,
        timeout=120,
    )
    assert result.returncode == 0, result.stderr
    if runs:
        assert set(shown.split("\n")) - {"..."} <= set(result.stdout.split("\n"))


@pytest.mark.parametrize(
    "script",
    [text for page, text in blocks("sh") if "curl" in text and page.endswith("api.md")],
    ids=lambda text: text[:40],
)
def test_requests(server, script):  # noqa: F811
    script = script.replace("127.0.0.1:8080", f"127.0.0.1:{server.port}")
    ending = 'curl() { command curl --noproxy "*" --fail --max-time 2 "$@" || [ $? = 28 ]; }\n'
    output = subprocess.check_output(["bash", "-eo", "pipefail", "-c", ending + script], text=True)
    assert '"e2e4"' in output
