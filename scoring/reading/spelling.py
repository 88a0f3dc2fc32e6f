"""When two spellings are one label."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from scoring.places import Notes
from scoring.wording import counted, named, plain, quoted, some_of

WHOLE_NUMBER = re.compile(r"(-?\d+)(?:\.0+|,00?)")  # not ",000", which marks thousands
TRUTH_VALUES = {"true": "1", "false": "0"}


class Spellings:
    """Gives every spelling of a label one name: the first that it was shown."""

    def __init__(self, exact: bool = False, same: Iterable[tuple[str, str]] = ()) -> None:
        self.exact = exact
        self.names: dict[str, str] = {"": ""}
        self.changed: Counter[tuple[str, str]] = Counter()
        self._keys: dict[str, str] = {}
        self._same: dict[str, str] = {}
        self._rules = list(same)
        for old, new in self._rules:
            old, new = self._merged(old), self._merged(new)
            self._same = {a: new if b == old else b for a, b in self._same.items()} | {old: new}

    def _folded(self, text: str) -> str:
        if self.exact:
            return text if text.strip() else ""
        text = plain(text)
        whole = WHOLE_NUMBER.fullmatch(text)
        return whole[1] if whole else TRUTH_VALUES.get(text, text)

    def _merged(self, text: str) -> str:
        return self._same.get(self._folded(text), self._folded(text))

    def key(self, text: str) -> str:
        """What all the spellings of this label share. It is "" for an empty cell."""
        if text not in self._keys:
            self._keys[text] = self._merged(text)
        return self._keys[text]

    def name(self, text: str, cells: int = 0) -> str:
        """The label's one name. `cells` is how many cells spell it this way, for the note."""
        name = self.names.setdefault(self.key(text), text if self.exact else text.strip())
        if name and name != text and cells:
            self.changed[text, name] += cells
        return name

    def write_notes(self, notes: Notes) -> None:
        if self.changed:
            changes = [f"{quoted(a)} as {quoted(b)} ({n:,})" for (a, b), n in self.changed.items()]
            cells = counted(sum(self.changed.values()), "cell")
            notes.add(f"Matched the spelling of {cells}: {some_of(changes, notes.keep)}.")
        seen = {self._folded(text) for text in self._keys} if self._rules else set()
        for old, _ in self._rules:
            if self._folded(old) not in seen:
                notes.add(
                    f"A rule in {named('--same')} names {quoted(old)}, but no cell holds that."
                )


def number_in(text: str) -> float | None:
    """The number that a cell holds, with a decimal point or comma, or as a percentage."""
    text = plain(text).replace(",", ".").replace("\u2212", "-")
    found = re.fullmatch(r"([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:([eE][+-]?\d+)|\s*(%))?", text)
    return float(found[1] + (found[2] or ("e-2" if found[3] else ""))) if found else None


def in_order(labels: Iterable[str]) -> list[str]:
    """Numbers by size, then words from A to Z, so that the order of the rows does not matter."""

    def rank(label: str) -> tuple[bool, float, str]:
        number = number_in(label)
        return number is None, number or 0.0, label.casefold()

    return sorted(labels, key=rank)
