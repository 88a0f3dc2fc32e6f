"""The `score` command's subcommands and options."""

from __future__ import annotations

import argparse
import csv
import math
from collections.abc import Sequence
from typing import NoReturn

from scoring import __version__
from scoring.entities import SCHEMES
from scoring.reading.source import InputError
from scoring.reading.spelling import number_in

COMMANDS = {
    "labels": "score one model's labels against gold",
    "thresholds": "choose where to draw the line on a model's scores",
    "entities": "score names marked in text",
    "compare": "test whether one of two models gets more rows right",
    "agreement": "measure how well labellers agree",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See `{self.prog} --help`.")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    return parser().parse_args(argv)


def parser() -> Parser:
    score = Parser(prog="score", description="Score your own file, with the working shown.")
    score.add_argument("--version", action="version", version=f"score {__version__}")
    score.set_defaults(pred_file=None, positive=None, classes=[])
    commands = score.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        # Without abbreviations, a new option can never break an old script.
        command = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        command.add_argument("file", metavar="FILE", help="the file, or - for standard input")
        if name == "entities":
            add_entity_options(command)
        else:
            add_columns(command, name)
            add_label_options(command)
        if name == "thresholds":
            add_goals(command)
        add_common_options(command)
    return score


def add_entity_options(command: Parser) -> None:
    add = command.add_argument
    add("pred_file", metavar="PRED_FILE", nargs="?", help="the predictions, if not in FILE")
    add("--strict", type=str.lower, choices=SCHEMES, help="drop predictions that break this scheme")


def add_columns(command: Parser, name: str) -> None:
    add = command.add_argument
    if name == "agreement":
        add("--rater", metavar="COL", action="append", default=[], help="give once for each rater")
        return
    add("--gold", metavar="COL", help="the column of gold labels")
    if name == "thresholds":
        add("--score", metavar="COL", help="the column of scores; higher is more positive")
    else:
        about = "give once for each model" if name == "compare" else "the column of predictions"
        add("--pred", metavar="COL", action="append", default=[], help=about)
    add("--positive", metavar="LABEL", help="the class you are looking for (with 0 and 1: 1)")
    about = "classes that gold may lack"
    add("--classes", metavar="A,B", action="extend", type=label_list, default=[], help=about)


def add_label_options(command: Parser) -> None:
    add = command.add_argument
    about = "read one label as another; can be repeated"
    add("--same", metavar="FROM=TO", action="append", type=same_rule, default=[], help=about)
    add("--exact", action="store_true", help="match labels only when spelled exactly alike")
    add("--no-quotes", action="store_true", help="read quotes in a CSV file as ordinary text")


def add_goals(command: Parser) -> None:
    add = command.add_mutually_exclusive_group().add_argument
    add("--min-recall", metavar="R", type=floor, help="best precision with at least this recall")
    add("--min-precision", metavar="P", type=floor, help="best recall with at least this precision")
    add("--threshold", metavar="T", type=number, help="score a threshold chosen elsewhere")


def add_common_options(command: Parser) -> None:
    add = command.add_argument
    add("--encoding", metavar="NAME", default="utf-8-sig", help="the encoding, if not UTF-8")
    add("--show", metavar="N", type=count, default=20, help="how much of each list to show (20)")
    add("--json", action="store_true", help="print one JSON object instead of text")
    add("--html", metavar="FILE", help="also write the report as one self-contained page")
    add("--site", metavar="URL", type=address, help="where that page's links find the lessons")


def label_list(text: str) -> list[str]:
    return next(csv.reader([text.replace("\n", ",").replace("\r", ",")], skipinitialspace=True))


def same_rule(text: str) -> tuple[str, str]:
    old, _, new = text.partition("=")
    if not old.strip() or not new.strip():
        raise argparse.ArgumentTypeError("write two labels as FROM=TO, such as passed=pass")
    return old, new


def number(text: str) -> float:
    value = number_in(text)
    if value is None or not math.isfinite(value):
        raise argparse.ArgumentTypeError("give a number, such as 0.9")
    return value


def floor(text: str) -> float:
    if not 0 <= number(text) <= 1:
        raise argparse.ArgumentTypeError("give a number from 0 to 1, such as 0.9")
    return number(text)


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("give a whole number, 0 or more")
    return int(text)


def address(text: str) -> str:
    if not text.startswith(("https://", "http://")):
        raise argparse.ArgumentTypeError("give an address that starts with https:// or http://")
    return text.rstrip("/") + "/"
