"""Gold labels with one or more models' predictions, for `labels` and `compare`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from scoring.reading.columns import Role
from scoring.reading.gold import WRITTEN_LIST, Rules, listed, read_gold, refuse_list
from scoring.reading.source import Lines, Source
from scoring.reading.spelling import number_in
from scoring.reading.tables import Cells, open_table, tally
from scoring.wording import named, quoted, some_of


class Verdicts(NamedTuple):
    source: Source
    columns: list[str]  # gold's, then each model's
    rows: dict[Cells, Lines]  # in the same order; "" is a no-answer, and no class is a stray
    classes: list[str]
    positive: str | None
    skipped: int

    def grid(self, model: int) -> Counter[tuple[str, str]]:
        """The confusion matrix of the model in column 1, 2, ..."""
        cells: Counter[tuple[str, str]] = Counter()
        for row, lines in self.rows.items():
            cells[row[0], row[model]] += lines.count
        return cells


def read_verdicts(source: Source, roles: Sequence[Role], rules: Rules) -> Verdicts:
    table = open_table(source, roles, rules.quotes)
    gold = read_gold(tally(table, source), source, rules)
    rows: dict[Cells, Lines] = {}
    for (label, *preds), lines in gold.rows.items():
        names = (gold.spellings.name(label), *(gold.spellings.name(p, lines.count) for p in preds))
        rows.setdefault(names, Lines()).absorb(lines, source.keep)
    gold.spellings.write_notes(source)
    verdicts = Verdicts(source, table.columns, rows, gold.classes, gold.positive, gold.skipped)
    for model in range(1, len(roles)):
        answers = _lines_by_label(verdicts, model)
        _refuse_unscorable(verdicts, model, answers, rules)
        _note_non_answers(verdicts, model, answers)
    _note_lone_classes(verdicts)
    if any(label.startswith("B-") and f"I-{label[2:]}" in gold.classes for label in gold.classes):
        source.note(
            f"These labels look like tags. To score whole names, use {named('score entities')}."
        )
    return verdicts


def _lines_by_label(verdicts: Verdicts, column: int) -> dict[str, Lines]:
    found: dict[str, Lines] = {}
    for row, lines in verdicts.rows.items():
        found.setdefault(row[column], Lines()).absorb(lines, verdicts.source.keep)
    return found


def _strays(verdicts: Verdicts, answers: dict[str, Lines]) -> dict[str, Lines]:
    known = {"", *verdicts.classes}
    return {label: lines for label, lines in answers.items() if label not in known}


def _refuse_unscorable(
    verdicts: Verdicts, model: int, answers: dict[str, Lines], rules: Rules
) -> None:
    source, column = verdicts.source, quoted(verdicts.columns[model])
    strays = _strays(verdicts, answers)
    half = sum(lines.count for label, lines in answers.items() if label) / 2
    chances = [label for label in strays if 0 < (number_in(label) or 0) < 1]
    if sum(strays[label].count for label in chances) > half:
        raise source.error(
            f"the column {column} holds mostly probabilities, such as {quoted(chances[0])}, and "
            f"not labels. Use {named('score thresholds')}, or name another column with "
            f"{named('--pred')}.",
            strays[chances[0]].first[0],
        )
    # One answer written as a list is a model's slip, and a stray. Most of them is another task.
    lists = [label for label in strays if WRITTEN_LIST.fullmatch(label)]
    if sum(strays[label].count for label in lists) > half:
        refuse_list(lists[0], strays[lists[0]], source, rules)
    if not any(label in answers for label in verdicts.classes):
        raise source.error(
            f"the predictions in {column} share no label with the classes. The classes are "
            f"{listed(verdicts.classes)}; the predictions are {listed(list(strays)) or 'empty'}. "
            f"Pair them up with {named('--same')}, add a class with {named('--classes')}, or "
            f"check {named('--pred')}."
        )


def _note_non_answers(verdicts: Verdicts, model: int, answers: dict[str, Lines]) -> None:
    source, column = verdicts.source, quoted(verdicts.columns[model])
    if "" in answers:
        source.note(f"{column} has no answer in {source.count(answers[''])}, counted as wrong.")
    if strays := _strays(verdicts, answers):
        together = Lines()
        for lines in strays.values():
            together.absorb(lines, source.keep)
        commonest = sorted(strays, key=lambda label: -strays[label].count)
        names = [f"{quoted(label)} ({strays[label].count:,})" for label in commonest]
        source.note(
            f"{column} has a stray, an answer that is no class, in {source.count(together)}, "
            f"counted as wrong: {some_of(names, source.show)}. If one means a class, say so "
            f"with {named('--same')}; if it is a class that gold lacks, add it with "
            f"{named('--classes')}."
        )


def _note_lone_classes(verdicts: Verdicts) -> None:
    source = verdicts.source
    predicted = {label for row in verdicts.rows for label in row[1:]}
    lone = [
        f"{quoted(label)} ({source.unit} {lines.first[0]})"
        for label, lines in _lines_by_label(verdicts, 0).items()
        if lines.count == 1 and label not in predicted
    ]
    if lone:
        source.note(
            "A class with one row that is never predicted is often a typo or a totals row, and "
            f"it pulls the macro scores down. Check {some_of(lone, source.show)}."
        )
