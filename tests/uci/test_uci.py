"""`plyboard uci`, from scripts and under python-chess."""

import subprocess

import pytest
from program import PLYBOARD, run

chess = pytest.importorskip("chess")
pytest.importorskip("chess.engine")
pytest.importorskip("chess.variant")
Limit = chess.engine.Limit


@pytest.fixture(scope="module")
def engine():
    with chess.engine.SimpleEngine.popen_uci([str(PLYBOARD), "uci"], timeout=60) as started:
        started.configure({"Hash": 1})
        yield started


def test_mate_scores(engine):
    board = chess.Board("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1")
    info = engine.analyse(board, Limit(mate=2))
    assert info["score"].white().mate() == 2
    assert board.variation_san(info["pv"]) == "1. Qg8+ Rxg8 2. Nf7#"
    board.push(info["pv"][0])
    assert engine.analyse(board, Limit(depth=4))["score"].relative.mate() == -1
    board.push(info["pv"][1])
    board.push(info["pv"][2])
    assert engine.analyse(board, Limit(depth=4))["score"].relative.mate() == 0
    assert engine.play(board, Limit(depth=1)).move is None


def test_several_lines_and_chosen_moves(engine):
    board = chess.Board()
    lines = engine.analyse(board, Limit(depth=5), multipv=4)
    assert len({line["pv"][0] for line in lines}) == 4
    chosen = [chess.Move.from_uci(move) for move in ("a2a3", "h2h4")]
    assert engine.play(board, Limit(depth=3), root_moves=chosen).move in chosen


def test_endless_analysis_stops(engine):
    with engine.analysis(chess.Board()) as analysis:
        next(info for info in analysis if info.get("depth", 0) >= 4)
    assert analysis.wait().move in chess.Board().legal_moves


def test_pondering(engine):
    board = chess.Board()
    for _ in range(3):
        result = engine.play(board, Limit(white_clock=60, black_clock=60, depth=4), ponder=True)
        board.push(result.move)
        assert result.ponder in board.legal_moves
        board.push(result.ponder)
    engine.ping()


@pytest.mark.parametrize("chess960", [False, True])
def test_castling_is_spelt_as_asked(chess960):
    fen = "4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1"
    script = f"setoption name UCI_Chess960 value {chess960}\nposition fen {fen}\n"
    output = run("uci", stdin=script + "go depth 2 searchmoves e1h1\n").stdout
    assert output.endswith("bestmove e1h1\n" if chess960 else "bestmove e1g1\n")


BOARDS = [
    kind() for kind in chess.variant.VARIANTS if kind.uci_variant not in ("suicide", "giveaway")
]


@pytest.mark.parametrize(
    "board", [*BOARDS, chess.Board.from_chess960_pos(77)], ids=lambda b: b.uci_variant
)
def test_games_are_legal(engine, board):
    while not board.is_game_over() and board.ply() < 40:
        level = {"Skill Level": 1 + board.ply() % 8}
        result = engine.play(board, Limit(nodes=500), options=level, info=chess.engine.INFO_ALL)
        assert result.move in board.legal_moves
        board.push(result.move)


def test_faults_are_named_and_no_move_is_made_up():
    script = [
        "position startpos moves e2e4 e7e4",
        "go depth 1",
        "position fen 8/8 w",
        "setoption name Colour value red",
        "setoption name Hash value lots",
        "setoption name UCI_Variant value go",
        "dance",
        "position startpos moves " + "g1f3 g8f6 f3g1 f6g8 " * 14000,
        "go depth 1",
        "please isready",
    ]
    output = run("uci", stdin="\n".join(script)).stdout
    for part in ("move 2, e7e4", '"Colour"', '"Hash"', '"UCI_Variant"', "unknown", "at most"):
        assert part in output
    assert output.count("bestmove (none)") == 2
    assert output.endswith("readyok\n")


def test_untidy_input_gives_the_same():
    def best(script):
        return run("uci", stdin=script).stdout.splitlines()[-1]

    clean = best("position startpos moves e2e4\ngo depth 5\n")
    assert best("\ufeffposition \t startpos  moves e2e4 \r\n\r\nGO depth 5") == clean


@pytest.mark.parametrize(
    "go, end", [("go infinite", "stop"), ("go ponder", "stop"), ("go ponder depth 1", "ponderhit")]
)
def test_no_move_comes_before_it_is_asked_for(go, end):
    command = [PLYBOARD, "uci", "--level", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as uci:

        def ask(line):
            print(line, file=uci.stdin, flush=True)
            return uci.stdout.readline()

        assert ask(go).startswith("info depth 1")
        assert ask("isready") == "readyok\n"
        assert ask(end).startswith("bestmove")
    assert uci.returncode == 0


def test_go_perft_counts_and_does_not_search():
    lines = run("uci", stdin="position startpos moves e2e4\ngo perft 3\ngo perft 0\n").stdout
    board = chess.Board()
    board.push_uci("e2e4")
    counts = dict(line.split(": ") for line in lines.splitlines()[:20])
    assert counts.keys() == {move.uci() for move in board.legal_moves}
    assert sum(map(int, counts.values())) == 13160  # the published count for 1. e4 in perft 4
    assert "\nNodes searched: 13160\n" in lines and "perft takes a depth" in lines
    assert "bestmove" not in lines


def test_a_position_may_be_epd():
    epd = f'6k1/5ppp/8/8/8/8/8/R3K3 b - - c0 "no moves {"help " * 300}"; id "x";'
    output = run("uci", stdin=f"position fen {epd} moves g8h8\ngo depth 2\n").stdout
    assert "bestmove a1a8" in output
