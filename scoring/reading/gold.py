"""The gold column, which decides what the classes are."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from scoring.formats.format import Cells
from scoring.places import Lines
from scoring.reading.columns import Role
from scoring.reading.spelling import Spellings, in_order
from scoring.reading.tables import Table
from scoring.wording import listed, named, quoted

WRITTEN_LIST = re.compile(r"""\s*\[\s*(['"].*['"]|\d+(\s*,\s*\d+)*)\s*\]\s*""")


class Rules(NamedTuple):
    """What the user said about how to read labels."""

    exact: bool = False
    same: Sequence[tuple[str, str]] = ()
    classes: Sequence[str] = ()
    positive: str | None = None


class Gold(NamedTuple):
    rows: dict[Cells, Lines]  # only those with a gold label, still spelled as in the file
    classes: list[str]  # the positive class comes first
    positive: str | None
    skipped: int
    spellings: Spellings


def read_gold(table: Table, role: Role, rules: Rules) -> Gold:
    spellings, label = Spellings(rules.exact, rules.same), table.cell(role)
    rows, skipped = {}, Lines()
    for row, lines in table.tally(role).items():
        refuse_list(label(row), lines, table, rules)
        if spellings.name(label(row), lines.count):
            rows[row] = lines
        else:
            skipped.absorb(lines)
    if not rows:
        raise table.place.error(
            f"there are no rows to score: every gold cell is empty. Check {named('--gold')}."
        )
    if skipped.count:
        table.notes.add(f"Skipped {table.place.count(skipped)} with no gold label.")
    _complete_zero_and_one(spellings)
    for extra in rules.classes:
        spellings.name(extra)
    classes = in_order(name for name in spellings.names.values() if name)
    positive = _positive(spellings, classes, table, rules)
    classes.sort(key=lambda name: name != positive)
    return Gold(rows, classes, positive, skipped.count, spellings)


def refuse_list(text: str, lines: Lines, table: Table, rules: Rules) -> None:
    if not rules.exact and WRITTEN_LIST.fullmatch(text):
        raise table.place.error(
            f"{quoted(text)} is a list, not one label. Give each row one label, or use "
            f"{named('--exact')} if this really is a label's name.",
            lines.first[0],
        )


def _complete_zero_and_one(spellings: Spellings) -> None:
    """Gold of all 0s still has a class 1: the test set just holds none of it."""
    if set(spellings.names) <= {"", "0", "1"}:
        in_words = any(name.isalpha() for name in spellings.names.values())
        for label in ("false", "true") if in_words else ("0", "1"):
            spellings.name(label)


def _positive(spellings: Spellings, classes: list[str], table: Table, rules: Rules) -> str | None:
    if rules.positive is None:
        yes_or_no = set(spellings.names) in ({"", "0", "1"}, {"", "-1", "1"})
        return spellings.names["1"] if yes_or_no else None
    if positive := spellings.names.get(spellings.key(rules.positive)):
        return positive
    raise table.place.error(
        f"{quoted(rules.positive)} is not a class. Give {named('--positive')} one of "
        f"{listed(classes)}."
    )
