"""The two files' columns side by side, as one source."""

from __future__ import annotations

import re
from array import array
from collections.abc import Sequence

from scoring.doubts import Remedy
from scoring.formats.format import GOLD_NAMES, PRED_NAMES, Rows, Sheet
from scoring.formats.grid import picker
from scoring.places import InputError, Lines
from scoring.reading.columns import ID_NAMES, TEXT_NAMES, Role, among, candidates
from scoring.reading.pairing.by_id import ById
from scoring.reading.pairing.by_position import by_position
from scoring.reading.pairing.halves import CONFIDENCES, Half
from scoring.reading.pairing.pairs import Pairs, Reading
from scoring.reading.rules import Rules
from scoring.reading.selection import conditions_in
from scoring.reading.source import Source
from scoring.wording import plain, quoted, short

LONG_ENOUGH = 40  # characters that will not start two different texts
ID_LIKE = re.compile(r"(^|[\W_]|uu?|gu|^q)id$|^(idx|index|key|row)$")


class Joined(Source):
    """Its columns are gold's and then the model's. Its lines are gold's."""

    def __init__(self, gold: Half, pred: Half, rules: Rules) -> None:
        super().__init__(
            Sheet(gold.names + pred.names, None, self.rows, gold.sheet.top), gold.notes
        )
        self.gold, self.pred, self.rules = gold, pred, rules
        self._refuse_swapped()
        self._ids = self._id_columns()
        self.id = gold.names[self._ids[0]] if self._ids else None
        given = [name for name in (rules.by, rules.id, *dict(rules.where)) if name]
        ours = gold.take_column(given)
        theirs = pred.take_column(
            given + [n for n in gold.names if plain(n) != plain(gold.names[ours])]
        )
        self.positions = {gold.role: ours, pred.role: len(gold.names) + theirs}
        self._lines, self._their_lines = array("L"), array("L")

    def _refuse_swapped(self) -> None:
        def holds(half: Half, role: Role) -> bool:
            return bool(candidates(half.names, role, [role]))

        gold, pred = self.gold, self.pred
        has_answers = holds(gold, pred.role) and not holds(gold, gold.role)
        if has_answers and gold.role.chosen is None and not holds(pred, pred.role):
            raise gold.place.error(
                f"this first file should hold the gold labels, but it holds {pred.role.meaning}. "
                "Swap the two files."
            )

    def _id_columns(self) -> tuple[int, int] | None:
        if self.rules.id:
            role = Role("id", "ids", (), self.rules.id)
            return self.gold.find(role), self.pred.find(role)
        shared = self._shared(ID_NAMES)
        ours, theirs = (among(half.names, ID_NAMES) for half in (self.gold, self.pred))
        if ours and theirs and not shared:
            raise self.pred.place.error(
                f"the ids here are in {quoted(self.pred.names[theirs[0]])}, but in "
                f"{self.gold.place.name} they are in {quoted(self.gold.names[ours[0]])}. Give the "
                "two columns one name or, to pair the rows by position, delete one of them."
            )
        return shared[0] if shared else None

    def _shared(self, names: Sequence[str]) -> list[tuple[int, int]]:
        found = ((among(self.gold.names, [name]), among(self.pred.names, [name])) for name in names)
        return [(ours[0], theirs[0]) for ours, theirs in found if ours and theirs]

    def _likely_ids(self) -> list[tuple[int, int]]:
        """Columns that may be ids under unusual names: one name in both files, or one in each."""
        ours, theirs = _unique_columns(self.gold), _unique_columns(self.pred)
        shared = [(a, theirs[name]) for name, a in ours.items() if name in theirs]
        ids = [[i for name, i in side.items() if ID_LIKE.search(name)] for side in (ours, theirs)]
        return shared or list(zip(*ids))[:1]

    def find(self, role: Role, roles: Sequence[Role] = ()) -> int:
        """Gold's column of that name, or else the model's."""
        if candidates(self.gold.names, role, []):
            return self.gold.find(role)
        if candidates(self.pred.names, role, []):
            return len(self.gold.names) + self.pred.find(role)
        return super().find(role)

    def describe(self, role: Role) -> str:
        return (self.gold if role == self.gold.role else self.pred).column()

    def error(self, role: Role, message: str, line: int) -> InputError:
        theirs = self._their_lines[self._lines.index(line)]
        if role == self.gold.role or not theirs:
            return self.place.error(message, line)
        return self.pred.place.error(message, theirs)

    def rows(self, wanted: list[int], shown: list[int]) -> Rows:
        width = len(self.gold.names)
        ours = Reading(self.gold, [i for i in wanted if i < width], [i for i in shown if i < width])
        theirs = Reading(
            self.pred, *([i - width for i in each if i >= width] for each in (wanted, shown))
        )
        alike = [pair for pair in self._shared(ID_NAMES + TEXT_NAMES) if pair != self._ids]
        alike += [] if self._ids else self._likely_ids()
        for reading, columns in zip((ours, theirs), zip(*alike)):
            reading.shown += columns
        if self._ids:
            pairs = ById(ours, theirs, self._ids, conditions_in(self.rules)).pairs()
        else:
            pairs = by_position(ours, theirs)
        for a, b in alike:
            pairs = self._compared_on(
                pairs, ours.place_of(a), theirs.place_of(b), self.names[a], self.pred.names[b]
            )
        places = [
            ours.place_of(i) if i < width else ours.width() + theirs.place_of(i - width)
            for i in wanted + shown
        ]
        pick = picker(places)
        for line, cells, their_line, their_cells in pairs:
            self._lines.append(line)
            self._their_lines.append(their_line)
            yield line, pick(cells + their_cells)

    def _compared_on(
        self, pairs: Pairs, ours: int, theirs: int, column: str, theirs_is: str
    ) -> Pairs:
        differing, example = Lines(min(self.notes.keep, 5)), ""
        is_text = bool(among([column], TEXT_NAMES))
        for pair in pairs:
            line, cells, _, their_cells = pair
            both = cells[ours], their_cells[theirs]
            if both[0] != both[1] and not _is_one_item(both, is_text):
                differing.add(line)
                example = example or " against ".join(quoted(short(cell)) for cell in both)
            yield pair
        if differing.count:
            is_shared = plain(column) == plain(theirs_is)
            self.notes.warn(
                "pairing",
                f"In {self.place.count(differing)}, {quoted(column)} is not the same in the row of "
                f"{self.pred.place.name} that it was paired with: {example}. The rows may have "
                "been paired wrongly."
                + ("" if is_shared else f" To pair by id, rename {quoted(theirs_is)} there."),
                *(
                    [Remedy(f"pair the rows by {quoted(column)}", "id", [column])]
                    if is_shared
                    else []
                ),
            )


def _unique_columns(half: Half) -> dict[str, int]:
    """The columns, other than labels, scores and texts, whose first cells all differ."""
    used = [
        *half.positions.values(),
        *among(half.names, TEXT_NAMES + CONFIDENCES + PRED_NAMES + GOLD_NAMES),
    ]
    rows = [row for row in half.sheet.top if any(row)]
    return {
        plain(name): i
        for i, name in enumerate(half.names)
        if name
        and i not in used
        and len({"".join(row[i : i + 1]) for row in rows}) > 0.9 * len(rows)
    }


def _is_one_item(cells: tuple[str, str], is_text: bool) -> bool:
    """A text may be cut short or wrapped in a prompt, but "ticket 1" is not "ticket 12"."""
    part, whole = sorted((" ".join(plain(cell).split()) for cell in cells), key=len)
    if not part or not is_text:
        return part in ("", whole)
    if len(part) >= LONG_ENOUGH:
        return part.rstrip(".") in whole
    return bool(re.search(rf"(?<!\w){re.escape(part)}(?!\w)", whole))
