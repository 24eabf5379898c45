"""What the pieces that do not slide attack from each square, as the library gives it."""

from . import _core
from ._bitboards import Bitboard
from ._names import BLACK, KING, KNIGHT, PAWN, SQUARES, WHITE, Color, PieceType, Square


def _attacks(piece_type: PieceType, color: Color) -> list[Bitboard]:
    board = _core.BaseBoard(None)
    table = []
    for square in SQUARES:
        board._put(square, piece_type, color, False)
        table.append(board.attacks_mask(square))
    return table


BB_KNIGHT_ATTACKS = _attacks(KNIGHT, WHITE)
BB_KING_ATTACKS = _attacks(KING, WHITE)
BB_PAWN_ATTACKS = [_attacks(PAWN, BLACK), _attacks(PAWN, WHITE)]


def square_knight_distance(a: Square, b: Square) -> int:
    """The fewest moves in which a knight gets from one square to another."""
    if a not in range(64) or b not in range(64):
        raise IndexError(f"squares are numbered 0 to 63, not {a} and {b}")
    moves, reached = 0, 1 << SQUARES[a]
    while not reached >> SQUARES[b] & 1:
        for square in _core.squares_of(reached):
            reached |= BB_KNIGHT_ATTACKS[square]
        moves += 1
    return moves
