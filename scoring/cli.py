"""The `score` command: its arguments, and which report each subcommand makes."""

from __future__ import annotations

import argparse
import io
import json
import sys
from collections.abc import Sequence

from scoring.arguments import parse
from scoring.output import check_replaceable, show, write_page
from scoring.reading.columns import Role
from scoring.reading.gold import Rules
from scoring.reading.passages import read_passages
from scoring.reading.ratings import read_ratings
from scoring.reading.scores import read_scores
from scoring.reading.source import InputError, Source
from scoring.reading.verdicts import read_verdicts
from scoring.reports.agreement import agreement_report
from scoring.reports.compare import compare_report
from scoring.reports.entities import entities_report
from scoring.reports.html import as_page
from scoring.reports.labels import labels_report
from scoring.reports.report import Report
from scoring.reports.text import as_text
from scoring.reports.thresholds import Goal, thresholds_report
from scoring.wording import named, printable


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. It returns 0, or 2 after a message about bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a terminal that is not UTF-8
    try:
        options = parse(argv)
        if options.html:
            check_replaceable(options.html, [options.file, options.pred_file])
        report = make_report(options)
        if options.html:
            write_page(options.html, as_page(report, options.site))
        show(as_json(report) if options.json else as_text(report))
    except InputError as error:
        print(f"score: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def as_json(report: Report) -> str:
    return json.dumps(report.as_json(), indent=2)


def make_report(options: argparse.Namespace) -> Report:
    source = Source(options.file, options.encoding, options.show)
    if options.command == "entities":
        if options.file == options.pred_file == "-":
            raise InputError("only one of the two files can be standard input. Name the other.")
        second = options.pred_file and Source(options.pred_file, options.encoding, options.show)
        passages = read_passages(source, second or None, options.strict)
        return entities_report(passages, [source, second] if second else [source])
    rules = Rules(
        not options.no_quotes,
        options.exact,
        tuple(options.same),
        tuple(options.classes),
        options.positive,
    )
    if options.command == "agreement":
        if len(options.rater) < 2:
            raise source.error(
                f"agreement needs two raters or more. Name each with {named('--rater')}."
            )
        return agreement_report(
            read_ratings(source, [Role("rater", r) for r in options.rater], rules)
        )
    gold = Role("gold", options.gold)
    if options.command == "thresholds":
        goal = Goal(options.min_recall, options.min_precision, options.threshold)
        return thresholds_report(
            read_scores(source, [gold, Role("score", options.score)], rules), goal
        )
    models = [Role("pred", column) for column in options.pred]
    if options.command == "compare":
        if len(models) != 2:
            raise source.error(
                f"a comparison needs two models. Name each one with {named('--pred')}."
            )
        return compare_report(read_verdicts(source, [gold, *models], rules))
    if len(models) > 1:
        raise source.error(f"this report is for one model. For two, use {named('score compare')}.")
    return labels_report(read_verdicts(source, [gold, *(models or [Role("pred")])], rules))
