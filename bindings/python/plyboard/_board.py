"""A position and the moves that led to it."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self

from . import _core, _epd, _fen
from ._base_board import BaseBoard
from ._bitboards import BB_ALL, BB_RANK_1, BB_RANK_8, BB_SQUARES, Bitboard
from ._core import Move
from ._errors import Error, refusal
from ._layout import layout_of
from ._names import (
    BLACK,
    COLORS,
    KING,
    PAWN,
    QUEEN,
    ROOK,
    SQUARE_NAMES,
    STARTING_FEN,
    WHITE,
    Color,
    PieceType,
    Square,
)
from ._outcome import Outcome, Status, Termination
from ._square_set import SquareSet

_TERMINATIONS = {
    "checkmate": Termination.CHECKMATE,
    "stalemate": Termination.STALEMATE,
    "insufficient_material": Termination.INSUFFICIENT_MATERIAL,
    "seventy_five_moves": Termination.SEVENTYFIVE_MOVES,
    "fivefold_repetition": Termination.FIVEFOLD_REPETITION,
    "fifty_moves": Termination.FIFTY_MOVES,
    "repetition": Termination.THREEFOLD_REPETITION,
}
_ONTO_ROOK = {"e1g1": "e1h1", "e1c1": "e1a1", "e8g8": "e8h8", "e8c8": "e8a8"}
_AS_KING_STEP = {onto_rook: step for step, onto_rook in _ONTO_ROOK.items()}


@dataclass(frozen=True)
class Opening:
    eco: str
    name: str


class Board(BaseBoard, _core.Board):
    """Board(fen=STARTING_FEN, *, chess960=False): a position, with its move stack.

    A FEN of None gives an empty board. A board need not be valid: see status().
    """

    aliases: ClassVar[list[str]] = [
        "Standard",
        "Chess",
        "Classical",
        "Normal",
        "Illegal",
        "From Position",
    ]
    uci_variant: ClassVar[str | None] = "chess"
    xboard_variant: ClassVar[str | None] = "normal"
    starting_fen: ClassVar[str] = STARTING_FEN
    connected_kings: ClassVar[bool] = False
    one_king: ClassVar[bool] = True
    captures_compulsory: ClassVar[bool] = False

    _epd_fields: ClassVar[int] = 4

    if TYPE_CHECKING:

        def __init__(self, fen: str | None = ..., *, chess960: bool = False) -> None: ...
    else:
        __init__ = _core.Board.__init__

    @classmethod
    def empty(cls, *, chess960: bool = False) -> Self:
        return cls(None, chess960=chess960)

    @classmethod
    def from_epd(cls, epd: str, *, chess960: bool = False) -> tuple[Self, dict[str, _epd.Operand]]:
        """A board from a line of EPD, and that line's operations."""
        board = cls.empty(chess960=chess960)
        return board, board.set_epd(epd)

    # ---- The stack ----

    def _edited(self) -> None:
        self.clear_stack()

    def reset(self) -> None:
        """Goes back to the starting position."""
        self._reset(False)
        self.clear_stack()

    def clear(self) -> None:
        """Empties the board, and gives White move 1."""
        self._reset(True)
        self.clear_stack()

    def root(self) -> Self:
        """A copy of the position before the first move of the stack."""
        board = type(self)(None)
        board._copy_from(self, -1)
        return board

    def ply(self) -> int:
        """The plies since the start of the game, by the move number and the turn."""
        return 2 * (self.fullmove_number - 1) + (self.turn == BLACK)

    def copy(self, *, stack: bool | int = True) -> Self:
        """A copy with the whole move stack, with none of it, or with that many of its moves."""
        board = type(self)(None)
        board._copy_from(self, sys.maxsize if stack is True else max(stack, 0))
        return board

    def __eq__(self, board: object) -> bool:
        if not isinstance(board, Board):
            return NotImplemented
        same_rules = self.uci_variant == board.uci_variant
        return same_rules and self._write_fen(True) == board._write_fen(True)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.fen()!r}{', chess960=True' * self.chess960})"

    def _repr_svg_(self) -> str:
        last = self.peek() if self.move_stack else None
        squares = BB_SQUARES[last.from_square] | BB_SQUARES[last.to_square] if last else 0
        return self._svg(False, True, squares, b"")

    def __reduce__(self) -> tuple[Any, ...]:
        """The first state, and then each move, with a state wherever an edit came between."""
        back, replay = self._scratch(), self._scratch()
        back._copy_from(self, sys.maxsize)
        moves = tuple(back.move_stack)  # the caller may have changed our own list
        states = [back._get_layout()]
        for _ in moves:
            _core.Board.pop(back)
            states.append(back._get_layout())
        replay.chess960 = self.chess960
        steps: list[object] = []
        for move in (*moves, None):
            state = states.pop()
            if state != replay._get_layout():
                steps.append(state)
                replay._set_layout(*state)
            if move is not None:
                steps.append(move)
                _core.Board.push(replay, move)
        return _restore, (type(self), self.chess960, steps), vars(self) or None

    # ---- Listing moves ----

    @property
    def pseudo_legal_moves(self) -> PseudoLegalMoveGenerator:
        """The legal moves, and those that would leave the king attacked."""
        return PseudoLegalMoveGenerator(self)

    def _describe_moves(self, moves: Iterable[Move]) -> str:
        names = (self.san(move) if self.is_legal(move) else self.uci(move) for move in moves)
        return f"<{type(moves).__name__} at {id(moves):#x} ({', '.join(names)})>"

    def generate_legal_captures(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        return filter(self.is_capture, self.generate_legal_moves(from_mask, to_mask))

    def generate_pseudo_legal_captures(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        return filter(self.is_capture, self.generate_pseudo_legal_moves(from_mask, to_mask))

    def generate_legal_ep(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        return filter(self.is_en_passant, self.generate_legal_moves(from_mask, to_mask))

    def generate_pseudo_legal_ep(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        return filter(self.is_en_passant, self.generate_pseudo_legal_moves(from_mask, to_mask))

    def generate_castling_moves(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        return filter(self.is_castling, self.generate_legal_moves(from_mask, to_mask))

    def find_move(
        self, from_square: Square, to_square: Square, promotion: PieceType | None = None
    ) -> Move:
        """The legal move between two squares. A pawn becomes a queen unless you choose."""
        is_pawn = self.piece_type_at(from_square) == PAWN
        if promotion is None and is_pawn and to_square >> 3 in (0, 7):
            promotion = QUEEN
        asked = Move(from_square, to_square, promotion)
        move = self._require_legal(asked, "move")
        if not self.is_legal(asked):
            why = "in Chess960 the king castles by moving onto its rook"
            raise refusal("move", asked, self.fen(), "illegal", why)
        return move

    # ---- Asking about a move ----

    def _after(self, move: Move) -> Self:
        board = type(self).__new__(type(self))
        board._copy_from(self, 0)
        _core.Board.push(board, move)
        return board

    def _touched(self, move: Move) -> Bitboard:
        return BB_SQUARES[move.from_square] ^ BB_SQUARES[move.to_square]

    def is_into_check(self, move: Move) -> bool:
        """Whether a pseudo-legal move would leave the king attacked."""
        return self._after(move).was_into_check()

    def is_zeroing(self, move: Move) -> bool:
        """Whether a pseudo-legal move is a capture or a pawn's."""
        return bool(self._touched(move) & self.pawns) or move.drop == PAWN or self.is_capture(move)

    def _loses_castling_rights(self, move: Move) -> bool:
        return self._after(move).clean_castling_rights() != self.clean_castling_rights()

    def is_irreversible(self, move: Move) -> bool:
        """Whether no position from before a pseudo-legal move can come again after it."""
        loses_rights = self.has_legal_en_passant() or self._loses_castling_rights(move)
        return loses_rights or self.is_zeroing(move)

    def is_castling(self, move: Move) -> bool:
        """Whether a pseudo-legal move is castling, in either way of writing it."""
        if self.piece_type_at(move.from_square) != KING:
            return False
        onto_rook = bool(self._pieces(ROOK, self.turn) & BB_SQUARES[move.to_square])
        return onto_rook or abs((move.from_square & 7) - (move.to_square & 7)) > 1

    def is_kingside_castling(self, move: Move) -> bool:
        return self.is_castling(move) and move.to_square & 7 > move.from_square & 7

    def is_queenside_castling(self, move: Move) -> bool:
        return self.is_castling(move) and move.to_square & 7 < move.from_square & 7

    def explain(self, move: Move | str) -> str | None:
        """Why a move, or a text in SAN or UCI, cannot be played. None if it can."""
        try:
            if isinstance(move, str):
                self.parse_san(move)
            elif move != Move.null():
                self._require_legal(move, "move")
        except Error as refused:
            return refused.reason
        return None

    # ---- Checks and rights ----

    def checkers(self) -> SquareSet:
        """The pieces that give check."""
        return SquareSet(self.checkers_mask())

    def _castling_rooks(self, color: Color) -> Bitboard:
        return self.clean_castling_rights() & (BB_RANK_1 if color else BB_RANK_8)

    def has_castling_rights(self, color: Color) -> bool:
        return self._castling_rooks(color) != 0

    def has_kingside_castling_rights(self, color: Color) -> bool:
        return self._castling_rooks(color) > self._pieces(KING, color) > 0

    def has_queenside_castling_rights(self, color: Color) -> bool:
        return bool(self._castling_rooks(color) & self._pieces(KING, color) - 1)

    def has_chess960_castling_rights(self) -> bool:
        """Whether a right has been set that only Chess960 could use."""
        board = _core.Board(None, chess960=True)
        board._set_layout(*layout_of(self))
        rights = board.clean_castling_rights()
        board.chess960 = False
        return rights != board.clean_castling_rights()

    def has_pseudo_legal_en_passant(self) -> bool:
        return self.ep_square is not None and any(self.generate_pseudo_legal_ep())

    def status(self) -> Status:
        """The signs that no game has led to this board. Without any, it may still be so."""
        return Status(self._faults())

    def is_valid(self) -> bool:
        return not self.status()

    # ---- Outcomes ----

    def outcome(self, *, claim_draw: bool = False) -> Outcome | None:
        """How the game has ended, or None. A draw that needs a claim counts only if asked."""
        found = self._outcome(bool(claim_draw))
        if found is None:
            return None
        reason, winner = found
        if reason != "variant_end":
            return Outcome(_TERMINATIONS[reason], winner)
        if winner is None:
            return Outcome(Termination.VARIANT_DRAW, None)
        has_won = winner == self.turn
        return Outcome(Termination.VARIANT_WIN if has_won else Termination.VARIANT_LOSS, winner)

    def result(self, *, claim_draw: bool = False) -> str:
        """1-0, 0-1, 1/2-1/2, or * while the game goes on."""
        outcome = self.outcome(claim_draw=claim_draw)
        return outcome.result() if outcome else "*"

    def can_claim_draw(self) -> bool:
        return self.can_claim_fifty_moves() or self.can_claim_threefold_repetition()

    def is_variant_end(self) -> bool:
        """Whether a variant's own rule has ended the game."""
        return self.is_variant_win() or self.is_variant_loss() or self.is_variant_draw()

    def is_variant_win(self) -> bool:
        return self._outcome(False) == ("variant_end", self.turn)

    def is_variant_loss(self) -> bool:
        return self._outcome(False) == ("variant_end", not self.turn)

    def is_variant_draw(self) -> bool:
        return self._outcome(False) == ("variant_end", None)

    def can_mate(self, color: Color, *, max_nodes: int = 1_000_000) -> bool | None:
        """Whether any series of legal moves ends with that side giving mate, if both sides help.

        True and False are proved. None means that `max_nodes` positions did not tell.
        """
        return {"yes": True, "no": False}.get(self._can_mate(color, max_nodes)[0])

    def helpmate(self, color: Color, *, max_nodes: int = 1_000_000) -> list[Move] | None:
        """Such a series of moves, seldom the shortest, or None if can_mate() finds none."""
        verdict, line = self._can_mate(color, max_nodes)
        return line if verdict == "yes" else None

    def is_dead_position(self, *, max_nodes: int = 1_000_000) -> bool:
        """Whether it is proved that neither side can mate, which is a draw by FIDE's laws."""
        return all(self.can_mate(color, max_nodes=max_nodes) is False for color in COLORS)

    def opening(self) -> Opening | None:
        """The last named opening that a position of the game so far has."""
        board = self._scratch()
        board._copy_from(self, sys.maxsize)
        found = board._opening()
        for _ in range(len(board.move_stack)):
            if found:
                break
            _core.Board.pop(board)
            found = board._opening()
        return Opening(*found) if found else None

    # ---- FEN and EPD ----

    def _set_unusual_fen(self, fen: str) -> None:
        fields = _fen.split(fen, self._epd_fields + 2)
        if not self._has_pockets:
            _fen.check_ranks(fields[0])
            fields[0] = fields[0].replace("~", "")
        self._read_fen(" ".join(fields))
        if fields[2:] and (rights := _fen.castling_rooks(self, fields[2])) != self.castling_rights:
            self.castling_rights = rights
        self.clear_stack()

    def _custom_fen(
        self,
        *,
        shredder: bool = False,
        en_passant: _fen.EnPassantSpec = "legal",
        promoted: bool | None = None,
    ) -> str:
        fields = self._write_fen(bool(shredder)).split(" ")
        if promoted is False:
            fields[0] = fields[0].replace("~", "")
        if self.ep_square is not None and (
            en_passant == "fen" or (en_passant == "xfen" and self.has_pseudo_legal_en_passant())
        ):
            fields[3] = SQUARE_NAMES[self.ep_square]
        return " ".join(fields)

    def shredder_fen(
        self, *, en_passant: _fen.EnPassantSpec = "legal", promoted: bool | None = None
    ) -> str:
        """FEN with the rooks' files for castling rights."""
        return self._custom_fen(shredder=True, en_passant=en_passant, promoted=promoted)

    def castling_xfen(self) -> str:
        return self._write_fen(False).split(" ")[2]

    def castling_shredder_fen(self) -> str:
        return self._write_fen(True).split(" ")[2]

    def set_castling_fen(self, castling_fen: str) -> None:
        _fen.check_castling(castling_fen)
        self._edit(castling_rights=_fen.castling_rooks(self, castling_fen))

    def epd(
        self,
        *,
        shredder: bool = False,
        en_passant: _fen.EnPassantSpec = "legal",
        promoted: bool | None = None,
        **operations: _epd.IntoOperand,
    ) -> str:
        """The position as EPD. An operand is None, a text, a number, a move or some moves."""
        fen = self._custom_fen(shredder=shredder, en_passant=en_passant, promoted=promoted)
        return " ".join([fen.rsplit(" ", 2)[0], *_epd.write(self, operations)])

    def set_epd(self, epd: str) -> dict[str, _epd.Operand]:
        """Sets the board from EPD, and returns its operations. hmvc and fmvn give the counters."""
        fields = epd.strip().rstrip(";").split(None, self._epd_fields)
        if len(fields) <= self._epd_fields:
            self.set_fen(" ".join(fields))
            return {}
        position = " ".join(fields[:-1])
        board = self.copy(stack=False)
        board.set_fen(position)
        operations = _epd.read(board, f"{board.epd()} {fields[-1]}")
        self.set_fen(f"{position} {operations.get('hmvc', 0)} {operations.get('fmvn', 1)}")
        return operations

    def set_chess960_pos(self, scharnagl: int) -> None:
        super().set_chess960_pos(scharnagl)
        self.chess960 = True
        self._edit(
            castling_rights=self.rooks,
            ep_square=None,
            turn=WHITE,
            halfmove_clock=0,
            fullmove_number=1,
        )

    def chess960_pos(
        self,
        *,
        ignore_turn: bool = False,
        ignore_castling: bool = False,
        ignore_counters: bool = True,
    ) -> int | None:
        """The number of the Chess960 start that this position is, or None."""
        is_start = (
            self.ep_square is None
            and (ignore_turn or self.turn == WHITE)
            and (ignore_castling or self.clean_castling_rights() == self.rooks)
            and (ignore_counters or (self.halfmove_clock, self.fullmove_number) == (0, 1))
        )
        return super().chess960_pos() if is_start else None

    # ---- Moves as text ----

    def push_san(self, san: str) -> Move:
        """Plays the move that parse_san() gives, and returns it."""
        move = self.parse_san(san)
        self.push(move)
        return move

    def san_and_push(self, move: Move) -> str:
        san = self.san(move)
        self.push(move)
        return san

    def variation_san(self, variation: Iterable[Move]) -> str:
        """Legal moves from this position, as in "1. e4 e5 2. Nf3" or "3...a6"."""
        board = self.copy(stack=False)
        words: list[str] = []
        for move in variation:
            number = board.fullmove_number
            lead = f"{number}. " if board.turn else "" if words else f"{number}..."
            words.append(lead + board.san_and_push(board._require_legal(move, "move")))
        return " ".join(words)

    def uci(self, move: Move, *, chess960: bool | None = None) -> str:
        """A move in UCI notation, with castling as the king onto its rook if `chess960` is so."""
        text = move.uci()
        if not self.is_castling(move):
            return text
        if not (self.chess960 if chess960 is None else chess960):
            return _AS_KING_STEP.get(text, text)
        return text if self.rooks & BB_SQUARES[move.to_square] else _ONTO_ROOK.get(text, text)

    def parse_uci(self, uci: str) -> Move:
        """The legal or null move that a text names. Raises InvalidMoveError or IllegalMoveError."""
        move = Move.from_uci(uci)
        return self._require_legal(move, "uci") if move else move

    def push_uci(self, uci: str) -> Move:
        """Plays the move that parse_uci() gives, and returns it."""
        move = self.parse_uci(uci)
        self.push(move)
        return move

    def xboard(self, move: Move, chess960: bool | None = None) -> str:
        if (self.chess960 if chess960 is None else chess960) and self.is_castling(move):
            return "O-O" if self.is_kingside_castling(move) else "O-O-O"
        return move.xboard()

    def parse_xboard(self, xboard: str) -> Move:
        return self.parse_san(xboard)

    push_xboard = push_san

    # ---- Arrays ----

    def planes(self) -> memoryview:
        """The pieces as 12 by 8 by 8 bytes of 0 and 1: see plyboard.arrays."""
        return memoryview(bytearray(self._planes())).cast("B", (12, 8, 8))


_core.adopt_stack_methods(Board)


def _restore(cls: type[Board], chess960: bool, steps: list[Any]) -> Board:
    board = cls.__new__(cls)
    board.chess960 = chess960
    board._reset(True)
    for step in steps:
        if isinstance(step, Move):
            _core.Board.push(board, step)
        else:
            board._set_layout(*step)
    return board


class PseudoLegalMoveGenerator:
    """The pseudo-legal moves of a board, as it changes."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def __iter__(self) -> Iterator[Move]:
        return self.board.generate_pseudo_legal_moves()

    def __bool__(self) -> bool:
        return any(self)

    def __contains__(self, move: Move) -> bool:
        return self.board.is_pseudo_legal(move)

    def count(self) -> int:
        return len(list(self))

    def __repr__(self) -> str:
        return self.board._describe_moves(self)
