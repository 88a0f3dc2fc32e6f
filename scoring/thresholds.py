"""Turning a model's scores into calls: every threshold there is, and the curves they trace."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from typing import NamedTuple

from scoring_basics import (
    Counts,
    Labels,
    check_labels,
    check_paired,
    confusion,
    f1,
    precision,
    recall,
    share,
)

__all__ = [
    "Cut",
    "counts_at",
    "sweep",
    "false_positive_rate",
    "roc_curve",
    "precision_recall_curve",
    "roc_auc",
    "average_precision",
    "best_f1",
    "best_with_recall",
    "best_with_precision",
    "cheapest",
]


class Cut(NamedTuple):
    """One place to draw the line."""

    threshold: float
    """Items that score at least this are called positive."""
    counts: Counts
    """The four counts that result."""


def _is_positive(gold: Labels, scores: Collection[float], positive: Hashable) -> list[bool]:
    check_paired(gold, scores)
    check_labels(gold, [positive])
    if None in set(gold) and len(set(gold)) > 2:  # beside `positive` alone, None just means "no"
        raise ValueError("A gold label is missing (None). Leave that item out of both lists.")
    if not all(math.isfinite(score) for score in scores):
        raise ValueError("Every score must be a finite number. Remove or mend the others.")
    if len(set(gold)) > 1 and positive not in set(gold):
        raise ValueError(f"No gold label is {positive!r}. Set positive= to the one you want.")
    return [bool(label == positive) for label in gold]


def counts_at(
    gold: Labels, scores: Collection[float], threshold: float, positive: Hashable = 1
) -> Counts:
    """The four counts when every score of at least `threshold` is called positive."""
    wanted = _is_positive(gold, scores, positive)
    return confusion(wanted, [score >= threshold for score in scores], positive=True)


def sweep(gold: Labels, scores: Collection[float], positive: Hashable = 1) -> list[Cut]:
    """One cut for each distinct score, from the strictest line to the most lenient."""
    wanted = _is_positive(gold, scores, positive)
    items = Counter(zip(scores, wanted))
    positives, negatives = wanted.count(True), wanted.count(False)
    cuts, tp, fp = [], 0, 0
    for score in sorted(set(scores), reverse=True):  # tied items cross the line together
        tp += items[score, True]
        fp += items[score, False]
        cuts.append(Cut(float(score), Counts(tp, fp, positives - tp, negatives - fp)))
    return cuts


def false_positive_rate(counts: Counts) -> float:
    """Of the items that really are negative, the share that the model flagged; 0.0 for 0/0."""
    return share(counts.fp, counts.fp + counts.tn)


def roc_curve(cuts: Sequence[Cut]) -> list[tuple[float, float]]:
    """The (false-positive rate, recall) of each cut, starting from flagging nothing."""
    return [(0.0, 0.0)] + [(false_positive_rate(cut.counts), recall(cut.counts)) for cut in cuts]


def precision_recall_curve(cuts: Sequence[Cut]) -> list[tuple[float, float]]:
    """The (recall, precision) of each cut."""
    return [(recall(cut.counts), precision(cut.counts)) for cut in cuts]


def roc_auc(cuts: Sequence[Cut]) -> float | None:
    """The area under the ROC curve, or None if all the items are of one class."""
    everything = cuts[-1].counts
    if not everything.tp or not everything.fp:
        return None
    points = roc_curve(cuts)
    return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))


def average_precision(cuts: Sequence[Cut]) -> float | None:
    """The mean of the precision at which each positive is found, or None if there are none."""
    total, found = 0.0, 0
    for cut in cuts:
        total += (cut.counts.tp - found) * precision(cut.counts)
        found = cut.counts.tp
    return total / found if found else None


def best_f1(cuts: Sequence[Cut]) -> Cut:
    """The cut with the highest F1; of equals, the strictest."""
    return max(cuts, key=lambda cut: f1(cut.counts))


def best_with_recall(cuts: Sequence[Cut], floor: float) -> Cut | None:
    """The most precise cut whose recall is at least `floor`, or None if there is none."""
    enough = [cut for cut in cuts if recall(cut.counts) >= floor]
    return max(enough, key=lambda cut: (precision(cut.counts), cut.counts.tp), default=None)


def best_with_precision(cuts: Sequence[Cut], floor: float) -> Cut | None:
    """The cut that finds most with precision of at least `floor`, or None if there is none."""
    enough = [cut for cut in cuts if precision(cut.counts) >= floor]
    return max(enough, key=lambda cut: cut.counts.tp, default=None)


def cheapest(cuts: Sequence[Cut], false_alarm: float, miss: float) -> Cut:
    """The cut whose errors cost least. If it is best to flag nothing, its threshold is infinite."""
    everything = cuts[-1].counts
    nothing = Cut(math.inf, Counts(tp=0, fp=0, fn=everything.tp, tn=everything.fp))
    return min([nothing, *cuts], key=lambda cut: false_alarm * cut.counts.fp + miss * cut.counts.fn)
