"""Lesson 5's exercises."""

from scoring_basics import Counts
from sitegen.exercises import Choice, Exercise, Number, predict
from sitegen.numbers import Scored


def questions() -> list[Exercise]:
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


EXERCISES = questions()
