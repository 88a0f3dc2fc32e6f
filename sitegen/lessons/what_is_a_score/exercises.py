"""Lesson 1's exercises."""

from scoring_basics import Counts, confusion
from sitegen.exercises import Choice, Exercise, Number, practice, predict, score_of
from sitegen.numbers import Scored


def questions() -> list[Exercise]:
    gold, pred = [1, 0, 1, 1, 0, 0, 1, 0], [1, 1, 0, 0, 0, 0, 0, 0]
    small = Scored(confusion(gold, pred))
    week = Scored(Counts(tp=5, fp=3, fn=9, tn=23))
    padded = Scored(week.counts._replace(tn=week.tn + 100))
    counts = f"TP {week.tp}, FP {week.fp}, FN {week.fn} and TN {week.tn}"
    return [
        Number(
            f"The gold labels are {gold} and the predictions are {pred}. How many false "
            "negatives are there?",
            small.fn,
            f"A false negative has gold 1 and prediction 0. There are {small.fn}.",
            "Go along the lists, and count the places where gold is 1 and the prediction is 0.",
            [
                (small.fp, "That is the false positives. 'Negative' is what the model said: 0."),
                (small.fp + small.fn, "That is all the errors. Count only those where it said 0."),
                (small.passed, "That is every 0 the model gave. Count only the wrong ones."),
            ],
        ),
        score_of("precision", week, f"A model has {counts}. What is its precision?"),
        score_of("f1", week, f"With the same counts ({counts}), what is its F1?"),
        predict(
            "Add 100 more routine tickets, all of which the model rightly leaves alone. What "
            "happens to F1?",
            week.f1.value,
            padded.f1.value,
            "The new tickets are all true negatives, and TN appears nowhere in F1.",
        ),
        Choice(
            "One build in 200 has a security hole. A flagged build gets a two-minute check, and "
            "a hole that ships is a disaster. Which score do you watch first?",
            {
                "Accuracy": "Holes are so rare that flagging nothing is almost perfectly accurate.",
                "Precision": "Precision counts false alarms, and here those cost two minutes.",
                "Recall": "Misses are the costly error, and recall is the score that counts them.",
            },
            "Recall",
        ),
    ]


EXERCISES = questions()
PRACTICE = practice(
    "Urgent tickets: {tp} flagged, {fn} not. Routine tickets: {fp} flagged, {tn} not.", seed=1
)
