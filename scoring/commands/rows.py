"""Lists of a table's rows, such as the wrong ones."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from scoring.formats.format import Cells
from scoring.places import Lines
from scoring.reading.tables import Table
from scoring.reports.parts import Listing, Part, the_rest
from scoring.wording import short_names


class RowsWhere:
    """The rows that pass a test: how many, and the first few in the data's order."""

    def __init__(self, test: Callable[[Cells], bool], rows: dict[Cells, Lines], show: int) -> None:
        chosen = {cells: lines for cells, lines in rows.items() if test(cells)}
        self.total = sum(lines.count for lines in chosen.values())
        self.first = sorted((n, cells) for cells in chosen for n in chosen[cells].first)[:show]

    def parts(self, table: Table) -> list[Part]:
        shown = short_names((cell for _, cells in self.first for cell in cells), 40)
        rows = [[str(n), *(shown[c] or "(empty)" for c in cells)] for n, cells in self.first]
        head = [table.place.unit, *table.columns.values()]
        listing: list[Part] = [Listing(head, rows)] if rows else []
        return listing + the_rest(self.total, len(rows)) or ["None."]

    def as_json(self) -> list[dict[str, Any]]:
        return [{"line": line, "labels": list(cells)} for line, cells in self.first]
