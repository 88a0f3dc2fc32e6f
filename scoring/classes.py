"""More than two classes: four counts for each, and three ways to average their scores.

Each average takes a `metric`, such as `scoring_basics.f1`, and the `classes` from `per_class`.
Classes with no gold items are left out of it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import TypeVar

from scoring_basics import Counts, accuracy, check_labels, check_paired, share

__all__ = ["grid", "per_class", "support", "pooled", "macro", "weighted", "micro"]

Label = TypeVar("Label", bound=Hashable)
Metric = Callable[[Counts], float]


def grid(gold: Collection[Label], pred: Collection[Label]) -> Counter[tuple[Label, Label]]:
    """The confusion matrix: how many items have each (gold, prediction) pair."""
    check_paired(gold, pred)
    check_labels(gold, pred)
    return Counter(zip(gold, pred))


def per_class(
    cells: Mapping[tuple[Label, Label], int], labels: Iterable[Label] | None = None
) -> dict[Label, Counts]:
    """Each class's four counts, with that class positive and all the others negative.

    `cells` is a `grid`. The classes are the gold labels, unless `labels` names them.
    """
    rows: Counter[Label] = Counter()
    columns: Counter[Label] = Counter()
    for (gold, pred), items in cells.items():
        rows[gold] += items
        columns[pred] += items
    total = sum(rows.values())
    counts = {}
    for label in rows if labels is None else labels:
        tp = cells.get((label, label), 0)
        fp, fn = columns[label] - tp, rows[label] - tp
        counts[label] = Counts(tp, fp, fn, tn=total - tp - fp - fn)
    return counts


def support(counts: Counts) -> int:
    """How many gold items a class has."""
    return counts.tp + counts.fn


def pooled(many: Iterable[Counts]) -> Counts:
    """Counts added together, bucket by bucket."""
    return Counts(*map(sum, zip(Counts(0, 0, 0, 0), *many)))


def _to_average(metric: Metric, classes: Mapping[Label, Counts]) -> list[Counts]:
    """The counts of the classes that have gold items."""
    chosen = [counts for counts in classes.values() if support(counts)]
    right = sum(counts.tp for counts in chosen)
    if metric is accuracy and len(classes) > 1 and any(c.tp + c.tn > right for c in chosen):
        raise ValueError(
            "A class's own accuracy counts mix-ups between other classes as right, so its average "
            "is too high. Pass recall: micro recall is accuracy, and macro recall is balanced "
            "accuracy."
        )
    return chosen


def macro(metric: Metric, classes: Mapping[Label, Counts]) -> float:
    """The plain mean of the classes' scores: every class has one vote."""
    scores = [metric(counts) for counts in _to_average(metric, classes)]
    return share(sum(scores), len(scores))


def weighted(metric: Metric, classes: Mapping[Label, Counts]) -> float:
    """The mean of the classes' scores, where a class has one vote for each of its gold items."""
    chosen = _to_average(metric, classes)
    votes = sum(support(counts) for counts in chosen)
    return share(sum(support(counts) * metric(counts) for counts in chosen), votes)


def micro(metric: Metric, classes: Mapping[Label, Counts]) -> float:
    """One score, from all the classes' counts added together."""
    return metric(pooled(_to_average(metric, classes)))
