"""CSV with commas, semicolons or tabs, as people and spreadsheets really save it."""

from __future__ import annotations

import csv
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import chain, islice
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from scoring.formats.file import RECORD_LIMIT, TOO_LONG, File
from scoring.formats.format import Fit, Format, Rows, Sheet
from scoring.wording import named, plain

if TYPE_CHECKING:
    from _csv import Reader

# Fed to the reader after the last line. If it turns up inside a cell, a quote was left open.
END = "\ufdd0"

ABOVE = "Ignored {} above the header."
EMPTY = "Ignored {} with nothing filled in."
FENCE = "Ignored {} closing a Markdown code block."
REPEATED = "Ignored {} repeating the header."
WIDTH = (
    "Read {} with more or fewer cells than the header. A missing cell counts as empty. Where "
    "widths differ, check that no separator inside a cell has shifted a row's columns."
)
SPANNING = "Read {} spanning several lines. That is right if a cell holds line breaks."
CONTINUED = (
    "Read {{}} as part of the row above. If those are rows of their own, a stray quote has joined "
    "them: use {option}."
)


class Header(NamedTuple):
    names: list[str]
    line: int  # where it starts, counting from 1
    delimiter: str


def reader(lines: Iterable[str], delimiter: str, quotes: bool) -> Reader:
    csv.field_size_limit(RECORD_LIMIT)
    return csv.reader(
        lines,
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
        skipinitialspace=True,
    )


def table(file: File, fit: Fit) -> Sheet:
    header = find_header(file.top, fit, file.quotes)
    top = islice(reader(file.top[header.line - 1 :], header.delimiter, file.quotes), 1, None)
    return Sheet(header.names, header.line, partial(rows, file, header), top)


def find_header(top: list[str], fit: Fit, quotes: bool) -> Header:
    """The first line that names every wanted column. Failing that, the likeliest."""
    tried = []
    for start in range(len(top)):
        here = [Header(first_row(top[start:], d, quotes), start + 1, d) for d in ",;\t"]
        best = max(here, key=lambda header: (fit(header.names), _filled(header.names)))
        if fit(best.names) == 1:
            return best
        tried += here
    # Unlike a title, a header has the same separator and width as most of the lines.
    shapes = Counter(_shape(header) for header in tried if _filled(header.names) > 1)
    return max(tried, key=lambda h: (fit(h.names), _filled(h.names) > 1, shapes[_shape(h)]))


def _shape(header: Header) -> tuple[str, int]:
    return header.delimiter, len(header.names)


def first_row(lines: list[str], delimiter: str, quotes: bool) -> list[str]:
    try:
        return next(reader(lines, delimiter, quotes))
    except csv.Error:
        return []


def _filled(row: list[str]) -> int:
    return sum(1 for cell in row if cell.strip())


def _width(row: list[str]) -> int:
    """The number of cells, not counting empty ones at the end."""
    return max((i + 1 for i, cell in enumerate(row) if cell.strip()), default=0)


def rows(file: File, header: Header, positions: list[int]) -> Rows:
    lines = islice(file.lines(), header.line - 1, None)
    for line in range(1, header.line):
        file.notes.remark(line, "line", ABOVE)
    records = reader(chain(lines, [END]), header.delimiter, file.quotes)
    checks = RowChecks(file, header, positions)
    pick, first, ordinary = itemgetter(*positions), positions[0], checks.ordinary
    # With a trailing separator on the header, every row's last cell must be looked at.
    width = len(header.names) if header.names[-1].strip() else -1
    above = line = header.line - 1
    try:
        next(records)
        line = above + records.line_num
        for row in records:
            start, line = line + 1, above + records.line_num
            # Nearly every row passes these three quick tests, and needs no closer look.
            usual = len(row) == width and start == line and row[first] in ordinary
            if usual or checks.is_data(row, start, line):
                yield start, pick(row)
    except csv.Error as error:
        cause = TOO_LONG if "limit" in str(error) else f"this is not CSV ({error}). Save it again."
        raise file.place.error(cause, line + 1) from None
    checks.finish()


class RowChecks:
    """The closer look at a row that is blank, ragged, spread over lines, or new."""

    def __init__(self, file: File, header: Header, positions: list[int]) -> None:
        self.file, self.header, self.first = file, header, positions[0]
        self.width = _width(header.names)
        self.names = [plain(name) for name in header.names[: self.width]]
        self.ordinary: set[str] = set()  # first cells that are neither blank nor the header's
        self.repeated_at = 0
        self.name_is_a_label = False

    def is_data(self, row: list[str], start: int, end: int) -> bool:
        """Whether to score the row. It pads a short one, and refuses what it cannot trust."""
        if row == [END]:
            return False
        if end > start:
            self._check_spanning(row, start, end)
        if not "".join(row).strip():
            self.file.notes.remark(start, "row", EMPTY)
            return False
        if [cell.strip() for cell in row] == ["```"]:
            self.file.notes.remark(start, "row", FENCE)
            return False
        if len(row) != len(self.header.names) or len(row) > self.width:
            self._fit(row, start)
        cell = row[self.first]
        if cell in self.ordinary or not cell.strip():
            return True
        if plain(cell) != self.names[self.first]:
            self.ordinary.add(cell)
        elif [plain(cell) for cell in row[: self.width]] == self.names:
            self.file.notes.remark(start, "row", REPEATED)
            self.repeated_at = start
            return False
        else:
            self.name_is_a_label = True
        return True

    def _check_spanning(self, row: list[str], start: int, end: int) -> None:
        if row[-1].endswith(END):
            raise self.file.place.error(
                "a quote opens in this row and never closes. Close it, or use "
                f"{named('--no-quotes')} to read quotes as ordinary text.",
                start,
            )
        if sum(map(len, row)) > RECORD_LIMIT:
            raise self.file.place.error(TOO_LONG, start)
        self.file.notes.remark(start, "row", SPANNING)
        continued = CONTINUED.format(option=named("--no-quotes"))
        for line in range(start + 1, end + 1):
            self.file.notes.remark(line, "line", continued)

    def _fit(self, row: list[str], start: int) -> None:
        if "".join(row[self.width :]).strip():
            raise self.file.place.error(
                f"this row has {_width(row)} cells, but the header has {self.width}. Put quotes "
                "round any cell that holds the separator, or give the extra column a name.",
                start,
            )
        if len(row) not in (self.width, len(self.header.names)):
            self.file.notes.remark(start, "row", WIDTH)
        row += [""] * (self.width - len(row))

    def finish(self) -> None:
        """With raters named A and B who also answer A or B, "A,B" may be a header or a row."""
        labels = {plain(cell) for cell in self.ordinary} | {self.names[self.first]}
        if self.repeated_at and self.name_is_a_label and labels.issuperset(self.names):
            raise self.file.place.error(
                "this may be a repeated header or a row of data, because the columns are named "
                "like the labels. Rename the columns.",
                self.repeated_at,
            )


FORMAT = Format("CSV with commas, semicolons or tabs", lambda file: True, table)
