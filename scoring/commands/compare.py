"""`score compare`: two models on the same rows."""

from __future__ import annotations

from typing import Any

from scoring.commands import python
from scoring.commands.command import Command, Control, Option, Settings
from scoring.commands.labels import LAZY, MACRO, accuracy_baseline
from scoring.commands.model import Model
from scoring.commands.options import CLASS_OPTIONS, COMMON_OPTIONS, GOLD, LABEL_OPTIONS, PRED, rules
from scoring.commands.rows import RowsWhere
from scoring.reading.arrays import Column
from scoring.reading.tables import Data
from scoring.reading.verdicts import read_verdicts
from scoring.reports.parts import (
    MANY_CLASSES,
    UNCERTAINTY,
    UNLIKELY,
    Grid,
    Scores,
    Section,
    mcnemar_result,
)
from scoring.reports.report import Report
from scoring.uncertainty import mcnemar
from scoring.wording import counted, named, quoted, rounded, short_names

MODELS = PRED._replace(about="give once for each model")
SECOND = Option("second", "COL", "", Control("column", "Second prediction"), many=True)


def report(data: Data, settings: Settings) -> Report:
    gold, roles = GOLD.role(settings.gold), [PRED.role(c) for c in settings.pred + settings.second]
    if len(roles) != 2:
        raise data.place.error(
            f"a comparison needs two models. Name each one with {named('--pred')}."
        )
    table = data.table([gold, *roles])
    verdicts = read_verdicts(table, gold, rules(settings))
    first, second = models = [Model(verdicts, role, settings.show) for role in roles]

    def right_in(*winners: Model) -> RowsWhere:
        wanted = [model in winners for model in models]
        return RowsWhere(
            lambda row: [m.is_right(row) for m in models] == wanted, verdicts.rows, settings.show
        )

    only_first, only_second, neither = right_in(first), right_in(second), right_in()
    both = first.rows - only_first.total - only_second.total - neither.total
    p_value = mcnemar(only_first.total, only_second.total)
    names = short_names([first.name, second.name], 20)
    grid = Grid(
        [f"{names[first.name]} {outcome}" for outcome in ("right", "wrong")],
        [f"{names[second.name]} {outcome}" for outcome in ("right", "wrong")],
        [[both, only_first.total], [only_second.total, neither.total]],
    )
    said = verdict(first, second, only_first.total, only_second.total, p_value)
    listings = {
        f"Only {quoted(first.name)} is right": only_first,
        f"Only {quoted(second.name)} is right": only_second,
        "Both are wrong": neither,
    }
    return Report(
        title=f"Two models in {data.name}",
        summary=f"{counted(first.rows, 'row')} scored. Gold is the column "
        f"{quoted(table.columns[gold])}; the models are {quoted(first.name)} and "
        f"{quoted(second.name)}.",
        results=[
            Section("Row by row", UNCERTAINTY, [grid]),
            model_section(first),
            model_section(second, f"{MACRO} {LAZY}"),
        ],
        findings=[*said, *map(baseline_finding, models)],
        notes=data.notes(),
        details=[
            Section(title, UNCERTAINTY, listing.parts(table)) for title, listing in listings.items()
        ],
        data={
            "rows": first.rows,
            "skipped": verdicts.skipped,
            "only_first": only_first.total,
            "only_second": only_second.total,
            "both_right": both,
            "both_wrong": neither.total,
            "p_value": p_value,
            "verdict": " ".join(said),
            "first": {"column": first.name, **first.as_json()},
            "second": {"column": second.name, **second.as_json()},
            "only_first_rows": only_first.as_json(),
            "only_second_rows": only_second.as_json(),
            "both_wrong_rows": neither.as_json(),
        },
    )


def model_section(model: Model, *key: str) -> Section:
    rows = model.headline() + (model.average_rows("macro") if model.verdicts.positive else [])
    parts = [Scores(rows), *model.other_classes(), *key]
    return Section(f"Scores of {quoted(model.name)}", MANY_CLASSES, parts)


def baseline_finding(model: Model) -> str:
    lazy = accuracy_baseline(model)
    return f"For {quoted(model.name)}: {lazy[0].lower()}{lazy[1:]}"


def verdict(
    first: Model, second: Model, only_first: int, only_second: int, p_value: float
) -> list[str]:
    """McNemar only compares accuracy, so this never says "better" or "no difference"."""
    ahead, behind = (first, second) if only_first > only_second else (second, first)
    evidence = (
        f"{quoted(first.name)} alone is right on {counted(only_first, 'row')}, and "
        f"{quoted(second.name)} alone on {only_second:,} ({mcnemar_result(p_value)})."
    )
    if p_value < UNLIKELY:
        said = [f"{quoted(ahead.name)} gets more rows right than chance explains. {evidence}"]
    else:
        said = [
            f"These rows can't tell which model gets more right. {evidence} That does not show "
            "that they are equal: more rows might separate them."
        ]
    lead, trail = (model.averages["macro"]["F1"].value or 0.0 for model in (ahead, behind))
    if only_first != only_second and lead < trail:
        said.append(
            f"Macro F1 points the other way: {rounded(trail)} for {quoted(behind.name)} against "
            f"{rounded(lead)} for {quoted(ahead.name)}. The test counts rows, so it can favour a "
            "model that neglects a rare class."
        )
    return said


COMMAND = Command(
    "compare",
    "test whether one of two models gets more rows right",
    [GOLD, MODELS, SECOND, *CLASS_OPTIONS, *LABEL_OPTIONS, *COMMON_OPTIONS],
    report,
    holds="two models' answers",
    question="Which columns hold the right answers and the two models'? Check all three menus",
    sample=(
        "A messy export of two prompts",
        "prompts.csv",
        {"pred": "Prompt A", "second": "Prompt B"},
    ),
)


def compare(gold: Column, first: Column, second: Column, **options: Any) -> Report:
    """Test whether one of two models gets more items right.

    The options are `positive`, `classes`, `same`, `exact` and `show`.
    """
    columns = python.named_columns({"gold": gold, "first": first, "second": second})
    return python.run(COMMAND, columns, options, pred=list(columns)[1:])
