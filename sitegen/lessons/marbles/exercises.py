"""Lesson 2's exercises."""

from scoring_basics import Counts
from sitegen.exercises import Choice, Exercise, Number, practice, predict, score_of
from sitegen.numbers import Scored


def questions() -> list[Exercise]:
    bag = Scored(Counts(tp=6, fp=4, fn=2, tn=1))
    bolder = Scored(bag.counts._replace(fp=bag.fp + 1, tn=bag.tn - 1))
    return [
        Number(
            f"A bag holds {bag.positives} blue marbles and {bag.negatives} orange. A model calls "
            f"{bag.flagged} marbles blue, and {bag.tp} of those really are. With blue as "
            "positive, how many false positives are there?",
            bag.fp,
            f"Of the {bag.flagged} called blue, {bag.tp} are right. The other {bag.fp} are not.",
            "A false positive was called blue, but is orange. Start from the ones called blue.",
            [
                (bag.fn, "That is the blue marbles it missed: the false negatives."),
                (bag.tp, "Those were rightly called blue: the true positives."),
                (bag.tn, "Those were rightly called orange: the true negatives."),
            ],
        ),
        score_of("recall", bag, "For the same bag and model, what is the recall?"),
        predict(
            "The model now calls one more orange marble blue. What happens to recall?",
            bag.recall.value,
            bolder.recall.value,
            "Recall only looks at the marbles that really are blue, and none of those has moved.",
        ),
        Choice(
            "A name finder's results will go straight into a printed index, and nobody will check "
            "them. A wrong entry would embarrass you more than a gap. Which score matters most?",
            {
                "Accuracy": "Nearly every word is not a name, so any finder has high accuracy.",
                "Precision": "It says how far you can trust each name that goes into the index.",
                "Recall": "Recall counts the gaps. It would come first if someone were checking.",
            },
            "Precision",
        ),
    ]


EXERCISES = questions()
PRACTICE = practice(
    "Blue marbles: {tp} called blue, {fn} called orange. Orange marbles: {fp} called blue, "
    "{tn} called orange. Blue is positive.",
    seed=2,
)
