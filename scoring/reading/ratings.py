"""Several labellers' ratings of the same items, for `agreement`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from scoring.reading.columns import Role
from scoring.reading.gold import Rules, listed, refuse_list
from scoring.reading.source import Lines, Source
from scoring.reading.spelling import Spellings
from scoring.reading.tables import Cells, open_table, tally
from scoring.wording import named, quoted


class Ratings(NamedTuple):
    source: Source
    raters: list[str]
    rows: dict[Cells, Lines]  # "" is a missing rating

    def by(self, rater: int) -> list[str | None]:
        """One rater's ratings, with None for a gap."""
        return [row[rater] or None for row, lines in self.rows.items() for _ in range(lines.count)]


def read_ratings(source: Source, roles: Sequence[Role], rules: Rules) -> Ratings:
    table = open_table(source, roles, rules.quotes)
    spellings = Spellings(rules.exact, rules.same)
    rows: dict[Cells, Lines] = {}
    gaps, too_few = Lines(), Lines()
    for cells, lines in tally(table, source).items():
        for cell in cells:
            refuse_list(cell, lines, source, rules)
        names = tuple(spellings.name(cell, lines.count) for cell in cells)
        if len(names) - names.count("") < 2:
            too_few.absorb(lines, source.keep)
            continue
        if "" in names:
            gaps.absorb(lines, source.keep)
        rows.setdefault(names, Lines()).absorb(lines, source.keep)
    if not rows:
        raise source.error(f"no row has two ratings to compare. Check {named('--rater')}.")
    if too_few.count:
        source.note(f"Skipped {source.count(too_few)} with fewer than two ratings.")
    if gaps.count:
        source.note(f"A rating is missing in {source.count(gaps)}. The other ratings still count.")
    spellings.write_notes(source)
    _note_own_labels(rows, table.columns, source)
    return Ratings(source, table.columns, rows)


def _note_own_labels(rows: dict[Cells, Lines], raters: list[str], source: Source) -> None:
    used = [set(column) - {""} for column in zip(*rows)]
    for i, rater in enumerate(raters):
        if own := used[i].difference(*used[:i], *used[i + 1 :]):
            source.note(
                f"Only {quoted(rater)} uses {listed(sorted(own))}. If that is another spelling of "
                f"a label, say so with {named('--same')}."
            )
