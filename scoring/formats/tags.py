"""Tags such as B-PER, from any format: checking them, and turning them into entities."""

from __future__ import annotations

from scoring.entities import Entity, entities_in, split_tag
from scoring.places import Notes
from scoring.wording import named, quoted

STRAY = (
    "In the {side} tags, an I-, E- or L- tag opens {{}}. They count, as they do in conlleval. "
    "That is normal in IOB1; in other schemes, see {strict}."
)
BARE = "The tags have no B- or I-, so neighbouring tokens of one type are read as one entity."


def _sorted_out(
    tags: tuple[str, ...], strict: str | None
) -> tuple[list[Entity], list[int], list[int]]:
    """The entities to score, where the ill-formed ones start, and where the stray ones do."""
    kept = entities_in(tags, strict)
    if strict:
        return kept, [entity.start for entity in sorted(set(entities_in(tags)) - set(kept))], []
    return kept, [], [start for start, _, _ in kept if split_tag(tags[start])[0] in ("I", "E", "L")]


class Tags:
    """Checks each new tag of a run, and turns a sentence's tags into entities."""

    def __init__(self, strict: str | None, step: int = 1) -> None:
        self.strict, self.step = strict, step  # `step` is the lines that each tag takes
        self.known = {"O"}
        self.examples: dict[bool, str] = {}  # one tag with a prefix, and one without
        self.last_tags: tuple[str, ...] = ()
        self.last_result = _sorted_out((), strict)

    def entities(self, tags: tuple[str, ...], side: str, notes: Notes, line: int) -> list[Entity]:
        if tags != self.last_tags:  # most predicted sentences are tagged just like their gold
            if not self.known.issuperset(tags):
                for offset, tag in enumerate(tags):
                    self._check(tag, notes, line + offset * self.step)
            self.last_tags, self.last_result = tags, _sorted_out(tags, self.strict)
        kept, ill_formed, strays = self.last_result
        for start in ill_formed:
            self._ill_formed(tags[start], side, notes, line + start * self.step)
        for start in strays:
            notes.remark(
                line + start * self.step, "name", STRAY.format(side=side, strict=named("--strict"))
            )
        return kept

    def _ill_formed(self, tag: str, side: str, notes: Notes, line: int) -> None:
        if side == "gold":
            raise notes.place.error(
                f"the gold entity that starts with {quoted(tag)} does not follow {self.strict}. "
                f"Mend it, or change {named('--strict')}.",
                line,
            )
        notes.remark(line, "prediction", f"Dropped {{}} for not following {self.strict}.")

    def _check(self, tag: str, notes: Notes, line: int) -> None:
        prefix, _ = split_tag(tag)
        self.known.add(tag)
        if prefix == "O":
            return
        if not any(letter.isalpha() for letter in tag):
            raise notes.place.error(
                f"{quoted(tag)} is a number or a mark, not a tag. Tags look like B-PER and O, and "
                "come last on a file's lines: turn numeric ids into their names.",
                line,
            )
        if not prefix and not self.examples:
            notes.add(BARE)
        self.examples.setdefault(bool(prefix), tag)
        if len(self.examples) == 2:
            raise notes.place.error(
                f"the bare type {quoted(self.examples[False])} is mixed with prefixed tags such "
                f"as {quoted(self.examples[True])}. Use one style, and check that the last "
                "columns hold only tags.",
                line,
            )
