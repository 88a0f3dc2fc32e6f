"""The report of `score compare`."""

from __future__ import annotations

from scoring.reading.verdicts import Verdicts
from scoring.reports.labels import LAZY, MACRO, accuracy_baseline
from scoring.reports.model import Model
from scoring.reports.report import (
    UNLIKELY,
    Grid,
    Report,
    Scores,
    Section,
    mcnemar_result,
    rows_where,
)
from scoring.uncertainty import mcnemar
from scoring.wording import counted, quoted, rounded, short_names


def compare_report(verdicts: Verdicts) -> Report:
    source, rows = verdicts.source, verdicts.rows
    first, second = models = Model(verdicts, 1), Model(verdicts, 2)
    only_first = rows_where(lambda row: row[1] == row[0] != row[2], rows, source.show)
    only_second = rows_where(lambda row: row[2] == row[0] != row[1], rows, source.show)
    neither = rows_where(lambda row: row[0] not in row[1:], rows, source.show)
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
        title=f"Two models in {source.name}",
        summary=f"{counted(first.rows, 'row')} scored. Gold is the column "
        f"{quoted(verdicts.columns[0])}; the models are {quoted(first.name)} and "
        f"{quoted(second.name)}.",
        results=[Section("Row by row", "uncertainty", [grid]), *map(model_section, models)],
        findings=[*said, *map(baseline_finding, models)],
        notes=source.notes(),
        details=[
            Section(title, "uncertainty", listing.parts(source, verdicts.columns))
            for title, listing in listings.items()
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


def model_section(model: Model) -> Section:
    rows = model.headline() + (model.average_rows("macro") if model.verdicts.positive else [])
    parts = [Scores(rows), *model.other_classes()]
    is_last = model.name == model.verdicts.columns[-1]
    return Section(
        f"Scores of {quoted(model.name)}", "many-classes", parts + [f"{MACRO} {LAZY}"] * is_last
    )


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
