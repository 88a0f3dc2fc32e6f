"""The "Score your own" page's two requests. This file runs in the browser, under Pyodide.

All reading and scoring is the command's own. This only previews a file, and words the command's
messages for the page's controls.
"""

import json
from functools import partial
from typing import Any

from scoring.cli import COMMANDS, json_text
from scoring.formats.file import File
from scoring.places import InputError
from scoring.wording import naming, printable, quoted, short_names
from sitegen.in_browser.controls import OPTIONS, Choices, given, name_of
from sitegen.in_browser.file_top import read_top
from sitegen.in_browser.proposal import column_controls, propose, still_apply

PREVIEW_ROWS = 5


def preview(files: list[str], chosen: Choices, earlier: Choices, paired: str) -> str:
    """As JSON: the first file's top rows, and how to set the controls for it; or an error.

    `paired` says how a second file came to be here: "chosen", "dropped" or "left over".
    """
    encoding = chosen.get("encoding", OPTIONS["encoding"].default)
    quotes = not chosen.get("no-quotes")
    try:
        with naming(name_of):
            top = read_top(partial(File, files[0], encoding, quotes, show=1))
    except InputError as error:
        return json.dumps({"error": printable(str(error))})
    if earlier:
        chosen = still_apply(top, earlier) | chosen
    controls, question = propose(top, chosen)
    tokens = None if column_controls(controls["kind"]) else top.words
    rows = (tokens or top.rows)[:PREVIEW_ROWS]
    cells = short_names((cell for row in rows for cell in row), 40)
    answer: dict[str, Any] = {
        "head": [] if tokens else top.columns,
        "rows": [[printable(cells[cell]) for cell in row] for row in rows],
        "columns": [name for name in top.columns if name],
        "labels": sorted(top.values(controls["gold"])) if controls["gold"] else [],
        "chosen": chosen,
        "controls": controls,
        "takesSecond": bool(COMMANDS[controls["kind"]].second_file),
        "question": pair_question(files, controls["kind"], paired) or question,
    }
    return json.dumps(answer)


def pair_question(files: list[str], kind: str, paired: str) -> str:
    if len(files) < 2 or paired == "chosen":
        return ""
    first, second = (quoted(printable(name)) for name in files)
    if COMMANDS[kind].second_file:
        return (
            f"Is {first} gold, and are the predictions in {second}? If not, swap them or remove "
            "the second. Then press Score."
        )
    if paired == "dropped":
        return (
            f"Only the Entities report reads two files. Copy the columns of {second} into {first} "
            "and choose that again, or press Score to use the first alone."
        )
    return ""


def score(files: list[str], controls: Choices, site: str) -> str:
    """As JSON: the report for the page and its two downloads, or an error."""
    command = COMMANDS[controls["kind"]]
    try:
        with naming(name_of):
            report = command.on_files(files, given(command, controls))
    except InputError as error:
        return json.dumps({"error": printable(str(error))})
    views = {"html": report.as_html(site), "json": json_text(report) + "\n"}
    return json.dumps({"shown": report.fragment(site, level=2), **views})
