"""Running a subcommand from Python, with columns for its file and keywords for its options."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from scoring.commands.command import Command, Option
from scoring.reading.arrays import Arrays, Column, cell, is_many
from scoring.reports.report import Report
from scoring.wording import naming

FOR_FILES = ("encoding", "no-quotes")


def keywords(command: Command) -> dict[str, Option]:
    """The options that mean something without a file."""
    return {o.key: o for o in command.options if o.metavar != "COL" and o.name not in FOR_FILES}


def as_argument(roles: Mapping[str, list[str]], words: str) -> str:
    """`min_recall` for --min-recall, and `score.compare` for score compare."""
    name = words.removeprefix("--").replace("-", "_").replace(" ", ".")
    return " and ".join(f"`{each}`" for each in roles.get(name, [name]))


def as_given(option: Option, value: Any) -> list[Any]:
    if not option.metavar:
        return [True] if value else []
    if isinstance(value, Mapping):
        return [(cell(old), cell(new)) for old, new in value.items()]
    if option.many and is_many(value):
        return [[cell(each) for each in value]]
    return [] if value is None else [cell(value)]


def named_columns(columns: Mapping[str, Column]) -> dict[str, Column]:
    """Columns go by their own names, as pandas' and polars' do, unless two would be alike."""
    names = [cell(getattr(column, "name", None)) or name for name, column in columns.items()]
    return dict(zip(names, columns.values())) if len(set(names)) == len(names) else dict(columns)


def run(
    command: Command, columns: Mapping[str, Column], options: Mapping[str, Any], **roles: list[str]
) -> Report:
    """`roles` gives a column option the names of its columns, where it takes several."""
    known = keywords(command)
    if unknown := [key for key in options if key not in known]:
        raise TypeError(f"score.{command.name}() takes {', '.join(known)}, but not {unknown[0]}.")
    given = {known[key].name: as_given(known[key], value) for key, value in options.items()}
    with naming(partial(as_argument, roles)):
        settings = command.settings(given | roles)
        return command.report(Arrays(columns, settings.show), settings)
