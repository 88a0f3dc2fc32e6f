"""The report of `score agreement`."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

from scoring.agreement import alpha, both_rated, chance_agreement, kappa, raw_agreement
from scoring.reading.ratings import Ratings
from scoring.reports.report import Report, Score, ScoreRow, Scores, Section, proportion, rows_where
from scoring.wording import counted, percent, quoted, rounded, short_names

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


def agreement_report(ratings: Ratings) -> Report:
    source, raters = ratings.source, ratings.raters
    columns = {rater: ratings.by(i) for i, rater in enumerate(raters)}
    pairs = [pair_of([a, b], columns[a], columns[b]) for a, b in combinations(raters, 2)]
    overall = alpha(columns.values())
    rows = sum(lines.count for lines in ratings.rows.values())
    disputed = rows_where(lambda row: len(set(row) - {""}) > 1, ratings.rows, source.show)
    names = short_names(raters, 20)
    scores = [row for pair in pairs for row in pair_rows(pair, names)]
    scores.append(ScoreRow("all raters", "alpha", Score(overall)))
    return Report(
        title=f"Agreement in {source.name}",
        summary=f"{counted(rows, 'row')} compared. The raters are the columns "
        f"{', '.join(map(quoted, raters))}.",
        results=[Section("Agreement", "golden-set", [Scores(scores, beside="chance"), EXPLAINED])],
        findings=[
            f"The raters disagree on {disputed.total:,} of {counted(rows, 'row')}.",
            *(finding for pair in pairs for finding in pair_findings(pair)),
        ],
        notes=source.notes(),
        details=[Section("Disputed rows", "golden-set", disputed.parts(source, raters))],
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
