"""The rows of a file of tags: its header, its comments, and its sentences."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

from scoring.formats.file import RECORD_LIMIT, TOO_LONG, File
from scoring.formats.header import Line
from scoring.formats.names.cells import Cells
from scoring.formats.names.words import HEADINGS, USUAL_TYPES, is_tag, words_in
from scoring.wording import plain

NEW_DOCUMENT = "-DOCSTART-"
LONG_SENTENCE = 1000  # tokens
CONLLU_WIDTH = 10
FIELD = re.compile(r"(^|\|)(name|ner|ne)=", re.IGNORECASE)


class Layout(NamedTuple):
    """What the top of the file shows."""

    header: list[str]  # empty if there is none
    header_line: int  # 0 if there is none
    first_line: int
    sample: list[list[str]]  # the first rows, all of one width
    is_conllu: bool


class Sentence(NamedTuple):
    line: int
    document: int
    columns: list[tuple[str, ...]]


def layout_of(top: list[Line], header_option: str | None) -> Layout:
    rows = [line for line in top if line.filled() and not _is_marker(line.cells)]
    rows = [line for line in rows if not is_comment(line.cells, 0)]
    header = _header(rows, header_option)
    if header:
        below = [line for line in rows if line.number > header.number]
        names = header.cells[: header.width()]
        sample = [_filled_in(line.cells[: len(names)], len(names)) for line in below]
        return Layout(names, header.number, below[0].number if below else 0, sample, False)
    if not rows:
        return Layout([], 0, 0, [], False)
    first, width = rows[0], rows[0].width()
    is_conllu = (
        width == CONLLU_WIDTH and first.cells[0][:1].isdigit() and not _is_tag_alone(first.cells[9])
    )
    sample = [line.cells[:width] for line in rows if line.width() == width]
    if is_conllu:
        sample = [_conllu(cells) for cells in sample]
    return Layout([], 0, first.number, sample, is_conllu)


def _is_tag_alone(cell: str) -> bool:
    return "=" not in cell and cell != "_"


def _header(rows: list[Line], option: str | None) -> Line | None:
    if option or not rows:
        return rows[0] if option == "yes" and rows else None
    for i, line in enumerate(rows[:5]):  # there may be titles above it
        cells, below = line.cells[: line.width()], [row.cells for row in rows[i + 1 :]]
        if any(map(is_tag, cells[1:] or cells)):
            return None
        tags = {cell for row in below if row != line.cells for cell in row[1:] or row}
        looks_tagged = plain(cells[-1]) in USUAL_TYPES or cells[-1] in tags
        has_heading = any(words_in(cell) & HEADINGS for cell in cells)
        # No row of bare types belongs above prefixed tags.
        is_unlike = any(len(cell) > 1 and is_tag(cell) for row in below for cell in row[-1:])
        if not looks_tagged and (has_heading or is_unlike) and _is_as_wide(line, rows[i + 1 :]):
            return line
    return None


def _is_as_wide(header: Line, below: list[Line]) -> bool:
    """A title of several words is no header."""
    return not below or max(len(line.cells) for line in below) >= header.width() >= below[0].width()


def is_comment(cells: list[str], width: int) -> bool:
    """A token may begin with #, but then tags follow it. `width` is 0 if it is not known."""
    if not cells[0].startswith("#"):
        return False
    filled = [cell for cell in cells if cell]
    if re.match(r"#\s*[\w.:-]+ = ", " ".join(filled)) or cells[0].startswith("# "):
        return True
    if len(filled) == 1 or (width and len(filled) > width):
        return len(cells) == 1 or len(filled) > 1
    return not (is_tag(filled[-1]) or filled[-1].isupper() or plain(filled[-1]) in USUAL_TYPES)


def _is_marker(cells: list[str]) -> bool:
    return cells[0].split()[:1] == [NEW_DOCUMENT]


def _filled_in(cells: list[str], width: int) -> list[str]:
    """Under a header, a blank tag is O."""
    return [cell or "O" for cell in cells] + ["O"] * (width - len(cells))


def _conllu(cells: list[str]) -> list[str]:
    return [cells[1], cells[9] if FIELD.search(cells[9]) else "O"]


class Sentences:
    """A file's sentences, in order."""

    def __init__(self, file: File, cells: Cells, layout: Layout) -> None:
        self.file, self.cells, self.layout = file, cells, layout
        self.width = CONLLU_WIDTH if layout.is_conllu else max(map(len, layout.sample), default=0)
        self.line = 1  # the next line to be read
        self.document = 0
        self.tabbed = cells.is_plain and any("\t" in text for text in file.top)
        self.has_fields = False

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
        is_even = len(cells) == step * len(start) and cells[self.width :: step].count("#") == len(
            start
        )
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
            size += sum(map(len, line.cells))
            if size > RECORD_LIMIT:
                raise self.file.place.error(TOO_LONG, first)
            if _is_marker(line.cells) or re.match(r"#\s*newdoc", " ".join(line.cells[:2])):
                if rows:
                    yield Sentence(first, self.document, list(zip(*rows)))
                rows, self.document = [], self.document + 1
            elif row := self._checked(line):
                first = first if rows else line.number
                rows.append(row)
        if rows:
            yield Sentence(first, self.document, list(zip(*rows)))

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
            return _filled_in(cells[:width], width)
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
        return _conllu(cells)
