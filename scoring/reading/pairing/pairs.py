"""What both ways of pairing rows take and give."""

from __future__ import annotations

from collections.abc import Iterator

from scoring.formats.format import Cells, Rows
from scoring.reading.pairing.halves import Half

# Gold's line and cells, and the model's. The model's line is 0 where it has no such row.
Pairs = Iterator[tuple[int, Cells, int, Cells]]


class Reading:
    """The columns to read from one half. More can be added until `rows` is called."""

    def __init__(self, half: Half, wanted: list[int], shown: list[int]) -> None:
        self.half, self.wanted, self.shown = half, wanted, shown

    def want(self, position: int) -> int:
        """Read this column too, and give its place in each row."""
        if position not in self.wanted:
            self.wanted.append(position)
        return self.wanted.index(position)

    def place_of(self, position: int) -> int:
        return (self.wanted + self.shown).index(position)

    def width(self) -> int:
        return len(self.wanted + self.shown)

    def rows(self) -> Rows:
        return self.half.rows(self.wanted, self.shown)
