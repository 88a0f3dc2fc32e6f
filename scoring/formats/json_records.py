"""JSON Lines, and JSON arrays of objects."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from scoring.formats.file import TOP_LINES, File
from scoring.formats.format import Fit, Format, Rows, Sheet
from scoring.wording import plain, quoted

Record = dict[str, Any]

# Numbers stay as they were written, since a label is text. NaN is how pandas writes "empty".
DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda name: None if name == "NaN" else name
)
plain_key = lru_cache(maxsize=1024)(plain)


def is_json(file: File) -> bool:
    """Whether the file starts like JSON. A title such as "[Draft] results" does not."""
    starts_like_it = re.match(r"""\s*(\{\s*["'}]|\[\s*[{\[\]])""", "".join(file.top))
    return bool(starts_like_it) or file.path.lower().endswith((".json", ".jsonl", ".ndjson"))


def table(file: File, fit: Fit) -> Sheet:
    rest = records(file)
    sample = list(islice(rest, TOP_LINES))
    if not sample:
        raise file.place.error("there are no rows to score. Check that this is the right file.")
    keys = keys_in(record for _, record in sample)

    def rows(positions: list[int]) -> Rows:
        columns = [keys[i] for i in positions]
        for place, record in chain(sample, rest):
            values = flat(record)
            yield place, tuple([cell(values, key, file, place) for key in columns])

    top = ([_described(flat(record).get(key)) for key in keys] for _, record in sample)
    return Sheet(keys, sample[0][0], rows, top)


def _described(value: Any) -> str:
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "an object"
    return "" if value is None else str(value)


def records(file: File) -> Iterator[tuple[int, Record]]:
    """Each object in the file, with its line, or its place in the array."""
    values: Iterable[tuple[int, Any]] = _line_by_line(file)
    if "".join(file.top).lstrip().startswith("["):
        array = _parse(file, "".join(file.lines()), None)
        file.place.unit = "item"
        values = enumerate(array, start=1)
    for place, value in values:
        if not isinstance(value, dict):
            example = '{"gold": ..., "pred": ...}'
            raise file.place.error(
                f"this is not a JSON object. Write each row as {example}.", place
            )
        yield place, value


def _line_by_line(file: File) -> Iterator[tuple[int, Any]]:
    for line, text in enumerate(file.lines(), start=1):
        if text.strip():
            yield line, _parse(file, text, line)
        else:
            file.notes.remark(line, "empty line", "Ignored {}.")


def _parse(file: File, text: str, line: int | None) -> Any:
    try:
        return DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise file.place.error(
            f"this is not valid JSON ({error.msg}). Write one whole object on each line, or one "
            "array of objects.",
            line or error.lineno,
        ) from None
    except RecursionError:
        raise file.place.error("this JSON is nested too deep to read. Flatten it.", line) from None


def flat(record: Record) -> Record:
    """The record with its nested keys brought to the top: {"a": {"b": 1}} is {"a.b": 1}."""
    result: Record = {}
    waiting = [("", record)]
    for prefix, nested in waiting:  # grows as nested objects are found
        for key, value in nested.items():
            result[prefix + key] = value
            if isinstance(value, dict):
                waiting.append((f"{prefix}{key}.", value))
    return result


def keys_in(sample: Iterable[Record]) -> list[str]:
    """The columns of these records. Keys that differ only in case between records are one."""
    keys: list[str] = []
    for record in sample:
        known = {plain_key(key) for key in keys}
        keys += [key for key in flat(record) if plain_key(key) not in known]
    return keys


def value_of(record: Record, key: str) -> Any:
    """What a flat record holds under the key, in any case or padding. None if it is missing."""
    if key in record:
        return record[key]
    return next((value for k, value in record.items() if plain_key(k) == plain_key(key)), None)


def cell(record: Record, key: str, file: File, place: int) -> str:
    """One value of a flat record as the text that a CSV file would hold."""
    value = value_of(record, key)
    if isinstance(value, (list, dict)):
        raise file.place.error(
            f"{quoted(key)} holds a list or an object, not one label. Give each row one label; "
            "name a nested key as outer.inner.",
            place,
        )
    return "" if value is None else json.dumps(value) if isinstance(value, bool) else str(value)


FORMAT = Format("JSON Lines, or a JSON array of objects", is_json, table)
