"""The limits of groups, tournaments, studies, lessons and homework, each from both sides."""

import contextlib
import itertools
import shutil
import subprocess

import pytest
from capped import KIB, MIB
from groups import make_group
from tournaments import Event

from server import CLOCK_ERROR, Client, numbers, run_sql

SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]
KINGS = "k7/8/8/8/8/8/8/K6R w - - 0 1"
ARROW = {"from": "a1", "to": "a5", "color": "red"}
PUZZLE = f"a,{KINGS},h1h2 a8b8\n"
names = (f"Name {number}" for number in itertools.count())


@pytest.fixture(scope="module")
def host(server):
    return server.with_role("host")


def post(path, make, **fixed):
    """`path` may be a function that makes what it is the path of."""
    return lambda host, n: host.post(path(host) if callable(path) else path, **fixed | make(n))


def text(member, letter="é"):
    """Characters here take two bytes. For a limit in bytes, give a letter that takes one."""
    return lambda n: {member: letter * n}


def number(member):
    return lambda n: {member: n}


def page(path):
    return lambda host, n: host.get(f"{path}?limit={n}")


def body(path, start):
    return lambda host, n: host.request(
        "POST", path(host) if callable(path) else path, start.encode().ljust(n)
    )


def puzzles(make):
    def send(host, n):
        query, file = make(n)
        return host.request("POST", f"/v1/puzzle-imports?name=P&{query}", file.encode())

    return send


def group(tail=""):
    return lambda host: f"/v1/groups/{host.post('/v1/groups', name='G').expect(201)['id']}{tail}"


def referee(host):
    return f"/v1/games/{host.server.started(clock='60')[0]}/referee"


def entrants(**settings):
    return lambda host: Event(host, **settings).path + "/entrants"


def study(host, pgn="1. e4 *"):
    return host.post("/v1/studies", name="S", pgn=pgn).expect(201)


def chapters(host):
    return f"/v1/studies/{study(host)['id']}/chapters"


def chapter(host):
    made = study(host)
    return f"/v1/studies/{made['id']}/chapters/{made['chapters'][0]['id']}"


def practice(host):
    return "/v1/homework/" + host.post("/v1/homework", study=study(host)["id"]).expect(201)["id"]


def add_players(host, n):
    return host.post(group("/members")(host), players=[host.id] * n)


def hint(make):
    def send(host, n):
        pupil = host.server.player()
        lesson = make_group(host, host, [pupil], closed=False).path + "/lesson"
        with pupil.socket():
            host.post(f"{lesson}/rounds").expect(200)
        return host.post(f"{lesson}/hints", player=pupil.id, fen=KINGS, **make(n))

    return send


def line(plies):
    return " ".join((SHUFFLE * plies)[:plies])


def long_puzzle(plies):
    """Whoever solves it moves last, so the next length is two plies more."""
    moves = ["h1h2", "a8b8", "h2h1", "b8a8"] * plies
    return "", f"a,{KINGS},{' '.join(moves[: plies + plies % 2])}"


def sign_up(host, n):
    return host.server.anyone.post("/v1/players", name=next(names), key="k" * n)


NEW_GROUP, NEW_EVENT, NEW_STUDY = "/v1/groups", "/v1/tournaments", "/v1/studies"
SWISS, ARENA = {"name": "Cup", "rounds": 3}, {"name": "Cup", "system": "arena"}
KEY = text("key", "k")

# The limit, a request of a size, and the status beyond it.
LIMITS = {
    "group's name": (32, post(NEW_GROUP, text("name")), 400),
    "group's key": (64, post(NEW_GROUP, KEY, name="G"), 400),
    "players added": (1000, add_players, 400),
    "sign-up's key": (64, sign_up, 400),
    "game's key": (64, post("/v1/games", KEY, game="chess"), 400),
    "absence": (86400, post("/v1/games", number("absence"), game="snakes"), 400),
    "time added": (86400, post(referee, number("seconds"), action="add_time"), 400),
    "ruling's id": (64, post(referee, text("id"), action="end"), 400),
    "page of players": (200, page("/v1/managed-players"), 400),
    "page of the log": (100, page("/v1/log"), 400),
    "page of reports": (100, page("/v1/reports"), 400),
    "page of tournaments": (100, page(NEW_EVENT), 400),
    "page of studies": (100, page(NEW_STUDY), 400),
    "page of homework": (100, page("/v1/homework"), 400),
    "page of ratings": (500, lambda host, n: page(f"/v1/players/{host.id}/ratings")(host, n), 400),
    "moves to a position": (
        100,
        post("/v1/chess/position", lambda n: {"moves": line(n).split()}),
        413,
    ),
    "PGN to read": (512 * KIB, body("/v1/chess/pgn/read", '{"pgn": "*"}'), 413),
    "PGN to split": (128 * KIB, body("/v1/chess/pgn/split", '{"pgn": "*"}'), 413),
    "tree to write": (2 * MIB, body("/v1/chess/pgn/write", '{"nodes": [{}]}'), 413),
    "class list": (512 * KIB, body("/v1/class-lists/preview", "Ann\n"), 413),
    "report file": (
        512 * KIB,
        body("/v1/tournament-imports", '{"trf": "001 0001", "rounds": 3}'),
        413,
    ),
    "tournament's name": (60, post(NEW_EVENT, text("name"), **SWISS), 400),
    "tournament's key": (64, post(NEW_EVENT, KEY, **SWISS), 400),
    "rounds": (99, post(NEW_EVENT, number("rounds"), **SWISS), 400),
    "minutes": (1440, post(NEW_EVENT, number("minutes"), **ARENA), 400),
    "pause": (86400, post(NEW_EVENT, number("pause"), **ARENA), 400),
    "no-show": (86400, post(NEW_EVENT, number("no_show"), **ARENA), 400),
    "bare name": (60, post(entrants(), text("name")), 400),
    "entrant's rating": (9999, post(entrants(), number("rating"), name="Ann"), 400),
    "round robin": (
        200,
        post(
            entrants(system="round-robin"),
            lambda n: {"entrants": [{"name": f"E{i}"} for i in range(n)]},
        ),
        409,
    ),
    "study's file": (3 * MIB, body(NEW_STUDY, '{"name": "S"}'), 413),
    "chapters' file": (3 * MIB, body(chapters, '{"pgn": "*"}'), 413),
    "saving a chapter": (512 * KIB, body(chapter, '{"version": 1, "pgn": "*"}'), 413),
    "study's name": (100, post(NEW_STUDY, text("name")), 400),
    "study's key": (64, post(NEW_STUDY, KEY, name="S"), 400),
    "chapter's name": (100, post(chapters, text("name"), pgn="*"), 400),
    "chapters": (500, post(chapters, lambda n: {"pgn": "1. e4 *\n\n" * (n - 1)}), 413),
    "positions": (10000, post(chapters, lambda n: {"pgn": line(n - 1) + " *"}), 413),
    "tags": (200, post(chapters, lambda n: {"pgn": '[A "b"]\n' * n + "*"}), 413),
    "faulty games": (
        500,
        post(chapters, lambda n: {"pgn": "1. e4 *" + "\n\n1. e5 *" * n}, skip_faulty=True),
        400,
    ),
    "file of puzzles": (2 * MIB, body("/v1/puzzle-imports?name=P", PUZZLE), 413),
    "puzzles taken": (500, puzzles(lambda n: (f"count={n}", PUZZLE)), 400),
    "faulty puzzles": (500, puzzles(lambda n: ("", PUZZLE + f"b,{KINGS},h1g2 a8b8\n" * n)), 400),
    "puzzle's plies": (200, puzzles(long_puzzle), 400),
    "themes": (
        200,
        puzzles(lambda n: ("themes=fork,".ljust(n + 7, "x"), PUZZLE[:-1] + ",1,1,1,1,fork")),
        400,
    ),
    "teacher's arrows": (
        128,
        post(
            group("/lesson/presentation"),
            lambda n: {"position": {"fen": KINGS, "shapes": [ARROW] * n}},
            key="k",
            start=True,
        ),
        400,
    ),
    "presentation's key": (
        64,
        post(group("/lesson/presentation"), KEY, start=True, position={"fen": KINGS}),
        400,
    ),
    "hint": (200, hint(text("text")), 400),
    "hint's arrows": (128, hint(lambda n: {"shapes": [ARROW] * n}), 400),
    "homework's name": (100, post(practice, text("name")), 400),
}


def assert_names(answer, status, limit):
    """The refusal gives the limit, perhaps in larger units."""
    words = answer.expect(status)["error"].replace(",", "")
    assert any(way in words for way in (str(limit), f"{limit / KIB:g} KiB", f"{limit / MIB:g} MiB"))


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_is_reached_and_not_passed(name, host):
    limit, ask, status = LIMITS[name]
    ask(host, limit).expect(200, 201)
    assert_names(ask(host, limit + 1), status, limit)


def test_a_sign_up_key_has_at_least_20_characters(host):
    sign_up(host, 20).expect(201)
    assert_names(sign_up(host, 19), 400, 20)


# ---- Counts, with all but the last put straight into the store ----


def insert(server, count, rows):
    run_sql(server.db, f"{numbers(count)} INSERT INTO {rows} FROM n")


def test_2000_groups(start_server):
    host = start_server().with_role("host")
    insert(host.server, 1999, "groups SELECT 'g' || i, 'G', 0, NULL, 1")
    host.post(NEW_GROUP, name="Last").expect(201)
    assert_names(host.post(NEW_GROUP, name="One more"), 429, 2000)


def test_500_studies(server):
    ann = server.player()
    insert(server, 499, f"studies (id, owner, name, stamp) SELECT 's' || i, '{ann.id}', 'S', i")
    study(ann)
    assert_names(ann.post(NEW_STUDY, name="One more"), 429, 500)


@pytest.mark.parametrize("limit", [500, 50], ids=["of a group", "for practice"])
def test_sets_of_homework(server, limit):
    teacher = server.with_role("organiser")
    given_to = teacher.post(NEW_GROUP, name="G").expect(201)["id"] if limit == 500 else None
    columns = "id, owner, group_id, study, name, due, size, created_at, left_out"
    owners = f"'{teacher.id}', " + (f"'{given_to}'" if given_to else "NULL")
    rest = "'s' || i, '', '', 1, 0, '[]'"
    insert(server, limit - 1, f"homework ({columns}) SELECT 'h{limit}-' || i, {owners}, {rest}")
    teacher.post("/v1/homework", study=study(teacher)["id"], group=given_to).expect(201)
    assert_names(
        teacher.post("/v1/homework", study=study(teacher)["id"], group=given_to), 429, limit
    )


def test_200_muted_players(server):
    game, _, _ = server.started()
    reader = server.player()
    insert(server, 199, "players (id, name, name_key, created_at) SELECT 'm' || i, i, i, 0")
    insert(server, 199, f"mutes SELECT '{reader.id}', 'm' || i")

    def mute_one_more():
        said = server.player().post(f"/v1/games/{game}/chat", text="Hello").expect(201)
        return reader.post(f"/v1/games/{game}/chat/{said['line']}/mute")

    mute_one_more().expect(200)
    assert_names(mute_one_more(), 429, 200)


def test_a_search_looks_through_5000_names(start_server):
    server = start_server()
    host, ann = server.with_role("host"), server.player()
    hidden = make_group(host, host, [])
    for name in ("zz1", "zz2"):
        server.player(name)
    columns = "players (id, name, name_key, created_at, version)"
    insert(server, 4999, f"{columns} SELECT 'p' || i, 'z' || i, 'z' || i, 0, 1")
    insert(server, 4999, f"memberships SELECT '{hidden.id}', 'p' || i, 0")
    server.stop()
    server.start()
    assert [each["name"] for each in ann.get("/v1/players?prefix=z").body["players"]] == ["zz1"]


# ---- The rest ----


def test_a_socket_follows_20_tournaments(host):
    with host.socket() as socket:
        *first, last = (
            socket.ask("follow", stream="tournament", tournament_id=Event(host).id)
            for _ in range(21)
        )
    assert [answer.status for answer in first] == [200] * 20
    assert_names(last, 429, 20)


def test_a_round_has_200_players(server, host):
    path = group()(host)
    cards = host.post(f"{path}/enrol", names=[next(names) for _ in range(201)]).expect(201)
    with contextlib.ExitStack() as stack:

        def come(card):
            session = server.anyone.post("/v1/sessions", code=card["code"]).expect(201)
            stack.enter_context(Client(server, session["token"]).stream("/v1/me/events"))

        *first, last = cards["players"]
        for card in first:
            come(card)
        games = host.post(f"{path}/lesson/rounds").expect(200)["lesson"]["round"]["games"]
        assert len(games) == 100
        come(last)
        assert_names(host.post(f"{path}/lesson/rounds/1/latecomers"), 429, 200)
        assert_names(host.post(f"{path}/lesson/rounds"), 429, 200)


def test_a_presentation_lasts_30_minutes_and_a_lesson_2_hours(host):
    def now():
        return host.get("/v1/server").body["now"]

    shown = {"key": "k", "start": True, "position": {"fen": KINGS}}
    before = now()
    lesson = host.post(group("/lesson/presentation")(host), **shown).expect(200)["lesson"]
    for part, minutes in [(lesson["presentation"], 30), (lesson, 120)]:
        assert before - CLOCK_ERROR <= part["ends_at"] - minutes * 60_000 <= now() + CLOCK_ERROR


def exercise(host, pgn):
    given = host.post("/v1/homework", study=study(host, pgn)["id"]).expect(201)
    return f"/v1/homework/{given['id']}/exercises/1"


def test_99_wrong_moves_are_counted(host):
    fen = "6rk/6pp/8/8/8/8/8/K7[RB] w - - 0 1"
    path = exercise(host, f'[Variant "Crazyhouse"]\n[FEN "{fen}"]\n\n1. Ka2 *')
    drops = [move for move in host.get(path).expect(200)["legal"] if "@" in move]
    counts = [host.post(f"{path}/moves", ply=0, move=move).body["wrong"] for move in drops[:100]]
    assert counts == [*range(1, 100), 99]


@pytest.mark.parametrize("count", [64, 65])
def test_an_exercise_shows_64_arrows(host, count):
    pairs = itertools.product("abcdefgh", "678", "abc")
    arrows = [f"G{file}{rank}{to}5" for file, rank, to in pairs][:count]
    path = exercise(host, f"{{[%cal {','.join(arrows)}]}} 1. e4 *")
    assert len(host.get(path).expect(200)["steps"][0]["shapes"]) == 64


@pytest.mark.skipif(not shutil.which("zstd"), reason="zstd is not installed")
def test_8_mib_of_a_packed_file_are_read(host):
    for size, count in [(8 * MIB, 2), (8 * MIB + 1, 1)]:
        file = (PUZZLE.ljust(size - len(PUZZLE), "\n") + PUZZLE).encode()
        packed = subprocess.run(["zstd", "-1"], input=file, capture_output=True, check=True).stdout
        answer = host.request("POST", "/v1/puzzle-imports?name=P", packed)
        assert answer.expect(201)["size"] == count
