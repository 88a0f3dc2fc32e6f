"""A list of names with no places, as a chatbot or a printed loop gives it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from scoring.formats import json_records
from scoring.formats.file import File
from scoring.formats.format import Format, Likelihood, Passage
from scoring.formats.grid import sheet_of
from scoring.formats.names.cells import cells_in
from scoring.formats.names.placing import Listed, placed
from scoring.formats.names.words import (
    DOCUMENT_HEADINGS,
    NAME_HEADINGS,
    TYPE_HEADINGS,
    USUAL_TYPES,
    WORD_HEADINGS,
    is_tag,
    words_in,
)
from scoring.wording import plain, quoted

HEADING = re.compile(r"[^\s\d]+( \S+){0,2}")  # a few words, and no path into a JSON list
BULLET = re.compile(r"\s*(?:[-*+\u2022]|\d+[.)])\s+")
TYPE = r"[^\W\d][\w/&]*(?: [\w/&]+)?"
BETWEEN = r"(?:[,;:|\t]|\s[-\u2013]|\u2014|\u2192|->)\s*"
WAYS = [  # each gives a name, its type and its document
    re.compile(rf"(.+){BETWEEN}({TYPE})\s*{BETWEEN}(?:\w+ )?(\d+)"),  # Tom Reid, PER, 2
    re.compile(rf"(.+?)\s*[(\[]({TYPE})[)\]]()\.?"),  # Tom Reid (PER)
    re.compile(rf"(.+){BETWEEN}([A-Z][A-Z_]+)()"),  # Tom Reid - PER
    re.compile(r"(.+)\s([A-Z][A-Z_]+)()"),  # Reid, Tom PERSON
    re.compile(rf"(.+){BETWEEN}({TYPE})()"),  # Tom Reid: person
]
DOCUMENT = re.compile(r"(?:letter|document|text)\s+\d+", re.IGNORECASE)
UNCLEAR = "{} is not a name with its type. Write each as: Tom Reid, PER"


def _columns(header: Sequence[str]) -> list[int]:
    """Where the name and the type are, and the document if there is one. Otherwise, none."""
    words = [words_in(cell) if HEADING.fullmatch(cell.strip()) else set() for cell in header]
    documents = [i for i, each in enumerate(words) if each & DOCUMENT_HEADINGS]
    types = [i for i, each in enumerate(words) if each & TYPE_HEADINGS and i not in documents]
    names = [
        i for i, each in enumerate(words) if each & NAME_HEADINGS and i not in types + documents
    ]
    return [names[0], types[0], *documents[:1]] if names and types else []


def _fit(header: Sequence[str]) -> float:
    return 1.0 if _columns(header) else 0.0


def holds_entities(file: File) -> Likelihood:
    """With no header, a list is only told from tags by having no O."""
    if json_records.is_json(file):
        start = file.start()
        has_places = re.search(
            r'"(start|start_offset|spans|ents|annotations)"|\[\s*\d|\[\s*\]', start
        )
        has_types = re.search(r'(?i)"(entity_)?(type|label|category|kind)"\s*:\s*"', start)
        return "surely" if has_types and not has_places else "no"
    top = [line.cells for line in cells_in(file).top if line.filled()]
    headers = [cells for cells in top if _columns(cells)]
    if any(is_tag(cells[-1]) for cells in top) or any(
        plain(cell) in WORD_HEADINGS for cell in top[0]
    ):
        return "no"
    if headers:
        kind = _columns(headers[0])[1]
        is_sparse = sum(1 for cells in top if not "".join(cells[kind : kind + 1])) > len(top) / 2
        return "no" if is_sparse else "surely"
    return "perhaps" if any(len(cells) > 1 for cells in top) else "no"


def marks(file: File, gold: list[Passage]) -> list[Passage]:
    listed = _in_table(file) if holds_entities(file) == "surely" else _in_lines(file)
    return placed(list(listed), gold, file.notes)


def _in_table(file: File) -> Iterator[Listed]:
    if json_records.is_json(file):
        sheet = json_records.table(file, _fit)
    else:
        sheet = sheet_of(
            file, cells_in(file).lines, _fit, "Put quotes round a name that holds a comma"
        )
    if not (columns := _columns(sheet.names)):
        raise file.place.error('give each name a "name" and a "type".', sheet.line)
    for line, (name, kind, *document) in sheet.rows(columns, []):
        if name.strip() and kind.strip():
            yield Listed(line, name.strip(), kind.strip(), "".join(document).strip())
        else:
            _ignore_prose(" ".join([name, kind, *document]).strip(), file, line)


def _in_lines(file: File) -> Iterator[Listed]:
    """A heading such as "People:" or "Letter 2" holds for the lines below it."""
    kind = document = ""
    for line, written in _lines(file):
        text = BULLET.sub("", written.replace("**", ""), count=1).strip().lstrip("# ")
        heading, _, rest = (part.strip() for part in text.partition(":"))
        bare_heading = re.sub(r"\s*\(.*\)", "", heading)
        if DOCUMENT.fullmatch(heading) and not rest:
            kind, document = "", heading
        elif plain(bare_heading) in USUAL_TYPES:
            kind = "" if rest else bare_heading
            names = [name.strip() for name in re.split("[,;]", rest)]
            yield from (Listed(line, name, bare_heading, document) for name in names if name)
        elif kind and BULLET.match(written):
            yield Listed(line, text, kind, document)
        elif found := next(filter(None, (way.fullmatch(text) for way in WAYS)), None):
            name, its_type, its_document = found.groups("")
            yield Listed(line, name.strip(' "\u201c\u201d'), its_type, its_document or document)
        elif text.endswith(":") and len(text.split()) <= 2:
            kind = heading
        elif kind and not _is_prose(text):
            yield Listed(line, text, kind, document)
        elif text.strip("`-") and not text.startswith("```"):
            _ignore_prose(text, file, line)


def _lines(file: File) -> Iterator[tuple[int, str]]:
    cells = cells_in(file)
    if cells.top[0].delimiter in ("", "|") and not cells.is_plain:  # a sheet, or a drawn table
        return ((line.number, "\t".join(filter(None, line.cells))) for line in cells.lines)
    return enumerate(file.lines(), start=1)


def _is_prose(text: str) -> bool:
    return text.endswith((":", "?", "!")) or len(text.split()) > 5


def _ignore_prose(text: str, file: File, line: int) -> None:
    """A chatbot greets and takes its leave. Anything else may be a name, and must not be lost."""
    if not _is_prose(text):
        raise file.place.error(UNCLEAR.format(quoted(text)), line)
    file.notes.remark(line, "line", "Ignored {} of prose.")


FORMAT = Format(
    "a list of names",
    lambda file: holds_entities(file) != "no",
    marks=marks,
    holds_entities=holds_entities,
)
