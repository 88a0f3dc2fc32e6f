"""A file of tags, or a list of names, as rows of cells: by tabs, spaces, commas or in a sheet."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scoring.formats import markdown, workbook
from scoring.formats.file import TOP_LINES, File
from scoring.formats.header import Line
from scoring.formats.names.words import HEADINGS, is_typed_tag, words_in


class Cells(NamedTuple):
    top: list[Line]  # with no padding round any cell
    lines: Iterator[Line]
    is_plain: bool = False  # split by tabs or spaces, so that a row's cells are less sure


def cells_in(file: File) -> Cells:
    if "cells" not in file.memo:
        file.memo["cells"] = _read(file)
    found: Cells = file.memo["cells"]
    return found


def _read(file: File) -> Cells:
    if workbook.FORMAT.recognises(file):
        sheet = workbook.Worksheet(file, _fit)
        columns = {i: f"column {i + 1}" for i in range(max(line.width() for line in sheet.top))}
        lines = sheet.checked(sheet.lines, columns, min(_first_full(sheet.top) - 1, TOP_LINES))
        return Cells([*map(_trimmed, sheet.top)], map(_trimmed, lines))
    if markdown.is_markdown(file):
        drawn = markdown.lines_of(file, _fit)
        return Cells(drawn[:TOP_LINES], iter(drawn))
    delimiter = _delimiter(file.top)

    def split(texts: Sequence[str] | Iterator[str]) -> Iterator[Line]:
        for number, text in enumerate(texts, start=1):
            yield _trimmed(Line(_split(text, delimiter), number, delimiter or "\t"))

    return Cells(list(split(file.top)), split(file.lines()), is_plain=not delimiter)


def _first_full(top: list[Line]) -> int:
    """The first row that is more than a title."""
    return next((line.number for line in top if line.filled() > 1), 1)


def _fit(cells: Sequence[str]) -> float:
    has_headings = sum(1 for cell in cells if words_in(cell) & HEADINGS) >= 2
    return 1.0 if has_headings or any(map(is_typed_tag, cells)) else 0.0


def _delimiter(top: list[str]) -> str:
    """A comma or a semicolon can be a token, but not on most of the lines."""
    texts = [text for text in top if text.strip() and not text.startswith("# ")]
    if sum(1 for text in texts if "\t" in text) > len(texts) / 2:
        return ""
    for delimiter in ";,|":
        rows = [
            _split(text, delimiter)
            for text in texts
            if delimiter in text.strip()[1:] or text.count(delimiter) > 1
        ]
        headings = [
            [c for c in row if len(c.split()) <= 2 and words_in(c) & HEADINGS] for row in rows
        ]
        is_conllu = any("=" in row[-1] for row in rows)
        if not is_conllu and (
            len(rows) > len(texts) / 2 or any(len(each) >= 2 for each in headings)
        ):
            return delimiter
    return ""


def _split(text: str, delimiter: str) -> list[str]:
    """Each line stands alone, since a token may be a quote that nobody has escaped."""
    text = text.rstrip("\n")
    if not delimiter:
        return text.split("\t") if "\t" in text else text.split()
    try:
        cells = next(
            csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True), []
        )
    except csv.Error:
        cells = text.split(delimiter)
    return cells


def _trimmed(line: Line) -> Line:
    return line._replace(cells=[cell.strip() for cell in line.cells])
