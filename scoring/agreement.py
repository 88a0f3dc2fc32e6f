"""How well labellers agree. A rating of None or NaN is a gap: that labeller skipped the item."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import SupportsFloat

from scoring_basics import Labels, check_labels, check_paired, is_nan

__all__ = ["raw_agreement", "chance_agreement", "kappa", "alpha", "weighted_kappa", "ordinal_alpha"]


def _is_gap(rating: Hashable) -> bool:
    return rating is None or is_nan(rating)


def both_rated(first: Labels, second: Labels) -> list[tuple[Hashable, Hashable]]:
    """The pair of ratings of each item that both labellers rated."""
    check_paired(first, second)
    pairs = [(a, b) for a, b in zip(first, second) if not _is_gap(a) and not _is_gap(b)]
    check_labels((a for a, _ in pairs), (b for _, b in pairs))
    return pairs


def raw_agreement(first: Labels, second: Labels) -> float | None:
    """The share of items given the same label by both, or None if they share no item."""
    pairs = both_rated(first, second)
    return sum(1 for a, b in pairs if a == b) / len(pairs) if pairs else None


def chance_agreement(first: Labels, second: Labels) -> float | None:
    """How often they would agree if each dealt out their own mix of labels at random."""
    pairs = both_rated(first, second)
    mine, yours = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    return sum(mine[label] * yours[label] for label in mine) / len(pairs) ** 2 if pairs else None


def kappa(first: Labels, second: Labels) -> float | None:
    """Cohen's kappa: how much of the way from chance to perfect agreement they got.

    It is None if they share no item, or if both only ever use one and the same label.
    """
    raw, chance = raw_agreement(first, second), chance_agreement(first, second)
    if raw is None or chance is None or chance == 1:
        return None
    return (raw - chance) / (1 - chance)


def alpha(labellers: Iterable[Labels]) -> float | None:
    """Krippendorff's alpha for unordered labels, given one list of ratings for each labeller.

    It is None unless the items rated at least twice hold at least two different labels.
    """
    items = _rated_twice(labellers)
    everything = Counter(label for item in items for label in item.elements())
    check_labels(everything, [])
    if len(everything) < 2:
        return None
    return 1 - sum(_disagreement(item) for item in items) / _disagreement(everything)


def _rated_twice(labellers: Iterable[Labels]) -> list[Counter[Hashable]]:
    """The ratings of each item that has at least two."""
    if isinstance(labellers, Mapping) or hasattr(labellers, "columns"):
        raise ValueError(
            "Pass a list with each labeller's ratings, such as [table['ann'], table['bob']]."
        )
    columns = list(labellers)
    for column in columns:
        check_paired(columns[0], column)
    items = [Counter(r for r in ratings if not _is_gap(r)) for ratings in zip(*columns)]
    return [item for item in items if sum(item.values()) >= 2]


def _disagreement(ratings: Counter[Hashable]) -> float:
    """For each rating, the share of the other ratings that differ from it; all added up."""
    total = sum(ratings.values())
    return sum(times * (total - times) for times in ratings.values()) / (total - 1)


def weighted_kappa(first: Labels, second: Labels) -> float | None:
    """Kappa for grades, which are numbers. A dispute costs the square of the gap between them.

    It is None if they share no item, or if both only ever give one and the same grade.
    """
    pairs = [(_grade(a), _grade(b)) for a, b in both_rated(first, second)]
    if len({grade for pair in pairs for grade in pair}) < 2:
        return None
    mine, yours = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    cost = sum((a - b) ** 2 for a, b in pairs)
    by_chance = sum((a - b) ** 2 * mine[a] * yours[b] for a in mine for b in yours) / len(pairs)
    return 1 - cost / by_chance


def ordinal_alpha(labellers: Iterable[Labels]) -> float | None:
    """Krippendorff's alpha for grades. The gap between two is how many ratings lie between them.

    It is None unless the items rated at least twice hold at least two different grades.
    """
    items = [[_grade(rating) for rating in item.elements()] for item in _rated_twice(labellers)]
    everything = sorted(grade for item in items for grade in item)
    if len(set(everything)) < 2:
        return None
    rank = {
        g: (bisect_left(everything, g) + bisect_right(everything, g)) / 2 for g in set(everything)
    }
    within = sum(_spread([rank[grade] for grade in item]) for item in items)
    return 1 - within / _spread([rank[grade] for grade in everything])


def _spread(ranks: list[float]) -> float:
    """For each rank, half its mean squared gap from the others; all added up."""
    middle = sum(ranks) / len(ranks)
    return sum((rank - middle) ** 2 for rank in ranks) * len(ranks) / (len(ranks) - 1)


def _grade(rating: Hashable) -> float:
    if isinstance(rating, str) or not isinstance(rating, SupportsFloat):
        raise ValueError(f"Grades must be numbers, not {rating!r}. Number yours from low to high.")
    return float(rating)
