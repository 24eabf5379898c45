"""Tries every route of both APIs, and every request on the WebSocket, as every kind of caller.

Each request aims at something of one closed class's; tests/support/school.py says what. Beside the
status, it checks that callers from outside learn nothing of the class, and that what is hidden
from them gets the same answer as what does not exist."""

import contextlib
import json
import re
from string import Template

import pytest
from program import BUILD
from school import School

from server import ON_POSTGRES, Socket

# What each caller gets. The first four are in the class: the host, its organiser, the pupil whose
# things are aimed at, and a classmate. Then come another closed class's organiser and pupil, a
# player in no group, and nobody. The Lichess API says 400 for 403.
STATUSES = """
anyone          ok  ok  ok  ok     ok  ok  ok  ok
players         ok  ok  ok  ok     ok  ok  ok  401
organisers      ok  ok  403 403    ok  403 403 401
hosts           ok  403 403 403    403 403 403 401
watchers        ok  ok  ok  ok     404 404 404 404
class           ok  ok  ok  ok     404 404 404 401
managers        ok  ok  403 403    404 404 404 401
unconfined      ok  ok  ok  ok     ok  404 ok  ok
class_host      ok  403 403 403    404 404 404 401
role_first      ok  ok  403 403    404 403 403 401
seated          403 403 ok  403    404 404 404 401
unshare         ok  ok  ok  403    404 404 404 401
lichess_seated  400 400 ok  400    404 404 404 401
owner           404 404 ok  404    404 404 404 401
never           400 400 400 400    404 404 404 401
no_backup       409 403 403 403    403 403 403 401
wrong_secret    403 403 403 403    403 403 403 403
no_handshake    400 400 400 400    400 400 400 400
redirect        302 302 302 302    302 302 302 302
"""

# Who may, the request, and its body. After a "+", the answers within the class must name something
# of the class's, which shows that the others had something to hide. After a "~", it is a stream.
# The query `unused` only sees to it that there is something to list.
OUR_API = """
anyone      GET /healthz
anyone      GET /metrics
anyone      GET /v1/server
anyone      GET /v1/openapi.json
no_handshake GET /v1/ws
wrong_secret POST /v1/host {"secret": "guess", "name": "$name"}

anyone      POST /v1/players {"name": "$name"}
anyone      POST /v1/sessions {"code": "$code"}
players+    GET /v1/players?prefix=hush
watchers+   GET /v1/players/$pupil
watchers    GET /v1/players/$pupil/games
watchers    GET /v1/players/$pupil/pgn
watchers    GET /v1/players/$pupil/ratings
unconfined+ GET /v1/players/$teacher/games?unused=$lesson
unconfined+ GET /v1/players/$teacher/pgn?unused=$lesson
unconfined  GET /v1/players/$teacher/ratings?unused=$lesson
anyone+     GET /v1/bots
players     GET /v1/me
players     POST /v1/me/code
players     POST /v1/me/code/check {"code": "$code"}
players     GET /v1/me/tokens
players     POST /v1/me/tokens
owner       DELETE /v1/me/tokens/$token
players     GET /v1/me/games
players~    GET /v1/me/events
players     GET /v1/me/mutes
players     DELETE /v1/me/mutes/$pupil

players     POST /v1/games {"game": "chess"}
class       POST /v1/games {"game": "chess", "seats": [null, {"invite": "$pupil"}]}
anyone+     GET /v1/games?unused=$offer
anyone+     GET /v1/games?status=active&unused=$game
watchers+   GET /v1/games/$game
watchers~   GET /v1/games/$game/events
watchers+   GET /v1/games/$over/pgn
watchers~   GET /v1/games/$over/review
watchers    GET /v1/games/$over/ratings
class       POST /v1/games/$offer/join
seated      POST /v1/games/$offer/leave
seated      POST /v1/games/$offer/cancel
seated      POST /v1/games/$game/actions {"action": "move", "move": "e4"}
seated      POST /v1/games/$over/rematch
seated      POST /v1/games/$snakes/absence {"seat": 0, "action": "computer"}
seated      POST /v1/games/$snakes/aside
class       GET /v1/games/$game/referee
managers    POST /v1/games/$game/referee {"action": "end"}

watchers+   GET /v1/games/$over/chat?unused=$line
class       POST /v1/games/$game/chat {"text": "hello"}
seated      POST /v1/games/$game/chat {"text": "hello", "room": "players"}
class       POST /v1/games/$over/chat/$line/report
organisers+ GET /v1/reports?unused=$report
role_first  DELETE /v1/reports/$report
role_first  DELETE /v1/chat/$line
managers+   GET /v1/groups/$group/chat
class       POST /v1/games/$over/chat/$line/mute

anyone      POST /v1/chess/position {}
anyone      POST /v1/chess/pgn/read {"pgn": "1. e4 *"}
anyone      POST /v1/chess/pgn/split {"pgn": "1. e4 *"}
anyone      POST /v1/chess/pgn/write {"nodes": [{}]}
anyone~     POST /v1/chess/analysis {"moves": ["f3", "e5", "g4", "Qh4"]}
anyone~     POST /v1/chess/review {"moves": []}
anyone      POST /v1/snakes/odds {}

players+    GET /v1/groups
organisers  POST /v1/groups {"name": "$name"}
class+      GET /v1/groups/$group
class+      GET /v1/groups/$group/ladder
managers    POST /v1/groups/$club {"closed": false}
managers    DELETE /v1/groups/$club
managers    POST /v1/groups/$club/members {"players": ["$leaver"]}
managers    DELETE /v1/groups/$club/members/$pupil
managers    POST /v1/groups/$club/enrol {"names": ["$name"]}
managers    POST /v1/groups/$club/codes

players+    GET /v1/me/lessons?unused=$teaching
class+      GET /v1/groups/$teaching/lesson
managers    DELETE /v1/groups/$teaching/lesson
managers    DELETE /v1/groups/$teaching/lesson/presentation
managers    POST /v1/groups/$teaching/lesson/rounds
managers    POST /v1/groups/$teaching/lesson/rounds/1/latecomers
managers    POST /v1/groups/$teaching/lesson/rounds/1/end
managers    POST /v1/groups/$teaching/lesson/hints {"player": "$learner", "fen": ""}

managers    POST /v1/homework {"study": "$exercises", "group": "$group"}
class       POST /v1/homework {"study": "$exercises"}
players+    GET /v1/homework?unused=$homework
class+      GET /v1/homework?group=$group&unused=$homework
class+      GET /v1/homework/$homework
managers    POST /v1/homework/$homework {"due": ""}
managers    DELETE /v1/homework/$homework
managers+   GET /v1/homework/$homework/results
managers+   GET /v1/homework/$homework/worksheet
class+      GET /v1/homework/$homework/exercises/1
class       POST /v1/homework/$homework/exercises/1/moves {"ply": 0, "move": "e4"}
class       POST /v1/homework/$struggle/exercises/1/hint {"ply": 0}
class       POST /v1/homework/$struggle/exercises/1/solution {"ply": 0}
class       POST /v1/homework/$finished/exercises/1/restart {}

organisers  GET /v1/settings
hosts       POST /v1/settings {"chat": true}
organisers+ GET /v1/log
organisers+ GET /v1/managed-players
managers+   GET /v1/managed-players?group=$group
managers    POST /v1/players/$leaver {"name": "$name"}
managers    POST /v1/players/$leaver {"muted": true}
managers    POST /v1/players/$leaver {"language": "ar"}
managers    POST /v1/players/$leaver {"blocked": true}
class_host  POST /v1/players/$leaver {"role": "host"}
managers    POST /v1/players/$leaver/code {"sign_out": true}
managers    DELETE /v1/players/$leaver
organisers  POST /v1/class-lists/preview Ann

players     POST /v1/studies {"name": "$name"}
class       POST /v1/studies {"copy": "$study"}
class       POST /v1/studies {"name": "$name", "sharing": "group", "group": "$group"}
players     POST /v1/puzzle-imports?name=P a,k7/8/8/8/8/8/7P/K7 b - -,a8b8 h2h4
players+    GET /v1/studies?unused=$study
class+      GET /v1/studies?group=$group&unused=$study
watchers+   GET /v1/studies/$study
watchers+   GET /v1/studies/$linked
watchers+   GET /v1/studies/$study/pgn
watchers+   GET /v1/studies/$study/chapters/$chapter
seated      POST /v1/studies/$study {"name": "$name"}
unshare     POST /v1/studies/$study {"sharing": "private"}
seated      DELETE /v1/studies/$study
seated      POST /v1/studies/$study/chapters {"pgn": "*"}
seated      POST /v1/studies/$study/chapters/$chapter {"version": 1}
seated      DELETE /v1/studies/$study/chapters/$chapter

organisers  POST /v1/tournaments {"name": "$name", "rounds": 3}
role_first  POST /v1/tournaments {"name": "$name", "rounds": 3, "group": "$group"}
players+    GET /v1/tournaments?unused=$event
class+      GET /v1/tournaments?group=$group&unused=$event
class+      GET /v1/tournaments?player=$pupil&unused=$event
watchers+   GET /v1/tournaments/$event
managers    POST /v1/tournaments/$event {"rounds": 1}
managers    POST /v1/tournaments/$begun/end
managers    DELETE /v1/tournaments/$event
managers    POST /v1/tournaments/$event/entrants {"player": "$leaver"}
managers    POST /v1/tournaments/$event/entrants/1 {"withdrawn": true}
managers    DELETE /v1/tournaments/$event/entrants/1
managers    POST /v1/tournaments/$event/byes {"entrant": 1, "round": 1, "bye": "half"}
class       POST /v1/tournaments/$event/join
class       POST /v1/tournaments/$event/leave
managers    POST /v1/tournaments/$event/rounds {"round": 1}
watchers    GET /v1/tournaments/$begun/rounds/1
managers    POST /v1/tournaments/$drafted/rounds/1 {"start": true}
managers    DELETE /v1/tournaments/$drafted/rounds/1
managers    POST /v1/tournaments/$begun/results {"round": 1, "board": 1, "result": "1-0"}
watchers+   GET /v1/tournaments/$begun/crosstable
watchers+   GET /v1/tournaments/$begun/trf
watchers+   GET /v1/tournaments/$begun/csv
watchers+   GET /v1/tournaments/$begun/pgn
organisers  POST /v1/tournament-imports {"trf": "001 0001", "rounds": 3}
role_first  POST /v1/tournament-imports {"trf": "001 0001", "rounds": 3, "group": "$group"}
"""

LICHESS_API = """
players     GET /api/account
players     GET /api/account/playing
anyone      POST /api/token/test unknown
anyone+     GET /api/bot/online
anyone+     GET /api/users/status?ids=$pupil
watchers+   GET /api/user/$pupil
watchers+   GET /api/user/$pupil/current-game?unused=$game
watchers+   GET /api/games/user/$pupil?unused=$over
unconfined+ GET /api/user/$teacher/current-game?unused=$lesson
unconfined+ GET /api/games/user/$teacher?unused=$lesson
watchers+   GET /game/export/$over
anyone+     POST /api/games/export/_ids $over
redirect    GET /$game/white
redirect    GET /$game/black
players~    GET /api/stream/event
players     POST /api/board/seek days=3

players     GET /api/challenge
players     POST /api/challenge/open
players     POST /api/challenge/ai level=1
class       POST /api/challenge/$leaver
class+      GET /api/challenge/$challenge/show
class       POST /api/challenge/$offer/accept
owner       POST /api/challenge/$challenge/decline
owner       POST /api/challenge/$offer/cancel
watchers    POST /api/challenge/$game/start-clocks?$consents

lichess_seated POST /api/round/$opening/add-time/5
"""

LICHESS_GAME = """
class~         GET stream/$game
class          GET $game/chat
class          POST $game/chat room=spectator&text=hello
lichess_seated POST $game/chat room=player&text=hello
lichess_seated POST $game/move/e2e4
lichess_seated POST $game/abort
lichess_seated POST $opening/resign
lichess_seated POST $opening/draw/yes
lichess_seated POST $opening/takeback/yes
never          POST $game/claim-victory
never          POST $game/berserk
"""

SOCKET = """
anyone      hello {}
anyone      ping {}
watchers+   watch {"game_id": "$game", "after": 0}
anyone      unwatch {"game_id": "$game"}
seated      action {"game_id": "$game", "action": "move", "move": "e4"}
class       chat {"game_id": "$game", "text": "hello"}
players     follow {"stream": "me"}
players     follow {"stream": "lessons"}
anyone      follow {"stream": "lobby"}
anyone      follow {"stream": "tournaments"}
watchers    follow {"stream": "tournament", "tournament_id": "$event"}
players     unfollow {"stream": "me"}
"""


def rows_of(table):
    return [" ".join(line.split()) for line in table.splitlines() if line]


ROWS = [
    *rows_of(OUR_API),
    'managers POST /v1/groups/$club/lesson/presentation {"key": "k", "start": true,'
    ' "position": {"fen": "k7/8/K7/8/8/8/8/8 w"}}',
    *rows_of(LICHESS_API),
    *(
        re.sub(" (GET|POST) ", rf" \1 /api/{api}/game/", row)
        for api in ("bot", "board")
        for row in rows_of(LICHESS_GAME)
    ),
    f"{'no_backup' if ON_POSTGRES else 'hosts'} GET /v1/backup",
    "players POST /api/bot/account/upgrade",  # last, as it makes bots of the callers
]


@pytest.fixture(scope="module")
def school(server):
    made = School(server)
    with made.bot.incoming():
        yield made


def ask_over_http(caller, request, is_stream):
    method, path, *body = request.split(" ", 2)
    with contextlib.closing(caller.server.connect()) as connection:
        connection.request(method, path, "".join(body), caller.headers)
        with connection.getresponse() as answer:
            text = b"" if is_stream and answer.status == 200 else answer.read()
            return answer.status, text.decode(errors="replace")


def ask_over_socket(caller, request, _):
    kind, members = request.split(" ", 1)
    with Socket(caller.server, header=caller.headers) as socket:
        answer = socket.ask(kind, **json.loads(members))
        return answer.status, json.dumps([answer.body, socket.early])


def check_row(school, row, ask):
    rule, mark, template = re.fullmatch(r"(\w+)([+~]?) (.*)", row).groups()
    statuses = re.search(rf"^{rule} (.*)", STATUSES, re.M)[1].split()
    school.start_afresh()
    # From the outside in, so that those who are refused meet things as they were made.
    for (name, caller), wanted in reversed([*zip(school.callers.items(), statuses, strict=True)]):
        request = school.fill(template)
        status, text = ask(caller, request, mark == "~")
        assert ("ok" if 200 <= status < 300 else str(status)) == wanted, (name, text)
        if caller in school.insiders:
            assert mark != "+" or wanted != "ok" or school.secrets_in(text), (name, text)
        elif status == 404:
            ghosts = {word: "9" * len(value) for word, value in school.made.items()}
            for word, ghost in ghosts.items():
                text = re.sub(
                    rf'(\\"|"args":{{"name":"){school.made[word]}', rf"\g<1>{ghost}", text
                )
            assert ask(caller, Template(template).substitute(ghosts), False) == (404, text), name
        else:
            assert not school.secrets_in(text), (name, text)
        if wanted == "ok" and not request.startswith("GET"):
            school.start_afresh()


@pytest.mark.parametrize("row", rows_of(SOCKET))
def test_socket_request(school, row):
    check_row(school, row, ask_over_socket)


# These were released without the check, and the last two take no JSON.
LENIENT = re.compile(
    r"/v1/(players|sessions|me/code|me/tokens|games/\$\w+/(join|leave|cancel|actions|rematch|chat)"
    r"|class-lists/preview|puzzle-imports\S+)"
)


def test_an_unknown_member_is_refused(school):
    """It would otherwise do something else than was meant, and could never be given a meaning."""
    posts = [row.split(" ", 3)[2:] for row in ROWS if " POST /v1/" in row]
    strict = [(path, body) for path, *body in posts if not LENIENT.fullmatch(path)]
    assert len(strict) > 50
    for path, body in strict:
        if "$drafted" in path or "$begun" in path:
            school.start_afresh()
        members = json.loads(school.fill("".join(body) or "{}"))
        caller = school.pupil if path.startswith("/v1/studies/") else school.host
        answer = caller.post(school.fill(path), **members, misspelt=1)
        assert answer.status == 400 and "misspelt" in answer.body["error"], (path, answer)


@pytest.mark.parametrize("row", ROWS)
def test_route(school, row):
    check_row(school, row, ask_over_http)


def test_no_route_is_left_out(start_server):
    found = start_server(program=BUILD / "tests/server/seams").anyone.get("/test/routes").body
    routes = [
        route
        for route in found["routes"]
        if re.match(r"\w+ /(v1/|api/|game/|healthz|metrics|\{id\})", route)
    ]
    assert len(routes) > 100

    def route_of(row):
        request = " ".join(row.split()[1:3]).partition("?")[0]
        return next(r for r in routes if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", r), request))

    assert set(routes) - {route_of(row) for row in ROWS} == set()
    assert set(found["requests"]) == {row.split()[1] for row in rows_of(SOCKET)}
