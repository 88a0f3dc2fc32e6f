"""Gold labels with a model's scores, for `thresholds`."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from scoring.places import Lines
from scoring.reading.columns import Role
from scoring.reading.gold import Rules, read_gold
from scoring.reading.spelling import number_in
from scoring.reading.tables import Table
from scoring.wording import listed, named, quoted

LONE = "Check {}: a class with one row is often a typo or a totals row."
THOUSANDS = re.compile(r"\s*[+-]?[1-9]\d{0,2},\d{3}\s*")


class Scored(NamedTuple):
    positive: str
    gold: list[bool]  # whether each row is of the positive class
    scores: list[float]
    skipped: int


def read_scores(table: Table, gold_role: Role, score_role: Role, rules: Rules) -> Scored:
    gold = read_gold(table, gold_role, rules)
    if gold.positive is None:
        raise table.place.error(
            f"it is not clear which class a high score stands for. Give {named('--positive')} one "
            f"of {listed(gold.classes)}."
        )
    label, score = table.cell(gold_role), table.cell(score_role)
    texts = [(score(row), lines) for row, lines in gold.rows.items()]
    _refuse_thousands(texts, table)
    _refuse_mixed_units(texts, table)
    wanted, scores = [], []
    by_class: dict[str, Lines] = {}
    for row, lines in gold.rows.items():
        name = gold.spellings.name(label(row))
        by_class.setdefault(name, Lines()).absorb(lines)
        wanted += [name == gold.positive] * lines.count
        scores += [_score(score(row), table, lines.first[0])] * lines.count
    gold.spellings.write_notes(table.notes)
    _note_negatives({name: at for name, at in by_class.items() if name != gold.positive}, table)
    if len(set(scores)) <= 2 < len(scores):
        table.notes.add(
            "The scores take at most two values, so there is little to choose. Check that the "
            "column holds scores and not labels, and that no decimal comma has split it in two."
        )
    if min(scores) >= 0.5 and max(scores) <= 1:
        table.notes.add(
            "Every score lies between 0.5 and 1. If the column holds the confidence in the "
            "predicted label, these results are wrong: export the probability of "
            f"{quoted(gold.positive)} instead."
        )
    return Scored(gold.positive, wanted, scores, gold.skipped)


def _note_negatives(negatives: dict[str, Lines], table: Table) -> None:
    if len(negatives) < 2:
        return
    table.notes.add(f"Every other class counts as negative: {listed(list(negatives))}.")
    for lines in negatives.values():
        if lines.count == 1:
            table.notes.remark(lines.first[0], "row", LONE)


def _score(text: str, table: Table, line: int) -> float:
    score = number_in(text)
    if score is None or not math.isfinite(score):
        cause = f"{quoted(text)} is not a finite number" if text.strip() else "is empty"
        raise table.place.error(
            f"the score {cause}. Mend or remove the row, or check {named('--score')}.",
            line,
        )
    return score


def _refuse_mixed_units(texts: list[tuple[str, Lines]], table: Table) -> None:
    if not any("%" in text for text, _ in texts):
        return
    for text, lines in texts:
        if "%" not in text and (number_in(text) or 0) > 1:
            raise table.place.error(
                f"the score {quoted(text)} has no % sign, but others do. Write them all one way.",
                lines.first[0],
            )


def _refuse_thousands(texts: list[tuple[str, Lines]], table: Table) -> None:
    """A comma is a decimal mark, unless every one in the column could be marking thousands."""
    with_comma = [(text, lines) for text, lines in texts if "," in text]
    if with_comma and all(THOUSANDS.fullmatch(text) for text, _ in with_comma):
        text, lines = with_comma[0]
        raise table.place.error(
            f"the comma in the score {quoted(text)} could mark decimals or thousands. Save the "
            "scores with a decimal point and no thousands separator.",
            lines.first[0],
        )
