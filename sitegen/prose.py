"""Prose as a Jinja template: how a value reads in it, and the claims that it makes."""

import importlib
import pkgutil
from functools import cache
from math import isclose
from typing import Any

from jinja2 import Environment, StrictUndefined, Template, Undefined, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser

from scoring.reports.report import between
from scoring.uncertainty import Interval
from scoring.wording import percent, rounded
from sitegen import facts, log, problems
from sitegen.numbers import Ratio, listed

UNTRUE = "this sentence is not true of the numbers any more. Reword it, and the claim beside it."


class Claims(Extension):
    """`{% claim tickets.fp == 1 %}` prints nothing, and fails the build when it stops holding."""

    tags = {"claim"}

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        arguments = [parser.parse_expression(), nodes.Const(parser.filename), nodes.Const(line)]
        return nodes.ExprStmt(self.call_method("check", arguments), lineno=line)

    def check(self, holds: object, file: str, line: int) -> None:
        if not holds:
            problems.warn(file, line, UNTRUE)


def written(value: object) -> str:
    """How a value reads on a page."""
    if isinstance(value, float):
        return rounded(value)
    if isinstance(value, Interval):
        return between(value)
    if isinstance(value, str | int | Ratio | Undefined):
        return str(value)  # an undefined name raises here
    raise TypeError(f"a {type(value).__name__} cannot be written in a sentence")


@cache
def environment() -> Environment:
    jinja = Environment(
        undefined=StrictUndefined,
        finalize=written,
        extensions=[Claims],
        comment_start_string="{##",  # the usual {# is how Markdown gives a heading its address
    )
    jinja.filters |= {"places": rounded, "percent": percent, "listed": listed}
    jinja.tests["equal_to"] = isclose
    for module in pkgutil.iter_modules(facts.__path__, "sitegen.facts."):
        for name, value in vars(importlib.import_module(module.name)).items():
            if not name.startswith("_") and jinja.globals.setdefault(name, value) is not value:
                log.warning("Two modules in sitegen/facts give a value the name %r", name)
    return jinja


def render(text: str, file: str, values: dict[str, Any], first_line: int = 1) -> str:
    """The text, filled in. Errors and claims count its lines from `first_line` of `file`."""
    jinja = environment()
    lines_above = "{##" + "\n" * (first_line - 1) + "#}"
    code = jinja.compile(lines_above + text, file, file)
    return Template.from_code(jinja, code, jinja.make_globals(None)).render(values)
