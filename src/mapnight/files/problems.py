"""What can be wrong with a file. Every message names a cause and a cure."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct

_LONGEST_QUOTE = 40


class Problem(Struct, frozen=True):
    line: int | None
    """Counted from 1: a spreadsheet's row, or a line of text. None for the file as a whole."""
    message: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


class UnreadableError(Exception):
    """Nothing in the file can be trusted."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.problem = Problem(line, message)


class RowError(Exception):
    """One question or place is unusable. The rest of the file is not affected."""


class Problems:
    """Collects what a reader has to say about a file."""

    def __init__(self) -> None:
        self._found: list[Problem] = []

    def note(self, line: int | None, message: str) -> None:
        self._found.append(Problem(line, message))

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """A RowError raised inside is noted, and reading goes on."""
        try:
            yield
        except RowError as error:
            self.note(line, f"Skipped. {error}")

    def in_order(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._found, key=lambda problem: problem.line or 0))


def quoted(text: str) -> str:
    """Someone's own words, short enough to sit in a message and safe to print."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_QUOTE])
    return f"“{shown}…”" if len(text) > _LONGEST_QUOTE else f"“{shown}”"


def quoted_first(texts: Sequence[str]) -> str:
    """The first of them, and how many more there are."""
    others = f" and {len(texts) - 1:,} more" if len(texts) > 1 else ""
    return f"{quoted(texts[0])}{others}"
