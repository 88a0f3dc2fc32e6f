"""The "Score your own" page's two requests. This file runs in the browser, under Pyodide.

All reading and scoring is the command's own. This only previews a file, and words the command's
messages for the page's controls.
"""

import json
import re
from typing import Any

from scoring.arguments import parse
from scoring.cli import as_json, make_report
from scoring.reading.source import InputError, Source
from scoring.reports.html import as_html, as_page
from scoring.wording import named, naming, printable, quoted, short_names
from sitegen.in_browser.file_top import read_top
from sitegen.in_browser.proposal import Choices, propose, still_apply

PREVIEW_ROWS = 5
CONTROLS = {
    "--gold": "the “Gold” menu",
    "--pred": "the “Prediction” menu",
    "--score": "the “Score” menu",
    "--rater": "the “Labellers” boxes",
    "--positive": "the “Positive class” box",
    "--strict": "the “Tag scheme” menu",
    "--min-recall": "the “Value” box",
    "--min-precision": "the “Value” box",
    "--threshold": "the “Draw the line” menu and its “Value” box",
    "--same": "the “Same labels” box under More options",
    "--classes": "the “Extra classes” box under More options",
    "--exact": "“Match exact spelling” under More options",
    "--no-quotes": "“Quotes are ordinary text” under More options",
    "--encoding": "the “Encoding” menu under More options",
    "--show": "the “List length” box under More options",
    "score thresholds": "the Thresholds report",
    "score entities": "the Entities report",
    "score compare": "the Compare report",
}


def preview(files: list[str], chosen: Choices, earlier: Choices, paired: str) -> str:
    """As JSON: the first file's top rows, and how to set the controls for it; or an error.

    `paired` says how a second file came to be here: "chosen", "dropped" or "left over".
    """
    source = Source(files[0], chosen.get("encoding", "utf-8-sig"))
    try:
        with naming(CONTROLS):
            top = read_top(source, quotes=not chosen.get("no-quotes"))
    except InputError as error:
        return json.dumps({"error": printable(str(error))})
    chosen = still_apply(top, earlier) | chosen
    controls, question = propose(top, chosen)
    tokens = top.tokens if controls["kind"] == "entities" else None
    rows = (tokens or top.rows)[:PREVIEW_ROWS]
    cells = short_names((cell for row in rows for cell in row), 40)
    answer: dict[str, Any] = {
        "head": [] if tokens else top.columns,
        "rows": [[printable(cells[cell]) for cell in row] for row in rows],
        "columns": [name for name in top.columns if name],
        "labels": sorted(top.values(controls["gold"])) if controls["gold"] else [],
        "chosen": chosen,
        "controls": controls,
        "question": pair_question(files, controls["kind"], paired) or question,
    }
    return json.dumps(answer)


def pair_question(files: list[str], kind: str, paired: str) -> str:
    if len(files) < 2 or paired == "chosen":
        return ""
    first, second = (quoted(printable(name)) for name in files)
    if kind == "entities":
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
    try:
        with naming(CONTROLS):
            report = make_report(parse(command_line(files, controls)))
    except InputError as error:
        return json.dumps({"error": printable(about_a_control(str(error)))})
    shown = as_html(report, site, level=2)
    return json.dumps(
        {"shown": shown, "html": as_page(report, site), "json": as_json(report) + "\n"}
    )


def command_line(files: list[str], controls: Choices) -> list[str]:
    """The command that the controls in view stand for."""
    given = {name: [value] if isinstance(value, str) else value for name, value in controls.items()}
    kind, goal = given.pop("kind")[0], given.pop("goal", [""])[0]
    given["pred"] = given.get("pred", []) + given.pop("second", [])
    given["same"] = controls.get("same", "").splitlines()
    threshold = [f"--{goal}={value}" for value in given.pop("value", [])]
    switches = [f"--{name}" for name in ("exact", "no-quotes") if given.pop(name, [])]
    options = [f"--{name}={text}" for name in given for text in given[name] if text.strip()]
    return [kind, *options, *threshold, *switches, "--", *files]


def about_a_control(message: str) -> str:
    found = re.match(r"argument (--[\w-]+): (.*) See `score", message)
    with naming(CONTROLS):
        return f"In {named(found[1])}, {found[2]}" if found else message
