import re

from pytest import approx
from scipy.stats import binom
from sklearn.metrics import f1_score
from statsmodels.stats.proportion import proportion_confint

from scoring.reports.parts import between
from scoring.uncertainty import bootstrap, coverage, items_needed, mcnemar, wald, wilson
from sitegen.lessons.uncertainty import values
from tests.lessons import answers, states


def test_uncertainty():
    assert between(wilson(7, 10)) == "0.40 to 0.89"
    assert wald(10, 10) == bootstrap([1] * 10, lambda marks: sum(marks) / 10) == (1, 1)
    assert wald(9, 10).high > 1
    assert all(0.92 < coverage(wilson, 0.7, size) < 0.98 for size in (10, 20, 50, 100, 1000))
    assert mcnemar(3, 7) / 2 == approx(values.at_least(7, 10, 0.5))
    assert (items_needed(0.7, 0.1), items_needed(0.7, 0.05)) == (81, 323)
    a, b = values.paired.only_a, values.paired.only_b
    assert (a, mcnemar(a, b)) == (1, 14 / 64)
    assert mcnemar(10 * a, 10 * b) < 0.001


def test_at_every_size_about_19_intervals_in_20_hold_the_truth():
    for _, state in states("many-test-sets"):
        size = int(state["step"].replace(",", ""))
        rights = binom.ppf([(i + 0.5) / 100 for i in range(100)], size, 0.7)
        theirs = list(zip(*proportion_confint(rights, size, method="wilson"), strict=True))
        holding = sum(low <= 0.7 <= high for low, high in theirs)
        assert 92 <= holding <= 98 and f"{holding} of the 100" in state["says"]
        drawn = re.findall(r"M(\d+) \d+H(\d+)", state["holding"] + state["missing"])
        assert sorted(tuple(map(int, ends)) for ends in drawn) == [
            (round(1000 * low), round(1000 * high)) for low, high in theirs
        ]
        assert state["ticks"].count("M") == state["missing"].count("M") == 100 - holding


def test_the_sample_size_near_one_and_the_macro_gap():
    size = values.items_by_wilson(0.99, 0.05)
    lows = [proportion_confint(n - 1, n, method="wilson")[0] for n in (size - 1, size)]
    assert lows[0] < 0.94 <= lows[1]
    gold, *models = zip(*values.macro_gap["images"], strict=True)
    tree, bayes = (f1_score(gold, model, average="macro") for model in models)
    assert values.macro_gap["gap"](values.macro_gap["images"]) == approx(bayes - tree)


def test_the_exercises():
    assert answers("uncertainty") == approx(
        [4, 2 / 16, "It falls", "With Wilson's interval on 10 items"]
    )
