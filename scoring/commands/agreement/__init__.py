"""`score agreement`: several labellers on the same items."""

from __future__ import annotations

from collections.abc import Mapping, Sized
from itertools import combinations
from typing import Any, NamedTuple

from scoring.agreement import alpha, both_rated, chance_agreement, kappa, raw_agreement
from scoring.commands import python
from scoring.commands.agreement.ratings import read_ratings
from scoring.commands.command import Command, Control, Option, Settings
from scoring.commands.options import COMMON_OPTIONS, LABEL_OPTIONS, rules
from scoring.commands.rows import RowsWhere
from scoring.places import InputError
from scoring.reading.arrays import is_many
from scoring.reading.tables import Data
from scoring.reports.parts import GOLDEN_SET, Score, ScoreRow, Scores, Section, proportion
from scoring.reports.report import Report
from scoring.wording import counted, named, percent, quoted, rounded, short_names

RATER = Option(
    "rater",
    "COL",
    "give once for each rater",
    Control("columns", "Labellers"),
    many=True,
    meaning="ratings",
)
EXPLAINED = (
    '"Chance" is how often the two would agree if each dealt out their own mix of labels at '
    "random. Kappa and alpha are 0 at chance, and 1 at perfect agreement."
)


class Pair(NamedTuple):
    raters: list[str]
    rows: int
    agreement: float | None
    chance: float | None
    kappa: float | None


def report(data: Data, settings: Settings) -> Report:
    if len(settings.rater) < 2:
        raise data.place.error(
            f"agreement needs two raters or more. Name each with {named('--rater')}."
        )
    table = data.table([RATER.role(column) for column in settings.rater])
    ratings, raters = read_ratings(table, rules(settings)), list(table.columns.values())
    every_row = [row for row, lines in ratings.items() for _ in range(lines.count)]
    columns = {
        name: [rating or None for rating in map(table.cell(role), every_row)]
        for role, name in table.columns.items()
    }
    pairs = [pair_of([a, b], columns[a], columns[b]) for a, b in combinations(raters, 2)]
    overall = alpha(columns.values())
    rows = len(every_row)
    disputed = RowsWhere(lambda row: len(set(row) - {""}) > 1, ratings, settings.show)
    names = short_names(raters, 20)
    scores = [row for pair in pairs for row in pair_rows(pair, names)]
    scores.append(ScoreRow("all raters", "alpha", Score(overall)))
    return Report(
        title=f"Agreement in {data.name}",
        summary=f"{counted(rows, 'row')} compared. The raters are the columns "
        f"{', '.join(map(quoted, raters))}.",
        results=[Section("Agreement", GOLDEN_SET, [Scores(scores, beside="chance"), EXPLAINED])],
        findings=[
            f"The raters disagree on {disputed.total:,} of {counted(rows, 'row')}.",
            *(finding for pair in pairs for finding in pair_findings(pair)),
        ],
        notes=data.notes(),
        details=[Section("Disputed rows", GOLDEN_SET, disputed.parts(table))],
        data={
            "rows": rows,
            "pairs": [pair._asdict() for pair in pairs],
            "alpha": overall,
            "disputed": disputed.total,
            "disputed_rows": disputed.as_json(),
        },
    )


def pair_of(raters: list[str], first: list[str | None], second: list[str | None]) -> Pair:
    raw, chance = raw_agreement(first, second), chance_agreement(first, second)
    return Pair(raters, len(both_rated(first, second)), raw, chance, kappa(first, second))


def pair_rows(pair: Pair, shown: dict[str, str]) -> list[ScoreRow]:
    names = " / ".join(shown[rater] for rater in pair.raters)
    agreed = proportion(round((pair.agreement or 0) * pair.rows), pair.rows)
    return [
        ScoreRow(names, "agreement", agreed, pair.chance),
        ScoreRow(names, "kappa", Score(pair.kappa)),
    ]


def pair_findings(pair: Pair) -> list[str]:
    names = " and ".join(map(quoted, pair.raters))
    if pair.agreement is None or pair.chance is None:
        return [f"{names} rated no row in common."]
    if pair.kappa is None:
        return [f"{names} only ever use one label, so their kappa is undefined."]
    if pair.agreement >= 0.8 and pair.kappa < 0.6:
        return [
            f"{names} agree on {percent(pair.agreement)} of rows, yet kappa is "
            f"{rounded(pair.kappa)}. One label is so common that chance alone gives "
            f"{percent(pair.chance)}."
        ]
    return []


COMMAND = Command(
    "agreement",
    "measure how well labellers agree",
    [RATER, *LABEL_OPTIONS, *COMMON_OPTIONS],
    report,
    holds="two or more labellers",
    question="Which columns hold the labellers' answers? Tick each of them",
    sample=(
        "A judge and gold labels",
        "judged-tickets.csv",
        {"rater": ["gold", "plain", "guided"]},
    ),
)


def agreement(*raters: Any, **options: Any) -> Report:
    """Measure how well labellers agree. The options are `same`, `exact` and `show`.

    Pass a column for each labeller, or one list, dict or data frame that holds only those columns.
    """
    held = raters[0] if len(raters) == 1 else raters
    if isinstance(held, Mapping) or hasattr(held, "columns"):
        columns = {str(name): held[name] for name in getattr(held, "columns", held)}
    elif isinstance(held, (list, tuple)) and len(held) > 1 and all(map(is_many, held)):
        columns = python.named_columns({f"rater {i}": each for i, each in enumerate(held, 1)})
    else:
        raise InputError("pass two columns or more, one for each labeller, as in agreement(a, b).")
    if isinstance(held, list) and isinstance(held[0], Sized) and len(held[0]) < len(held):
        raise InputError("this looks like one row for each item. Pass agreement(*zip(*rows)).")
    return python.run(COMMAND, columns, options, rater=list(columns))
