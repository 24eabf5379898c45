"""Tournaments of any two-player game: pairings, results, standings and FIDE's report file.

Entrants, rounds and boards are numbered from 1.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, Self, TypeAlias, TypeVar

from . import _core
from ._errors import expect

__all__ = ["Entrant", "Pairing", "Result", "Scoring", "Standing", "System", "Tournament"]

Result: TypeAlias = Literal["*", "1-0", "0-1", "1/2-1/2", "+/-", "-/+", "-/-"]
"""The last three are forfeits, and * is no result yet."""

System: TypeAlias = Literal["swiss", "round-robin", "double-round-robin", "knockout", "arena"]

_T = TypeVar("_T")

# In the order of the library's numbers.
_SYSTEMS = (None, "swiss", "round-robin", "double-round-robin", "knockout", "arena")
_KNOCKOUT_DRAWS = (None, "replay", "higher-seed", "black")
_BYES = (None, "zero", "half", "full")


@dataclass(frozen=True)
class Scoring:
    win: float = 1
    draw: float | None = None
    """None is half a win."""
    loss: float = 0
    absence: float = 0
    bye: float | None = None
    """For the player whom the pairing leaves over. None is as much as a win."""


@dataclass(frozen=True)
class Entrant:
    number: int
    seed: int
    name: str
    title: str
    rating: int
    withdrawn: bool


@dataclass(frozen=True)
class Pairing:
    white: int
    black: int | None
    """None if `white` has the bye."""
    result: Result = "*"
    reason: str = ""
    """In a proposal, why this opponent and this colour."""


@dataclass(frozen=True)
class Standing:
    rank: int
    """Shared by those who stay tied."""
    number: int
    name: str
    points: float
    tiebreaks: dict[str, float]


def _number(choices: tuple[str | None, ...], choice: str | None) -> int:
    if choice not in choices:
        raise ValueError(f"{choice!r} is not one of {', '.join(filter(None, choices))}")
    return choices.index(choice)


def _pairings(rows: list[tuple[int, int, Result, str]]) -> list[Pairing]:
    return [Pairing(white, black or None, result, why) for white, black, result, why in rows]


class Tournament:
    """A tournament. A Swiss needs `rounds`, and `tiebreaks` has FIDE's codes, as in "BH/C1,SB".

    Threads may share one, and their calls take turns.
    """

    def __init__(
        self,
        system: System = "swiss",
        *,
        rounds: int = 0,
        name: str = "",
        scoring: Scoring | None = None,
        tiebreaks: str | None = None,
        black_first: bool = False,
        seed_as_entered: bool = False,
        accelerated: bool = False,
        knockout_draw: Literal["replay", "higher-seed", "black"] = "replay",
    ) -> None:
        points = Scoring() if scoring is None else scoring
        expect("scoring", points, Scoring)
        draw = points.win / 2 if points.draw is None else points.draw
        bye = points.win if points.bye is None else points.bye
        self._open(
            _core.tournament_new,
            name,
            _number(_SYSTEMS, system),
            rounds,
            (points.win, draw, points.loss, points.absence, bye),
            tiebreaks,
            black_first,
            seed_as_entered,
            accelerated,
            _number(_KNOCKOUT_DRAWS, knockout_draw),
        )

    @classmethod
    def from_trf(cls, trf: str | bytes) -> Self:
        """Reads the text or the bytes of a Tournament Report File."""
        tournament = cls.__new__(cls)
        tournament._open(_core.tournament_from_trf, trf.encode() if isinstance(trf, str) else trf)
        return tournament

    # A report file renumbers entrants, so a pickle holds the calls that made the tournament.

    def _open(self, make: Callable[..., _core.Handle], *arguments: object) -> None:
        self._handle = make(*arguments)
        self._lock = threading.RLock()
        self._log: list[tuple[Callable[..., Any], tuple[object, ...]]] = [(make, arguments)]

    # A public method calls _open() or _ask() itself, so that a warning names the user's line.

    def _ask(self, function: Callable[..., _T], *arguments: object) -> _T:
        with self._lock:
            return function(self._handle, *arguments)

    def _change(self, function: Callable[..., _T], *arguments: object) -> _T:
        with self._lock:
            result = function(self._handle, *arguments)
            self._log.append((function, arguments))
            return result

    def __getstate__(self) -> object:
        with self._lock:
            return list(self._log)

    def __setstate__(self, log: list[tuple[Callable[..., Any], tuple[object, ...]]]) -> None:
        self._open(log[0][0], *log[0][1])
        for function, arguments in log[1:]:
            self._change(function, *arguments)

    @property
    def name(self) -> str:
        return self._ask(_core.tournament_describe)[0] or ""

    @property
    def system(self) -> str:
        return self._ask(_core.tournament_describe)[1]

    @property
    def rounds(self) -> int:
        """The rounds that are planned: 0 for a knockout or an arena."""
        return self._ask(_core.tournament_describe)[2]

    @property
    def rounds_recorded(self) -> int:
        return self._ask(_core.tournament_describe)[3]

    def is_over(self) -> bool:
        """Whether the last round is recorded, and every game has a result."""
        return self._ask(_core.tournament_describe)[4]

    # ---- Entrants ----

    def add_entrant(self, name: str, rating: int = 0, *, title: str = "") -> int:
        """Enters a player, and returns their number, which never changes."""
        return self._change(_core.tournament_add, name, title, rating)

    def entrants(self) -> list[Entrant]:
        """Top seed first."""
        return [Entrant(*row) for row in self._ask(_core.tournament_entrants)]

    def set_withdrawn(self, number: int, withdrawn: bool) -> None:
        """Takes an entrant out of the rounds that are yet to be paired, or brings them back."""
        self._change(_core.tournament_set_withdrawn, number, withdrawn)

    def set_bye(self, number: int, round: int, bye: Literal["zero", "half", "full"] | None) -> None:
        """Grants a bye in a Swiss, or takes it back."""
        self._change(_core.tournament_set_bye, number, round, _number(_BYES, bye))

    def keep_apart(self, numbers: Iterable[int]) -> None:
        """From the next round on, no two of these entrants are paired."""
        self._change(_core.tournament_keep_apart, tuple(numbers))

    # ---- Rounds ----

    def pair(self, round: int = 0) -> list[Pairing]:
        """Proposes the next round, or pairs a recorded one again. It records nothing.

        Byes come last. A Swiss takes an unfinished game as a draw, with a warning.
        """
        return _pairings(self._ask(_core.tournament_boards, round, True))

    def set_round(self, round: int, boards: Iterable[Pairing | tuple[int, int | None]]) -> None:
        """Records the next round or replaces one. With no boards, it takes the last round back."""
        pairings = (board if isinstance(board, Pairing) else Pairing(*board) for board in boards)
        rows = tuple((board.white, board.black or 0, board.result) for board in pairings)
        self._change(_core.tournament_set_round, round, rows)

    def start_round(self) -> list[Pairing]:
        """Pairs the next round, and records it."""
        with self._lock:
            boards = _pairings(self._ask(_core.tournament_boards, 0, True))
            if boards:
                self.set_round(self.rounds_recorded + 1, boards)
            return boards

    def round(self, round: int) -> list[Pairing]:
        """The boards of a recorded round, and none for any other."""
        return _pairings(self._ask(_core.tournament_boards, round, False))

    def set_result(self, round: int, board: int, result: Result) -> None:
        """Records a game's result, corrects it, or clears it."""
        self._change(_core.tournament_set_result, round, board, result)

    def standings(self, *, tiebreaks: str | None = None, round: int = 0) -> list[Standing]:
        """Best first, after the latest round or the one that is given."""
        rows = self._ask(_core.tournament_standings, tiebreaks, round)
        return [Standing(*row[:4], dict(row[4])) for row in rows]

    def trf(self) -> str:
        """The tournament as a Tournament Report File."""
        return self._ask(_core.tournament_trf)
