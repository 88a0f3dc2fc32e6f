"""`score thresholds`: where to draw the line on a model's scores."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import scoring.thresholds as maths
from scoring.commands import python
from scoring.commands.command import Command, Control, Option, Settings
from scoring.commands.options import CLASS_OPTIONS, COMMON_OPTIONS, GOLD, LABEL_OPTIONS, rules
from scoring.commands.thresholds.scores import Scored, read_scores
from scoring.places import InputError
from scoring.reading.arrays import Column
from scoring.reading.spelling import number_in
from scoring.reading.tables import Data
from scoring.reports.parts import (
    Curve,
    Curves,
    Grid,
    LessonLink,
    Listing,
    Score,
    ScoreRow,
    Scores,
    Section,
    class_scores,
    decimal,
    rows_of,
    scores_json,
)
from scoring.reports.report import Report
from scoring.thresholds import Cut
from scoring.wording import both_ends, counted, named, quoted
from scoring_basics import f1, precision, recall

LESSON = LessonLink("thresholds", "lesson 3, Where to draw the line")
TABLE_ROWS = 10
LAZY = '"Lazy" is what giving every row the same score would get.'


def number(text: str) -> float:
    value = number_in(text)
    if value is None or not math.isfinite(value):
        raise ValueError("give a number, such as 0.9")
    return value


def floor(text: str) -> float:
    if not 0 <= number(text) <= 1:
        raise ValueError("give a number from 0 to 1, such as 0.9")
    return number(text)


# fmt: off
SCORE = Option(
    "score", "COL", "the column of scores; higher is more positive", Control("column", "Score"),
    meaning="scores", usual=("score", "probability", "prob"),
)
GOALS = [  # with none of these, the threshold is the one with the best F1
    Option("min-recall", "R", "best precision with at least this recall",
           Control("goal", "for recall of at least"), floor),
    Option("min-precision", "P", "best recall with at least this precision",
           Control("goal", "for precision of at least"), floor),
    Option("threshold", "T", "score a threshold chosen elsewhere",
           Control("goal", "at a threshold of"), number),
]
# fmt: on


def report(data: Data, settings: Settings) -> Report:
    if len(given := [each for each in GOALS if getattr(settings, each.key) is not None]) > 1:
        first, second, *_ = (named(f"--{each.name}") for each in given)
        raise InputError(f"{second} is not allowed with {first}. Give only one goal.")
    gold_role, score_role = GOLD.role(settings.gold), SCORE.role(settings.score)
    table = data.table([gold_role, score_role])
    scored = read_scores(table, gold_role, score_role, rules(settings))
    cuts = maths.sweep(scored.gold, scored.scores, positive=True)
    everything = cuts[-1].counts
    auc, average = maths.roc_auc(cuts), maths.average_precision(cuts)
    chosen, reason = choose(scored, cuts, settings)
    ranking = [
        ScoreRow("any threshold", "ROC AUC", Score(auc), None if auc is None else 0.5),
        ScoreRow("any threshold", "average precision", Score(average), precision(everything)),
    ]
    drawn = [Curves(curves(cuts, chosen))] if auc is not None else []
    sample = spread(cuts, chosen)
    gold, score = table.columns[gold_role], table.columns[score_role]
    return Report(
        title=f"Thresholds in {data.name}",
        summary=f"{counted(len(scored.gold), 'row')} scored, {everything.tp:,} of them "
        f"{quoted(scored.positive)}. Gold is the column {quoted(gold)}, and scores are the "
        f"column {quoted(score)}. A row is flagged when its score is at least the threshold.",
        results=[
            Section("Ranking", LESSON, [*drawn, Scores(ranking), LAZY]),
            *([at_threshold(chosen, scored.positive, f1(everything))] if chosen else []),
        ],
        findings=[reason, *ranking_findings(auc, scored.positive)],
        notes=data.notes(),
        details=[Section("Some thresholds", LESSON, [listing(sample)])],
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


def choose(scored: Scored, cuts: list[Cut], settings: Settings) -> tuple[Cut | None, str]:
    """The threshold that meets the goal, and a sentence about it."""
    if settings.threshold is not None:
        counts = maths.counts_at(scored.gold, scored.scores, settings.threshold, positive=True)
        return Cut(settings.threshold, counts), f"You set the threshold, at {settings.threshold}."
    if not any(scored.gold):
        return None, f"No row is {quoted(scored.positive)}, so no threshold can be chosen."
    if settings.min_recall is not None:
        cut = maths.best_with_recall(cuts, settings.min_recall)
        aim = f"the best precision with recall of at least {settings.min_recall}"
    elif settings.min_precision is not None:
        cut = maths.best_with_precision(cuts, settings.min_precision)
        aim = f"the best recall with precision of at least {settings.min_precision}"
    else:
        cut, aim = maths.best_f1(cuts), "the best F1"
    if cut is None:
        return None, f"No threshold reaches a precision of {settings.min_precision} on these rows."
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
            maths.precision_recall_curve(cuts),
            [(0, base_rate), (1, base_rate)],
            maths.precision_recall_curve([chosen])[0] if chosen and flags_something else None,
        ),
        Curve(
            "ROC curve",
            "false-positive rate",
            "recall",
            maths.roc_curve(cuts),
            [(0, 0), (1, 1)],
            maths.roc_curve([chosen])[1] if chosen else None,
        ),
    ]


def at_threshold(cut: Cut, positive: str, lazy_f1: float) -> Section:
    tp, fp, fn, tn = cut.counts
    name = both_ends(positive, 20)
    rows = [f"gold {name}", "gold other"]
    grid = Grid(rows, ["flagged", "not flagged"], [[tp, fn], [fp, tn]], two_by_two=True)
    scores = Scores(rows_of(name, class_scores(cut.counts), {"F1": lazy_f1}), headline=True)
    return Section(f"At the threshold {cut.threshold}", LESSON, [grid, scores])


def spread(cuts: list[Cut], chosen: Cut | None) -> list[Cut]:
    """A few cuts, in even steps of recall, with both ends and the chosen one."""
    floors = [step / TABLE_ROWS for step in range(1, TABLE_ROWS + 1)]
    steps = [next((c for c in cuts if recall(c.counts) >= floor), None) for floor in floors]
    sample = cuts if len(cuts) <= TABLE_ROWS else [cuts[0], *steps, cuts[-1]]
    return sorted({cut for cut in [*sample, chosen] if cut}, reverse=True)


def listing(cuts: list[Cut]) -> Listing:
    rows = [
        [str(threshold), *map(str, counts[:3])]
        + [decimal(score.value) for score in class_scores(counts).values()]
        for threshold, counts in cuts
    ]
    return Listing(["threshold", "TP", "FP", "FN", "precision", "recall", "F1"], rows)


def cut_json(cut: Cut) -> dict[str, Any]:
    scores = scores_json(class_scores(cut.counts), cut.counts)
    return {"threshold": cut.threshold, "tn": cut.counts.tn, **scores}


COMMAND = Command(
    "thresholds",
    "choose where to draw the line on a model's scores",
    [GOLD, SCORE, *CLASS_OPTIONS, *LABEL_OPTIONS, *GOALS, *COMMON_OPTIONS],
    report,
    holds="one model's scores",
    question="Which columns hold the right answers and the model's scores? Check both menus",
    sample=("Tumours", "tumours-validation.csv", {"positive": "malignant"}),
)


def thresholds(gold: Column, score: Column, **options: Any) -> Report:
    """Choose where to draw the line on scores, of which the higher are the more positive.

    The options are `positive`, `classes`, `same`, `exact`, `show`, and one goal: `min_recall`,
    `min_precision` or `threshold`.
    """
    return python.run(COMMAND, python.named_columns({"gold": gold, "score": score}), options)
