"""The sentences of a file of tags, each as its columns."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

from scoring.formats.file import RECORD_LIMIT, TOO_LONG, File
from scoring.formats.header import Line
from scoring.formats.names.cells import SplitLines
from scoring.formats.names.tag_layout import (
    CONLLU_WIDTH,
    FIELD,
    NEW_DOCUMENT,
    Layout,
    conllu_row,
    filled_in,
    is_comment,
    is_marker,
)
from scoring.formats.names.words import is_tag

NEWDOC = re.compile(r"#\s*newdoc")
LONG_SENTENCE = 1000  # tokens


class Sentence(NamedTuple):
    line: int
    document: int
    columns: list[tuple[str, ...]]


class Sentences:
    """A file's sentences, in order."""

    def __init__(self, file: File, cells: SplitLines, layout: Layout) -> None:
        self.file, self.cells, self.layout = file, cells, layout
        self.width = CONLLU_WIDTH if layout.is_conllu else max(map(len, layout.sample), default=0)
        self.line = 1  # the next line to be read
        self.document = 0
        self.tabbed = cells.is_plain and any("\t" in text for text in file.top)
        self.has_fields = False
        self.counters = layout.counters()
        self.counts = ["", ""]  # the last sentence and document that those columns named

    def __iter__(self) -> Iterator[Sentence]:
        if not self.cells.is_plain:
            for is_filled, lines in groupby(self.cells.lines, lambda line: any(line.cells)):
                yield from self._row_by_row(lines) if is_filled else []
            return
        for is_gap, texts in groupby(self.file.lines(), str.isspace):
            if is_gap:
                self.line += sum(1 for _ in texts)
            else:
                yield from self._between_gaps(texts)
        if self.layout.is_conllu and not self.has_fields:
            raise self.file.place.error(
                "this is CoNLL-U, but no token's last column holds a tag such as name=B-PER or "
                "name=O. Give a file that has names marked."
            )

    def _between_gaps(self, texts: Iterator[str]) -> Iterable[Sentence]:
        start = list(islice(texts, LONG_SENTENCE))
        whole, step = "".join(start), self.width + 1
        # Splitting all the lines at once is quick. A # stands for each line's end.
        cells = tuple(whole.replace("\n", " # ").split())
        ends = cells[self.width :: step]
        is_even = len(cells) == step * len(start) and ends.count("#") == len(start)
        if not (is_even and len(start) < LONG_SENTENCE and self._is_ordinary(whole)):
            return self._row_by_row(map(self._split_with_care, chain(start, texts)))
        self.line += len(start)
        columns = [cells[i::step] for i in range(self.width)]
        return [Sentence(self.line - len(start), self.document, columns)]

    def _is_ordinary(self, whole: str) -> bool:
        """Nearly every sentence passes these quick tests, and needs no closer look."""
        return (
            len(whole) <= RECORD_LIMIT
            and self.line > self.layout.header_line
            and NEW_DOCUMENT not in whole
            and "#" not in whole
            and not (self.tabbed and " " in whole)
            and not self.layout.is_conllu
            and self.counters == [None, None]
        )

    def _split_with_care(self, text: str) -> Line:
        """A token may hold a space."""
        self.line += 1
        by_tabs = [cell.strip() for cell in text.rstrip("\n").split("\t")]
        tabs_fit = len(by_tabs) > 1 and all(len(cell.split()) <= 1 for cell in by_tabs[1:])
        if (
            self.tabbed
            and (self.layout.header or self.layout.is_conllu)
            and (len(by_tabs) > 1 or not is_tag(text.split()[-1]))
        ):
            return Line(by_tabs, self.line - 1, "\t")
        ways = [re.split(r"[ \t]+", text.strip(" \t\n")), text.split()]
        if tabs_fit and len(by_tabs) == self.width:
            return Line(by_tabs, self.line - 1, "\t")
        ways = [[cell for cell in by_tabs if cell], *ways] if tabs_fit else ways
        return Line(
            next((cells for cells in ways if len(cells) == self.width), ways[0]), self.line - 1, " "
        )

    def _row_by_row(self, lines: Iterable[Line]) -> Iterator[Sentence]:
        rows: list[list[str]] = []
        first = size = 0
        for line in lines:
            is_new_document = is_marker(line.cells) or bool(NEWDOC.match(" ".join(line.cells[:2])))
            row = [] if is_new_document else self._checked(line)
            is_new_sentence, is_counted_on = self._changes(row)
            if is_new_document or is_new_sentence or is_counted_on:
                if rows:
                    yield Sentence(first, self.document, list(zip(*rows)))
                rows, size = [], 0
                self.document += 1 if is_new_document or is_counted_on else 0
            if row:
                first, size = first if rows else line.number, size + sum(map(len, row))
                rows.append(row)
            if size > RECORD_LIMIT:
                raise self.file.place.error(TOO_LONG, first)
        if rows:
            yield Sentence(first, self.document, list(zip(*rows)))

    def _changes(self, row: list[str]) -> list[bool]:
        """Whether the row names a new sentence, and a new document. A blank, now O, carries on."""
        before = self.counts
        cells = [row[i] if row and i is not None else "O" for i in self.counters]
        self.counts = [old if cell == "O" else cell for old, cell in zip(before, cells)]
        return [old != new for old, new in zip(before, self.counts)]

    def _checked(self, line: Line) -> list[str]:
        """The row's cells, or none if it is no token's."""
        cells, number, layout, notes = line.cells, line.number, self.layout, self.file.notes
        unit = self.file.place.unit
        if number <= layout.header_line or (
            layout.header and cells[: line.width()] == layout.header
        ):
            what = "above the header" if number < layout.header_line else "of column names"
            notes.remark(number, unit, f"Ignored {{}} {what}.")
        elif is_comment(cells, self.width) and not (layout.header and cells == ["#"]):
            notes.remark(number, "comment", "Ignored {}.")
        elif layout.is_conllu and re.fullmatch(r"\d+[-.]\d+", cells[0]):
            notes.remark(number, unit, "Ignored {} for a range of tokens, or an empty one.")
        else:
            return self._of_width(line)
        return []

    def _of_width(self, line: Line) -> list[str]:
        cells, width = line.cells, self.width
        if line.width() == width + 1 and cells[:2] == ["", ""] and line.delimiter:
            cells = [line.delimiter, *cells[2:]]  # a separator as a token, with no quotes round it
        filled = Line(cells, 0).width()
        # Between spaces, nothing shows which tag is the blank one.
        may_be_blank = self.layout.header and (line.delimiter != " " or filled == 1)
        if may_be_blank and filled <= width:
            return filled_in(cells[:width], width)
        if len(cells) == width and not all(cells[1:]):
            message = "a tag is empty. Write O for a token that is in no name, or add a header."
            raise self.file.place.error(message, line.number)
        if filled != width:
            advice = "Give every token the same columns, and start any comment with #."
            if all(map(is_tag, cells)):
                advice = "Put each tag on a line of its own, with an empty line between sentences."
            message = f"the number of columns changes from {width} to {filled}. {advice}"
            raise self.file.place.error(message, line.number)
        if not self.layout.is_conllu:
            return cells[:width]
        self.has_fields = self.has_fields or bool(FIELD.search(cells[9]))
        return conllu_row(cells)
