"""The options that several subcommands share."""

from __future__ import annotations

import csv
from collections.abc import Sequence

from scoring.commands.command import Control, Option, Settings
from scoring.formats.format import GOLD_NAMES, PRED_NAMES
from scoring.reading.gold import Rules

ENCODINGS = {
    "utf-8-sig": "UTF-8",
    "cp1252": "Western European (cp1252)",
    "utf-16": "UTF-16",
    "cp1250": "Central European (cp1250)",
    "cp1251": "Cyrillic (cp1251)",
    "mac-roman": "Mac Roman",
    "cp932": "Japanese (cp932)",
    "gb18030": "Chinese (gb18030)",
}


def label_list(given: object) -> list[str]:
    if isinstance(given, list):
        return given
    if not isinstance(given, str):
        raise ValueError("give a list of labels")
    return next(csv.reader([given.replace("\n", ",").replace("\r", ",")], skipinitialspace=True))


def same_rule(given: str | Sequence[str]) -> tuple[str, str]:
    labels = given.split("=", 1) if isinstance(given, str) else given
    if isinstance(given, list) or len(labels) != 2 or not all(map(str.strip, labels)):
        form = "FROM=TO, such as passed=pass" if isinstance(given, str) else "{'passed': 'pass'}"
        raise ValueError(f"write two labels as {form}")
    return labels[0], labels[1]


def count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError("give a whole number, 0 or more")
    return int(text)


def rules(settings: Settings) -> Rules:
    classes = [label for labels in getattr(settings, "classes", []) for label in labels]
    return Rules(settings.exact, settings.same, classes, getattr(settings, "positive", None))


# fmt: off
GOLD = Option(
    "gold", "COL", "the column of gold labels", Control("column", "Gold (the right answers)"),
    meaning="gold labels", usual=GOLD_NAMES,
)
PRED = Option(
    "pred", "COL", "the column of predictions", Control("column", "Prediction (the model's)"),
    many=True, meaning="predictions", usual=PRED_NAMES,
)
CLASS_OPTIONS = [
    Option("positive", "LABEL", "the class you are looking for (with 0 and 1: 1)",
           Control("text", "Positive class")),
    Option("classes", "A,B", "classes that gold may lack",
           Control("text", "Extra classes (with commas)", folded=True), label_list, many=True),
]
LABEL_OPTIONS = [
    Option("same", "FROM=TO", "read one label as another; can be repeated",
           Control("lines", "Same labels (one FROM=TO on each line)", folded=True), same_rule,
           many=True),
    Option("exact", "", "match labels only when spelled exactly alike",
           Control("tick", "Match exact spelling", folded=True), bool, False),
    Option("no-quotes", "", "read quotes in a CSV file as ordinary text",
           Control("tick", "Quotes are ordinary text", folded=True), bool, False),
]
COMMON_OPTIONS = [
    Option("encoding", "NAME", "the encoding, if not UTF-8",
           Control("menu", "Encoding", folded=True, choices=ENCODINGS), default="utf-8-sig"),
    Option("show", "N", "how much of each list to show (20)",
           Control("text", "List length", folded=True), count, 20),
]
# fmt: on
