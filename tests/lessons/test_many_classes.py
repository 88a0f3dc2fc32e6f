from pytest import approx
from sklearn.metrics import (
    confusion_matrix,
    f1_score,
)

from scoring import samples
from scoring.samples import made_up
from scoring.uncertainty import wilson
from sitegen.lessons.many_classes import values
from tests.lessons import answers, check_grid, shows, states


def test_teams():
    teams, busy = values.teams, values.busier(10)
    confusions = {pair: n for pair, n in teams.grid.items() if pair[0] != pair[1]}
    assert max(confusions, key=confusions.get) == ("security", "bug")
    assert teams.each["security"].precision.value == 1
    assert teams.macro == approx(teams.weighted)
    assert teams.micro == approx(teams.accuracy.value)
    assert teams.f1_of_means > teams.macro + 0.04
    assert busy.each["security"].f1 == teams.each["security"].f1
    assert teams.macro < busy.macro < min(busy.weighted, busy.micro) - 0.08
    assert (values.monday.f1.value + values.tuesday.f1.value) / 2 > teams.each[
        "security"
    ].f1.value + 0.1


def test_digits():
    tree, bayes = values.tree, values.bayes
    assert [digit for digit, scored in tree.each.items() if scored.positives < 20] == list("389")
    assert all(model.macro < min(model.weighted, model.micro) - 0.08 for model in (tree, bayes))
    assert bayes.grid["1", "8"] + bayes.grid["2", "8"] > bayes.each["8"].flagged / 2
    assert tree.micro > bayes.micro and 0 < bayes.macro - tree.macro < 0.02
    assert sum(tree.each[d].tp - bayes.each[d].tp for d in "0124567") > 0
    assert bayes.each["3"].f1.value > 2 * tree.each["3"].f1.value
    assert wilson(tree.accuracy.top, tree.total).low < wilson(bayes.accuracy.top, bayes.total).high


def test_what_common_mistakes_says_of_weighted_scores(score):
    gold, pred = made_up.TEAM_GOLD, made_up.TEAM_PRED
    assert values.swapped_teams.weighted == approx(f1_score(pred, gold, average="weighted"))
    report = score.json("labels", samples.FOLDER / "digits.csv", "--pred", "tree")
    weighted, plain = report["weighted"]["recall"], report["accuracy"]
    assert weighted["value"] == approx(plain["value"])
    assert weighted["high"] - weighted["low"] > plain["high"] - plain["low"]


def test_the_figures_against_scikit_learn():
    gold, pred = made_up.TEAM_GOLD, made_up.TEAM_PRED
    for now, state in states("one-class"):
        sides = ([team == now["team"] for team in side] for side in (gold, pred))
        tn, fp, fn, tp = confusion_matrix(*sides).ravel()
        check_grid(state, tp, fp, fn, tn)
    for now, state in states("averages"):
        weights = [1 if team == "security" else now["times"] for team in gold]
        for name in ("macro", "weighted", "micro"):
            assert shows(state[name], f1_score(gold, pred, average=name, sample_weight=weights))


def test_the_exercises():
    assert answers("many-classes") == approx(
        [2 / 5, (26 / 31 + 4 / 8) / 3, "It stays the same", "Macro F1"]
    )
