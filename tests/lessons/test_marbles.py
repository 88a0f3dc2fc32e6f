from pytest import approx

from scoring_basics import precision, recall
from sitegen.lessons.marbles import values
from tests.lessons import answers, check_grid, shows, states


def test_marbles():
    assert values.eager.f1.value > values.marbles.f1.value
    assert values.lopsided.accuracy.value > values.marbles.accuracy.value
    assert [values.cautious.recall.percent, f"{values.cautious.plain_mean:.0%}"] == ["17%", "58%"]
    assert [str(s.f1) for s in (values.cautious, values.lopsided, values.lopsided_orange)] == [
        "0.29",
        "0.95",
        "0.00",
    ]
    held_back = values.marbles.counts._replace(tp=3, fn=3)
    assert precision(held_back) < values.marbles.precision.value
    assert recall(held_back) < values.marbles.recall.value


def test_the_figures_by_counting():
    for now, state in [*states("marbles"), *states("two-means")]:
        counts = [now["blue"], now["orange"], 6 - now["blue"], 4 - now["orange"]]
        check_grid(state, *(counts[::-1] if now.get("positive") == "orange" else counts))
    for now, state in states("two-means"):
        if called := now["blue"] + now["orange"]:
            assert shows(state["mean"], (now["blue"] / called + now["blue"] / 6) / 2)


def test_the_exercises():
    assert answers("marbles") == approx([4, 6 / 8, "It stays the same", "Precision"])
