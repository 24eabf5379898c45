"""A tournament on a server, as one of its managers drives it."""

from server import wait_until


class Event:
    def __init__(self, manager, *entrants, **settings):
        """Each entrant is a client, or a bare name. It is a Swiss of three rounds unless said."""
        self.manager = manager
        self.made = manager.post("/v1/tournaments", **{"name": "Cup", "rounds": 3, **settings})
        self.id = self.made.expect(201)["id"]
        self.path = f"/v1/tournaments/{self.id}"
        self.people = {}  # by number
        if entrants:
            self.enter(*entrants)

    def post(self, tail, **members):
        return self.manager.post(f"{self.path}{tail}", **members)

    def delete(self, tail=""):
        return self.manager.request("DELETE", f"{self.path}{tail}")

    def get(self, tail=""):
        return self.manager.get(f"{self.path}{tail}").expect(200)

    def enter(self, *entrants):
        """Returns their numbers."""
        wanted = [{"name": e} if isinstance(e, str) else {"player": e.id} for e in entrants]
        entered = self.post("/entrants", entrants=wanted).expect(200, 201)["entrants"]
        numbers = [entrant["number"] for entrant in entered]
        self.people.update(zip(numbers, entrants, strict=True))
        return numbers

    def pair(self, round, **members):
        return self.post("/rounds", round=round, **members).expect(200, 201)["pairings"]

    def rule(self, pairing, result, **members):
        """Returns the answer, whatever it is."""
        place = {"round": pairing["round"], "board": pairing["board"]}
        return self.post("/results", **place, result=result, **members)

    def finish(self, pairings, result="1-0"):
        for pairing in pairings:
            if pairing["black"] and not pairing["result"]:
                self.rule(pairing, result).expect(200)

    def resign(self, pairing, side="black"):
        self.people[pairing[side]].do(pairing["game_id"], "resign")

    def results(self, round):
        return [pairing["result"] for pairing in self.get(f"/rounds/{round}")["pairings"]]

    def points(self):
        """By entrant's number."""
        return {row["number"]: row["points"] for row in self.get()["standings"]}

    def until(self, **members):
        """Waits for the tournament to have these members, and returns it."""
        return wait_until(lambda: (now := self.get()) == now | members and now)


def pairs(pairings):
    return [(pairing["white"], pairing["black"]) for pairing in pairings]
