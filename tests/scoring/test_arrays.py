import numpy as np
import pandas as pd
import pytest

from scoring import agreement, classes, entities, thresholds, uncertainty
from scoring_basics import accuracy, confusion, recall

GOLD, PRED, SCORES = [1, 1, 0, 0, 1], [1, 0, 0, 1, 1], [0.9, 0.4, 0.2, 0.6, 0.6]


def everything(wrap):
    gold, pred, scores = wrap(GOLD), wrap(PRED), wrap(SCORES)
    return [
        confusion(gold, pred),
        classes.per_class(classes.grid(gold, pred)),
        thresholds.sweep(gold, scores),
        thresholds.counts_at(gold, scores, 0.5),
        entities.entities_in(wrap(["B-PER", "I-PER", "O", "I-LOC", "O"])),
        uncertainty.disagreements(gold, pred, gold),
        uncertainty.bootstrap(scores, max, rounds=40),
        agreement.kappa(gold, pred),
        agreement.alpha([gold, pred, wrap([1, 1, 0, 0, float("nan")])]),
    ]


@pytest.mark.parametrize("wrap", [np.array, tuple, lambda x: pd.Series(x, index=[9, 3, 7, 1, 5])])
def test_arrays_and_columns_give_what_lists_give(wrap):
    assert everything(wrap) == everything(list)


def test_pandas_missing_values_are_gaps():
    first, second = pd.Series([1, 0, 1, pd.NA], dtype="Int64"), [1, 0, 0, 1]
    assert agreement.kappa(first, second) == agreement.kappa([1, 0, 1], [1, 0, 0])


def test_numpy_counts_do_not_overflow():
    assert uncertainty.mcnemar(np.int64(40), np.int64(60)) == uncertainty.mcnemar(40, 60)


TABLE = pd.DataFrame({"ann": GOLD, "bob": PRED})
NAN = float("nan")
THREE = classes.per_class(classes.grid(list("aabbcc"), list("abbcca")))


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: agreement.alpha(TABLE), "each labeller's ratings"),
        (lambda: agreement.alpha({"ann": GOLD, "bob": PRED}), "each labeller's ratings"),
        (lambda: agreement.kappa({"x": 1, "y": 0}, {"x": 0, "y": 1}), "a single column"),
        (lambda: classes.grid(TABLE[["ann"]], TABLE[["bob"]]), "a single column"),
        (lambda: confusion({0, 1}, [1, 0]), "a single column"),
        (lambda: thresholds.sweep([1, 0], np.array([[0.1, 0.9], [0.8, 0.2]])), "a single column"),
        (lambda: thresholds.counts_at([1, 0], {0: 0.9, 1: 0.1}, 0.5), "a single column"),
        (lambda: uncertainty.bootstrap(TABLE, len), "a single column"),
        (lambda: confusion([1, NAN], [1, 1]), "gold label is missing"),
        (lambda: classes.grid(pd.Series([1, pd.NA], dtype="Int64"), [1, 1]), "is missing"),
        (lambda: thresholds.sweep(np.array([1, 0, NAN]), [0.9, 0.1, 0.8]), "is missing"),
        (lambda: thresholds.sweep([1, 0, None], [0.9, 0.1, 0.8]), "is missing"),
        (lambda: uncertainty.disagreements([1, NAN], [1, 1], [0, 0]), "is missing"),
        (lambda: classes.micro(accuracy, THREE), "micro recall is accuracy"),
        (lambda: classes.macro(accuracy, THREE), "Pass recall"),
        (lambda: classes.weighted(accuracy, THREE), "Pass recall"),
        (lambda: confusion([1], ["1"]), "all numbers or all text"),
        (lambda: confusion(["1"], ["1"]), "all numbers or all text"),
        (lambda: thresholds.sweep(["1", "1"], [0.9, 0.1]), "all numbers or all text"),
        (lambda: classes.grid(np.array([1.0, 2.0]), ["1", "2"]), "all numbers or all text"),
        (lambda: agreement.kappa([True, False], ["True", "False"]), "all numbers or all text"),
        (lambda: agreement.alpha([[1, 2], ["1", "2"]]), "all numbers or all text"),
        (lambda: uncertainty.disagreements([1], [1], ["1"]), "all numbers or all text"),
        (lambda: uncertainty.items_needed(85, 5), "pass 0.85 and 0.05"),
        (lambda: uncertainty.items_needed(0.85, 5), "pass 0.85 and 0.05"),
        (lambda: uncertainty.mcnemar(0.9, 0.6), "not two scores"),
    ],
)
def test_what_would_give_a_plausible_wrong_number_says_what_to_pass(call, advice):
    with pytest.raises(ValueError, match=advice):
        call()


def test_their_sound_neighbours_are_still_scored():
    assert confusion(["PER", None], [None, None], positive="PER") == (0, 0, 1, 1)
    assert confusion([1, 1], [1, NAN]) == (1, 0, 1, 0)
    assert thresholds.counts_at(["PER", None], [0.9, 0.1], 0.5, "PER") == (1, 0, 0, 1)
    assert agreement.alpha(np.array([GOLD, PRED])) == agreement.alpha([GOLD, PRED])
    assert agreement.kappa(["None", "a", None], ["None", "a", "a"]) == 1
    assert classes.micro(accuracy, classes.per_class(classes.grid(GOLD, PRED))) == 3 / 5
    assert classes.micro(recall, THREE) == 3 / 6
    assert uncertainty.items_needed(0.99, 0.05) == 16
