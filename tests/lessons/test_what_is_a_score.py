import random

from pytest import approx
from sklearn.datasets import load_breast_cancer

from scoring_basics import GOLD, PRED, Counts, confusion, f1, precision, recall
from sitegen.lessons.what_is_a_score import values
from tests.lessons import answers, check_grid, states


def test_tickets():
    buckets = [values.tickets_in(name) for name in ("TP", "FP", "FN", "TN")]
    assert buckets == ["1, 2 and 6", "5", "3 and 9", "4, 7, 8 and 10"]
    assert values.tickets.positives == values.tickets.negatives
    assert values.flag_all.f1.value == values.tickets.f1.value
    assert f"{values.tickets.plain_mean:.3f}" == "0.675"
    assert values.one_sure_ticket.counts == (1, 0, 4, 5)
    assert (str(values.quiet.precision), str(values.quiet.recall)) == ("undefined (0/0)", "0.00")
    assert load_breast_cancer().target_names[1] == "benign"


def test_f1_is_the_harmonic_mean_ignores_tn_and_survives_swapped_arguments():
    dice = random.Random(0)
    for _ in range(200):
        counts = Counts(dice.randint(1, 9), *dice.choices(range(9), k=3))
        p, r = precision(counts), recall(counts)
        assert f1(counts) == approx(2 * p * r / (p + r)) == f1(counts._replace(tn=1000))
        assert min(p, r) - 1e-12 <= f1(counts) <= (p + r) / 2 + 1e-12
    assert precision(confusion(PRED, GOLD)) == recall(confusion(GOLD, PRED))


def test_the_figures_by_counting():
    for now, state in states("ticket-flip"):
        check_grid(state, now["tp"], now["fp"], 5 - now["tp"], 5 - now["fp"])
    for now, state in states("imbalance"):
        urgent, routine = now["urgent"], 20 - now["urgent"]
        counts = (0, 0, urgent, routine) if now["answer"] == "no" else (urgent, routine, 0, 0)
        check_grid(state, *counts)


def test_the_exercises():
    assert answers("what-is-a-score") == approx([3, 5 / 8, 10 / 22, "It stays the same", "Recall"])
