"""Tagged tokens in CoNLL columns: one token on each line, and an empty line between sentences."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

from scoring.entities import Entity, entities_in, split_tag
from scoring.reading.columns import USUAL_NAMES, plain
from scoring.reading.source import RECORD_LIMIT, TOO_LONG, Source
from scoring.wording import named, quoted

NEW_DOCUMENT = "-DOCSTART-"
LONG_SENTENCE = 1000  # tokens

STRAY = (
    "In the {side} tags, an I-, E- or L- tag opens {{}}. They count, as they do in conlleval. "
    "That is normal in IOB1; in other schemes, see {strict}."
)
BARE = "The tags have no B- or I-, so neighbouring tokens of one type are read as one entity."
GOLD_HEADINGS = {*USUAL_NAMES["gold"], "true"}
PRED_HEADINGS = {*USUAL_NAMES["pred"], "model"}


class Sentence(NamedTuple):
    line: int
    document: int
    columns: list[tuple[str, ...]]


class Sentences:
    """A file's sentences, in order."""

    def __init__(self, source: Source, lines: Iterable[str]) -> None:
        self.source, self.lines = source, lines
        self.line = 1  # the next line to be read
        self.document = self.width = 0
        self.tabbed = False

    def __iter__(self) -> Iterator[Sentence]:
        for is_gap, texts in groupby(self.lines, str.isspace):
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
                    raise self.source.error(TOO_LONG, self.line - len(rows))
                if is_marker:
                    self.document += 1
                elif self.width or not _is_header(text.split(), self.source, self.line):
                    rows.append(_split_with_care(text, self.width, self.source, self.line))
                    self.width, self.tabbed = len(rows[-1]), self.tabbed or "\t" in text
                self.line += 1
            if rows:
                yield Sentence(self.line - len(rows), self.document, list(zip(*rows)))


def _is_header(cells: list[str], source: Source, line: int) -> bool:
    """Whether the first line names the columns, as it does when pasted from a spreadsheet."""
    before, last = (set(plain(cell).split("_")) for cell in ["", *cells][-2:])
    if before & PRED_HEADINGS and last & GOLD_HEADINGS and not last & PRED_HEADINGS:
        raise source.error("the predictions come before gold. Swap the last two columns.", line)
    if split_tag(cells[-1])[0] or last.isdisjoint({*GOLD_HEADINGS, *PRED_HEADINGS, "tag", "ner"}):
        return False
    source.remark(line, "line", "Ignored {} of column names.")
    return True


def _split_with_care(text: str, width: int, source: Source, line: int) -> list[str]:
    """A line's cells, where a token may hold a space. `width` is 0 on the first line."""
    by_tabs = [cell.strip() for cell in text.rstrip().split("\t")]
    by_spaces = re.split(r"[ \t]+", text.strip(" \t\n"))
    if text.count("\t") == width - 1 and not all(map(str.strip, text.split("\t")[1:])):
        raise source.error("a tag is empty. Write O for a token that is in no name.", line)
    tabs_fit = len(by_tabs) > 1 and all(len(cell.split()) == 1 for cell in by_tabs[1:])
    for cells in [by_tabs] * tabs_fit + [by_spaces, text.split()]:
        if width in (0, len(cells)):
            return cells
    raise source.error(
        f"the number of columns changes from {width} to {len(by_spaces)}. Give every token the "
        "same columns, and remove any titles or comments.",
        line,
    )


def _sorted_out(
    tags: tuple[str, ...], strict: str | None
) -> tuple[list[Entity], list[int], list[int]]:
    """The entities to score, where the ill-formed ones start, and where the stray ones do."""
    kept = entities_in(tags, strict)
    if strict:
        return kept, [entity.start for entity in sorted(set(entities_in(tags)) - set(kept))], []
    return kept, [], [start for start, _, _ in kept if split_tag(tags[start])[0] in ("I", "E", "L")]


class Tags:
    """Checks each new tag of a run, and turns a sentence's tags into entities."""

    def __init__(self, strict: str | None) -> None:
        self.strict = strict
        self.known = {"O"}
        self.examples: dict[bool, str] = {}  # one tag with a prefix, and one without
        self.last_tags: tuple[str, ...] = ()
        self.last_result = _sorted_out((), strict)

    def entities(self, tags: tuple[str, ...], side: str, source: Source, line: int) -> list[Entity]:
        if tags != self.last_tags:  # most predicted sentences are tagged just like their gold
            if not self.known.issuperset(tags):
                for offset, tag in enumerate(tags):
                    self._check(tag, source, line + offset)
            self.last_tags, self.last_result = tags, _sorted_out(tags, self.strict)
        kept, ill_formed, strays = self.last_result
        for start in ill_formed:
            self._ill_formed(tags[start], side, source, line + start)
        for start in strays:
            source.remark(line + start, "name", STRAY.format(side=side, strict=named("--strict")))
        return kept

    def _ill_formed(self, tag: str, side: str, source: Source, line: int) -> None:
        if side == "gold":
            raise source.error(
                f"the gold entity that starts with {quoted(tag)} does not follow {self.strict}. "
                f"Mend it, or change {named('--strict')}.",
                line,
            )
        source.remark(line, "prediction", f"Dropped {{}} for not following {self.strict}.")

    def _check(self, tag: str, source: Source, line: int) -> None:
        prefix, _ = split_tag(tag)
        self.known.add(tag)
        if prefix == "O":
            return
        if not any(letter.isalpha() for letter in tag):
            raise source.error(
                f"{quoted(tag)} is a number or a mark, not a tag. The last columns must hold tags "
                "such as B-PER and O: turn numeric ids into their names.",
                line,
            )
        if not prefix and not self.examples:
            source.note(BARE)
        self.examples.setdefault(bool(prefix), tag)
        if len(self.examples) == 2:
            raise source.error(
                f"the bare type {quoted(self.examples[False])} is mixed with prefixed tags such "
                f"as {quoted(self.examples[True])}. Use one style, and check that the last "
                "columns hold only tags.",
                line,
            )
