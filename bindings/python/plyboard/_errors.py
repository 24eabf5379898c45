"""The exceptions. The compiled module calls failure() and refusal() to make them."""


def _identify(reason: str) -> tuple[str | None, dict[str, str]]:
    from ._core import reason_of  # which imports this module

    return reason_of(reason.replace("\0", "?").encode(errors="replace"))


class Error(ValueError):
    """Something that the library refuses."""

    __module__ = "plyboard"

    code = "argument"
    """A stable name to branch on, such as "pinned" or "syntax"."""

    reason = ""
    """The cause alone, in words."""

    line = 0
    """Where the fault is in the input, from 1. It is 0 if there is no such place."""

    column = 0

    @property
    def reason_id(self) -> str | None:
        """The reason's stable id, such as "blocked_by_own", for saying it in another language."""
        return _identify(self.reason)[0]

    @property
    def reason_args(self) -> dict[str, str]:
        """What that reason names, such as {"piece": "bishop", "square": "f1"}."""
        return _identify(self.reason)[1]


class InvalidMoveError(Error):
    """A text that is not a move in the notation that was asked for."""

    __module__ = "plyboard"


class IllegalMoveError(Error):
    """A move that cannot be played in this position."""

    __module__ = "plyboard"


class AmbiguousMoveError(Error):
    """A text that fits several legal moves."""

    __module__ = "plyboard"


def make(
    kind: type[Error], message: str, code: str, reason: str, line: int = 0, column: int = 0
) -> Error:
    error = kind(message)
    error.code, error.reason, error.line, error.column = code, reason, line, column
    return error


def expect(name: str, value: object, kind: type) -> None:
    """Raises TypeError with the modules' names, as python-chess's classes are named like ours."""
    if not isinstance(value, kind):
        wanted, given = (
            f"{cls.__module__.partition('._')[0]}.{cls.__name__}".removeprefix("builtins.")
            for cls in (kind, type(value))
        )
        raise TypeError(f"{name} must be a {wanted}, not {given}")


def failure(code: str, reason: str, line: int = 0, column: int = 0) -> Exception:
    if code == "no_memory":
        return MemoryError(reason)
    place = ", ".join(f"{name} {n}" for name, n in (("line", line), ("column", column)) if n)
    return make(Error, f"{place}: {reason}" if place else reason, code, reason, line, column)


def refusal(notation: str, move: object, fen: str, code: str, reason: str) -> Error:
    kind, word = {
        "syntax": (InvalidMoveError, "invalid"),
        "ambiguous": (AmbiguousMoveError, "ambiguous"),
    }.get(code, (IllegalMoveError, "illegal"))
    place = f" in {fen}" if fen else ""
    return make(kind, f"{word} {notation}: {str(move)!r}{place}: {reason}", code, reason)
