"""No Python code crashes the interpreter or makes it grow, and long calls can be interrupted."""

import contextlib
import gc
import inspect
import io
import os
import random
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import plyboard as chess
import pytest
from plyboard import _core, snakes
from plyboard.engine import Engine, Limit
from plyboard.tournament import Tournament
from program import is_sanitized


def test_a_move_from_another_position():
    rng = random.Random(1)
    boards = [variant() for variant in chess.variant.VARIANTS]
    refused = 0
    for _ in range(4000):
        giver, taker = rng.choice(boards), rng.choice(boards)
        if not giver.legal_moves or giver.ply() > 80:
            giver.reset()
        move = rng.choice(list(giver.legal_moves))
        fen, fits = taker.fen(), taker.is_pseudo_legal(chess.Move.from_uci(move.uci()))
        try:
            taker.push(move)
            assert fits
        except chess.IllegalMoveError:
            assert not fits and taker.fen() == fen
            refused += 1
    assert 500 < refused < 3500


class Meddler:
    """A number that empties a board's stack while it is being converted."""

    def __init__(self, board):
        self.board = board

    def __index__(self):
        self.board.clear()
        return 5

    def __bool__(self):
        return bool(self.__index__())


def arguments(board):
    rules = snakes.Rules()
    handles = [rules._handle, rules.board._handle, rules.dice._handle, rules.odds()._handle]
    handles += [Engine(1)._handle, Tournament(rounds=3)._handle, _core.pgn_open(b"e4", None, None)]
    numbers = [0, 1, 2, 5, -1, 64, -(1 << 40), 1 << 70, 0.5, True, False, None, Meddler(board)]
    texts = ["", "e4", "\0", "\udc80", "8/8/8/8/8/8/8/8", "d6", b"", b"\xff" * 12, b"size 9"]
    others = [(), (0, 0), ((1, 2, "*"),), [], {}, print, _core.snakes_start(2), type(board)]
    blank = [kind.__new__(kind) for kind in (chess.Move, chess.Piece, chess.Board)]
    return [*handles, *numbers, *texts, *others, *blank, board, chess.Move(12, 28, 6, 6)]


def test_any_call_with_any_arguments():
    """Every compiled function and method, private ones too, either returns or raises."""
    rng = random.Random(18)
    returned = 0
    for variant in chess.variant.VARIANTS:
        board = variant()
        pool = arguments(board)
        subjects = [_core, board, board.legal_moves, chess.Move(0, 0), chess.Piece(1, True)]
        names = [(s, n) for s in subjects for n in dir(s) if not n.startswith("__")]
        calls = [getattr(s, n) for s, n in names if inspect.isbuiltin(getattr(s, n))]
        calls = [
            c for c in calls if c.__name__ not in ("perft", "_can_mate", "adopt_stack_methods")
        ]
        fields = [(s, n) for s, n in names if inspect.isgetsetdescriptor(getattr(type(s), n, None))]
        for _ in range(25_000):
            with contextlib.suppress(ValueError, TypeError, IndexError, OverflowError, MemoryError):
                rng.choice(calls)(*rng.choices(pool, k=rng.choice([0, 1, 1, 2, 2, 3, 4])))
                returned += 1
                with contextlib.suppress(AttributeError):
                    setattr(*rng.choice(fields), rng.choice(pool))
                with contextlib.suppress(AttributeError):
                    delattr(*rng.choice(fields))
                board.push(rng.choice(list(board.pseudo_legal_moves)))
    assert returned > 10_000


def test_a_finalizer_that_changes_the_board():
    board, deaths = chess.Board(), []

    class Vengeful(chess.Move):
        def __del__(self):
            board.reset()
            board.push_san("d4")
            deaths.append(board.pop())

    for finish in board.pop, board.clear_stack, board.__init__, lambda: board.move_stack.clear():
        board.reset()
        board.push(Vengeful(chess.E2, chess.E4))
        finish()
        board.clear_stack()
    assert (len(deaths), board.move_stack) == (4, [])


def test_threads_that_share_a_board_and_an_engine():
    board, engine = chess.Board(), Engine()
    actions = [
        lambda rng: board.push(rng.choice(list(board.legal_moves))),
        lambda rng: board.push(engine.play(board, Limit(nodes=50)).move),
        lambda rng: board.pop(),
        lambda rng: board.copy().perft(2),
        lambda rng: rng.random() < 0.1 and board.reset(),
    ]

    def work(seed):
        rng, done = random.Random(seed), 0
        for _ in range(1000):
            with contextlib.suppress(chess.Error, IndexError):
                rng.choice(actions)(rng)
                done += 1
        return done

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert min(pool.map(work, range(4))) > 0
    finally:
        sys.setswitchinterval(usual)
    replay = board.root()
    for move in board.move_stack:
        replay.push(move)
    assert replay == board


class Endless(io.RawIOBase):
    def read(self, size):
        return b"\n" * size


def pair_a_large_swiss():
    event = Tournament(rounds=20)
    for number in range(5000):
        event.add_entrant("x", 1000 + number % 1500)
    rng = random.Random(1)
    for round in range(1, 9):
        order = rng.sample(range(1, 5001), 5000)
        results = rng.choices(["1-0", "0-1", "1/2-1/2"], k=2500)
        event.set_round(round, zip(order[::2], order[1::2], results, strict=True))
    for_ever(event.pair)


def for_ever(function):
    while True:
        function()


# Another thread sends the signal, which it can do only if the call lets go of the GIL.
@pytest.mark.parametrize(
    "call",
    [
        lambda: chess.Board().perft(20),
        lambda: Engine().play(chess.Board(), Limit()),
        lambda: for_ever(chess.Board("4k3/4p3/8/8/8/8/8/4KN2 w").is_dead_position),
        lambda: snakes.Rules(snakes.Board.random(10_000, seed=1), "d2", "bounce").odds(
            work_limit=1 << 60
        ),
        lambda: next(chess.pgn.Reader(Endless())),
        pair_a_large_swiss,
    ],
    ids=["perft", "engine", "can_mate", "odds", "reader", "pairing"],
)
def test_ctrl_c(call):
    timer = threading.Timer(0.15, os.kill, (os.getpid(), signal.SIGINT))
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual)


def resident_bytes():
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def make_a_board(move=chess.Move.from_uci("e2e4")):  # noqa: B008
    board = chess.Board(chess.STARTING_FEN)
    board.push(move)
    board.itself = board.move_stack


def use_everything():
    game = chess.pgn.read_game(
        io.StringIO('[FEN "4k3/8/8/8/8/8/8/R3K3 w Q"]\n1. O-O-O {[%cal Ga1a2]}')
    )
    board = game.end().board()
    board.cycle = board.legal_moves
    board.epd(bm=board.legal_moves), board.piece_map(), board.explain("Ke9"), board.explain("Kd8")
    board.outcome(), board.mirror(), board._repr_svg_(), board.helpmate(True, max_nodes=9)
    game.end().arrows(), board.from_epd("4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra2;"), board.__reduce__()
    list(chess.pgn.Reader(io.BytesIO(b"1. e5 *\n\n1. e4 *"), on_error=id))
    Engine(1).analyse(board, Limit(depth=1))
    rules = snakes.Rules(snakes.Board("size 6\nodd 1", [snakes.Effect("odd", id, True)]))
    snakes.Game(rules).play(1), rules.odds()
    event = Tournament(rounds=1)
    event.add_entrant("a"), event.add_entrant("b"), event.start_round()
    event.standings(), event.entrants(), event.trf()


@pytest.mark.skipif(is_sanitized(), reason="a sanitizer holds freed memory back")
@pytest.mark.parametrize("work, times", [(make_a_board, 1_000_000), (use_everything, 2000)])
def test_memory_stays_flat(work, times):
    sizes = []
    for count in times // 10, times:
        for _ in range(count):
            work()
        gc.collect()
        sizes.append((sys.getallocatedblocks(), resident_bytes()))
    (blocks, resident), (more_blocks, more_resident) = sizes
    assert more_blocks - blocks < 500
    assert more_resident - resident < 4 << 20
