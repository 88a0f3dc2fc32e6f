"""The lessons' numbers, and the general rules that they state."""

import random

import pytest
from pytest import approx
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from scoring import agreement, entities, samples, thresholds
from scoring.reports.report import between
from scoring.samples import made_up
from scoring.uncertainty import bootstrap, coverage, items_needed, mcnemar, wald, wilson
from scoring_basics import GOLD, PRED, Counts, confusion, f1, precision, recall
from sitegen.facts import lesson_classes as four
from sitegen.facts import lesson_golden as seven
from sitegen.facts import lesson_marbles as two
from sitegen.facts import lesson_names as five
from sitegen.facts import lesson_thresholds as three
from sitegen.facts import lesson_tickets as one
from sitegen.facts import lesson_uncertainty as six


def test_tickets():
    buckets = [one.tickets_in(name) for name in ("TP", "FP", "FN", "TN")]
    assert buckets == ["1, 2 and 6", "5", "3 and 9", "4, 7, 8 and 10"]
    assert one.tickets.positives == one.tickets.negatives
    assert one.flag_all.f1.value == one.tickets.f1.value
    assert f"{one.tickets.plain_mean:.3f}" == "0.675"
    assert one.one_sure_ticket.counts == (1, 0, 4, 5)
    assert (str(one.quiet.precision), str(one.quiet.recall)) == ("undefined (0/0)", "0.00")
    assert load_breast_cancer().target_names[1] == "benign"


def test_f1_is_the_harmonic_mean_ignores_tn_and_survives_swapped_arguments():
    dice = random.Random(0)
    for _ in range(200):
        counts = Counts(dice.randint(1, 9), *dice.choices(range(9), k=3))
        p, r = precision(counts), recall(counts)
        assert f1(counts) == approx(2 * p * r / (p + r)) == f1(counts._replace(tn=1000))
        assert min(p, r) - 1e-12 <= f1(counts) <= (p + r) / 2 + 1e-12
    assert precision(confusion(PRED, GOLD)) == recall(confusion(GOLD, PRED))


def test_marbles():
    assert two.eager.f1.value > two.marbles.f1.value
    assert two.lopsided.accuracy.value > two.marbles.accuracy.value
    assert [two.cautious.recall.percent, f"{two.cautious.plain_mean:.0%}"] == ["17%", "58%"]
    assert [str(s.f1) for s in (two.cautious, two.lopsided, two.lopsided_orange)] == [
        "0.29",
        "0.95",
        "0.00",
    ]
    held_back = two.marbles.counts._replace(tp=3, fn=3)
    assert precision(held_back) < two.marbles.precision.value
    assert recall(held_back) < two.marbles.recall.value


def test_thresholds():
    recalls = [recall(cut.counts) for cut in three.cuts]
    assert recalls == sorted(recalls)
    assert three.line_at(0.85).precision.value < three.line_at(0.7).precision.value
    assert three.dear_misses.threshold < 0.5 < three.dear_alarms.threshold
    assert three.pairs_in_order.value == approx(three.auc) == 78 / 96
    assert sum(three.precision_at_each_catch) / 8 == approx(three.average_precision)
    diluted = thresholds.sweep(*three.diluted(10))
    assert thresholds.roc_curve(diluted) == thresholds.roc_curve(three.cuts)
    assert three.line_at(0.5, 10).precision.value < 0.5


def test_tumours():
    line = three.tumour_line.threshold
    usual, chosen = three.tumours_at("validation", 0.5), three.tumours_at("validation", line)
    assert chosen.fn < usual.fn and chosen.fp > usual.fp
    assert three.tumours_at("test", line).recall.value < 0.95 <= chosen.recall.value
    assert three.lowest_malignant < 0.1
    full = make_pipeline(StandardScaler(), LogisticRegression())
    assert (
        cross_val_score(full, *load_breast_cancer(return_X_y=True), scoring="roc_auc").mean() > 0.99
    )


def test_teams():
    teams, busy = four.teams, four.busier(10)
    confusions = {pair: n for pair, n in teams.grid.items() if pair[0] != pair[1]}
    assert max(confusions, key=confusions.get) == ("security", "bug")
    assert teams.each["security"].precision.value == 1
    assert teams.macro == approx(teams.weighted)
    assert teams.micro == approx(teams.accuracy.value)
    assert teams.f1_of_means > teams.macro + 0.04
    assert busy.each["security"].f1 == teams.each["security"].f1
    assert teams.macro < busy.macro < min(busy.weighted, busy.micro) - 0.08
    assert (four.monday.f1.value + four.tuesday.f1.value) / 2 > teams.each[
        "security"
    ].f1.value + 0.1


def test_digits():
    tree, bayes = four.tree, four.bayes
    assert [digit for digit, scored in tree.each.items() if scored.positives < 20] == list("389")
    assert all(model.macro < min(model.weighted, model.micro) - 0.08 for model in (tree, bayes))
    assert bayes.grid["1", "8"] + bayes.grid["2", "8"] > bayes.each["8"].flagged / 2
    assert tree.micro > bayes.micro and 0 < bayes.macro - tree.macro < 0.02
    assert sum(tree.each[d].tp - bayes.each[d].tp for d in "0124567") > 0
    assert bayes.each["3"].f1.value > 2 * tree.each["3"].f1.value
    assert mcnemar(six.only_tree, six.only_bayes) > 0.05
    assert six.nines_only_bayes > six.nines_only_tree
    assert mcnemar(six.nines_only_tree, six.nines_only_bayes) > 0.05
    assert wilson(tree.accuracy.top, tree.total).low < wilson(bayes.accuracy.top, bayes.total).high
    assert six.macro_gap["gap"](six.macro_gap["images"]) == approx(bayes.macro - tree.macro)


def test_what_common_mistakes_says_of_weighted_scores(score):
    gold, pred = made_up.TEAM_GOLD, made_up.TEAM_PRED
    assert four.swapped_teams.weighted == approx(f1_score(pred, gold, average="weighted"))
    report = score.json("labels", samples.FOLDER / "digits.csv", "--pred", "tree")
    weighted, plain = report["weighted"]["recall"], report["accuracy"]
    assert weighted["value"] == approx(plain["value"])
    assert weighted["high"] - weighted["low"] > plain["high"] - plain["low"]


def test_the_short_letter():
    kinds = {five.spelled(m.gold or m.pred): m.kind for m in five.note.matches}
    assert (kinds["Tom Reid (PER)"], kinds["Florence (PER)"]) == ("wrong boundary", "wrong type")
    assert (five.note.exact.counts, five.note.overlap.counts) == ((2, 3, 4, 0), (3, 2, 3, 0))
    assert five.note_words.exact.counts == (4, 2, 4, 0)
    silent = set(made_up.PRED_NAMES) - {made_up.mark("Reid", "PER")}
    assert (
        five.Names(entities.match(made_up.GOLD_NAMES, silent)).exact.f1.value
        > five.note.exact.f1.value
    )


def test_the_real_name_finders_mistakes():
    def words(text, name):
        return name and f"{text[name.start : name.end]}/{name.type}"

    found = [
        (m.kind, words(text, m.gold), words(text, m.pred))
        for text, gold, pred in samples.letters()
        for m in entities.match(gold, pred)
    ]
    assert found.count(("spurious", None, "DEAR/ORG")) == 2
    assert set(found) >= {
        *(("missed", f"{name}/PER", None) for name in ["HARTOPP", "NELL", "GEO. LATIMER"]),
        ("wrong boundary", "Wm. Tulloch/PER", "Wm/PER"),
        ("spurious", None, "Tulloch/PER"),
        ("wrong boundary", "Robt. Imrie/PER", "Robt/PER"),
        ("wrong boundary", "C. M. Dunnett/PER", "C/PER"),
        ("wrong type", "Coutts/ORG", "Coutts/PER"),
        ("wrong type", "Blackwood/ORG", "Blackwood/LOC"),
        ("spurious", None, "Papa/PER"),
    }
    types = five.letters.types
    assert sorted(types, key=lambda kind: -types[kind].f1.value) == ["LOC", "PER", "ORG"]


def test_uncertainty():
    assert between(wilson(7, 10)) == "0.40 to 0.89"
    assert wald(10, 10) == bootstrap([1] * 10, lambda marks: sum(marks) / 10) == (1, 1)
    assert wald(9, 10).high > 1
    assert all(0.92 < coverage(wilson, 0.7, size) < 0.98 for size in (10, 20, 50, 100, 1000))
    assert mcnemar(3, 7) / 2 == approx(sum(six.chance_of(right, 10, 0.5) for right in range(7, 11)))
    assert (items_needed(0.7, 0.1), items_needed(0.7, 0.05)) == (81, 323)
    a, b = six.paired["only_a"], six.paired["only_b"]
    assert (a, mcnemar(a, b)) == (1, 14 / 64)
    assert mcnemar(10 * a, 10 * b) < 0.001


def test_labellers():
    assert seven.real_inbox.recall == seven.half_urgent.recall
    assert seven.real_inbox.precision.value < 0.5 < seven.half_urgent.precision.value
    assert seven.real_inbox.total == 10 * seven.real_inbox.positives
    assert seven.labellers.scored.positives == seven.labellers.scored.flagged
    assert seven.labellers.kappa == approx(3.1 / 5.1)
    rarer = [seven.two_disputes(urgent) for urgent in range(1, 11)]
    assert {pair.raw.value for pair in rarer} == {0.9}
    assert [pair.kappa for pair in rarer] == sorted(pair.kappa for pair in rarer)
    assert rarer[0].scored.tp == 0
    assert agreement.alpha([made_up.FIRST, made_up.SECOND]) == approx(
        1 - (2 / 20) / (2 * 6 * 34 / (40 * 39))
    )


def test_the_judges_mistakes():
    def flagged(column):
        texts, labels = (samples.column("judged-tickets.csv", name) for name in ("text", column))
        return {text for text, label in zip(texts, labels, strict=True) if label == "urgent"}

    assert flagged("reworded") == set()
    assert flagged("plain") == {"Emergency! I need a bigger version of your logo for a slide."}
    assert "Every customer was charged twice today." in flagged("gold")
    assert "Sorting by name puts capital letters first." in flagged("guided") - flagged("gold")
    assert all(judge.kappa <= 0 for judge in seven.judges.values())


@pytest.mark.parametrize("file", ["tumours-validation.csv", "tumours-test.csv"])
def test_each_tumour_file_is_a_quarter_of_the_cases(file):
    assert len(samples.column(file, "gold")) == approx(569 / 4, abs=1)
