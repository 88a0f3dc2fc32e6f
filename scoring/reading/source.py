"""A user's file: its lines, the notes made while reading it, and the errors that name it."""

from __future__ import annotations

import io
import re
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from scoring.wording import counted, named, quoted, some_of

RECORD_LIMIT = 16 * 1024 * 1024
TOO_LONG = "one record is over 16 MB. Check the line ends and quotes, or drop its longest column."
SAVE_AS = 'In Excel, save it as "CSV UTF-8"'
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class InputError(Exception):
    """Input that cannot be scored. The message gives the place, the cause and the remedy."""


class Lines:
    """How many rows share something, and where the first few are."""

    __slots__ = ("count", "first")

    def __init__(self, count: int = 0) -> None:
        self.count = count
        self.first: list[int] = []

    def add(self, line: int, keep: int) -> None:
        self.count += 1
        if len(self.first) < keep:
            self.first.append(line)

    def absorb(self, other: Lines, keep: int) -> None:
        self.count += other.count
        self.first = sorted(self.first + other.first)[:keep]


class Source:
    """One input file, or standard input if its path is "-"."""

    def __init__(self, path: str, encoding: str = "utf-8-sig", show: int = 20) -> None:
        self.path, self.encoding, self.show = path, encoding, show
        self.name = "standard input" if path == "-" else path
        self.unit = "line"  # "item" in a JSON array
        self.keep = max(show, 1)  # a message always needs one line to point at
        self._notes: list[str] = []
        self._remarks: dict[tuple[str, str], Lines] = {}

    def error(self, message: str, line: int | None = None) -> InputError:
        place = f"{self.name}, {self.unit} {line}" if line else self.name
        return InputError(f"{place}: {message}")

    def note(self, sentence: str) -> None:
        self._notes.append(sentence)

    def remark(self, line: int, noun: str, sentence: str) -> None:
        """Count a line towards a note, in which {} becomes "2 rows (lines 4, 9)"."""
        self._remarks.setdefault((noun, sentence), Lines()).add(line, self.keep)

    def notes(self) -> list[str]:
        remarks = self._remarks.items()
        return [s.format(self.count(lines, noun)) for (noun, s), lines in remarks] + self._notes

    def count(self, lines: Lines, noun: str = "row") -> str:
        unit = self.unit if lines.count == 1 else f"{self.unit}s"
        where = some_of(lines.first, self.show, lines.count)
        return f"{counted(lines.count, noun)} ({unit} {where})"

    def lines(self) -> Iterator[str]:
        """The file's lines, each ending in a plain newline whatever the file used."""
        return chain.from_iterable(map(io.StringIO, self._blocks()))

    def _blocks(self) -> Iterator[str]:
        """Many whole lines at a time, which is quick, and never more than one record's limit."""
        try:
            with self._open() as text:
                line, limit = 1, RECORD_LIMIT
                while block := text.read(65536):
                    if line == 1 and re.match(r"\ufeff?\s*\[\s*\{", block):
                        limit = sys.maxsize  # a JSON array is often one long line of many records
                    line += block.count("\n")
                    rest = text.readline(limit)
                    if len(block) - block.rfind("\n") - 1 + len(rest) > limit or len(rest) == limit:
                        raise self.error(TOO_LONG, line)
                    block += rest
                    line += 1
                    # Files joined end to end keep a byte-order mark where each one began.
                    yield block.removeprefix("\ufeff").replace("\n\ufeff", "\n")
        except OSError as error:
            raise self.error(f"cannot be read ({error.strerror}). Check the path.") from None
        except UnicodeError:
            name = "UTF-8" if self.encoding == "utf-8-sig" else self.encoding
            raise self.error(
                f"this is not {name} text. {SAVE_AS}, or name its encoding "
                f"(such as cp1252 or utf-16) with {named('--encoding')}."
            ) from None

    def _open(self) -> io.TextIOWrapper:
        stdin = self.path == "-"
        if stdin and sys.stdin is None:
            raise self.error("it is closed. Pipe a file in, or give a file's name in place of -.")
        raw = open(sys.stdin.fileno(), "rb", closefd=False) if stdin else Path(self.path).open("rb")  # noqa: SIM115
        try:
            if raw.peek(4).startswith(WORKBOOK_STARTS):
                raise self.error(f"this is a workbook or an archive, not text. {SAVE_AS}.")
            return io.TextIOWrapper(raw, self.encoding)
        except LookupError:
            raise self.error(
                f"{quoted(self.encoding)} is not a text encoding. Give {named('--encoding')} a "
                "name such as cp1252 or utf-16."
            ) from None
