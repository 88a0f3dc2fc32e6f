"""The gold column, which decides what the classes are."""

from __future__ import annotations

import re
from typing import NamedTuple

from scoring.reading.source import Lines, Source
from scoring.reading.spelling import Spellings, in_order
from scoring.reading.tables import Cells
from scoring.wording import named, quoted, some_of

WRITTEN_LIST = re.compile(r"""\s*\[\s*(['"].*['"]|\d+(\s*,\s*\d+)*)\s*\]\s*""")


class Rules(NamedTuple):
    """What the user said about how to read labels."""

    quotes: bool = True
    exact: bool = False
    same: tuple[tuple[str, str], ...] = ()
    classes: tuple[str, ...] = ()
    positive: str | None = None


class Gold(NamedTuple):
    rows: dict[Cells, Lines]  # only those with a gold label, still spelled as in the file
    classes: list[str]  # the positive class comes first
    positive: str | None
    skipped: int
    spellings: Spellings


def read_gold(distinct: dict[Cells, Lines], source: Source, rules: Rules) -> Gold:
    """Settle the classes, given distinct rows whose first cell is the gold label."""
    spellings = Spellings(rules.exact, rules.same)
    rows, skipped = {}, Lines()
    for cells, lines in distinct.items():
        refuse_list(cells[0], lines, source, rules)
        if spellings.name(cells[0], lines.count):
            rows[cells] = lines
        else:
            skipped.absorb(lines, source.keep)
    if not rows:
        raise source.error(
            f"there are no rows to score: every gold cell is empty. Check {named('--gold')}."
        )
    if skipped.count:
        source.note(f"Skipped {source.count(skipped)} with no gold label.")
    _complete_zero_and_one(spellings)
    for label in rules.classes:
        spellings.name(label)
    classes = in_order(name for name in spellings.names.values() if name)
    positive = _positive(spellings, classes, source, rules)
    classes.sort(key=lambda label: label != positive)
    return Gold(rows, classes, positive, skipped.count, spellings)


def refuse_list(text: str, lines: Lines, source: Source, rules: Rules) -> None:
    if not rules.exact and WRITTEN_LIST.fullmatch(text):
        raise source.error(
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


def _positive(spellings: Spellings, classes: list[str], source: Source, rules: Rules) -> str | None:
    if rules.positive is None:
        yes_or_no = set(spellings.names) in ({"", "0", "1"}, {"", "-1", "1"})
        return spellings.names["1"] if yes_or_no else None
    if positive := spellings.names.get(spellings.key(rules.positive)):
        return positive
    raise source.error(
        f"{quoted(rules.positive)} is not a class. Give {named('--positive')} one of "
        f"{listed(classes)}."
    )


def listed(labels: list[str]) -> str:
    return some_of([quoted(label) for label in labels], 12)
