"""The forms of FEN that need more than the library's reader and writer."""

import re
from typing import Literal, TypeAlias

from . import _core
from ._bitboards import BB_FILES, BB_RANK_1, BB_RANK_8, Bitboard, lsb, msb
from ._errors import failure
from ._names import ROOK

EnPassantSpec: TypeAlias = Literal["legal", "fen", "xfen"]

_CASTLING = re.compile("-|[KQA-H]{0,2}[kqa-h]{0,2}")


def _refuse(why: str, fen: str) -> Exception:
    return failure("syntax", f"bad FEN: {why}: {fen!r}")


def check_castling(field: str) -> None:
    if not _CASTLING.fullmatch(field):
        raise _refuse("write the castling rights as KQkq, as rooks' files or as -", field)


def check_ranks(field: str) -> None:
    if field.count("/") != 7:
        raise _refuse(f"the board must have 8 ranks, not {field.count('/') + 1}", field)


def split(fen: str, most_fields: int) -> list[str]:
    """The fields, if they keep to the standard where the library's reader is more forgiving."""
    fields = fen.split()
    if not fields:
        raise _refuse("it is empty", fen)
    if len(fields) > most_fields:
        raise _refuse(f"it has {len(fields)} fields, and the most is {most_fields}", fen)
    if re.search(r"\d\d", fields[0]):
        raise _refuse("a rank has two digits in a row", fen)
    if re.search("(?<![A-Za-z])~", fields[0]):
        raise _refuse("~ must follow a piece", fen)
    if odd := re.search("[^!-~]|[_;]", "".join(fields)):
        raise _refuse(f"it holds {odd[0]!r}", fen)
    if fields[1:] and fields[1] not in ("w", "b"):
        raise _refuse("the side to move must be w or b", fen)
    if fields[2:]:
        check_castling(fields[2])
    if not all(re.fullmatch("[0-9+]+", field) for field in fields[4:]):
        raise _refuse("the counters must be numbers", fen)
    return fields


def castling_rooks(board: _core.BaseBoard, field: str) -> Bitboard:
    """The squares that a castling field names. A rook need not stand on each."""
    named = 0
    for letter in field.replace("-", ""):
        color, name = letter.isupper(), letter.lower()
        rank = BB_RANK_1 if color else BB_RANK_8
        rooks, king = board._pieces(ROOK, color) & rank, board.king(color)
        if name == "k" and king is not None and msb(rooks) > king:
            named |= 1 << msb(rooks)
        elif name == "q" and king is not None and lsb(rooks) < king:
            named |= rooks & -rooks
        else:
            named |= rank & BB_FILES["abcdefgh".index({"k": "h", "q": "a"}.get(name, name))]
    return named
