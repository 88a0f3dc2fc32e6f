"""Names in text: reading them out of tags, and matching a model's names against gold's."""

from __future__ import annotations

import re
from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from scoring_basics import Counts

__all__ = ["Entity", "Match", "entities_in", "match", "counts_by_type"]

# The prefixes of one well-formed entity, in each scheme.
SCHEMES = {"iob2": "BI*", "iobes": "S|BI*E", "bilou": "U|BI*L"}


class Entity(NamedTuple):
    """A stretch of text with a type. Positions count tokens or characters, from 0."""

    start: int
    """The first position in the entity."""
    end: int
    """The first position after the entity, as in a Python slice."""
    type: str
    """What kind of thing it names, such as "PER"."""


class Match(NamedTuple):
    """A gold entity, a predicted one, or a pair of them, and what became of it."""

    kind: str
    """One of "correct", "wrong boundary", "wrong type", "missed" and "spurious"."""
    gold: Entity | None
    """The gold entity, or None if the prediction is spurious."""
    pred: Entity | None
    """The predicted entity, or None if the gold one was missed."""


@lru_cache(maxsize=4096)
def split_tag(tag: str) -> tuple[str, str]:
    """A tag's prefix and type: B-PER is ("B", "PER"), and a bare PER is ("", "PER")."""
    if tag in ("O", "o"):
        return "O", ""
    if found := re.fullmatch(r"([BIESLUbieslu])[-_](.+)|([BIESLU])", tag):
        return (found[1] or found[3]).upper(), found[2] or "entity"
    return "", tag


def entities_in(tags: Iterable[str], strict: str | None = None) -> list[Entity]:
    """The entities that one sentence's tags spell out.

    A stray I- tag opens an entity, as it does in conlleval. With `strict` set to "iob2",
    "iobes" or "bilou", entities that break that scheme are dropped.
    """
    tags = list(tags)
    entities: list[Entity] = []
    open_at = -1  # the position at which the last entity could go on
    for position, tag in enumerate(tags):
        if tag == "O":
            continue
        prefix, kind = split_tag(tag)
        if position == open_at and prefix in ("I", "E", "L", "") and kind == entities[-1].type:
            entities[-1] = Entity(entities[-1].start, position + 1, kind)
        elif prefix != "O":
            entities.append(Entity(position, position + 1, kind))
        open_at = position + 1 if prefix in ("B", "I", "") else -1
    return [e for e in entities if follows(strict, tags[e.start : e.end])] if strict else entities


def follows(scheme: str, tags: Sequence[str]) -> bool:
    """Whether one entity's tags are well formed in the scheme."""
    if scheme not in SCHEMES:
        raise ValueError(f"Unknown scheme {scheme!r}. Choose from {', '.join(SCHEMES)}.")
    return bool(re.fullmatch(SCHEMES[scheme], "".join(split_tag(tag)[0] for tag in tags)))


def match(gold: Iterable[Entity], pred: Iterable[Entity]) -> list[Match]:
    """What became of every entity in one text. Each is matched once, exact matches first."""
    gold, pred = set(gold), set(pred)
    matches = [Match("correct", entity, entity) for entity in gold & pred]
    gold, pred = gold - pred, pred - gold
    # Once the pairs of one type are gone, any overlap that is left has the wrong type.
    for kind, same_type in [("wrong boundary", True), ("wrong type", False)]:
        for name, guess in _overlapping_pairs(gold, pred, same_type):
            matches.append(Match(kind, name, guess))
            gold.remove(name)
            pred.remove(guess)
    matches += [Match("missed", name, None) for name in gold]
    matches += [Match("spurious", None, guess) for guess in pred]
    return sorted(matches, key=lambda found: found.gold or found.pred or ())


def _overlapping_pairs(
    gold: set[Entity], pred: set[Entity], same_type: bool
) -> list[tuple[Entity, Entity]]:
    """Taking whichever ends first, on both sides, leaves the most room for later pairs."""
    if not gold or not pred:
        return []
    pairs, coming = [], sorted(pred, reverse=True)
    begun: defaultdict[str | None, list[tuple[int, Entity]]] = defaultdict(list)  # by their ends
    for name in sorted(gold, key=attrgetter("end", "start", "type")):
        while coming and coming[-1].start < name.end:
            guess = coming.pop()
            insort(begun[guess.type if same_type else None], (guess.end, guess))
        guesses = begun[name.type if same_type else None]
        first = bisect_left(guesses, (name.start + 1,))
        if first < len(guesses):
            pairs.append((name, guesses.pop(first)[1]))
    return pairs


def overlap(first: Entity, second: Entity) -> bool:
    """Whether two entities share a position."""
    return first.start < second.end and second.start < first.end


def buckets(found: Match, rule: str = "exact") -> list[tuple[str, str]]:
    """The (type, bucket) entries that one match adds, under the rule "exact" or "overlap"."""
    gold, pred = found.gold and found.gold.type, found.pred and found.pred.type
    return buckets_by_type(found.kind, gold, pred, rule)


def buckets_by_type(
    kind: str, gold: str | None, pred: str | None, rule: str
) -> list[tuple[str, str]]:
    """The same, from only the match's kind and its two types."""
    if rule not in ("exact", "overlap"):
        raise ValueError(f'Unknown rule {rule!r}. Choose "exact" or "overlap".')
    good_enough = kind == "correct" or (rule, kind) == ("overlap", "wrong boundary")
    if gold is not None and good_enough:
        return [(gold, "TP")]
    return [(name, bucket) for name, bucket in [(pred, "FP"), (gold, "FN")] if name is not None]


def counts_by_type(matches: Iterable[Match], rule: str = "exact") -> dict[str, Counts]:
    """Each type's counts, under the rule "exact" or "overlap". Entities have no TN, so it is 0."""
    return counts_from(Counter(entry for found in matches for entry in buckets(found, rule)))


def counts_from(tally: Counter[tuple[str, str]]) -> dict[str, Counts]:
    """Each type's counts, from a tally of (type, bucket) entries."""
    types = sorted({kind for kind, _ in tally})
    return {t: Counts(tally[t, "TP"], tally[t, "FP"], tally[t, "FN"], tn=0) for t in types}
