"""A board's state as plain values, through which boards are edited and pickled."""

from typing import NamedTuple

from . import _core
from ._bitboards import Bitboard
from ._names import Color, Square


class Layout(NamedTuple):
    kinds: tuple[Bitboard, ...]  # pawns to kings
    white: Bitboard
    promoted: Bitboard
    castling_rights: Bitboard
    ep_square: Square | None
    turn: Color
    halfmove_clock: int
    fullmove_number: int
    pockets: bytes  # six counts by piece type for White, and then six for Black
    checks_left: bytes  # White's and Black's


def layout_of(board: _core.BaseBoard) -> Layout:
    return Layout(*board._get_layout())


def change(board: _core.BaseBoard, **fields: object) -> None:
    """Replaces some of a board's fields, and leaves its move stack alone."""
    board._set_layout(*layout_of(board)._replace(**fields))  # type: ignore[arg-type]
