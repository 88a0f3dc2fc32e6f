"""Each lesson's exercises. Python works out the answers and the likely slips; the page compares."""

from sitegen.exercises import core, later
from sitegen.templating import render

EXERCISES = {
    "what-is-a-score": core.tickets(),
    "marbles": core.marbles(),
    "thresholds": later.thresholds(),
    "many-classes": later.many_classes(),
    "names": later.names(),
    "uncertainty": later.uncertainty(),
    "golden-set": later.golden_set(),
}


def html(lesson: str) -> str:
    return render("exercises.html", exercises=EXERCISES[lesson], practice=core.PRACTICE.get(lesson))


def answer_sheet(lesson: str, title: str) -> str:
    """The answers, for the last sheet of a printed lesson."""
    if lesson not in EXERCISES:
        return ""
    return render("answers.html", exercises=EXERCISES[lesson], title=title)
