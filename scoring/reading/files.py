"""One file or two, read by whichever format recognises them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from scoring.doubts import Doubt
from scoring.formats import FORMATS
from scoring.formats.file import File
from scoring.formats.format import Fit, Format, Passage, Sheet, Side
from scoring.formats.tags import Tags
from scoring.places import InputError
from scoring.reading.columns import Role, fit
from scoring.reading.pairing.halves import Half, half_fit
from scoring.reading.pairing.joined import Joined
from scoring.reading.rules import Rules
from scoring.reading.source import Source
from scoring.reading.tables import Table
from scoring.wording import counted, named, plain, quoted

SPELLING = "The two files spell {} differently. They were compared by position."


def sheet_in(file: File, suits: Fit) -> Sheet:
    read = next(each.table for each in FORMATS if each.table and each.recognises(file))
    return read(file, suits)


def half_in(file: File, role: Role, rules: Rules) -> Half:
    return Half(sheet_in(file, partial(half_fit, role=role, rules=rules)), file.notes, role, rules)


def entity_format(file: File) -> Format:
    return next(each for each in FORMATS if each.passages and each.recognises(file))


def passages_in(file: File, side: Side, tags: Tags) -> Iterator[Passage]:
    read = entity_format(file).passages
    return read(file, side, tags) if read else iter([])


def sheet_orders(sheets: Sequence[str], files: int) -> list[Sequence[str]]:
    """The order in which each file tries the names. The last file starts with the last name."""
    return [sheets, sheets[::-1]][-files:]


class Files:
    def __init__(
        self,
        paths: Sequence[str],
        encoding: str,
        quotes: bool,
        show: int,
        sheets: Sequence[str] = (),
    ) -> None:
        if paths.count("-") > 1:
            raise InputError("only one of the two files can be standard input. Name the other.")
        orders = sheet_orders(sheets, len(paths))
        self.files = [File(path, encoding, quotes, show, o) for path, o in zip(paths, orders)]
        self.sheets = sheets
        self.place = self.files[0].place
        self.name = " and ".join(file.place.name for file in self.files)

    def table(self, roles: Sequence[Role], rules: Rules) -> Table:
        source = self._joined(roles, rules) if len(self.files) > 1 else self._alone(roles, rules)
        self._check_sheets()
        return Table(source, rules)

    def _alone(self, roles: Sequence[Role], rules: Rules) -> Source:
        (file,) = self.files
        if rules.header == "no":
            raise file.place.error(
                "one file needs a header, to tell its columns apart. Add one, and leave "
                f"{named('--header')} unset."
            )
        source = Source(sheet_in(file, partial(fit, roles=roles)), file.notes)
        source.assign(roles)
        return source

    def _joined(self, roles: Sequence[Role], rules: Rules) -> Source:
        gold, pred = (half_in(file, role, rules) for file, role in zip(self.files, roles))
        return Joined(gold, pred, rules)

    def _check_sheets(self) -> None:
        read = {plain(file.sheet) for file in self.files}
        for name in self.sheets[-len(self.files) :]:
            if plain(name) not in read:
                raise self.place.error(
                    f"there is no sheet or list named {quoted(name)}. Mend the name, or leave "
                    f"{named('--sheet')} unset."
                )

    def doubts(self) -> list[Doubt]:
        if len(self.files) == 1:
            return self.files[0].notes.doubts
        return [
            d._replace(cause=f"{f.place.name}: {d.cause}")
            for f in self.files
            for d in f.notes.doubts
        ]

    def passages(self, strict: str | None) -> tuple[Iterator[Passage], str]:
        gold, pred, tags = self.files[0], self.files[-1], Tags(strict)
        if gold is pred:
            return passages_in(gold, "both", tags), entity_format(gold).layout
        layout = "Gold is the first file, and predictions are the second."
        return _side_by_side(gold, pred, tags), layout

    def notes(self) -> list[str]:
        if len(self.files) == 1:
            return self.files[0].notes.sentences()
        return [f"{f.place.name}: {note}" for f in self.files for note in f.notes.sentences()]


def _side_by_side(gold: File, pred: File, tags: Tags) -> Iterator[Passage]:
    if entity_format(gold) != entity_format(pred):
        raise pred.place.error(
            f"this is read as {entity_format(pred).about}, and {gold.place.name} as "
            f"{entity_format(gold).about}. Give both in the same format."
        )
    for ours, theirs in zip_longest(
        passages_in(gold, "gold", tags), passages_in(pred, "pred", tags)
    ):
        if ours is None or theirs is None:
            longer, shorter = (pred, gold) if ours is None else (gold, pred)
            raise longer.place.error(
                f"{shorter.place.name} ends before this point. Give both files the same text.",
                (ours or theirs).line,
            )
        if ours.text != theirs.text:
            _compare_texts(gold, pred, ours, theirs)
        yield ours._replace(pred=theirs.pred)


def _compare_texts(gold: File, pred: File, ours: Passage, theirs: Passage) -> None:
    size, their_size = len(ours.text), len(theirs.text)
    if isinstance(ours.text, str):
        if size != their_size:
            raise pred.place.error(
                f"this text has {their_size} characters, but {gold.place.unit} {ours.line} of "
                f"{gold.place.name} has {size}. Give both files the same texts in the same order.",
                theirs.line,
            )
        pred.notes.remark(theirs.line, "text", SPELLING)
    elif size != their_size:
        raise pred.place.error(
            f"the sentence that starts on line {theirs.line} has {counted(their_size, 'token')}, "
            f"but the one on line {ours.line} of {gold.place.name} has {size}. Give both files "
            "the same tokens.",
            theirs.line + min(size, their_size) * theirs.step,
        )
    elif ours.has_words and theirs.has_words:
        for offset, (token, their_token) in enumerate(zip(ours.text, theirs.text)):
            if token != their_token:
                pred.notes.remark(theirs.line + offset * theirs.step, "token", SPELLING)
