"""Lesson 6's values."""

import io
import runpy
from contextlib import redirect_stdout
from itertools import count
from math import comb

from scoring import samples
from scoring.uncertainty import (
    chance_of,
    coverage,
    disagreements,
    f1_interval,
    items_needed,
    mcnemar,
    wald,
    wilson,
)
from sitegen import ROOT

__all__ = [
    "chance_of",
    "comb",
    "coverage",
    "f1_interval",
    "items_needed",
    "mcnemar",
    "wald",
    "wilson",
]

# Two made-up models on the same twenty tickets.
paired = {"both": 12, "only_a": 1, "only_b": 5, "neither": 2}

_digits = [samples.column("digits.csv", name) for name in ("gold", "tree", "bayes")]
_nines = [row for row in zip(*_digits, strict=True) if row[0] == "9"]
only_tree, only_bayes = disagreements(*_digits)
nines_only_tree, nines_only_bayes = disagreements(*zip(*_nines, strict=True))

with redirect_stdout(io.StringIO()):
    macro_gap = runpy.run_path(str(ROOT / "snippets/uncertainty/macro_gap.py"))


def items_by_wilson(expected: float, margin: float) -> int:
    """The fewest items at which a high score's interval reaches no further down than `margin`."""
    return next(n for n in count(1) if wilson(expected * n, n).low >= expected - margin)
