"""Gold labels with a model's scores, for `thresholds`."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from scoring.reading.columns import Role
from scoring.reading.gold import Rules, listed, read_gold
from scoring.reading.source import Lines, Source
from scoring.reading.spelling import number_in
from scoring.reading.tables import Cells, open_table, tally
from scoring.wording import named, quoted

LONE = "Check {}: a class with one row is often a typo or a totals row."
THOUSANDS = re.compile(r"\s*[+-]?[1-9]\d{0,2},\d{3}\s*")


class Scores(NamedTuple):
    source: Source
    columns: list[str]
    positive: str
    gold: list[bool]  # whether each row is of the positive class
    scores: list[float]
    skipped: int


def read_scores(source: Source, roles: Sequence[Role], rules: Rules) -> Scores:
    table = open_table(source, roles, rules.quotes)
    gold = read_gold(tally(table, source), source, rules)
    if gold.positive is None:
        raise source.error(
            f"it is not clear which class a high score stands for. Give {named('--positive')} one "
            f"of {listed(gold.classes)}."
        )
    _refuse_thousands(gold.rows, source)
    _refuse_mixed_units(gold.rows, source)
    wanted, scores = [], []
    by_class: dict[str, Lines] = {}
    for (label, text), lines in gold.rows.items():
        name = gold.spellings.name(label)
        by_class.setdefault(name, Lines()).absorb(lines, source.keep)
        wanted += [name == gold.positive] * lines.count
        scores += [_score(text, source, lines.first[0])] * lines.count
    gold.spellings.write_notes(source)
    _note_negatives({name: at for name, at in by_class.items() if name != gold.positive}, source)
    if len(set(scores)) <= 2 < len(scores):
        source.note(
            "The scores take at most two values, so there is little to choose. Check that the "
            "column holds scores and not labels, and that no decimal comma has split it in two."
        )
    if min(scores) >= 0.5 and max(scores) <= 1:
        source.note(
            "Every score lies between 0.5 and 1. If the column holds the confidence in the "
            "predicted label, these results are wrong: export the probability of "
            f"{quoted(gold.positive)} instead."
        )
    return Scores(source, table.columns, gold.positive, wanted, scores, gold.skipped)


def _note_negatives(negatives: dict[str, Lines], source: Source) -> None:
    if len(negatives) < 2:
        return
    source.note(f"Every other class counts as negative: {listed(list(negatives))}.")
    for lines in negatives.values():
        if lines.count == 1:
            source.remark(lines.first[0], "row", LONE)


def _score(text: str, source: Source, line: int) -> float:
    score = number_in(text)
    if score is None or not math.isfinite(score):
        cause = f"{quoted(text)} is not a finite number" if text.strip() else "is empty"
        raise source.error(
            f"the score {cause}. Mend or remove the row, or name another column with "
            f"{named('--score')}.",
            line,
        )
    return score


def _refuse_mixed_units(rows: dict[Cells, Lines], source: Source) -> None:
    if not any("%" in text for _, text in rows):
        return
    for (_, text), lines in rows.items():
        if "%" not in text and (number_in(text) or 0) > 1:
            raise source.error(
                f"the score {quoted(text)} has no % sign, but others do. Write them all one way.",
                lines.first[0],
            )


def _refuse_thousands(rows: dict[Cells, Lines], source: Source) -> None:
    """A comma is a decimal mark, unless every one in the column could be marking thousands."""
    with_comma = [(text, lines) for (_, text), lines in rows.items() if "," in text]
    if with_comma and all(THOUSANDS.fullmatch(text) for text, _ in with_comma):
        text, lines = with_comma[0]
        raise source.error(
            f"the comma in the score {quoted(text)} could mark decimals or thousands. Save the "
            "scores with a decimal point and no thousands separator.",
            lines.first[0],
        )
