"""Lesson 1's figures."""

from scoring_basics import Counts
from sitegen.figure import Figure, State, grid_slots, in_order
from sitegen.lessons.what_is_a_score.values import inbox, quiet, tickets
from sitegen.numbers import Scored


def flipped(tp: int, fp: int) -> State:
    now = Scored(Counts(tp, fp, tickets.positives - tp, tickets.negatives - fp))
    says = (
        f"{now.tp} found, {now.fn} missed, {now.fp} flagged by mistake. Accuracy {now.accuracy}, "
        f"precision {now.precision}, recall {now.recall}, F1 {now.f1}."
    )
    return grid_slots(now) | {"says": says}


def lazy(urgent: int, answer: str) -> State:
    routine = quiet.total - urgent
    always_no = answer == "no"
    now = Scored(Counts(0, 0, urgent, routine) if always_no else Counts(urgent, routine, 0, 0))
    return grid_slots(now) | {
        "urgent": f"{urgent} of {now.total}",
        "items": in_order(tp=now.tp, fn=now.fn, fp=now.fp, tn=now.tn),
        "says": f"With {urgent} urgent, always saying {answer} has accuracy {now.accuracy}, "
        f"precision {now.precision} and recall {now.recall}.",
    }


FIGURES = [
    Figure(
        name="ticket-flip",
        address="tickets",
        followed_by=["imbalance"],
        title="Flip a prediction",
        caption="The gold labels stay fixed. Each prediction decides which of two cells its "
        "ticket falls in, and the four counts decide every score.",
        state=flipped,
        controls={"tp": range(tickets.positives + 1), "fp": range(tickets.negatives + 1)},
        opening={"tp": tickets.tp, "fp": tickets.fp},
        fixed={"inbox": inbox},
    ),
    Figure(
        name="imbalance",
        title="A model that never reads a ticket",
        caption="The model gives every ticket the same answer. Its accuracy only measures how "
        "common that answer is.",
        state=lazy,
        controls={"urgent": range(quiet.total + 1), "answer": ["no", "yes"]},
        opening={"urgent": quiet.positives, "answer": "no"},
    ),
    Figure(
        name="ticket-grid",
        title="The confusion matrix",
        caption="Gold labels in rows, predictions in columns, urgent first. The small numbers "
        "are the tickets. Recall divides by the first row's total, and precision by the first "
        "column's.",
        state=lambda: flipped(tickets.tp, tickets.fp),
        fixed={"inbox": inbox},
    ),
    Figure(
        name="quiet-inbox",
        title="A quiet inbox, and a model that always says no",
        caption="Made-up tickets. The model is right about every routine ticket (TN) and misses "
        "every urgent one (FN).",
        state=lambda: lazy(quiet.positives, "no"),
    ),
]
