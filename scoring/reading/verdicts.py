"""Gold labels with one or more models' predictions, for `labels` and `compare`."""

from __future__ import annotations

from typing import NamedTuple

from scoring.formats.format import Cells
from scoring.places import Lines, grouped
from scoring.reading.columns import Role
from scoring.reading.gold import WRITTEN_LIST, Rules, read_gold, refuse_list
from scoring.reading.spelling import number_in
from scoring.reading.tables import Table
from scoring.wording import listed, named, quoted, some_of


class Verdicts(NamedTuple):
    table: Table
    gold: Role
    rows: dict[Cells, Lines]  # "" is a no-answer, and an answer that is no class is a stray
    classes: list[str]
    positive: str | None
    skipped: int

    def by_label(self, role: Role) -> dict[str, Lines]:
        label = self.table.cell(role)
        return grouped((label(row), lines) for row, lines in self.rows.items())


def read_verdicts(table: Table, role: Role, rules: Rules) -> Verdicts:
    """`role` is gold's. Every other column of the table is a model's."""
    gold, models = read_gold(table, role, rules), [each for each in table.columns if each != role]

    def respelled(row: Cells, lines: Lines) -> Cells:
        # Gold's cells have been counted for the note already.
        cells = zip(row, table.columns)
        return tuple(gold.spellings.name(c, lines.count if r in models else 0) for c, r in cells)

    rows = grouped((respelled(row, lines), lines) for row, lines in gold.rows.items())
    gold.spellings.write_notes(table.notes)
    verdicts = Verdicts(table, role, rows, gold.classes, gold.positive, gold.skipped)
    for model in models:
        answers = verdicts.by_label(model)
        _refuse_unscorable(verdicts, model, answers, rules)
        _note_non_answers(verdicts, model, answers)
    _note_lone_classes(verdicts, models)
    if any(label.startswith("B-") and f"I-{label[2:]}" in gold.classes for label in gold.classes):
        table.notes.add(
            f"These labels look like tags. To score whole names, use {named('score entities')}."
        )
    return verdicts


def _strays(verdicts: Verdicts, answers: dict[str, Lines]) -> dict[str, Lines]:
    known = {"", *verdicts.classes}
    return {label: lines for label, lines in answers.items() if label not in known}


def _refuse_unscorable(
    verdicts: Verdicts, model: Role, answers: dict[str, Lines], rules: Rules
) -> None:
    table, column = verdicts.table, quoted(verdicts.table.columns[model])
    strays = _strays(verdicts, answers)
    half = sum(lines.count for label, lines in answers.items() if label) / 2
    chances = [label for label in strays if 0 < (number_in(label) or 0) < 1]
    if sum(strays[label].count for label in chances) > half:
        raise table.place.error(
            f"the column {column} holds mostly probabilities, such as {quoted(chances[0])}, and "
            f"not labels. Use {named('score thresholds')}, or check {named('--pred')}.",
            strays[chances[0]].first[0],
        )
    # One answer written as a list is a model's slip, and a stray. Most of them is another task.
    lists = [label for label in strays if WRITTEN_LIST.fullmatch(label)]
    if sum(strays[label].count for label in lists) > half:
        refuse_list(lists[0], strays[lists[0]], table, rules)
    if not any(label in answers for label in verdicts.classes):
        raise table.place.error(
            f"the predictions in {column} share no label with the classes. The classes are "
            f"{listed(verdicts.classes)}; the predictions are {listed(list(strays)) or 'empty'}. "
            f"Pair them up with {named('--same')}, add a class with {named('--classes')}, or "
            f"check {named('--pred')}."
        )


def _note_non_answers(verdicts: Verdicts, model: Role, answers: dict[str, Lines]) -> None:
    table, column = verdicts.table, quoted(verdicts.table.columns[model])
    if "" in answers:
        table.notes.add(
            f"{column} has no answer in {table.place.count(answers[''])}, counted as wrong."
        )
    if strays := _strays(verdicts, answers):
        together = Lines()
        for lines in strays.values():
            together.absorb(lines)
        commonest = sorted(strays, key=lambda label: -strays[label].count)
        names = [f"{quoted(label)} ({strays[label].count:,})" for label in commonest]
        table.notes.add(
            f"{column} has a stray, an answer that is no class, in {table.place.count(together)}, "
            f"counted as wrong: {some_of(names, table.notes.keep)}. If one means a class, say so "
            f"with {named('--same')}; if it is a class that gold lacks, add it with "
            f"{named('--classes')}."
        )


def _note_lone_classes(verdicts: Verdicts, models: list[Role]) -> None:
    table = verdicts.table
    predicted = {label for model in models for label in verdicts.by_label(model)}
    lone = [
        f"{quoted(label)} ({table.place.unit} {lines.first[0]})"
        for label, lines in verdicts.by_label(verdicts.gold).items()
        if lines.count == 1 and label not in predicted
    ]
    if lone:
        table.notes.add(
            "A class with one row that is never predicted is often a typo or a totals row, and "
            f"it pulls the macro scores down. Check {some_of(lone, table.notes.keep)}."
        )
