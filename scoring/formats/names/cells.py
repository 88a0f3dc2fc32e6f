"""A file of tags, or a list of names, as rows of cells: by tabs, spaces, commas or in a sheet."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from scoring.formats import markdown, workbook
from scoring.formats.file import TOP_LINES, File
from scoring.formats.header import Line
from scoring.formats.names.words import HEADINGS, is_tag, is_typed_tag, words_in


class SplitLines(NamedTuple):
    top: list[Line]  # with no padding round any cell
    lines: Iterator[Line]
    is_plain: bool = False  # split by tabs or spaces, so that a row's cells are less sure


def cells_in(file: File) -> SplitLines:
    if "cells" not in file.memo:
        file.memo["cells"] = _read(file)
    found: SplitLines = file.memo["cells"]
    return found


def _read(file: File) -> SplitLines:
    if workbook.FORMAT.recognises(file):
        sheet = workbook.Worksheet(file, _fit)
        columns = {i: f"column {i + 1}" for i in range(max(line.width() for line in sheet.top))}
        lines = sheet.checked(sheet.lines, columns, min(_first_full(sheet.top) - 1, TOP_LINES))
        return SplitLines([*map(_trimmed, sheet.top)], map(_trimmed, lines))
    if markdown.is_markdown(file):
        drawn = markdown.lines_of(file, _fit)
        return SplitLines(drawn[:TOP_LINES], iter(drawn))
    delimiter = _delimiter(file.top)

    def split(texts: Callable[[], Iterable[str]]) -> Iterator[Line]:
        for number, text in enumerate(texts(), start=1):
            yield _trimmed(Line(_split(text, delimiter), number, delimiter or "\t"))

    return SplitLines(list(split(lambda: file.top)), split(file.lines), is_plain=not delimiter)


def _first_full(top: list[Line]) -> int:
    """The first row that is more than a title."""
    return next((line.number for line in top if line.filled() > 1), 1)


def _fit(cells: Sequence[str]) -> float:
    return 1.0 if _has_headings(cells) or any(map(is_typed_tag, cells)) else 0.0


def _delimiter(top: list[str]) -> str:
    """A comma or a semicolon can be in a token, but then a tag follows it after white space."""
    texts = [text.strip() for text in top if text.strip() and not text.startswith("# ")]
    if sum(1 for text in texts if "\t" in text) > len(texts) / 2:
        return ""
    for delimiter in ";,|":
        rows = [_split(text, delimiter) for text in texts if delimiter in text[1:]]
        rows = [row for row in rows if not re.search(r"\S\s+(O|[BI]-\S+)$|=", row[-1])]
        if len(rows) > len(texts) / 2 or any(map(_has_headings, rows)):
            return delimiter
    return ""


def _has_headings(cells: Sequence[str]) -> bool:
    return sum(1 for cell in cells if len(cell.split()) <= 2 and words_in(cell) & HEADINGS) >= 2


def _split(text: str, delimiter: str) -> list[str]:
    """Each line stands alone, since a token may be a quote that nobody has escaped."""
    text = text.rstrip("\n")
    if not delimiter:
        cells = text.split("\t")
        last = cells[-1].split()
        is_mixed = len(last) > 1 and is_tag(last[-1])  # a tab after the token, and then spaces
        return text.split() if len(cells) == 1 or is_mixed else cells
    try:
        cells = next(
            csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True), []
        )
    except csv.Error:
        cells = text.split(delimiter)
    return cells


def _trimmed(line: Line) -> Line:
    return line._replace(cells=[cell.strip() for cell in line.cells])
