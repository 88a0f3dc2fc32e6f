"""Scoring Basics: four counts, and the four scores that are made of them.

Run `python scoring_basics.py` to print the numbers of lessons 1 and 2 with their
working. It needs Python 3.9 or later and nothing else. All the data is made up.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import NamedTuple

Labels = Collection[Hashable]  # one label for each item, such as [1, 0, 1] or ["blue", "orange"]

# --- The data ----------------------------------------------------------------------------

GOLD = [1, 1, 1, 0, 0, 1, 0, 0, 1, 0]
"""What a person decided about ten support tickets: 1 is urgent, 0 is routine."""

PRED = [1, 1, 0, 0, 1, 1, 0, 0, 0, 0]
"""What the model said about the same tickets, in the same order."""

QUIET_GOLD = [1] * 2 + [0] * 18
"""A quieter inbox, where few tickets are urgent."""

MARBLES = ["blue"] * 6 + ["orange"] * 4
"""The true colours of ten marbles."""

CALLS = ["blue"] * 4 + ["orange"] * 2 + ["blue"] * 1 + ["orange"] * 3
"""The colour that the model called each marble."""

LOPSIDED_BAG = ["blue"] * 9 + ["orange"] * 1
"""A second bag, where orange is rare."""

# --- The four counts ---------------------------------------------------------------------


class Counts(NamedTuple):
    """How many items fell in each bucket of the confusion matrix."""

    tp: int
    """True positives: the model said yes, and was right."""
    fp: int
    """False positives: the model said yes, and was wrong."""
    fn: int
    """False negatives: the model said no, and was wrong."""
    tn: int
    """True negatives: the model said no, and was right."""


def bucket(gold: Hashable, pred: Hashable, positive: Hashable = 1) -> str:
    """The bucket that one item falls in: "TP", "FP", "FN" or "TN"."""
    if pred == positive:
        return "TP" if gold == positive else "FP"
    return "FN" if gold == positive else "TN"


def confusion(gold: Labels, pred: Labels, positive: Hashable = 1) -> Counts:
    """The four counts, where `positive` is the label that you are looking for.

    Raises:
        ValueError: If the lists differ in length, are empty, or hold more than two
            labels, counting `positive`; if a gold label is missing; or if one label is
            written in two ways, as 1 and "1".
    """
    check_paired(gold, pred)
    check_labels(gold, [*pred, positive])
    labels = {*gold, *pred}
    if len(labels | {positive}) > 2:
        found = ", ".join(sorted(repr(label) for label in labels)[:5])
        raise ValueError(
            f"There must be at most two labels, counting positive={positive!r}, but the lists "
            f"hold {found}. Set positive= to the label you are looking for, and give "
            "everything else one other label."
        )
    tally = Counter(bucket(g, p, positive) for g, p in zip(gold, pred))
    return Counts(tp=tally["TP"], fp=tally["FP"], fn=tally["FN"], tn=tally["TN"])


def check_paired(first: Collection[object], second: Collection[object]) -> None:
    """Stop unless both lists describe the same items. Left alone, zip() drops the extras."""
    for items in (first, second):
        # Looping over a dict or a table gives its keys, and a set has no order.
        if isinstance(items, (Mapping, set, frozenset)) or len(getattr(items, "shape", "")) > 1:
            raise ValueError(
                f"This {type(items).__name__} is not one entry for each item, in order. Pass a "
                "list, or a single column such as table['gold']."
            )
    if len(first) != len(second):
        raise ValueError(
            f"The lists differ in length: {len(first)} and {len(second)}. "
            "Give each item one entry in both, in the same order."
        )
    if len(first) == 0:
        raise ValueError("The lists are empty. Give at least one item to score.")


def check_labels(gold: Iterable[Hashable], others: Iterable[Hashable]) -> None:
    """Stop at labels that would be miscounted: a gap in gold, or 1 beside "1"."""
    labels = set(gold)
    if any(is_nan(label) for label in labels):
        raise ValueError("A gold label is missing (NaN). Leave that item out of every list.")
    labels.update(others)
    texts = {label.removesuffix(".0"): label for label in labels if isinstance(label, str)}
    for label in labels:
        text = texts.get(str(label).removesuffix(".0"))
        if text and not isinstance(label, str) and label is not None:
            raise ValueError(
                f"The label {label} is also written as the text '{text}', which Python takes for "
                "another label. Pass all numbers or all text. Set positive= in the same way."
            )


def is_nan(label: Hashable) -> bool:
    """Whether this is "not a number", which is how pandas and NumPy write an empty cell."""
    try:
        return bool(label != label)  # nothing else differs from itself
    except TypeError:  # pandas' NA refuses to be true or false
        return True


# --- The four scores ---------------------------------------------------------------------


def share(part: float, whole: float) -> float:
    """part / whole. 0/0 has no value, so by convention this returns 0.0 for it."""
    return part / whole if whole else 0.0


def accuracy(counts: Counts) -> float:
    """Of all the items, the share that the model got right."""
    return share(counts.tp + counts.tn, sum(counts))


def precision(counts: Counts) -> float:
    """Of the items that the model called positive, the share that really are; 0.0 for 0/0."""
    return share(counts.tp, counts.tp + counts.fp)


def recall(counts: Counts) -> float:
    """Of the items that really are positive, the share that the model found; 0.0 for 0/0."""
    return share(counts.tp, counts.tp + counts.fn)


def f1(counts: Counts) -> float:
    """The harmonic mean of precision and recall, straight from the counts; 0.0 for 0/0."""
    return share(2 * counts.tp, 2 * counts.tp + counts.fp + counts.fn)


# --- Showing the working -----------------------------------------------------------------


def working(counts: Counts) -> dict[str, tuple[int, int, float]]:
    """For each score: the top of its fraction, the bottom, and the result."""
    tp, fp, fn, tn = counts
    return {
        "accuracy": (tp + tn, tp + fp + fn + tn, accuracy(counts)),
        "precision": (tp, tp + fp, precision(counts)),
        "recall": (tp, tp + fn, recall(counts)),
        "F1": (2 * tp, 2 * tp + fp + fn, f1(counts)),
    }


def show_grid(counts: Counts, yes: str = "yes", no: str = "no") -> None:
    """Print the confusion matrix: gold in rows, the model in columns, positive first."""
    print(f"{'':14}{'said ' + yes:14}said {no}")
    print(f"gold {yes:9}TP {counts.tp:<11}FN {counts.fn}")
    print(f"gold {no:9}FP {counts.fp:<11}TN {counts.tn}")


def show_scores(counts: Counts, places: int = 2) -> None:
    """Print the four scores as fractions and as decimals, with a mark on any 0/0."""
    for name, (top, bottom, value) in working(counts).items():
        mark = "" if bottom else " * undefined; 0 by convention"
        print(f"{name:10}{top:>2}/{bottom:<2} = {value:.{places}f}{mark}")


def show_model(title: str, counts: Counts, yes: str, no: str, places: int = 2) -> None:
    """Print one model's grid and scores under a title."""
    print(f"\n{title}\n{'-' * len(title)}")
    show_grid(counts, yes, no)
    print()
    show_scores(counts, places)


def show_means(counts: Counts) -> None:
    """Print the plain mean of precision and recall, to set beside F1."""
    p, r = precision(counts), recall(counts)
    print(f"plain mean of {p:.3f} and {r:.3f} = {(p + r) / 2:.3f}")


# --- The two lessons ---------------------------------------------------------------------


def tickets_lesson() -> None:
    """Print the numbers of lesson 1."""
    print("LESSON 1: SUPPORT TICKETS (1 = urgent)\n")
    print("ticket  gold  pred  bucket")
    for number, (gold, pred) in enumerate(zip(GOLD, PRED), start=1):
        print(f"{number:>6}{gold:>6}{pred:>6}  {bucket(gold, pred)}")

    model = confusion(GOLD, PRED)
    show_model("The model", model, "urgent", "routine")
    show_means(model)

    one_ticket = confusion(GOLD, [1] + [0] * (len(GOLD) - 1))
    show_model("Cautious: flag only the first ticket", one_ticket, "urgent", "routine")
    show_means(one_ticket)

    always_yes = confusion(GOLD, [1] * len(GOLD))
    show_model("Lazy baseline: flag every ticket", always_yes, "urgent", "routine")

    always_no = confusion(QUIET_GOLD, [0] * len(QUIET_GOLD))
    show_model("Lazy baseline: flag nothing in a quiet inbox", always_no, "urgent", "routine")


def marbles_lesson() -> None:
    """Print the numbers of lesson 2."""
    print("\n\nLESSON 2: MARBLES")
    model = confusion(MARBLES, CALLS, "blue")
    show_model("The model, blue positive", model, "blue", "orange", places=3)
    show_model("The model, orange positive", confusion(MARBLES, CALLS, "orange"), "orange", "blue")

    cautious = confusion(MARBLES, ["blue"] + ["orange"] * (len(MARBLES) - 1), "blue")
    show_model("Cautious: call one marble blue", cautious, "blue", "orange")
    show_means(cautious)

    eager = confusion(MARBLES, ["blue"] * len(MARBLES), "blue")
    show_model("Lazy baseline: call every marble blue", eager, "blue", "orange")

    for yes, no in [("blue", "orange"), ("orange", "blue")]:
        lopsided = confusion(LOPSIDED_BAG, ["blue"] * len(LOPSIDED_BAG), yes)
        show_model(f"A lopsided bag, all called blue, {yes} positive", lopsided, yes, no)


if __name__ == "__main__":
    tickets_lesson()
    marbles_lesson()
