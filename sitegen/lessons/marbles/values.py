"""Lesson 2's values."""

from scoring_basics import CALLS, LOPSIDED_BAG, MARBLES, confusion
from sitegen.numbers import Scored

marbles = Scored(confusion(MARBLES, CALLS, "blue"))
orange_marbles = Scored(confusion(MARBLES, CALLS, "orange"))
cautious = Scored(confusion(MARBLES, ["blue"] + ["orange"] * (len(MARBLES) - 1), "blue"))
eager = Scored(confusion(MARBLES, ["blue"] * len(MARBLES), "blue"))
lopsided = Scored(confusion(LOPSIDED_BAG, ["blue"] * len(LOPSIDED_BAG), "blue"))
lopsided_orange = Scored(confusion(LOPSIDED_BAG, ["blue"] * len(LOPSIDED_BAG), "orange"))

# A made-up letter of 500 words, five of them names, and a finder that marks nothing.
idle_finder = Scored(confusion([1] * 5 + [0] * 495, [0] * 500))
