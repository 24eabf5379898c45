"""Groups and their members, made through the API."""

from dataclasses import dataclass

from lichess import Lichess


@dataclass
class Group:
    id: str
    organiser: Lichess
    members: list

    @property
    def path(self):
        return f"/v1/groups/{self.id}"

    def set(self, **changes):
        return self.organiser.post(self.path, **changes).expect(200)


def for_both_apis(client):
    return Lichess(client.server, client.token, client.id, client.name, client.code)


def make_group(host, organiser, members, name="Class", closed=True):
    """The host adds the members, who are players already."""
    made = organiser.post("/v1/groups", name=name, closed=closed).expect(201)
    group = Group(made["id"], for_both_apis(organiser), [*map(for_both_apis, members)])
    host.post(f"{group.path}/members", players=[each.id for each in members]).expect(200)
    return group
