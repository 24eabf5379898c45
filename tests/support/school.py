"""A server with two closed classes, and things of the first class's for requests to aim at."""

import itertools
from string import Template

from groups import for_both_apis, make_group
from lichess import bot, person

from server import play, wait_until

SECRET = "Hushed"  # begins every name and text in the first class


class School:
    """A `$word` in a request stands for what the method `make_word` gives."""

    def __init__(self, server):
        self.server, self.numbers, self.made = server, itertools.count(1), {}
        self.host = for_both_apis(server.with_role("host"))
        teacher, other_teacher = server.with_role("organiser"), server.with_role("organiser")
        self.pupil, self.opponent, classmate = (self.new_player() for _ in range(3))
        self.bot = bot(server, f"{SECRET} bot")
        members = [self.pupil, self.opponent, classmate, self.bot]
        self.group = make_group(self.host, teacher, members, name=f"{SECRET} class")
        self.teacher = self.group.organiser
        other = make_group(self.host, other_teacher, [server.player()])
        self.callers = {
            "the host": self.host,
            "the class's organiser": self.teacher,
            "the pupil": self.pupil,
            "a classmate": classmate,
            "another class's organiser": other.organiser,
            "another class's pupil": other.members[0],
            "a player in no group": person(server),
            "nobody": server.anyone,
        }
        self.insiders = [self.host, self.teacher, self.pupil, classmate]
        self.learner = None  # a socket
        self.secret_ids = {self.group.id, *(each.id for each in members)}

    def __getitem__(self, word):
        if word not in self.made:
            self.made[word] = str(getattr(self, f"make_{word}")())
        return self.made[word]

    def fill(self, text):
        return Template(text).substitute(self)

    def start_afresh(self):
        """Call it when a request may have changed the things that were made."""
        self.made.clear()

    def secrets_in(self, text):
        return {each for each in (SECRET, *self.secret_ids) if each.lower() in text.lower()}

    def hide(self, made):
        self.secret_ids.add(made)
        return made

    def new_player(self):
        return person(self.server, f"{SECRET} {next(self.numbers)}")

    # ---- Players and groups ----

    def make_name(self):
        return f"New {next(self.numbers)}"

    def make_pupil(self):
        return self.pupil.id

    def make_teacher(self):
        return self.teacher.id

    def make_group(self):
        return self.group.id

    def make_leaver(self):
        """A member whom the class can do without."""
        names = [f"{SECRET} {next(self.numbers)}"]
        enrolled = self.teacher.post(f"{self.group.path}/enrol", names=names).expect(201)
        return self.hide(enrolled["players"][0]["id"])

    def make_club(self):
        """A second group of the class's pupils."""
        return self.hide(make_group(self.host, self.teacher, self.insiders[2:], name=SECRET).id)

    def make_code(self):
        return self.server.player().code

    def make_token(self):
        return self.pupil.post("/v1/me/tokens").expect(201)["id"]

    def make_consents(self):
        return f"token1={self.pupil.token}&token2={self.opponent.token}"

    # ---- The pupil's games ----

    def make_offer(self):
        return self.hide(self.pupil.create(seat=0, lobby=True))

    def make_challenge(self):
        return self.hide(self.opponent.create(seat=0, invite=self.pupil.id))

    def start(self, game="chess", **members):
        made = self.hide(self.pupil.create(game, seat=0, invite=self.opponent.id, **members))
        self.opponent.join(made)
        return made

    def make_game(self):
        """The pupil is to make its first move."""
        return self.start(options={"clock": "3600"})

    def make_opening(self):
        game = self.start(options={"clock": "3600"})
        play(game, [self.pupil, self.opponent], ["e4", "e5"])
        return game

    def make_snakes(self):
        return self.start("snakes", absence=3600)

    def make_over(self):
        game = self.start(rated=True)
        play(game, [self.pupil, self.opponent], ["e4", "e5"])
        self.opponent.do(game, "resign")
        return game

    def make_lesson(self):
        """A rated game with the organiser, whom outsiders see."""
        game = self.hide(self.pupil.create(seat=0, invite=self.teacher.id, rated=True))
        self.teacher.join(game)
        play(game, [self.pupil, self.teacher], ["e4", "e5"])
        self.pupil.do(game, "resign")
        wait_until(lambda: game in str(self.host.get(f"/v1/players/{self.teacher.id}/ratings")))
        return game

    def make_line(self):
        """What the opponent says to the watchers of $over."""
        said = self.opponent.post(f"/v1/games/{self['over']}/chat", text=SECRET, room="watchers")
        return said.expect(201)["line"]

    def make_report(self):
        self.pupil.post(self.fill("/v1/games/$over/chat/$line/report")).expect(200)
        return self["line"]

    # ---- A lesson ----

    def make_learner(self):
        """A member who is online until the next is made."""
        if self.learner:
            self.learner.close()
        player = self.new_player()
        self.host.post(f"{self.group.path}/members", players=[player.id]).expect(200)
        self.learner = player.socket()
        return self.hide(player.id)

    def make_teaching(self):
        """A group with the host in it, whose first round is being played."""
        members = [self.host.id, self["learner"]]
        self.host.post(self.fill("/v1/groups/$club/members"), players=members).expect(200)
        self.teacher.post(self.fill("/v1/groups/$club/lesson/rounds")).expect(200)
        return self["club"]

    # ---- The pupil's studies ----

    def share_study(self, **sharing):
        made = self.pupil.post("/v1/studies", name=SECRET, pgn=f"{{{SECRET}}} *", **sharing)
        return self.hide(made.expect(201)["id"])

    def make_study(self):
        return self.share_study(sharing="group", group=self.group.id)

    def make_linked(self):
        return self.share_study(sharing="link")

    def make_chapter(self):
        return self.pupil.get(self.fill("/v1/studies/$study")).body["chapters"][0]["id"]

    # ---- The class's homework ----

    def make_exercises(self):
        """A study that is shared with the class."""
        pgn = f'[ChapterName "{SECRET}"]\n\n1. e4 *'
        made = self.teacher.post(
            "/v1/studies", name=SECRET, pgn=pgn, sharing="group", group=self.group.id
        )
        return self.hide(made.expect(201)["id"])

    def make_homework(self):
        given = self.teacher.post("/v1/homework", study=self["exercises"], group=self.group.id)
        return self.hide(given.expect(201)["id"])

    def make_struggle(self):
        """Homework in which the whole class may ask for help."""
        for each, move in itertools.product(self.insiders, ["a3", "h3"]):
            each.post(self.fill("/v1/homework/$homework/exercises/1/moves"), ply=0, move=move)
        return self["homework"]

    def make_finished(self):
        """Homework that the whole class has done."""
        for each in self.insiders:
            each.post(self.fill("/v1/homework/$homework/exercises/1/moves"), ply=0, move="e4")
        return self["homework"]

    # ---- The class's tournaments ----

    def make_event(self):
        """The pupil is entrant 1 of two, and it has not begun."""
        plan = {"name": SECRET, "rounds": 2, "group": self.group.id, "open": True, "real": True}
        made = self.hide(self.teacher.post("/v1/tournaments", **plan).expect(201)["id"])
        entrants = [{"player": each.id} for each in (self.pupil, self.opponent)]
        self.teacher.post(f"/v1/tournaments/{made}/entrants", entrants=entrants).expect(201)
        return made

    def pair(self, start):
        self.teacher.post(self.fill("/v1/tournaments/$event/rounds"), round=1, start=start).expect(
            201
        )
        return self["event"]

    def make_drafted(self):
        return self.pair(start=False)

    def make_begun(self):
        return self.pair(start=True)
