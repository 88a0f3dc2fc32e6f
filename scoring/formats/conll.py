"""Tagged tokens in CoNLL columns: one token on each line, and an empty line between sentences."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

from scoring.entities import split_tag
from scoring.formats.file import RECORD_LIMIT, TOO_LONG, File
from scoring.formats.format import GOLD_NAMES, PRED_NAMES, Format, Likelihood, Passage, Side
from scoring.formats.tags import Tags
from scoring.wording import plain

NEW_DOCUMENT = "-DOCSTART-"
LONG_SENTENCE = 1000  # tokens

GOLD_HEADINGS = {*GOLD_NAMES, "true"}
PRED_HEADINGS = {*PRED_NAMES, "model"}


def passages(file: File, side: Side, tags: Tags) -> Iterator[Passage]:
    notes = file.notes
    for line, document, columns in Sentences(file):
        if side != "both":
            found = tags.entities(
                columns[-1], "gold" if side == "gold" else "predicted", notes, line
            )
            gold, pred = (found, []) if side == "gold" else ([], found)
        # Two columns will do if both hold tags. A token and one tag would be misread as that.
        elif len(columns) > 2 or (len(columns) == 2 and all(split_tag(t)[0] for t in columns[0])):
            gold = tags.entities(columns[-2], "gold", notes, line)
            pred = tags.entities(columns[-1], "predicted", notes, line)
        else:
            raise file.place.error(
                "each line needs a token, a gold tag and a predicted tag, split by tabs or "
                "spaces. Add the missing column, or give the predictions as a second file.",
                line,
            )
        yield Passage(line, document, columns[0], gold, pred, 1, len(columns) > 1)


def holds_entities(file: File) -> Likelihood:
    """S and U, or B and M, could be tags, but they are far more often a table's labels."""
    words = [cells for cells in map(str.split, file.top) if cells and cells[0] != NEW_DOCUMENT]
    # A header, or a mistyped tag, must not turn names into a table of labels.
    if sum(1 for cells in words if split_tag(cells[-1])[0]) < len(words) / 2:
        return "no"
    tags = {cell for cells in words for cell in cells[-2:]}
    begun, continued = ({tag[2:] for tag in tags if re.match(f"{p}[-_].", tag)} for p in "BI")
    if begun & continued or ("O" in tags and begun | continued):
        return "surely"
    return "perhaps" if "O" in tags or begun else "no"


class Sentence(NamedTuple):
    line: int
    document: int
    columns: list[tuple[str, ...]]


class Sentences:
    """A file's sentences, in order."""

    def __init__(self, file: File) -> None:
        self.file = file
        self.line = 1  # the next line to be read
        self.document = self.width = 0
        self.tabbed = False

    def __iter__(self) -> Iterator[Sentence]:
        for is_gap, texts in groupby(self.file.lines(), str.isspace):
            if is_gap:
                self.line += sum(1 for _ in texts)
            else:
                yield from self._between_gaps(texts)

    def _between_gaps(self, texts: Iterator[str]) -> Iterable[Sentence]:
        start = list(islice(texts, LONG_SENTENCE))
        rows = list(map(str.split, start))
        if not self._is_ordinary(start, rows):
            return self._line_by_line(chain(start, texts))
        self.line += len(rows)
        return [Sentence(self.line - len(rows), self.document, list(zip(*rows)))]

    def _is_ordinary(self, texts: list[str], rows: list[list[str]]) -> bool:
        """Nearly every sentence passes these quick tests, and needs no closer look."""
        whole = "".join(texts)
        return (
            set(map(len, rows)) == {self.width}
            and len(rows) < LONG_SENTENCE
            and len(whole) <= RECORD_LIMIT
            and NEW_DOCUMENT not in whole
            and not (self.tabbed and " " in whole)
        )

    def _line_by_line(self, texts: Iterable[str]) -> Iterator[Sentence]:
        for is_marker, part in groupby(texts, lambda text: text.split()[0] == NEW_DOCUMENT):
            rows: list[list[str]] = []
            size = 0
            for text in part:
                size += len(text)
                if size > RECORD_LIMIT:
                    raise self.file.place.error(TOO_LONG, self.line - len(rows))
                if is_marker:
                    self.document += 1
                elif self.width or not _is_header(text.split(), self.file, self.line):
                    rows.append(_split_with_care(text, self.width, self.file, self.line))
                    self.width, self.tabbed = len(rows[-1]), self.tabbed or "\t" in text
                self.line += 1
            if rows:
                yield Sentence(self.line - len(rows), self.document, list(zip(*rows)))


def _is_header(cells: list[str], file: File, line: int) -> bool:
    """Whether the first line names the columns, as it does when pasted from a spreadsheet."""
    before, last = (set(plain(cell).split("_")) for cell in ["", *cells][-2:])
    if before & PRED_HEADINGS and last & GOLD_HEADINGS and not last & PRED_HEADINGS:
        raise file.place.error("the predictions come before gold. Swap the last two columns.", line)
    if split_tag(cells[-1])[0] or last.isdisjoint({*GOLD_HEADINGS, *PRED_HEADINGS, "tag", "ner"}):
        return False
    file.notes.remark(line, "line", "Ignored {} of column names.")
    return True


def _split_with_care(text: str, width: int, file: File, line: int) -> list[str]:
    """A line's cells, where a token may hold a space. `width` is 0 on the first line."""
    by_tabs = [cell.strip() for cell in text.rstrip().split("\t")]
    by_spaces = re.split(r"[ \t]+", text.strip(" \t\n"))
    if text.count("\t") == width - 1 and not all(map(str.strip, text.split("\t")[1:])):
        raise file.place.error("a tag is empty. Write O for a token that is in no name.", line)
    tabs_fit = len(by_tabs) > 1 and all(len(cell.split()) == 1 for cell in by_tabs[1:])
    ways = [by_spaces, text.split()]
    for cells in [by_tabs, *ways] if tabs_fit else ways:
        if width in (0, len(cells)):
            return cells
    raise file.place.error(
        f"the number of columns changes from {width} to {len(by_spaces)}. Give every token the "
        "same columns, and remove any titles or comments.",
        line,
    )


LAYOUT = "Gold is the last column but one, and predictions are the last."
FORMAT = Format(
    "tags in CoNLL columns", lambda file: True, None, passages, LAYOUT, holds_entities, by_word=True
)
