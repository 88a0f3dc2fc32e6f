"""How well labellers agree. A rating of None or NaN is a gap: that labeller skipped the item."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping

from scoring_basics import Labels, check_labels, check_paired, is_nan

__all__ = ["raw_agreement", "chance_agreement", "kappa", "alpha"]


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
    if isinstance(labellers, Mapping) or hasattr(labellers, "columns"):
        raise ValueError(
            "Pass a list with each labeller's ratings, such as [table['ann'], table['bob']]."
        )
    columns = list(labellers)
    for column in columns:
        check_paired(columns[0], column)
    items = [Counter(r for r in ratings if not _is_gap(r)) for ratings in zip(*columns)]
    items = [item for item in items if sum(item.values()) >= 2]
    everything = Counter(label for item in items for label in item.elements())
    check_labels(everything, [])
    if len(everything) < 2:
        return None
    return 1 - sum(_disagreement(item) for item in items) / _disagreement(everything)


def _disagreement(ratings: Counter[Hashable]) -> float:
    """For each rating, the share of the other ratings that differ from it; all added up."""
    total = sum(ratings.values())
    return sum(times * (total - times) for times in ratings.values()) / (total - 1)
