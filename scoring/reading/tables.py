"""Any table, wherever it came from, with its cells reached by role."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple, Protocol

from scoring.formats.format import Cells, Passage, Rows
from scoring.places import Lines, Notes, Place
from scoring.reading.columns import Role
from scoring.wording import plain

CLASS_LIMIT = 50_000


class Table(NamedTuple):
    columns: dict[Role, str]  # the name of each role's column, as the data spells it
    rows: Rows
    place: Place
    notes: Notes

    def cell(self, role: Role) -> Callable[[Cells], str]:
        """A function that takes a row, and gives its cell in this role's column."""
        return itemgetter(list(self.columns).index(role))

    def tally(self, classes: Role) -> dict[Cells, Lines]:
        """Each distinct row, just as it was written. Memory follows these, not the length."""
        distinct: dict[Cells, Lines] = {}
        labels: set[str] = set()
        label, keep = self.cell(classes), self.notes.keep
        for line, cells in self.rows:
            seen = distinct.get(cells)
            if seen is None:
                seen = distinct[cells] = Lines(keep)
                labels.add(plain(label(cells)))
                if len(labels) > CLASS_LIMIT:
                    raise self.place.error(
                        f"the column {self.columns[classes]} has over {CLASS_LIMIT:,} different "
                        "labels. Check that it holds classes, and not ids or free text.",
                        line,
                    )
            seen.count += 1  # this is `seen.add(line)`, less a million calls
            if seen.count <= keep:
                seen.first.append(line)
        if not distinct:
            raise self.place.error("there are no rows to score. Add some below the header.")
        return distinct


class Data(Protocol):
    """What a subcommand reads: files, or columns from a Python program."""

    name: str
    place: Place

    def table(self, roles: Sequence[Role]) -> Table: ...

    def passages(self, strict: str | None) -> tuple[Iterator[Passage], str]:
        """The passages, and a sentence that says which side is gold."""

    def notes(self) -> list[str]: ...
