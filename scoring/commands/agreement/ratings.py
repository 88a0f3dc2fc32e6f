"""Several labellers' ratings of the same items, for `agreement`."""

from __future__ import annotations

from scoring.formats.format import Cells
from scoring.places import Lines
from scoring.reading.gold import Rules, refuse_list
from scoring.reading.spelling import Spellings
from scoring.reading.tables import Table
from scoring.wording import listed, named, quoted


def read_ratings(table: Table, rules: Rules) -> dict[Cells, Lines]:
    """Each distinct row of ratings, in which "" is a missing one."""
    spellings = Spellings(rules.exact, rules.same)
    rows: dict[Cells, Lines] = {}
    gaps, too_few = Lines(), Lines()
    for cells, lines in table.tally(next(iter(table.columns))).items():
        for cell in cells:
            refuse_list(cell, lines, table, rules)
        names = tuple(spellings.name(cell, lines.count) for cell in cells)
        if len(names) - names.count("") < 2:
            too_few.absorb(lines)
            continue
        if "" in names:
            gaps.absorb(lines)
        rows.setdefault(names, Lines()).absorb(lines)
    if not rows:
        raise table.place.error(f"no row has two ratings to compare. Check {named('--rater')}.")
    if too_few.count:
        table.notes.add(f"Skipped {table.place.count(too_few)} with fewer than two ratings.")
    if gaps.count:
        table.notes.add(
            f"A rating is missing in {table.place.count(gaps)}. The other ratings still count."
        )
    spellings.write_notes(table.notes)
    _note_own_labels(rows, table)
    return rows


def _note_own_labels(rows: dict[Cells, Lines], table: Table) -> None:
    used = [set(column) - {""} for column in zip(*rows)]
    for i, rater in enumerate(table.columns.values()):
        if own := used[i].difference(*used[:i], *used[i + 1 :]):
            table.notes.add(
                f"Only {quoted(rater)} uses {listed(sorted(own))}. If that is another spelling of "
                f"a label, say so with {named('--same')}."
            )
