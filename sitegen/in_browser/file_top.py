"""The beginning of a reader's file, and whether it looks like names marked in text."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple

from scoring.entities import split_tag
from scoring.reading import delimited, json_records
from scoring.reading.columns import Role
from scoring.reading.conll import NEW_DOCUMENT
from scoring.reading.source import Source
from scoring.reading.spans import LIST_KEYS
from scoring.reading.tables import TOP_LINES, start_reading

Likelihood = Literal["no", "perhaps", "surely"]


class Top(NamedTuple):
    columns: list[str]
    rows: list[list[str]]
    entities: Likelihood = "no"
    tokens: list[list[str]] | None = None  # the same lines, if they can be read as tagged words

    def values(self, column: str) -> set[str]:
        place = self.columns.index(column)
        return {row[place].strip() for row in self.rows if place < len(row)} - {""}


def read_top(source: Source, quotes: bool) -> Top:
    top, lines = start_reading(source)
    if json_records.is_json(source, top):
        return json_top(json_records.records(source, top, lines))
    header = delimited.find_header(top, [Role("gold"), Role("pred")], quotes)
    _, *rows = delimited.reader(top[header.line - 1 :], header.delimiter, quotes)
    columns = [name.strip() for name in header.names]
    tokens = [line.split() for line in top if line.strip()]
    return Top(columns, [row for row in rows if any(row)], looks_tagged(tokens), tokens)


def looks_tagged(lines: list[list[str]]) -> Likelihood:
    """S and U, or B and M, could be tags, but they are far more often a table's labels."""
    words = [cells for cells in lines if cells[0] != NEW_DOCUMENT]
    if words and not split_tag(words[0][-1])[0]:
        words = words[1:]  # a header
    if not words or not all(split_tag(cells[-1])[0] for cells in words):
        return "no"
    tags = {cell for cells in words for cell in cells[-2:]}
    types = [{tag[2:] for tag in tags if re.match(f"{prefix}[-_].", tag)} for prefix in "BI"]
    beginnings, insides = types
    if beginnings & insides or ("O" in tags and beginnings | insides):
        return "surely"
    return "perhaps" if "O" in tags or beginnings else "no"


def json_top(records: Iterator[tuple[int, json_records.Record]]) -> Top:
    sample = [record for _, record in islice(records, TOP_LINES)]
    columns = json_records.keys_in(sample)
    rows = [[written(json_records.flat(record).get(key)) for key in columns] for record in sample]
    spans = any(isinstance(r.get(key), list) for r in sample for key in ("gold", *LIST_KEYS))
    return Top(columns, rows, "surely" if spans and "text" in columns else "no")


def written(value: Any) -> str:
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "an object"
    return "" if value is None else str(value)
