"""Lesson 3's exercises."""

from scoring.thresholds import counts_at
from sitegen.exercises import Choice, Exercise, Number, predict
from sitegen.numbers import Scored, listed


def questions() -> list[Exercise]:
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


EXERCISES = questions()
