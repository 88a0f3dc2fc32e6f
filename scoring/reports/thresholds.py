"""The report of `score thresholds`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from scoring import thresholds
from scoring.reading.scores import Scores as Scored
from scoring.reports.report import (
    Curve,
    Curves,
    Grid,
    Report,
    Score,
    ScoreRow,
    Scores,
    Section,
    Table,
    class_scores,
    decimal,
    rows_of,
    scores_json,
)
from scoring.thresholds import Cut
from scoring.wording import both_ends, counted, named, quoted
from scoring_basics import f1, precision, recall

TABLE_ROWS = 10
LAZY = '"Lazy" is what giving every row the same score would get.'


class Goal(NamedTuple):
    """How to choose the threshold. With nothing set, it is the one with the best F1."""

    min_recall: float | None = None
    min_precision: float | None = None
    threshold: float | None = None


def thresholds_report(scored: Scored, goal: Goal) -> Report:
    cuts = thresholds.sweep(scored.gold, scored.scores, positive=True)
    everything = cuts[-1].counts
    auc, average = thresholds.roc_auc(cuts), thresholds.average_precision(cuts)
    chosen, reason = choose(scored, cuts, goal)
    ranking = [
        ScoreRow("any threshold", "ROC AUC", Score(auc), None if auc is None else 0.5),
        ScoreRow("any threshold", "average precision", Score(average), precision(everything)),
    ]
    drawn = [Curves(curves(cuts, chosen))] if auc is not None else []
    sample = spread(cuts, chosen)
    gold, score = scored.columns
    return Report(
        title=f"Thresholds in {scored.source.name}",
        summary=f"{counted(len(scored.gold), 'row')} scored, {everything.tp:,} of them "
        f"{quoted(scored.positive)}. Gold is the column {quoted(gold)}, and scores are the "
        f"column {quoted(score)}. A row is flagged when its score is at least the threshold.",
        results=[
            Section("Ranking", "thresholds", [*drawn, Scores(ranking), LAZY]),
            *([at_threshold(chosen, scored.positive, f1(everything))] if chosen else []),
        ],
        findings=[reason, *ranking_findings(auc, scored.positive)],
        notes=scored.source.notes(),
        details=[Section("Some thresholds", "thresholds", [table(sample)])],
        data={
            "columns": {"gold": gold, "score": score},
            "positive": scored.positive,
            "rows": len(scored.gold),
            "skipped": scored.skipped,
            "roc_auc": auc,
            "average_precision": average,
            "chosen": cut_json(chosen) if chosen else None,
            "thresholds": [cut_json(cut) for cut in sample],
        },
    )


def choose(scored: Scored, cuts: list[Cut], goal: Goal) -> tuple[Cut | None, str]:
    """The threshold that meets the goal, and a sentence about it."""
    if goal.threshold is not None:
        counts = thresholds.counts_at(scored.gold, scored.scores, goal.threshold, positive=True)
        return Cut(goal.threshold, counts), f"You set the threshold, at {goal.threshold}."
    if not any(scored.gold):
        return None, f"No row is {quoted(scored.positive)}, so no threshold can be chosen."
    if goal.min_recall is not None:
        cut = thresholds.best_with_recall(cuts, goal.min_recall)
        aim = f"the best precision with recall of at least {goal.min_recall}"
    elif goal.min_precision is not None:
        cut = thresholds.best_with_precision(cuts, goal.min_precision)
        aim = f"the best recall with precision of at least {goal.min_precision}"
    else:
        cut, aim = thresholds.best_f1(cuts), "the best F1"
    if cut is None:
        return None, f"No threshold reaches a precision of {goal.min_precision} on these rows."
    return cut, (
        f"The threshold {cut.threshold} gives {aim}. It was chosen on these rows, so its scores "
        f"here flatter it: to report them, score other rows with {named('--threshold')}."
    )


def ranking_findings(auc: float | None, positive: str) -> list[str]:
    if auc is None:
        return ["All the rows are of one class, so ROC AUC is undefined."]
    if auc < 0.5:
        return [
            f"ROC AUC is below 0.5, so rows of {quoted(positive)} tend to score lower than the "
            f"others. The scores may be for the other class: check {named('--positive')}."
        ]
    return []


def curves(cuts: Sequence[Cut], chosen: Cut | None) -> list[Curve]:
    base_rate = precision(cuts[-1].counts)
    flags_something = chosen and chosen.counts.tp + chosen.counts.fp
    return [
        Curve(
            "Precision-recall curve",
            "recall",
            "precision",
            thresholds.precision_recall_curve(cuts),
            [(0, base_rate), (1, base_rate)],
            thresholds.precision_recall_curve([chosen])[0] if chosen and flags_something else None,
        ),
        Curve(
            "ROC curve",
            "false-positive rate",
            "recall",
            thresholds.roc_curve(cuts),
            [(0, 0), (1, 1)],
            thresholds.roc_curve([chosen])[1] if chosen else None,
        ),
    ]


def at_threshold(cut: Cut, positive: str, lazy_f1: float) -> Section:
    tp, fp, fn, tn = cut.counts
    name = both_ends(positive, 20)
    rows = [f"gold {name}", "gold other"]
    grid = Grid(rows, ["flagged", "not flagged"], [[tp, fn], [fp, tn]], two_by_two=True)
    scores = Scores(rows_of(name, class_scores(cut.counts), {"F1": lazy_f1}), headline=True)
    return Section(f"At the threshold {cut.threshold}", "thresholds", [grid, scores])


def spread(cuts: list[Cut], chosen: Cut | None) -> list[Cut]:
    """A few cuts, in even steps of recall, with both ends and the chosen one."""
    floors = [step / TABLE_ROWS for step in range(1, TABLE_ROWS + 1)]
    steps = [next((c for c in cuts if recall(c.counts) >= floor), None) for floor in floors]
    sample = cuts if len(cuts) <= TABLE_ROWS else [cuts[0], *steps, cuts[-1]]
    return sorted({cut for cut in [*sample, chosen] if cut}, reverse=True)


def table(cuts: list[Cut]) -> Table:
    rows = [
        [str(threshold), *map(str, counts[:3])]
        + [decimal(score.value) for score in class_scores(counts).values()]
        for threshold, counts in cuts
    ]
    return Table(["threshold", "TP", "FP", "FN", "precision", "recall", "F1"], rows)


def cut_json(cut: Cut) -> dict[str, Any]:
    scores = scores_json(class_scores(cut.counts), cut.counts)
    return {"threshold": cut.threshold, "tn": cut.counts.tn, **scores}
