"""The beginning of a reader's file, as the formats read it."""

from collections.abc import Callable
from typing import NamedTuple

from scoring.commands.options import GOLD, PRED
from scoring.formats.file import File
from scoring.formats.format import Likelihood
from scoring.reading.files import entity_format, sheet_in


class Top(NamedTuple):
    columns: list[str]
    rows: list[list[str]]
    entities: Likelihood
    words: list[list[str]] | None  # the same lines, if their entities would be read by word

    def values(self, column: str) -> set[str]:
        place = self.columns.index(column)
        return {row[place].strip() for row in self.rows if place < len(row)} - {""}


def read_top(opened: Callable[[], File]) -> Top:
    """A file can be read only once, so this takes a way to open it."""
    sheet, file = sheet_in(opened(), [GOLD.role(None), PRED.role(None)]), opened()
    found = entity_format(file)
    words = [line.split() for line in file.top if line.strip()] if found.by_word else None
    rows = [list(row) for row in sheet.top if any(row)]
    return Top([name.strip() for name in sheet.names], rows, found.holds_entities(file), words)
