"""The page's files."""

import gzip
import re

import pytest

FILES = ["/", "/app.js", "/app.css", "/icon.svg"]


def fetch(server, path, **headers):
    connection = server.connect()
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/g/x7Kq2mPa",
        "/g/x7Kq2mPa/?from=chat",
        "/analysis",
        "/editor",
        "/editor/print",
        "/g/x7Kq2mPa/print",
        "/position",
        "/players/Ann",
    ],
)
def test_each_screen_is_the_page_under_a_strict_policy(server, path):
    response = fetch(server, path)
    assert (response.status, response.headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert b'src="/app.js"' in response.body
    rules = [rule.split() for rule in response.headers["Content-Security-Policy"].split(";")]
    assert ["default-src", "'none'"] in rules
    assert {source for rule in rules for source in rule[1:]} == {"'self'", "'none'"}


@pytest.mark.parametrize(
    "query",
    ["", "fbclid", "a=1&&b=2", "&", "=", "=x", "a=1&", "a=b=c", "a;b", "100%", "%zz=%", "a=%00"]
    + ["a=%0D%0A", "%0A", "a=%FF", "a[]={|}^`\\", "?next=http://x/?y", "x&" * 4000],
    ids=lambda query: query[:20],
)
def test_any_query_that_a_browser_sends_gives_the_page(server, query):
    page = fetch(server, "/").body
    for path in ("/", "/g/x7Kq2mPa"):
        response = fetch(server, f"{path}?{query}")
        assert (response.status, response.body) == (200, page)


def test_a_browser_gets_the_page_for_a_mistyped_address(server):
    page, html = fetch(server, "/"), "text/html,application/xhtml+xml,*/*;q=0.8"
    for path in ("/anaylsis", "/g/", "/v1x", "/g/x7Kq2mPa/more"):
        response = fetch(server, path, Accept=html, If_None_Match=page.headers["ETag"])
        assert (response.status, response.body) == (404, page.body)
    for path, accepted in [("/v1/no", html), ("/v1", html), ("/api/no", html), ("/no", "*/*")]:
        response = fetch(server, path, Accept=accepted)
        assert (response.status, response.headers["Content-Type"]) == (404, "application/json")
    assert server.anyone.request("POST", "/no", headers={"Accept": html}).refusal[0] == 404


def test_the_first_screen_is_under_150_kb_compressed_in_every_language(server):
    def size(path):
        packed = fetch(server, path, Accept_Encoding="gzip")
        assert (packed.status, gzip.decompress(packed.body)) == (200, fetch(server, path).body)
        return len(packed.body)

    (script,) = re.findall(r"/assets/[\w-]+\.js", fetch(server, "/app.js").body.decode())
    source = fetch(server, script).body.decode()
    assert not re.search(r'(from|import)"\./', source), "it needs another file at once"
    catalogues = re.findall(r"/assets/[\w-]+\.ftl", source)
    assert sum(map(size, [*FILES, script])) + max(map(size, catalogues)) < 150_000
    assert "immutable" in fetch(server, script).headers["Cache-Control"]
    assert fetch(server, "/assets/gone.js").status == 404


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("br, GZIP;q=0.5", "gzip"), ("gzip;q=0, br", None), ("x-gzipped", None), (";,=", None)],
)
def test_gzip_is_used_only_where_it_is_accepted(server, accepted, encoding):
    assert fetch(server, "/", Accept_Encoding=accepted).headers["Content-Encoding"] == encoding


def test_a_tag_saves_sending_a_file_again(server):
    tag = fetch(server, "/app.js").headers["ETag"]
    again = fetch(server, "/app.js", If_None_Match=f'"old", W/{tag}')
    assert (again.status, again.body, again.headers["ETag"]) == (304, b"", tag)
    assert fetch(server, "/app.css", If_None_Match=tag).status == 200
    assert fetch(server, "/app.js", If_None_Match=tag, Accept_Encoding="gzip").status == 200


def test_a_join_code_guards_the_tools_but_not_the_page(start_server):
    closed = start_server("--join-code", "rook")
    assert [fetch(closed, path).status for path in FILES] == [200] * len(FILES)
    assert closed.anyone.post("/v1/chess/position").status == 401
