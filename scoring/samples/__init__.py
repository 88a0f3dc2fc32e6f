"""The later lessons' data. README.md in this folder says where each set came from."""

from __future__ import annotations

import csv
import json
from pathlib import Path

from scoring.entities import Entity

__all__ = ["column", "scored", "letters"]

FOLDER = Path(__file__).parent


def column(file: str, name: str) -> list[str]:
    """One column of a sample CSV file, such as `column("digits.csv", "gold")`."""
    with (FOLDER / file).open(encoding="utf-8", newline="") as lines:
        return [row[name] for row in csv.DictReader(lines)]


def scored(file: str) -> tuple[list[str], list[float]]:
    """The gold labels and the scores of a sample CSV file."""
    return column(file, "gold"), [float(score) for score in column(file, "score")]


def letters() -> list[tuple[str, list[Entity], list[Entity]]]:
    """Each invented letter: its text, its gold names, and the names that the model marked."""
    records = map(json.loads, (FOLDER / "letters.jsonl").read_text("utf-8").splitlines())
    return [
        (r["text"], [Entity(*span) for span in r["gold"]], [Entity(*span) for span in r["pred"]])
        for r in records
    ]
