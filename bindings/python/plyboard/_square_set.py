"""A set of squares."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Self, SupportsInt, TypeAlias

from . import _core
from ._bitboards import BB_ALL, BB_SQUARES, Bitboard, between, flip_vertical, lsb, ray
from ._diagram import diagram
from ._names import Square

IntoSquareSet: TypeAlias = SupportsInt | Iterable[Square]


def mask_of(squares: IntoSquareSet) -> Bitboard:
    if type(squares) is int:
        return squares & BB_ALL
    if hasattr(squares, "__int__"):
        return squares.__int__() & BB_ALL
    mask = 0
    for square in squares:
        mask |= BB_SQUARES[square]
    return mask


class SquareSet:
    """A mutable set of squares, from a bitboard or from any squares. int() gives the bitboard."""

    __slots__ = ("mask",)

    def __init__(self, squares: IntoSquareSet = 0) -> None:
        self.mask = squares & BB_ALL if type(squares) is int else mask_of(squares)

    @classmethod
    def from_square(cls, square: Square) -> Self:
        return cls(BB_SQUARES[square])

    @classmethod
    def ray(cls, a: Square, b: Square) -> Self:
        """The whole rank, file or diagonal through two squares, if there is one."""
        return cls(ray(a, b))

    @classmethod
    def between(cls, a: Square, b: Square) -> Self:
        """The squares of that line that lie between the two."""
        return cls(between(a, b))

    # ---- Reading ----

    def __contains__(self, square: Square) -> bool:
        return bool(self.mask & BB_SQUARES[square])

    def __iter__(self) -> Iterator[Square]:
        return iter(_core.squares_of(self.mask))

    def __reversed__(self) -> Iterator[Square]:
        return reversed(_core.squares_of(self.mask))

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __bool__(self) -> bool:
        return self.mask != 0

    def __int__(self) -> int:
        return self.mask

    def __index__(self) -> int:
        return self.mask

    def __eq__(self, other: object) -> bool:
        try:
            return self.mask == mask_of(other)  # type: ignore[arg-type]
        except (TypeError, ValueError, IndexError):
            return NotImplemented

    def isdisjoint(self, other: IntoSquareSet) -> bool:
        return not self.mask & mask_of(other)

    def issubset(self, other: IntoSquareSet) -> bool:
        return not self.mask & ~mask_of(other)

    def issuperset(self, other: IntoSquareSet) -> bool:
        return not mask_of(other) & ~self.mask

    def tolist(self) -> list[bool]:
        """Whether each of the 64 squares is in the set."""
        return [bool(self.mask & square) for square in BB_SQUARES]

    def carry_rippler(self) -> Iterator[Bitboard]:
        """Every subset, as a bitboard, in ascending order."""
        subset = 0
        yield subset
        while subset := subset - self.mask & self.mask:
            yield subset

    # ---- New sets ----

    def copy(self) -> SquareSet:
        return SquareSet(self.mask)

    def mirror(self) -> SquareSet:
        """The same squares from the other side."""
        return SquareSet(flip_vertical(self.mask))

    def union(self, other: IntoSquareSet) -> SquareSet:
        return SquareSet(self.mask | mask_of(other))

    def intersection(self, other: IntoSquareSet) -> SquareSet:
        return SquareSet(self.mask & mask_of(other))

    def difference(self, other: IntoSquareSet) -> SquareSet:
        return SquareSet(self.mask & ~mask_of(other))

    def symmetric_difference(self, other: IntoSquareSet) -> SquareSet:
        return SquareSet(self.mask ^ mask_of(other))

    def __or__(self, other: IntoSquareSet) -> SquareSet:
        return self.union(other)

    def __and__(self, other: IntoSquareSet) -> SquareSet:
        return self.intersection(other)

    def __sub__(self, other: IntoSquareSet) -> SquareSet:
        return self.difference(other)

    def __xor__(self, other: IntoSquareSet) -> SquareSet:
        return self.symmetric_difference(other)

    def __invert__(self) -> SquareSet:
        return SquareSet(~self.mask)

    def __lshift__(self, shift: int) -> SquareSet:
        return SquareSet(self.mask << shift)

    def __rshift__(self, shift: int) -> SquareSet:
        return SquareSet(self.mask >> shift)

    # ---- Changing ----

    def add(self, square: Square) -> None:
        self.mask |= BB_SQUARES[square]

    def discard(self, square: Square) -> None:
        self.mask &= ~BB_SQUARES[square]

    def remove(self, square: Square) -> None:
        if square not in self:
            raise KeyError(square)
        self.discard(square)

    def pop(self) -> Square:
        """Removes the lowest square, and returns it."""
        if not self.mask:
            raise KeyError("pop from empty SquareSet")
        square = lsb(self.mask)
        self.discard(square)
        return square

    def clear(self) -> None:
        self.mask = 0

    def update(self, *others: IntoSquareSet) -> None:
        for other in others:
            self.mask |= mask_of(other)

    def intersection_update(self, *others: IntoSquareSet) -> None:
        for other in others:
            self.mask &= mask_of(other)

    def difference_update(self, other: IntoSquareSet) -> None:
        self.mask &= ~mask_of(other)

    def symmetric_difference_update(self, other: IntoSquareSet) -> None:
        self.mask ^= mask_of(other)

    def _become(self, other: SquareSet) -> Self:
        self.mask = other.mask
        return self

    def __ior__(self, other: IntoSquareSet) -> Self:
        return self._become(self | other)

    def __iand__(self, other: IntoSquareSet) -> Self:
        return self._become(self & other)

    def __isub__(self, other: IntoSquareSet) -> Self:
        return self._become(self - other)

    def __ixor__(self, other: IntoSquareSet) -> Self:
        return self._become(self ^ other)

    def __ilshift__(self, shift: int) -> Self:
        return self._become(self << shift)

    def __irshift__(self, shift: int) -> Self:
        return self._become(self >> shift)

    # ---- Showing ----

    def __reduce__(self) -> tuple[type[Self], tuple[Bitboard]]:
        return type(self), (self.mask,)

    def __repr__(self) -> str:
        return f"SquareSet({self.mask:#021_x})"

    def __str__(self) -> str:
        return diagram(lambda square: "1" if square in self else ".")

    def _repr_svg_(self) -> str:
        return _core.BaseBoard(None)._svg(False, True, self.mask, b"")
