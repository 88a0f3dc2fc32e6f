"""The exercises of lessons 3 to 7."""

from scoring.reports.report import between
from scoring.thresholds import counts_at
from scoring.uncertainty import mcnemar, wilson
from scoring.wording import rounded
from scoring_basics import Counts
from sitegen.exercises.kinds import Choice, Exercise, Number, predict
from sitegen.facts.lesson_classes import ManyClasses
from sitegen.facts.lesson_golden import Labellers
from sitegen.numbers import Scored, listed


def thresholds() -> list[Exercise]:
    urgent, routine = [0.9, 0.6, 0.5, 0.3], [0.8, 0.55, 0.4, 0.2, 0.1]
    gold, scores = [1] * len(urgent) + [0] * len(routine), urgent + routine
    half, above, higher = (Scored(counts_at(gold, scores, line)) for line in (0.5, 0.51, 0.7))
    at_least = "The ticket that scores exactly 0.5 is flagged: a threshold means 'at least'."
    return [
        Number(
            f"Urgent tickets score {listed(urgent)}. Routine ones score {listed(routine)}. How "
            "many tickets does a threshold of 0.5 flag?",
            half.flagged,
            f"{half.tp} urgent and {half.fp} routine tickets score at least 0.5: {half.flagged}.",
            "Count every score of 0.5 or more, in both lists.",
            [(above.flagged, at_least), (half.tp, "Routine tickets can be flagged too.")],
        ),
        Number(
            "At that threshold, what is the false-positive rate?",
            half.fpr.value,
            f"{half.fp} of the {half.negatives} routine tickets are flagged: {half.fpr}.",
            "Divide the routine tickets that are flagged by all the routine tickets.",
            [
                (1 - half.fpr.value, "That is the specificity, the share left alone."),
                (
                    half.fp / half.total,
                    "You divided by all tickets, not the routine ones.",
                ),
                (half.recall.value, "That is the recall, from the urgent tickets."),
            ],
        ),
        predict(
            "Raise the threshold from 0.5 to 0.7. What happens to precision?",
            half.precision.value,
            higher.precision.value,
            f"At 0.7, {higher.flagged} tickets are flagged, and {higher.tp} is urgent. Stricter is "
            "not always more precise.",
        ),
        Choice(
            "One payment in 1,000 is fraud, and a small team reads every flag. Which tells you "
            "whether their time will be well spent?",
            {
                "ROC AUC": "It ignores how rare fraud is, so it can hide many false alarms.",
                "The false-positive rate": "A small rate of so many payments can swamp them.",
                "Precision at your threshold": "It is the share of what they read that is fraud.",
            },
            "Precision at your threshold",
        ),
    ]


def many_classes() -> list[Exercise]:
    cells = {("oak", "oak"): 13, ("oak", "elm"): 3, ("elm", "elm"): 2, ("elm", "oak"): 1}
    trees = ManyClasses(cells | {("ash", "oak"): 1})
    mended = ManyClasses(cells | {("ash", "elm"): 1})
    oak, elm = trees.each["oak"], trees.each["elm"]
    story = (
        f"Of {oak.positives} oaks, a model calls {oak.tp} oak and {oak.fn} elm. Of "
        f"{elm.positives} elms, it calls {elm.tp} elm and {elm.fn} oak. "
        "It calls the only ash an oak."
    )
    return [
        Number(
            f"{story} What is its precision for elm?",
            elm.precision.value,
            f"It says elm {elm.flagged} times, and {elm.tp} are right: {elm.precision}.",
            "Divide the trees rightly called elm by all the trees called elm.",
            [
                (elm.recall.value, "That is the recall: you divided by the real elms, the row."),
                (elm.f1.value, "That is elm's F1."),
                (trees.accuracy.value, "That is the accuracy, over all three classes."),
            ],
        ),
        Number(
            f"Its F1 is {oak.f1.places(3)} for oak, {elm.f1.places(3)} for elm and 0 for ash, "
            "which it never says. What is its macro F1?",
            trees.macro,
            f"Add the three and divide by three: {rounded(trees.macro)}.",
            "Macro F1 is the plain mean of the classes' F1 scores.",
            [
                ((oak.f1.value + elm.f1.value) / 2, "You left out ash. Its zero has a vote too."),
                (trees.weighted, "You counted every tree alike, as weighted and micro F1 do."),
            ],
        ),
        predict(
            "Now the model calls the ash an elm instead. What happens to micro F1?",
            trees.micro,
            mended.micro,
            "Micro F1 equals accuracy here, and one wrong answer has only become another.",
        ),
        Choice(
            "A model sorts photographs into 30 bird species. The rare species matter as much as "
            "the common ones. Which one number suits that?",
            {
                "Macro F1": "Each species has one vote, however few photographs it has.",
                "Weighted F1": "It weights by size, so the common species decide it.",
                "Micro F1": "That is accuracy, and the common species decide it.",
            },
            "Macro F1",
        ),
    ]


def names() -> list[Exercise]:
    right, near, spurious, missed = 5, 2, 1, 3
    exact = Scored(Counts(right, near + spurious, near + missed, 0))
    loose = Scored(Counts(right + near, spurious, missed, 0))
    quieter = Scored(exact.counts._replace(fp=spurious))
    return [
        Number(
            f"A letter has {exact.positives} gold names. A model marks {right} exactly, gives "
            f"{near} the wrong boundary, and misses {missed}. It also makes {spurious} spurious "
            "mark. By the exact rule, how many false positives are there?",
            exact.fp,
            f"The {near} near misses and the {spurious} spurious mark: {exact.fp}.",
            "Count the model's marks that match no gold name exactly.",
            [
                (spurious, "A mark with the wrong boundary is a false positive too."),
                (near, "The spurious mark is a false positive too."),
                (exact.fn, "That is the false negatives: gold names with no exact match."),
            ],
        ),
        Number(
            "By the exact rule, what is the recall?",
            exact.recall.value,
            f"Right marks over all gold names: {exact.recall.fraction} = {exact.recall}.",
            "Divide the exact matches by all the gold names.",
            [
                (loose.recall.value, "That is the overlap rule, which forgives a wrong boundary."),
                (exact.precision.value, "You divided by the marks, or left out the near misses."),
            ],
        ),
        predict(
            f"Remove the {near} marks with the wrong boundary. What happens to F1, by the exact "
            "rule?",
            exact.f1.value,
            quieter.f1.value,
            "Those names were false negatives already, and now the false positives are gone.",
        ),
        Choice(
            "You are making a list of everyone named in the letters, and need each name whole. "
            "Which score fits?",
            {
                "Exact-match F1": "It gives credit only for a whole name of the right type.",
                "Overlap F1": "It would give full credit for 'Reid' when the name is 'Tom Reid'.",
                "Accuracy over words": "Most words are not names, so any model scores well on it.",
            },
            "Exact-match F1",
        ),
    ]


def uncertainty() -> list[Exercise]:
    both, only_a, only_b, neither = 85, 0, 4, 11
    tosses, p_value = only_a + only_b, mcnemar(only_a, only_b)
    few, many = wilson(16, 20), wilson(64, 80)
    return [
        Number(
            f"Two models read the same tickets. Both get {both} right, and both get {neither} "
            f"wrong. B gets the other {only_b} right, and A gets those wrong. How many tickets "
            "does McNemar's test use?",
            tosses,
            f"Only the {tosses} on which one is right and the other wrong.",
            "A ticket counts only if one model got it right and the other did not.",
            [
                (both + tosses + neither, "That is all of them. Agreements favour neither model."),
                (tosses + neither, "A ticket that both got wrong favours neither."),
            ],
        ),
        Number(
            "What is the p-value?",
            p_value,
            f"{tosses} tosses fall in {2**tosses} ways, and in two of them one model wins every "
            f"toss: {rounded(p_value)}. We can't tell.",
            f"List the ways that {tosses} coins can fall, and count those as uneven as this.",
            [
                (p_value / 2, "That is B winning them all. A winning them all is as uneven."),
                (tosses / (both + tosses + neither), "That is the gap in accuracy."),
            ],
        ),
        predict(
            "A model gets 16 of 20 right. On a larger test set it gets 64 of 80. What happens to "
            "the width of the interval?",
            few.high - few.low,
            many.high - many.low,
            "The score is the same, and four times the data about halves the width.",
        ),
        Choice(
            "A model finds 9 of the 10 frauds among 5,000 payments. How should you report recall?",
            {
                "With Wilson's interval on 10 items": "Recall divides by the frauds, so it is "
                f"{between(wilson(9, 10))}. To narrow it, you need "
                "more frauds.",
                "With Wilson's interval on 5,000 items": "Honest payments say nothing of recall.",
                "Plus or minus two standard errors": "With so few items, that spills past 1.",
            },
            "With Wilson's interval on 10 items",
        ),
    ]


def golden_set() -> list[Exercise]:
    first, second = [1] * 5 + [0] * 5, [1, 1, 1, 1, 0, 1, 0, 0, 0, 0]
    two, padded = Labellers(first, second), Labellers(first + [0] * 90, second + [0] * 90)
    total, agreed, luck = two.scored.total, two.raw.top, round(two.chance * two.scored.total)
    return [
        Number(
            f"Two labellers each call {two.scored.positives} of {total} tickets urgent. On how "
            "many tickets would they agree by luck alone, on average?",
            luck,
            f"Each ticket has a one in two chance of a match, which makes {luck}.",
            "Add the chance matches on the urgent tickets to those on the routine ones.",
            [(luck / 2, "That is the urgent tickets alone. They can match on routine ones too.")],
        ),
        Number(
            f"In fact they agree on {agreed}. What is kappa?",
            two.kappa,
            f"({agreed} − {luck})/({total} − {luck}) = {rounded(two.kappa)}.",
            "Take the chance matches away from both the agreed tickets and the total; then divide.",
            [
                (two.raw.value, "That is the raw agreement, with the luck still in it."),
                (two.raw.value - two.chance, "You divided by all the tickets."),
                (two.chance, "That is the chance agreement."),
            ],
        ),
        predict(
            "They label 90 more tickets, and both call all of those routine. What happens to "
            "chance agreement, as a share of all the tickets?",
            two.chance,
            padded.chance,
            "The more one label dominates, the more often two random labels match.",
        ),
        Choice(
            "A judge agrees with your labels on 95% of tickets, and 95% of tickets are routine. "
            "What do you do next?",
            {
                "Use it": "Answering 'routine' every time would agree just as often.",
                "Look at kappa and its recall of urgent": "They show whether it does better than "
                "always answering 'routine'.",
                "Label more tickets and measure agreement again": "That makes the 95% more exact, "
                "and no more meaningful.",
            },
            "Look at kappa and its recall of urgent",
        ),
    ]
