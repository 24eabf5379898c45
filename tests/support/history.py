"""What clients saw of some games, and a checker that holds it against the games' final logs."""

from collections import Counter
from dataclasses import dataclass, field

import pytest

chess = pytest.importorskip("chess")

UNKNOWN, REFUSED = "unknown", "refused"


@dataclass
class Attempt:
    """An action, which may have been sent many times. Each answer is a seq, REFUSED or UNKNOWN."""

    id: str
    player: str
    move: str | None  # None for a resignation
    answers: list = field(default_factory=list)


@dataclass
class Read:
    confirmed: int  # the highest seq that had been confirmed before it was sent
    seq: int
    moves: list


@dataclass
class History:
    game: str
    attempts: list = field(default_factory=list)
    reads: list = field(default_factory=list)
    streams: list = field(default_factory=list)  # each has the events of all its resumptions
    logs: list = field(default_factory=list)  # at the end, from each node


def _check_attempts(history, log):
    made = Counter(event["id"] for event in log if "id" in event)
    for name in made.keys() - {attempt.id for attempt in history.attempts}:
        yield f"invented: nobody sent {name}"
    for attempt in history.attempts:
        if made[attempt.id] > 1:
            yield f"doubled: {attempt}"
        if made[attempt.id] and set(attempt.answers) == {REFUSED}:
            yield f"refused but made: {attempt}"
        for seq in set(attempt.answers) - {UNKNOWN, REFUSED}:
            event = log[seq - 1] if seq <= len(log) else {}
            found = event.get("id"), event.get("player"), event.get("move")
            if found != (attempt.id, attempt.player, attempt.move):
                yield f"lost: {attempt}, where the log has {event}"


def _check_rules(log):
    board, seats = chess.Board(), {e["seat"]: e["player"] for e in log if e["type"] == "join"}
    for event in (e for e in log if e["type"] == "move"):
        move, seat = chess.Move.from_uci(event["move"]), int(board.turn == chess.BLACK)
        if not board.is_legal(move) or (event["seat"], event["player"]) != (seat, seats[seat]):
            yield f"illegal: {event}"
            return
        board.push(move)
    if [event["seq"] for event in log if event["type"] == "end"] != [len(log)]:
        yield "illegal: it does not end once, with its last event"
    elif (log[-1]["reason"] == "checkmate") != board.is_checkmate():
        yield f"illegal: {log[-1]} in {board.fen()}"


def _check_reads(history, log):
    for read in history.reads:
        if read.seq < read.confirmed:
            yield f"vanished: {read}"
        if read.moves != [event["move"] for event in log[: read.seq] if event["type"] == "move"]:
            yield f"misread: {read}"


def _check(history):
    log = history.logs[0]
    if any(other != log for other in history.logs):
        yield "split: the nodes have different logs"
    if [event["seq"] for event in log] != list(range(1, len(log) + 1)):
        yield "misnumbered: the log has a gap or a repeat"
    for stream in history.streams:
        if stream != log:
            yield f"stream: it gave {[event['seq'] for event in stream]} of {len(log)} events"
    yield from _check_attempts(history, log)
    yield from _check_rules(log)
    yield from _check_reads(history, log)


def violations(histories):
    """Each begins with its kind and a colon. The rules are python-chess's."""
    return [f"{fault} (game {each.game})" for each in histories for fault in _check(each)]
