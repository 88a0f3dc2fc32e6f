"""Lesson 4's values."""

from collections import Counter
from collections.abc import Mapping

from scoring import classes, samples
from scoring.samples.made_up import ROUTED
from scoring_basics import Counts, f1, precision, recall
from sitegen.numbers import Ratio, Scored


class ManyClasses:
    """A k-by-k grid with each class's scores and their averages."""

    def __init__(self, cells: Mapping[tuple[str, str], int]) -> None:
        counts = classes.per_class(cells)
        self.grid = Counter(cells)
        self.each = {label: Scored(counts[label]) for label in sorted(counts)}
        self.together = Scored(classes.pooled(counts.values()))
        self.total = self.grid.total()
        confusions = [(gold, pred) for gold, pred in cells if gold != pred]
        self.commonest_confusion = max(confusions, key=lambda pair: cells[pair], default=None)
        self.accuracy = Ratio(self.together.tp, self.total, self.together.tp / self.total)
        self.macro, self.weighted = classes.macro(f1, counts), classes.weighted(f1, counts)
        self.micro = classes.micro(f1, counts)
        p, r = classes.macro(precision, counts), classes.macro(recall, counts)
        self.macro_precision, self.macro_recall, self.f1_of_means = p, r, 2 * p * r / (p + r)


def busier(times: int) -> ManyClasses:
    """The same routing, with `times` as many billing and bug tickets."""
    return ManyClasses({p: n if p[0] == "security" else n * times for p, n in ROUTED.items()})


def digits_by(model: str) -> ManyClasses:
    gold, pred = (samples.column("digits.csv", name) for name in ("gold", model))
    return ManyClasses(classes.grid(gold, pred))


teams = busier(1)
tree, bayes = digits_by("tree"), digits_by("bayes")
rare_digits = [digit for digit, scored in tree.each.items() if scored.positives < 20]


def common_right(model: ManyClasses) -> int:
    return sum(scored.tp for digit, scored in model.each.items() if digit not in rare_digits)


# The security tickets, as if they had come in over two days.
monday = Scored(Counts(tp=1, fp=0, fn=0, tn=0))
tuesday = Scored(teams.each["security"].counts._replace(tp=teams.each["security"].tp - monday.tp))
mean_of_days = (monday.f1.value + tuesday.f1.value) / 2

# The routing with gold and predictions passed the wrong way round.
swapped_teams = ManyClasses({(pred, gold): n for (gold, pred), n in ROUTED.items()})
