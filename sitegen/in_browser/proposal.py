"""How to set the page's controls for a file: as the reader chose, and otherwise by a guess."""

import re
from typing import Any, NamedTuple

from scoring.reading.columns import Role, candidates, plain
from scoring.reading.spelling import number_in
from scoring.wording import quoted
from sitegen.in_browser.file_top import Top

Choices = dict[str, Any]  # each control's name, and its text or, for boxes, a list of texts

# The controls that name a column, for each kind of report.
COLUMNS = {
    "labels": ["gold", "pred"],
    "thresholds": ["gold", "score"],
    "entities": [],
    "compare": ["gold", "pred", "second"],
    "agreement": ["rater"],
}
MENUS = ["gold", "pred", "second", "score"]
# These stay in view. Settings that say how to read one file never pass to another.
CARRIED = ["kind", *MENUS, "rater", "positive", "goal", "value"]
MODEL_WORDS = r"model|pred|said|prompt|judge"

QUESTIONS = {
    "labels": "Which column holds the right answers? Choose it under Gold, check the rest",
    "thresholds": "Which columns hold the right answers and the model's scores? Check both menus",
    "entities": "Are these names, marked by tags? If not, choose another report. Check that",
    "compare": "Which columns hold the right answers and the two models'? Check all three menus",
    "agreement": "Which columns hold the labellers' answers? Tick each of them",
}
NO_HEADER = (
    "The first row looks like data, but it will be read as column names. Add a row above it that "
    "names the columns, such as gold and pred."
)


class Proposal(NamedTuple):
    controls: Choices
    question: str  # what the reader must check first; "" if nothing is in doubt


def columns_named(choices: Choices, controls: list[str]) -> list[str]:
    names = [choices[menu] for menu in controls if menu in MENUS and menu in choices]
    return names + (choices.get("rater", []) if "rater" in controls else [])


def still_apply(top: Top, earlier: Choices) -> Choices:
    """Of the choices made for another file, those that suit this one."""
    kept = {name: value for name, value in earlier.items() if name in CARRIED}
    named = columns_named(kept, COLUMNS.get(kept.get("kind", ""), MENUS))
    if not set(named) <= set(top.columns):
        return {}
    if not named and kept.get("kind") != likely_kind(top):
        kept.pop("kind", None)
    gold = propose(top, kept).controls["gold"]
    if plain(kept.get("positive", "")) not in map(plain, top.values(gold) if gold else []):
        kept.pop("positive", None)
    return kept


def propose(top: Top, chosen: Choices) -> Proposal:
    kind = chosen.get("kind") or likely_kind(top)
    shown = COLUMNS[kind]
    settled = {menu: chosen[menu] for menu in shown if chosen.get(menu) in top.columns}
    for menu in shown:
        if menu in ("gold", "pred", "score") and menu not in chosen:
            usual = usual_columns(top, menu, settled)
            settled |= {menu: usual[0]} if len(usual) == 1 else {}
    controls: Choices = {"kind": kind, **settled}
    for menu in [*shown, *MENUS]:
        if menu in MENUS and menu not in controls:
            controls[menu] = guess(top, menu, controls)
    raters = chosen.get("rater", [controls["gold"], controls["pred"]])
    controls["rater"] = [name for name in raters if name in top.columns]

    if gone := [name for name in columns_named(chosen, shown) if name not in top.columns]:
        question = f"The column {quoted(gone[0])} is not here any more. Check the choices"
    elif (
        kind == "entities"
        and ("kind" in chosen or top.entities == "surely")
        or shown
        and all(name in settled or name in chosen for name in shown)
    ):
        return Proposal(controls, "")
    elif shown and looks_like_data(top):
        return Proposal(controls, NO_HEADER)
    else:
        question = QUESTIONS[kind]
    return Proposal(controls, f"{question}, and press Score.")


def likely_kind(top: Top) -> str:
    if top.entities != "no":
        return "entities"
    has_scores = usual_columns(top, "score", {}) or probabilities(top)
    return "thresholds" if has_scores and not usual_columns(top, "pred", {}) else "labels"


def usual_columns(top: Top, option: str, taken: Choices) -> list[str]:
    roles = [Role(menu, column) for menu, column in taken.items()]
    return [top.columns[i] for i in candidates(top.columns, Role(option), roles)]


def probabilities(top: Top) -> list[str]:
    def is_probability(text: str) -> bool:
        return 0 < (number_in(text) or 0) < 1

    return [c for c in top.columns if top.values(c) and all(map(is_probability, top.values(c)))]


def guess(top: Top, menu: str, taken: Choices) -> str:
    """The likeliest column that no other menu has."""
    usual = usual_columns(top, "pred" if menu == "second" else menu, {})
    numbers = probabilities(top)

    def unlikeliness(name: str) -> tuple[bool, ...]:
        return (
            name in [taken.get(other) for other in MENUS],
            name not in usual,
            (name in numbers) != (menu == "score"),
            len(top.values(name)) > max(2, len(top.rows) / 2),  # labels repeat, and ids do not
            bool(re.search(MODEL_WORDS, name.casefold())) == (menu == "gold"),
        )

    return min(filter(None, top.columns), key=unlikeliness, default="")


def looks_like_data(top: Top) -> bool:
    cells = {cell.strip() for row in top.rows for cell in row}
    repeated = any(name in cells or number_in(name) is not None for name in top.columns if name)
    return repeated and not usual_columns(top, "gold", {})
