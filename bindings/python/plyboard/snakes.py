"""Snakes and ladders, with exact odds, and with dice and effects of your own.

Squares count from 1, and players start on 0, off the board. Seats count from 0. Boards, dice and
rules never change. They pickle if the functions that you gave them do.
"""

from __future__ import annotations

import os
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal, Self

from . import _core
from ._errors import expect

__all__ = ["Board", "Cell", "Dice", "Effect", "Game", "Landing", "Odds", "Rules", "Step"]

_SEATS = 4
_FINISHES = ("exact", "bounce", "overshoot")
_STATES = ("active", "finished", "stranded", "resignation")


class _Value:
    """Compares, hashes and pickles by the arguments that make it again."""

    _arguments: tuple[Any, ...]  # set last, after which nothing can be

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Value) or type(other) is not type(self):
            return NotImplemented
        return self._arguments == other._arguments

    def __hash__(self) -> int:
        return hash(self._arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments

    def __setattr__(self, name: str, value: object) -> None:
        if "_arguments" in vars(self):
            raise AttributeError(f"{name} cannot be set: make a new {type(self).__name__}")
        super().__setattr__(name, value)


@dataclass
class Landing:
    """What an effect sees. It may change `squares`, `misses` and `again`."""

    seat: int
    roll: int
    value: int
    """The number that the board has after the effect's square, or 0."""
    last_square: int
    squares: list[int]
    misses: list[int]
    """The turns that each seat has yet to miss."""
    again: bool = False
    """Whether the mover rolls again."""


@dataclass(frozen=True)
class Effect:
    """A kind of square of your own. Its function must depend on nothing but the landing.

    `solitary` promises that it reads and changes only the mover's square and misses. Without that
    a board has no exact odds.
    """

    name: str
    apply: Callable[[Landing], None]
    solitary: bool = False

    def _land(
        self, last_square: int, value: int, roll: int, position: _core._SnakesPosition
    ) -> tuple[_core._SnakesPosition, bool]:
        players, seat, winner, state, squares, misses, resigned, rolls = position
        landing = Landing(seat, roll, value, last_square, [*squares[:players]], [*misses[:players]])
        self.apply(landing)
        if not len(landing.squares) == len(landing.misses) == players:
            raise ValueError(f"the effect {self.name} has changed the number of seats")
        squares = (*landing.squares, *squares[players:])
        misses = (*landing.misses, *misses[players:])
        return (players, seat, winner, state, squares, misses, resigned, rolls), landing.again


@dataclass(frozen=True)
class Cell:
    name: str
    """ladder, snake, move, miss, again, or the name of your effect."""
    value: int


class Board(_Value):
    """A board, from the text or the bytes of a board file, which may name your effects."""

    def __init__(self, text: str | bytes, effects: Iterable[Effect] = ()) -> None:
        effects = tuple(effects)
        for effect in effects:
            expect("each effect", effect, Effect)
        self._handle = _core.snakes_board_parse(
            text.encode() if isinstance(text, str) else text,
            tuple((effect.name, effect._land, effect.solitary) for effect in effects),
        )
        self.squares, text, cells = _core.snakes_board_describe(self._handle)
        self.cells: Mapping[int, Cell] = MappingProxyType(
            {at: Cell(name, value) for at, name, value in cells}
        )
        self._arguments = text, effects

    @classmethod
    def named(cls, name: Literal["classic", "small"]) -> Self:
        return cls(_core.snakes_board_describe(_core.snakes_board_named(name))[1])

    @classmethod
    def random(cls, squares: int = 100, *, seed: int) -> Self:
        """Snakes and ladders that strand nobody who rolls one six-sided die."""
        return cls(_core.snakes_board_describe(_core.snakes_board_random(squares, seed))[1])

    def __str__(self) -> str:
        """The board as a board file."""
        return str(self._arguments[0])

    def __repr__(self) -> str:
        return f"<snakes.Board of {self.squares} squares, {len(self.cells)} of them special>"


class Dice(_Value):
    """Dice from a description, or from a function of your own.

    A description is "d6", "2d6", "weights:1,1,1,1,1,3" or "script:3,5,1". A function gets a
    random.Random that follows the game's seed, and the number of rolls so far, and gives a roll
    from 1 to `highest`. For exact odds, `weights` must say how likely each of those is.
    """

    def __init__(
        self,
        source: str | Callable[[random.Random, int], int] = "d6",
        highest: int | None = None,
        weights: Sequence[float] = (),
    ) -> None:
        weights = tuple(weights)
        if isinstance(source, str):
            if highest is not None or weights:
                raise ValueError("highest and weights are only for dice from a function")
            self._handle = _core.snakes_dice_parse(source)
        elif not callable(source):
            raise TypeError(f'dice need a description such as "d6" or a function, not {source!r}')
        elif highest is None and not weights:
            raise ValueError("dice from a function need `highest` or `weights`, for 1 to 200 rolls")
        else:
            self._handle = _core.snakes_dice_custom(
                lambda bits, index: source(random.Random(bits), index),
                len(weights) if highest is None else highest,
                weights,
            )
        self._arguments = source, highest, weights

    def __repr__(self) -> str:
        return f"Dice({self._arguments[0]!r})"


class Odds:
    """The turns that one player takes to finish. All but `stranded` are of those who do finish."""

    def __init__(self, rules: Rules, work_limit: int = 0) -> None:
        self._arguments = rules, work_limit
        self._handle = _core.snakes_analyze(rules._handle, work_limit)
        summary = _core.snakes_odds_summary(self._handle)
        self.mean, self.deviation, self.stranded, self.median, self.mode, self.fewest = summary

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments

    def on(self, turn: int) -> float:
        """The chance to finish on exactly this turn."""
        return _core.snakes_odds_turn(self._handle, turn)[0]

    def by(self, turn: int) -> float:
        """The chance to finish on this turn or before it."""
        return _core.snakes_odds_turn(self._handle, turn)[1]

    def quantile(self, share: float) -> int:
        """The first turn by which this share, from 0 to 1, of those who finish have done so."""
        if not 0 <= share <= 1:
            raise ValueError(f"a share is from 0 to 1, not {share}")
        return _core.snakes_odds_quantile(self._handle, share)

    def wins(self, players: int = 2) -> list[float]:
        """Each seat's chance to win."""
        if not 1 <= players <= _SEATS:
            raise ValueError(f"there are odds for 1 to {_SEATS} players, not {players}")
        return [_core.snakes_odds_win(self._handle, players, seat) for seat in range(players)]

    def __repr__(self) -> str:
        return f"<snakes.Odds: mean {self.mean:.2f}, median {self.median}, fewest {self.fewest}>"


class Rules(_Value):
    """A board, dice and house rules.

    `finish` says what a roll past the last square does. The roll `again_on` earns another, and
    only the roll `enter_on` moves a token onto the board; 0 turns either off.
    """

    def __init__(
        self,
        board: Board | None = None,
        dice: Dice | str = "d6",
        finish: Literal["exact", "bounce", "overshoot"] = "exact",
        again_on: int = 0,
        enter_on: int = 0,
    ) -> None:
        if finish not in _FINISHES:
            raise ValueError(f"finish is exact, bounce or overshoot, not {finish!r}")
        self.board = Board.named("classic") if board is None else board
        self.dice = Dice(dice) if isinstance(dice, str) else dice
        expect("board", self.board, Board)
        expect("dice", self.dice, Dice)
        self.finish, self.again_on, self.enter_on = finish, again_on, enter_on
        self._handle = _core.snakes_rules(
            self.board._handle, self.dice._handle, _FINISHES.index(finish), again_on, enter_on
        )
        self._arguments = self.board, self.dice, finish, again_on, enter_on

    @property
    def warning(self) -> str | None:
        """A sentence that names the squares where play can strand a token, if there are any."""
        return _core.snakes_rules_warning(self._handle) or None

    def odds(self, *, work_limit: int = 0) -> Odds:
        """Works out the exact odds. The limit is in about nanoseconds, and 0 means 5 seconds."""
        return Odds(self, work_limit)


@dataclass(frozen=True)
class Step:
    """One thing that happens in a turn, in which a token goes from `start` to `end`."""

    kind: str
    """roll, stay, bounce, ladder, snake, move, miss, again, custom, skip, resign, win, stranded."""
    seat: int
    start: int
    end: int
    value: int


class Game:
    """A game for two to four players. The same seed gives the same rolls.

    If an action raises, as when a function of yours does, the game is as it was.
    """

    def __init__(
        self, rules: Rules | None = None, *, players: int = 2, seed: int | None = None
    ) -> None:
        self.rules = Rules() if rules is None else rules
        expect("rules", self.rules, Rules)
        self._position = _core.snakes_start(players)
        self._random = _core.snakes_random_state(
            int.from_bytes(os.urandom(8)) if seed is None else seed
        )

    @property
    def players(self) -> int:
        return self._position[0]

    @property
    def turn(self) -> int | None:
        """The seat that rolls next, or None once the game is over."""
        return None if self._position[1] < 0 else self._position[1]

    @property
    def winner(self) -> int | None:
        return None if self._position[2] < 0 else self._position[2]

    @property
    def state(self) -> str:
        """active, finished, resignation, or stranded if nobody can finish."""
        return _STATES[self._position[3]]

    @property
    def squares(self) -> tuple[int, ...]:
        """Where each seat's token is."""
        return self._position[4][: self.players]

    @property
    def misses(self) -> tuple[int, ...]:
        """The turns that each seat has yet to miss."""
        return self._position[5][: self.players]

    @property
    def rolls(self) -> int:
        """The rolls so far, by everyone."""
        return self._position[7]

    def is_over(self) -> bool:
        return self.turn is None

    def _act(self, number: int, resigns: bool) -> list[Step]:
        self._position, steps = _core.snakes_turn(
            self.rules._handle, self._position, number, resigns
        )
        return [Step(*step) for step in steps]

    def roll(self) -> list[Step]:
        """Rolls the dice for the seat whose turn it is, and tells what happened."""
        roll, state = _core.snakes_dice_roll(self.rules.dice._handle, self._random, self.rolls)
        steps = self.play(roll)
        self._random = state
        return steps

    def play(self, roll: int) -> list[Step]:
        """As roll(), for a roll of real dice."""
        return self._act(roll, False)

    def resign(self, seat: int) -> list[Step]:
        """Takes a seat out. The rest go on, and the last one left wins."""
        return self._act(seat, True)

    def __repr__(self) -> str:
        return f"<snakes.Game, {self.state}, on squares {self.squares}>"
