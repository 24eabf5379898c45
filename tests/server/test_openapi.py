"""Holds real answers to the OpenAPI description. test_routes.c holds its paths to the routes."""

from openapi import faults, resolve


def test_the_checker_finds_faults(spec):
    player = {"$ref": "#/components/schemas/Player"}
    assert len(faults(spec, player, {"id": 1, "name": None, "age": 9})) == 3


def test_answers_are_as_described(server, spec):
    def check(client, method, route, status, body=None, query="", **params):
        operation = spec["paths"][route][method.lower()]
        answer = client.request(method, route.format(**params) + query, body)
        assert answer.status == status, answer.body
        described = operation["responses"]["default" if status >= 400 else str(status)]
        content = resolve(spec, described)["content"][answer.headers.get_content_type()]
        assert faults(spec, content["schema"], answer.body) == []
        if body and status < 400:
            wanted = operation["requestBody"]["content"]["application/json"]["schema"]
            assert faults(spec, wanted, body, "request") == []
        return answer.body

    ann, bob = server.player(), server.player()
    for route in ("/healthz", "/metrics", "/v1/server", "/v1/me", "/v1/me/tokens"):
        check(ann, "GET", route, 200)
    cat = check(server.anyone, "POST", "/v1/players", 201, {"name": "Cat", "device": "phone"})
    check(server.anyone, "POST", "/v1/sessions", 201, {"code": cat["code"]})
    check(server.anyone, "GET", "/v1/me", 401)
    check(ann, "POST", "/v1/me/code", 200)
    token = check(ann, "POST", "/v1/me/tokens", 201, {"device": "bot"})
    check(ann, "DELETE", "/v1/me/tokens/{id}", 200, id=token["id"])
    plan = {"game": "chess", "seat": 0, "invite": bob.id, "lobby": True, "options": {"clock": "60"}}
    game = check(ann, "POST", "/v1/games", 201, plan)["id"]
    check(bob, "GET", "/v1/games", 200)
    check(bob, "POST", "/v1/games/{id}/join", 200, {"label": "B"}, id=game)
    check(ann, "POST", "/v1/games/{id}/actions", 200, {"action": "resign", "id": "r"}, id=game)
    check(ann, "POST", "/v1/games/{id}/chat", 201, {"text": "gg"}, id=game)
    for rest in ("", "/chat", "/pgn"):
        check(ann, "GET", "/v1/games/{id}" + rest, 200, id=game)
    again = check(ann, "POST", "/v1/games/{id}/rematch", 200, id=game)["id"]
    check(ann, "POST", "/v1/games/{id}/leave", 200, id=again)
    check(ann, "POST", "/v1/games/{id}/cancel", 200, {"reason": "later"}, id=again)
    check(ann, "GET", "/v1/me/games", 200)
    for rest in ("", "/pgn", "/games"):
        check(ann, "GET", "/v1/players/{who}" + rest, 200, who=ann.id)
    check(ann, "GET", "/v1/players", 200, query="?prefix=c")
    check(ann, "POST", "/v1/me/code/check", 200, {"code": cat["code"]})
    plan = {"game": "snakes", "seat": 0, "lobby": True, "pair": True, "absence": 60, "idle": True}
    game = check(ann, "POST", "/v1/games", 201, plan)["id"]
    check(ann, "POST", "/v1/games", 200, plan)
    check(ann, "POST", "/v1/games/{id}/absence", 200, {"seat": 1, "action": "computer"}, id=game)
    check(ann, "POST", "/v1/games/{id}/aside", 200, id=game)


def test_metrics_count_what_happened(start_server):
    server = start_server()
    game, white, _ = server.started()
    white.do(game, "resign")
    server.anyone.get("/v1/nothing")
    expected = {"events_total": 5, "games_created_total": 1, "games_finished_total": 1}
    expected |= {"storage_up": 1, 'http_responses_total{status="4xx"}': 1}
    assert {name: server.metric(name) for name in expected} == expected
