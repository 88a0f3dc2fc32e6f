"""Gold and predicted entities side by side, from one file or two, for `entities`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from scoring.entities import Entity, split_tag
from scoring.reading import json_records
from scoring.reading.conll import Sentence, Sentences, Tags
from scoring.reading.json_records import Record
from scoring.reading.source import Source
from scoring.reading.spans import LIST_KEYS, spans_of, text_of
from scoring.reading.tables import start_reading
from scoring.wording import counted, named

SPELLING = "The two files spell {} differently. They were compared by position."

Records = Iterator[tuple[int, Record]]
Placed = TypeVar("Placed", Sentence, tuple[int, Record])  # both start with their line


class Passage(NamedTuple):
    """A sentence of tokens, or a text of characters, with the entities found in it."""

    line: int
    document: int
    text: Sequence[str]
    gold: list[Entity]
    pred: list[Entity]


def read_passages(gold: Source, pred: Source | None, strict: str | None) -> Iterator[Passage]:
    top, lines = start_reading(gold)
    has_spans = json_records.is_json(gold, top)
    if has_spans and strict:
        raise gold.error(
            f"this file holds spans, which have no tagging scheme. Leave {named('--strict')} unset."
        )
    if pred is None:
        if has_spans:
            return _one_span_file(gold, json_records.records(gold, top, lines))
        return _one_tag_file(gold, Sentences(gold, lines), Tags(strict))
    pred_top, pred_lines = start_reading(pred)
    if json_records.is_json(pred, pred_top) != has_spans:
        raise pred.error("one file is JSON and the other is not. Give both in the same format.")
    if has_spans:
        records = json_records.records(gold, top, lines)
        guesses = json_records.records(pred, pred_top, pred_lines)
        return _two_span_files(gold, pred, _in_step(gold, pred, records, guesses))
    pairs = _in_step(gold, pred, Sentences(gold, lines), Sentences(pred, pred_lines))
    return _two_tag_files(gold, pred, pairs, Tags(strict))


def _one_tag_file(source: Source, found: Sentences, tags: Tags) -> Iterator[Passage]:
    for line, document, columns in found:
        # Two columns will do if both hold tags. A token and one tag would be misread as that.
        if len(columns) < 3 and (len(columns) < 2 or not all(split_tag(t)[0] for t in columns[0])):
            raise source.error(
                "each line needs a token, a gold tag and a predicted tag, split by tabs or "
                "spaces. Add the missing column, or give the predictions as a second file.",
                line,
            )
        gold = tags.entities(columns[-2], "gold", source, line)
        pred = tags.entities(columns[-1], "predicted", source, line)
        yield Passage(line, document, columns[0], gold, pred)


def _two_tag_files(
    gold: Source, pred: Source, pairs: Iterator[tuple[Sentence, Sentence]], tags: Tags
) -> Iterator[Passage]:
    for ours, theirs in pairs:
        tokens, their_tokens = ours.columns[0], theirs.columns[0]
        if len(tokens) != len(their_tokens):
            raise pred.error(
                f"the sentence that starts on line {theirs.line} has "
                f"{counted(len(their_tokens), 'token')}, but the one on line {ours.line} of "
                f"{gold.name} has {len(tokens)}. Give both files the same tokens.",
                theirs.line + min(len(tokens), len(their_tokens)),
            )
        if tokens != their_tokens and min(len(ours.columns), len(theirs.columns)) > 1:
            for offset, (token, their_token) in enumerate(zip(tokens, their_tokens)):
                if token != their_token:
                    pred.remark(theirs.line + offset, "token", SPELLING)
        names = tags.entities(ours.columns[-1], "gold", gold, ours.line)
        guesses = tags.entities(theirs.columns[-1], "predicted", pred, theirs.line)
        yield Passage(ours.line, ours.document, tokens, names, guesses)


def _one_span_file(source: Source, records: Records) -> Iterator[Passage]:
    for line, record in records:
        gold, pred = (spans_of(record, [side], source, line) for side in ("gold", "pred"))
        yield Passage(line, line, text_of(record, source, line), gold, pred)


def _two_span_files(
    gold: Source, pred: Source, pairs: Iterator[tuple[tuple[int, Record], tuple[int, Record]]]
) -> Iterator[Passage]:
    for (line, ours), (their_line, theirs) in pairs:
        text, their_text = text_of(ours, gold, line), text_of(theirs, pred, their_line)
        if len(text) != len(their_text):
            raise pred.error(
                f"this text has {len(their_text)} characters, but {gold.unit} {line} of "
                f"{gold.name} has {len(text)}. Give both files the same texts in the same order.",
                their_line,
            )
        if text != their_text:
            pred.remark(their_line, "text", SPELLING)
        names = spans_of(ours, LIST_KEYS, gold, line)
        yield Passage(line, line, text, names, spans_of(theirs, LIST_KEYS, pred, their_line))


def _in_step(
    gold: Source, pred: Source, ours: Iterable[Placed], theirs: Iterable[Placed]
) -> Iterator[tuple[Placed, Placed]]:
    for first, second in zip_longest(ours, theirs):
        if first is None or second is None:
            longer, shorter = (pred, gold) if first is None else (gold, pred)
            raise longer.error(
                f"{shorter.name} ends before this point. Give both files the same text.",
                (first or second)[0],
            )
        yield first, second
