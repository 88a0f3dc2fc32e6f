"""Entities given as character spans in JSON."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from scoring.entities import Entity
from scoring.formats.file import TOP_LINES, File
from scoring.formats.format import Format, Likelihood, Passage, Side
from scoring.formats.json_records import is_json, records
from scoring.formats.json_values import Record, value_of
from scoring.formats.tags import Tags
from scoring.places import Notes, Place
from scoring.wording import named, quoted, short

LIST_KEYS = ("spans", "entities", "label")


def passages(file: File, side: Side, tags: Tags) -> Iterator[Passage]:
    if tags.strict:
        raise file.place.error(
            f"this file holds spans, which have no tagging scheme. Leave {named('--strict')} unset."
        )
    for line, record in records(file, _is_no_wrapper):
        text = value_of(record, "text")
        if not isinstance(text, str):
            raise file.place.error(
                'there is no "text". Add the text that the spans point into.', line
            )
        found: dict[str, list[Entity]] = {"gold": [], "pred": []}
        for name in found if side == "both" else [side]:
            spans = _list_in(record, [name] if side == "both" else LIST_KEYS, file.place, line)
            found[name] = entities_of(spans, text, file.notes, line)
        yield Passage(line, line, text, found["gold"], found["pred"])


def holds_entities(file: File) -> Likelihood:
    for _, record in islice(records(file, lambda record: True), TOP_LINES):
        lists = [v for key in ("gold", *LIST_KEYS) if isinstance(v := value_of(record, key), list)]
        has_labels = any(isinstance(item, str) for items in lists for item in items)
        if lists and not has_labels and value_of(record, "text") is not None:
            return "surely"
    return "no"


def _is_no_wrapper(record: Record) -> bool:
    return any(value_of(record, key) is not None for key in ("text", "gold", *LIST_KEYS))


def _list_in(record: Record, keys: Sequence[str], place: Place, line: int) -> list[Any]:
    """The spans under whichever one of `keys` holds a list."""
    lists = [found for key in keys if isinstance(found := value_of(record, key), list)]
    if len(lists) != 1:
        raise place.error(
            f"there must be one list of spans under {' or '.join(map(quoted, keys))}, but there "
            f"are {len(lists)}. Write [] for a text with no entities. One file needs both "
            '"gold" and "pred"; otherwise give two files.',
            line,
        )
    return lists[0]


def entities_of(spans: list[Any], text: str, notes: Notes, line: int) -> list[Entity]:
    entities: dict[Entity, None] = {}
    for span in spans:
        entity = _entity(span, len(text), notes.place, line)
        if entity in entities:
            notes.remark(line, "span", "Ignored {} repeating an earlier one exactly.")
        entities[entity] = None
    return list(entities)


def _entity(span: Any, length: int, place: Place, line: int) -> Entity:
    parts = span
    if isinstance(span, dict):
        parts = [span.get("start"), span.get("end"), span.get("label") or span.get("entity_group")]
    whole = isinstance(parts, list) and len(parts) == 3 and all(isinstance(p, str) for p in parts)
    if not (whole and _is_offset(parts[0]) and _is_offset(parts[1]) and parts[2].strip()):
        raise place.error(
            "a span is not [start, end, type], nor an object with start, end, and label or "
            "entity_group. Write it so, with whole numbers for start and end.",
            line,
        )
    entity = Entity(int(float(parts[0])), int(float(parts[1])), parts[2].strip())
    if not 0 <= entity.start < entity.end <= length:
        raise place.error(
            f"the {short(entity.type)} span from {entity.start} to {entity.end} does not fit a "
            f"text of {length} characters. Count characters from 0, and end after the last one.",
            line,
        )
    return entity


def _is_offset(text: str) -> bool:
    return bool(re.fullmatch(r"-?\d{1,12}(\.0+)?", text))


LAYOUT = 'Gold is under "gold", and predictions are under "pred".'
FORMAT = Format("spans in JSON", is_json, None, passages, LAYOUT, holds_entities)
