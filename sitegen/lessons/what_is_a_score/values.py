"""Lesson 1's values."""

from typing import NamedTuple

from scoring_basics import GOLD, PRED, QUIET_GOLD, bucket, confusion
from sitegen.numbers import Scored, listed

SUBJECTS = [
    "Checkout is down",
    "Nobody can log in",
    "Totals look a bit odd",
    "Change my avatar",
    "URGENT: font too small",
    "Data lost after update",
    "Copy of my invoice",
    "Thanks for the help",
    "Is this email from you?",
    "Dark mode, please",
]


class Ticket(NamedTuple):
    number: int
    subject: str
    gold: int
    pred: int
    bucket: str


tickets = Scored(confusion(GOLD, PRED))  # first, since it says what is wrong with bad lists
inbox = [
    Ticket(i + 1, SUBJECTS[i % len(SUBJECTS)], gold, pred, bucket(gold, pred))
    for i, (gold, pred) in enumerate(zip(GOLD, PRED, strict=True))
]
flag_all = Scored(confusion(GOLD, [1] * len(GOLD)))
quiet = Scored(confusion(QUIET_GOLD, [0] * len(QUIET_GOLD)))
quiet_flag_all = Scored(confusion(QUIET_GOLD, [1] * len(QUIET_GOLD)))
one_in_fifty = Scored(confusion([1] + [0] * 49, [0] * 50))
one_sure_ticket = Scored(confusion(GOLD, [1] + [0] * (len(GOLD) - 1)))


def tickets_in(name: str) -> str:
    """The numbers of the tickets in one bucket."""
    return listed(ticket.number for ticket in inbox if ticket.bucket == name)
