"""The pieces on a board."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Self

from . import _core, _fen
from ._bitboards import BB_ALL, BB_SQUARES, Bitboard, between, flip_vertical, ray
from ._core import Piece
from ._diagram import diagram
from ._layout import change, layout_of
from ._names import (
    FILE_NAMES,
    KING,
    PAWN,
    PIECE_TYPES,
    STARTING_BOARD_FEN,
    WHITE,
    Color,
    PieceType,
    Square,
)
from ._square_set import IntoSquareSet, SquareSet, mask_of


class BaseBoard(_core.BaseBoard):
    """Where the pieces stand. Board adds the turn, the rights, the counters and the moves."""

    _has_pockets = False

    def __init__(self, board_fen: str | None = STARTING_BOARD_FEN) -> None:
        super().__init__(None)
        if board_fen is not None:
            self.set_board_fen(board_fen)

    @classmethod
    def empty(cls) -> Self:
        return cls(None)

    @classmethod
    def from_chess960_pos(cls, scharnagl: int) -> Self:
        """The Chess960 start with this number, from 0 to 959."""
        board = cls.empty()
        board.set_chess960_pos(scharnagl)
        return board

    # ---- Pieces, attacks and pins ----

    def pieces_mask(self, piece_type: PieceType, color: Color) -> Bitboard:
        return self._pieces(piece_type, color)

    def pieces(self, piece_type: PieceType, color: Color) -> SquareSet:
        """Where the pieces of one type and colour stand."""
        return SquareSet(self._pieces(piece_type, color))

    def attacks(self, square: Square) -> SquareSet:
        """The squares that a piece attacks or defends, pinned or not."""
        return SquareSet(self.attacks_mask(square))

    def attackers_mask(
        self, color: Color, square: Square, occupied: IntoSquareSet | None = None
    ) -> Bitboard:
        if occupied is None:
            return self._attackers(color, square)
        # Try each piece alone on the board, and then look along its way.
        blockers, attackers = mask_of(occupied), 0
        for origin, piece in self.piece_map(mask=self.occupied_co[color]).items():
            alone = _core.BaseBoard(None)
            alone._put(origin, piece.piece_type, color, False)
            if not between(origin, square) & blockers:
                attackers |= alone._attackers(color, square)
        return attackers

    def attackers(
        self, color: Color, square: Square, occupied: IntoSquareSet | None = None
    ) -> SquareSet:
        """That side's pieces that attack a square, pinned or not. Only `occupied` blocks them."""
        return SquareSet(self.attackers_mask(color, square, occupied))

    def is_attacked_by(
        self, color: Color, square: Square, occupied: IntoSquareSet | None = None
    ) -> bool:
        return self.attackers_mask(color, square, occupied) != 0

    def is_pinned(self, color: Color, square: Square) -> bool:
        """Whether a square is all that keeps an enemy's line from that side's king."""
        board: _core.BaseBoard = self
        if self.color_at(square) != color and self.king(color) is not None:
            board = self._scratch()
            board._copy_from(self, 0)
            board._put(square, PAWN, color, False)
        return bool(board._pinned(color) & BB_SQUARES[square])

    def pin_mask(self, color: Color, square: Square) -> Bitboard:
        king = self.king(color)
        return ray(king, square) if king is not None and self.is_pinned(color, square) else BB_ALL

    def pin(self, color: Color, square: Square) -> SquareSet:
        """The line to which a piece is pinned, or every square if it is not."""
        return SquareSet(self.pin_mask(color, square))

    # ---- Editing ----

    def _edited(self) -> None:
        """Follows each edit, so that a Board can empty its move stack."""

    def set_piece_at(self, square: Square, piece: Piece | None, promoted: bool = False) -> None:
        if piece is None:
            self._put(square, None, WHITE, False)
        else:
            self._put(square, piece.piece_type, piece.color, promoted)
        self._edited()

    def remove_piece_at(self, square: Square) -> Piece | None:
        """Empties a square, and returns what stood there."""
        piece = self.piece_at(square)
        self._put(square, None, WHITE, False)
        self._edited()
        return piece

    def _edit(self, **fields: object) -> None:
        change(self, **fields)
        self._edited()

    def _scratch(self) -> Self:
        """An empty board under the same rules, on which no subclass's __init__() has run."""
        board = _core.BaseBoard.__new__(type(self))
        board._reset(True)
        return board

    def set_piece_map(self, pieces: Mapping[Square, Piece]) -> None:
        """Replaces all the pieces."""
        kinds, white = dict.fromkeys(PIECE_TYPES, 0), 0
        for square, piece in pieces.items():
            kinds[piece.piece_type] |= BB_SQUARES[square]
            white |= BB_SQUARES[square] if piece.color else 0
        self._edit(kinds=tuple(kinds.values()), white=white, promoted=0)

    def set_board_fen(self, fen: str) -> None:
        """Replaces all the pieces with those of FEN's first field."""
        [field] = _fen.split(fen, 1)
        _fen.check_ranks(field)
        read = self._scratch()
        read._read_fen(field if self._has_pockets else field.replace("~", ""))
        source = layout_of(read)
        self._edit(kinds=source.kinds, white=source.white, promoted=source.promoted)

    def clear_board(self) -> None:
        """Removes all the pieces."""
        empty = layout_of(self._scratch())
        self._edit(kinds=empty.kinds, pockets=empty.pockets, checks_left=empty.checks_left)

    def reset_board(self) -> None:
        """Puts the pieces as they stand at the start of standard chess."""
        self.clear_board()
        self.set_board_fen(STARTING_BOARD_FEN)

    def set_chess960_pos(self, scharnagl: int) -> None:
        """Sets up the Chess960 start with this number, from 0 to 959."""
        self.set_board_fen(self._chess960_fen(scharnagl).split()[0])

    def apply_transform(self, f: Callable[[Bitboard], Bitboard]) -> None:
        """Moves every piece by a function on bitboards, such as flip_horizontal()."""
        old = layout_of(self)
        passed = 0 if old.ep_square is None else f(BB_SQUARES[old.ep_square])
        self._edit(
            kinds=tuple(map(f, old.kinds)),
            white=f(old.white),
            promoted=f(old.promoted),
            castling_rights=f(old.castling_rights),
            ep_square=passed.bit_length() - 1 if passed else None,
        )

    def transform(self, f: Callable[[Bitboard], Bitboard]) -> Self:
        """As apply_transform(), on a copy."""
        board = self.copy()
        board.apply_transform(f)
        return board

    def apply_mirror(self) -> None:
        """Reverses the ranks and exchanges the colours."""
        self.apply_transform(flip_vertical)
        old = layout_of(self)
        self._edit(
            white=self.occupied ^ old.white,
            turn=not old.turn,
            pockets=old.pockets[KING:] + old.pockets[:KING],
            checks_left=old.checks_left[::-1],
        )

    def mirror(self) -> Self:
        """As apply_mirror(), on a copy."""
        board = self.copy()
        board.apply_mirror()
        return board

    # ---- Writing ----

    def board_fen(self, *, promoted: bool | None = None) -> str:
        """FEN's first field. In Crazyhouse it marks promoted pieces, unless that is turned off."""
        field = self._write_fen(False).partition(" ")[0].partition("[")[0]
        return field.replace("~", "") if promoted is False else field

    def chess960_pos(self) -> int | None:
        """The number of the Chess960 start in which the pieces stand so, or None."""
        board, pieces = _core.BaseBoard(None, chess960=True), layout_of(self)
        change(board, kinds=pieces.kinds, white=pieces.white, castling_rights=self.rooks)
        return None if self.promoted else board._chess960_number()

    def unicode(
        self,
        *,
        invert_color: bool = False,
        borders: bool = False,
        empty_square: str = "⭘",
        orientation: Color = WHITE,
    ) -> str:
        """The board as text, with figurines."""

        def cell(square: Square) -> str:
            piece = self.piece_at(square)
            return piece.unicode_symbol(invert_color=invert_color) if piece else empty_square

        files = range(8)[:: 1 if orientation else -1]
        rows = {rank: [cell(8 * rank + file) for file in files] for rank in files[::-1]}
        if not borders:
            return "\n".join(map(" ".join, rows.values()))
        rule = "  " + "-" * 17 + "\n"
        body = "".join(f"{rank + 1} |{'|'.join(row)}|\n{rule}" for rank, row in rows.items())
        return f"{rule}{body}   {' '.join(FILE_NAMES[file] for file in files)}"

    def __str__(self) -> str:
        return diagram(lambda square: str(self.piece_at(square) or "."))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.board_fen()!r})"

    def _repr_svg_(self) -> str:
        return self._svg(False, True, 0, b"")

    # ---- Comparing, copying and pickling ----

    def __eq__(self, board: object) -> bool:
        if not isinstance(board, BaseBoard):
            return NotImplemented
        return self._bitboards() == board._bitboards()

    def copy(self) -> Self:
        board = type(self)(None)
        board._copy_from(self, 0)
        return board

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        memo[id(self)] = board = self.copy()
        return board

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (type(self), self._get_layout()), vars(self) or None


def _restore(cls: type[BaseBoard], layout: tuple[Any, ...]) -> BaseBoard:
    board = cls.__new__(cls)
    board._set_layout(*layout)
    return board
