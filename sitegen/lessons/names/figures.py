"""Lesson 5's figures."""

from itertools import compress
from typing import NamedTuple

from scoring import entities, samples
from scoring.entities import Entity, Match
from scoring.samples.made_up import GOLD_NAMES, LETTER, PRED_NAMES
from sitegen.figure import Figure, State, grid_slots
from sitegen.lessons.names.values import Names

MARKS = [f"mark{i}" for i in range(len(PRED_NAMES))]


class Piece(NamedTuple):
    """A stretch of text: a name, with its place in its list, or the words between two names."""

    text: str
    type: str = ""
    number: int = 0


def pieces(text: str, names: list[Entity], start: int, end: int) -> list[Piece]:
    found = []
    for number, name in enumerate(names):
        if start <= name.start < end:
            found.append(Piece(text[start : name.start]))
            found.append(Piece(text[name.start : name.end], name.type, number))
            start = name.end
    return [*found, Piece(text[start:end])]


def buckets_of(matches: list[Match], gold: list[Entity], pred: list[Entity], rule: str) -> State:
    """Each mark's bucket. A prediction that is in no match has been switched off."""
    state: State = {f"pred{i}": "off" for i in range(len(pred))}
    for found in matches:
        is_right = entities.buckets(found, rule)[0][1] == "TP"
        if found.gold:
            state[f"gold{gold.index(found.gold)}"] = "tp" if is_right else "fn"
        if found.pred:
            state[f"pred{pred.index(found.pred)}"] = "tp" if is_right else "fp"
    return state


def marked(rule: str, **switches: int) -> State:
    matches = entities.match(GOLD_NAMES, compress(PRED_NAMES, switches.values()))
    now = Names(matches).under(rule)
    says = (
        f"By the {rule} rule: TP {now.tp}, FP {now.fp}, FN {now.fn}. "
        f"Precision {now.precision}, recall {now.recall}."
    )
    return grid_slots(now) | buckets_of(matches, GOLD_NAMES, PRED_NAMES, rule) | {"says": says}


def short_letter() -> list[tuple[list[Piece], list[Piece]]]:
    """Each line of the letter twice: with the gold names, and with the model's."""
    ends = [i + 1 for i, letter in enumerate(LETTER) if letter in ",."]
    return [
        (pieces(LETTER, GOLD_NAMES, start, end), pieces(LETTER, PRED_NAMES, start, end))
        for start, end in zip([0, *ends], ends, strict=False)
    ]


text, gold_names, pred_names = samples.letters()[0]

FIGURES = [
    Figure(
        name="name-marks",
        title="Match the marks",
        caption="Each line appears twice: with the gold names, and with the model's. A gold name "
        "is found (TP) or not (FN). A mark of the model's is right (TP) or not (FP). A matched "
        "pair counts once.",
        state=marked,
        controls={"rule": ["exact", "overlap"], **dict.fromkeys(MARKS, (0, 1))},
        opening={"rule": "exact", **dict.fromkeys(MARKS, 1)},
        fixed={"lines": short_letter()},
    ),
    Figure(
        name="real-letter",
        title="A real model reads an invented letter",
        caption="The first of the letters, with its gold names and with the marks that "
        "dslim/bert-base-NER made, scored by the exact rule.",
        state=lambda: buckets_of(
            entities.match(gold_names, pred_names), gold_names, pred_names, "exact"
        ),
        fixed={
            "gold": pieces(text, gold_names, 0, len(text)),
            "pred": pieces(text, pred_names, 0, len(text)),
        },
    ),
]
