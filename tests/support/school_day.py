"""Teaches one lesson after another, and holds what is stored to what was confirmed."""

import contextlib
import threading

from groups import make_group

from server import FOOLS_MATE, play, wait_until

FORK = "r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1"
BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
CHAPTERS = f'[FEN "{FORK}"]\n\n1. Nc7+ Kd7 2. Nxa8 *\n\n[FEN "{BACK_RANK}"]\n\n1. Ra8# *'
ARROW = {"from": "b5", "to": "c7", "color": "green"}
KEPT_LESSONS = 20  # older studies and homework are deleted, to stay within the limits

# Each pupil's requests in the fork, with its result and its wrong moves. There are five pupils, so
# that one plays the computer.
WRONG = [("moves", {"ply": 0, "move": "h3"}), ("moves", {"ply": 0, "move": "h4"})]
RIGHT = [("moves", {"ply": 0, "move": "Nc7+"}), ("moves", {"ply": 2, "move": "Nxa8"})]
WAYS = [
    (RIGHT, "solved", 0),
    (WRONG + RIGHT, "retried", 2),
    ([*WRONG, ("hint", {"ply": 0}), *RIGHT], "hinted", 2),
    ([*WRONG, ("solution", {"ply": 0})], "shown", 2),
    (RIGHT[:1], "started", 0),
]


class Teacher(threading.Thread):
    """Like club_night.Organiser, it calls `writes.release()` before its writes."""

    def __init__(self, host, client, writes):
        super().__init__()
        self.client, self.writes = client, writes
        self.pupils = {p.id: p for p in [client.server.player() for _ in WAYS]}
        self.group = make_group(host, client, self.pupils.values())
        self.lesson = f"{self.group.path}/lesson"
        self.lessons, self.kept, self.results = 0, [], {}
        self.failure, self.stopping = None, threading.Event()

    def post(self, path, client=None, **members):
        self.writes.release()
        return (client or self.client).post(path, **members).expect(200, 201)

    def prepare(self):
        """Returns the study's id, and the path and the text of the chapter that was saved."""
        study = self.post("/v1/studies", name="Tactics", pgn=CHAPTERS)
        chapter = f"/v1/studies/{study['id']}/chapters/{study['chapters'][0]['id']}"
        pgn = f'[FEN "{FORK}"]\n\n1. Nc7+ {{Lesson {self.lessons}}} Kd7 2. Nxa8 *'
        self.post(chapter, version=1, pgn=pgn)
        self.post(f"/v1/studies/{study['id']}", sharing="group", group=self.group.id)
        return study["id"], chapter, pgn

    def present(self, sockets):
        for seq, fen in enumerate([FORK, BACK_RANK]):
            shown = {"key": str(self.lessons), "seq": seq, "start": seq == 0}
            self.post(f"{self.lesson}/presentation", **shown, position={"fen": fen})
            for pupil, socket in zip(self.pupils.values(), sockets, strict=True):
                socket.until("lessons")
                (lesson,) = pupil.get("/v1/me/lessons").expect(200)["lessons"]
                assert lesson["presentation"]["position"]["fen"] == fen

    def play(self, game):
        white, black = map(self.pupils.get, game["players"])
        fen = white.game(game["id"])["state"]["fen"]
        self.post(f"{self.lesson}/hints", player=white.id, fen=fen, shapes=[ARROW])
        (own,) = white.get(self.lesson).expect(200)["lesson"]["round"]["games"]
        assert [hint["shapes"] for hint in own["hints"]] == [[ARROW]]
        if black:
            play(game["id"], [white, black], FOOLS_MATE)
        else:
            white.do(game["id"], "move", move="e4")
            wait_until(lambda: white.game(game["id"])["ply"] == 2)
            white.do(game["id"], "resign")
        self.results[game["id"]] = {"winner": 1, "reason": "checkmate" if black else "resignation"}

    def set_homework(self, study):
        """Returns its path, once the pupils have done it."""
        path = "/v1/homework/" + self.post("/v1/homework", study=study, group=self.group.id)["id"]
        for pupil, (steps, _, _) in zip(self.pupils.values(), WAYS, strict=True):
            for route, members in steps:
                self.post(f"{path}/exercises/1/{route}", pupil, **members)
            self.post(f"{path}/exercises/2/moves", pupil, ply=0, move="Ra8")
        return path

    def teach(self):
        study, chapter, pgn = self.prepare()
        with contextlib.ExitStack() as stack:
            sockets = [stack.enter_context(pupil.socket()) for pupil in self.pupils.values()]
            for socket in sockets:
                socket.ask("follow", stream="lessons").expect(200)
            self.present(sockets)
            games = self.post(f"{self.lesson}/rounds", computer=1)["lesson"]["round"]["games"]
            assert len(games) == 3
            for game in games:
                self.play(game)
            self.client.request("DELETE", self.lesson).expect(200)
        self.kept.append((study, chapter, pgn, self.set_homework(study)))
        self.lessons += 1
        if len(self.kept) > KEPT_LESSONS:
            study, chapter, pgn, homework = self.kept.pop(0)
            self.check_lesson(chapter, pgn, homework)
            for path in (homework, f"/v1/studies/{study}"):
                self.client.request("DELETE", path).expect(200)

    def run(self):
        try:
            while not self.stopping.is_set():
                self.teach()
        except Exception as failure:
            self.failure = failure

    # ---- Afterwards ----

    def check_lesson(self, chapter, pgn, homework):
        assert self.group.members[0].get(chapter).expect(200)["pgn"].strip() == pgn
        rows = self.client.get(f"{homework}/results").expect(200)["players"]
        assert {row["id"]: (row["results"], row["wrong"]) for row in rows} == {
            id: ([result, "solved"], [wrong, 0])
            for id, (_, result, wrong) in zip(self.pupils, WAYS, strict=True)
        }

    def check(self, host):
        for _, *lesson in self.kept:
            self.check_lesson(*lesson)
        assert {id: host.game(id)["result"] for id in self.results} == self.results
