"""The stateless routes for positions, PGN trees and snakes odds."""

import io
import random
import re
import unicodedata
from pathlib import Path

import pytest

POSITION, READ, WRITE = "/v1/chess/position", "/v1/chess/pgn/read", "/v1/chess/pgn/write"
SPLIT, ODDS = "/v1/chess/pgn/split", "/v1/snakes/odds"
SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]


def test_a_position_gives_its_moves_and_its_outcome(server):
    assert len(server.anyone.post(POSITION).expect(200)["legal"]) == 20
    mate = server.anyone.post(POSITION, fen="6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1", move="a1a8").body
    assert mate["last_move"] == {"move": "a1a8", "san": "Ra8#", "from": "a1", "to": "a8"}
    assert [mate[key] for key in ("status", "winner", "check", "legal")] == [
        "checkmate",
        "white",
        "g8",
        [],
    ]


def test_the_last_named_position_of_a_line_gives_its_opening(server):
    def ask(**question):
        return server.anyone.post(POSITION, **question)

    spanish, ruy_lopez = ["e4", "e5", "g1f3", "Nc6", "Bb5"], {"eco": "C60", "name": "Ruy Lopez"}
    assert ask().expect(200)["opening"] is None
    named = ask(moves=spanish[:-1], move="Bb5").expect(200)
    assert named["opening"] == ask(fen=named["fen"]).body["opening"] == ruy_lopez
    left = ask(moves=[*spanish, "h5", "0000"]).expect(200)
    assert (left["opening"], left["fen"].split()[1]) == (ruy_lopez, "b")
    assert ask(fen=left["fen"]).body["opening"] is None
    assert ask(variant="atomic", moves=spanish).body["opening"] is None
    assert ask(moves=["e4", "e4"]).expect(422)["error"].startswith("ply 2: ")
    assert [ask(moves=moves).status for moves in (SHUFFLE * 25, SHUFFLE * 26, "e4")] == [
        200,
        413,
        400,
    ]


def test_each_family_of_openings_has_a_name_in_the_page():
    root = Path(__file__).parents[2]
    names = re.findall(
        r'"[A-E]\d\d",\s+"([^":]+)', (root / "src/chess/opening/names.def").read_text()
    )
    plain = {name: unicodedata.normalize("NFD", name).lower().replace(" ", "-") for name in names}
    catalogue = (root / "web/locales/en/openings.ftl").read_text()
    assert "Ruy Lopez" in names
    assert dict(re.findall(r"^opening-(\S+) = (.*)", catalogue, re.MULTILINE)) == {
        re.sub("[^a-z-]", "", slug): name for name, slug in plain.items()
    }


@pytest.mark.parametrize("variant", ["standard", "crazyhouse", "atomic", "antichess", "horde"])
def test_random_trees_agree_with_python_chess_both_ways(server, variant):
    pgn, variants = pytest.importorskip("chess.pgn"), pytest.importorskip("chess.variant")
    chance = random.Random(variant)
    game = pgn.Game.from_board(variants.find_variant(variant)())
    nodes = [game]
    while len(nodes) < 150:
        parent = chance.choice(nodes) if chance.random() < 0.1 else nodes[-1]
        moves = list(parent.board().legal_moves)
        if moves:
            notes = {"comment": f"née {len(nodes)}", "nags": [chance.randint(1, 20)]}
            nodes.append(
                parent.add_variation(
                    chance.choice(moves), **(notes if chance.random() < 0.2 else {})
                )
            )

    tree = server.anyone.post(READ, pgn=str(game)).expect(200)
    order = [game]
    for node in order:
        order.extend(node.variations)
    assert [
        (n["parent"], n["move"], n["fen"].split()[1], n.get("comment", ""))
        for n in tree["nodes"][1:]
    ] == [(order.index(n.parent), n.uci(), "wb"[not n.turn()], n.comment) for n in order[1:]]
    last = server.anyone.post(POSITION, variant=variant, fen=tree["nodes"][-1]["fen"]).expect(200)
    assert sorted(last["legal"]) == sorted(move.uci() for move in order[-1].board().legal_moves)

    text = server.anyone.post(WRITE, variant=variant, nodes=tree["nodes"]).expect(200)
    back = pgn.read_game(io.StringIO(text))
    assert " ".join(str(back).split("\n\n")[1].split()) == " ".join(
        str(game).split("\n\n")[1].split()
    )


def test_a_faulty_game_does_not_hide_the_others(server):
    text = '[White "A"]\n\n1. e5 *\n\n[White "B"]\n\n{Start} 1. e4 ({Or} 1. d4) 1... -- *'
    answer = server.anyone.post(READ, pgn=text).expect(200)
    assert (answer["game"], [bool(game["error"]) for game in answer["games"]]) == (2, [True, False])
    written = server.anyone.post(WRITE, tags=answer["tags"], nodes=answer["nodes"]).expect(200)
    assert all(part in written for part in ('[White "B"]', "Start", "Or", "--"))
    assert "line 3" in server.anyone.post(READ, pgn=text, game=1).expect(422)["error"]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("1. e4 e5 2. Nf3 d6 1-0", "1-0"),
        ('[Result "1/2-1/2"]\n\n1. e4', "1/2-1/2"),
        ("1. f3 e5 2. g4 Qh4#", "0-1"),
        ("1. e4", "*"),
    ],
)
def test_the_result_is_given_wherever_it_stands(server, text, result):
    assert server.anyone.post(READ, pgn=text).expect(200)["result"] == result


def test_a_file_is_split_into_its_games_as_they_were_written(server):
    first, faulty = '[White "Réti"]\n\n1.Nf3!? {a\nb} 1-0', '[Event "Cup"]\n\n1. e5 *'
    text = f"{first}\n\n{faulty}\n\n1. e4 e4 *\n\n1. d4 ; no result".replace("\n", "\r\n")
    answer = server.anyone.post(SPLIT, pgn=text).expect(200)
    one, two, three, four = answer["games"]
    assert one == {"white": "Réti", "black": None, "event": None, "result": "1-0", "pgn": first}
    assert (two["event"], two["error"][:17], "pgn" in two) == ("Cup", "line 8, column 4:", False)
    assert three["error"].startswith("line 10,")
    assert (four["pgn"], answer["more"]) == ("1. d4 ; no result\n*", False)


@pytest.mark.parametrize(
    ("count", "listed", "more"), [(0, 0, False), (1000, 1000, False), (1001, 1000, True)]
)
def test_splitting_stops_at_a_thousand_games(server, count, listed, more):
    answer = server.anyone.post(SPLIT, pgn="1. e4 *\n\n" * count).expect(200)
    assert (len(answer["games"]), answer["more"]) == (listed, more)


def test_odds_match_the_published_and_the_obvious(server):
    classic = server.anyone.post(ODDS).expect(200)["odds"]
    assert classic["mean"] == pytest.approx(39.2251223)  # Althoen, King and Schilling
    assert 0.99 <= sum(classic["distribution"]) < 1

    # From either square, one roll in six finishes.
    odds = server.anyone.post(ODDS, board="size 2").expect(200)["odds"]
    assert odds["distribution"][:3] == pytest.approx([1 / 6, 5 / 36, 25 / 216])
    assert odds["win"] == pytest.approx([6 / 11, 5 / 11])


def test_random_boards_differ_and_a_huge_board_comes_without_odds(server):
    first, second = (server.anyone.post(ODDS, random=100).expect(200)["board"] for _ in range(2))
    assert first != second
    huge = server.anyone.post(ODDS, board="size 10000").expect(200)
    assert (huge["board"]["size"], huge["odds"], bool(huge["warning"])) == (10000, None, True)


@pytest.mark.parametrize(
    ("path", "members", "status", "words"),
    [
        (POSITION, {"fen": "4k3/4r3/8/8/8/8/4N3/4K3 w", "move": "Nc3"}, 422, "pinned"),
        (POSITION, {"fen": "4k3/4r3/8/8/8/8/8/4K3 w", "move": "0000"}, 422, "cannot pass"),
        (POSITION, {"fen": "8/8 w"}, 400, "rank"),
        (POSITION, {"fen": 7}, 400, "must be a string"),
        (POSITION, {"variant": "shogi"}, 400, "shogi"),
        (POSITION, {"depth": []}, 400, "depth"),
        (READ, {"pgn": ""}, 400, "no game"),
        (READ, {"pgn": "1. e4 *", "game": 2}, 400, "no such game"),
        (READ, {"pgn": "1. e4 *\n\n" * 1001}, 413, "1000 games"),
        (READ, {"pgn": " ".join(SHUFFLE * 2500)}, 413, "10000 positions"),
        (SPLIT, {"pgn": 1}, 400, "must be a string"),
        (WRITE, {"nodes": [{}, {"parent": 1, "move": "e4"}]}, 400, "node 1"),
        (WRITE, {"nodes": [{}, {"parent": 0, "move": "e5"}]}, 422, "node 1"),
        (WRITE, {"nodes": [{"nags": [256]}]}, 400, "glyph"),
        (WRITE, {"nodes": [{}] * 10001}, 413, "10000 nodes"),
        (WRITE, {"tags": [["White"]]}, 400, "[name, value]"),
        (ODDS, {"board": "size 30\nladder 9 3"}, 400, "line 2"),
        (ODDS, {"board": "classic", "random": 30}, 400, "not both"),
        (ODDS, {"random": 1001}, 400, "1000 squares"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(server, path, members, status, words):
    assert words in server.anyone.post(path, **members).expect(status)["error"]
