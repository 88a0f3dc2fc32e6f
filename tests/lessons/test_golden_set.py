from pytest import approx
from sklearn.metrics import cohen_kappa_score

from scoring import agreement, samples
from scoring.samples import made_up
from sitegen.lessons.golden_set import values
from tests.lessons import answers, shows, states


def test_labellers():
    assert values.real_inbox.recall == values.half_urgent.recall
    assert values.real_inbox.precision.value < 0.5 < values.half_urgent.precision.value
    assert values.real_inbox.total == 10 * values.real_inbox.positives
    assert values.labellers.scored.positives == values.labellers.scored.flagged
    assert values.labellers.kappa == approx(3.1 / 5.1)
    rarer = [values.two_disputes(urgent) for urgent in range(1, 11)]
    assert {pair.raw.value for pair in rarer} == {0.9}
    assert [pair.kappa for pair in rarer] == sorted(pair.kappa for pair in rarer)
    assert rarer[0].scored.tp == 0
    assert agreement.alpha([made_up.FIRST, made_up.SECOND]) == approx(
        1 - (2 / 20) / (2 * 6 * 34 / (40 * 39))
    )


def test_grades():
    graders, both = values.graders, (made_up.FIRST_GRADES, made_up.SECOND_GRADES)
    assert (graders.agreed, graders.cost, graders.cost_by_luck) == (4, 6, 40)
    assert graders.kappa == approx(0.25) == cohen_kappa_score(*both)
    assert graders.weighted_kappa == approx(0.85) == cohen_kappa_score(*both, weights="quadratic")


def test_the_judges_mistakes():
    def flagged(column):
        texts, labels = (samples.column("judged-tickets.csv", name) for name in ("text", column))
        return {text for text, label in zip(texts, labels, strict=True) if label == "urgent"}

    assert flagged("reworded") == set()
    assert flagged("plain") == {"Emergency! I need a bigger version of your logo for a slide."}
    assert "Every customer was charged twice today." in flagged("gold")
    assert "Sorting by name puts capital letters first." in flagged("guided") - flagged("gold")
    assert all(judge.kappa <= 0 for judge in values.judges.values())


def test_the_figure_against_scikit_learn():
    for now, state in states("kappa"):
        both, neither = [1] * (now["urgent"] - 1), [0] * (19 - now["urgent"])
        assert shows(
            state["kappa"], cohen_kappa_score([*both, 1, 0, *neither], [*both, 0, 1, *neither])
        )
        assert float(state["luck"]) == approx((now["urgent"] ** 2 + (20 - now["urgent"]) ** 2) / 20)


def test_the_exercises():
    assert answers("golden-set") == approx(
        [5, 3 / 5, "It rises", "Look at kappa and its recall of urgent"]
    )
