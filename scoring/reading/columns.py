"""Deciding which of a table's columns plays which role."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from scoring.reading.source import Source
from scoring.wording import named, quoted, some_of

USUAL_NAMES = {
    "gold": ("gold", "label", "y_true", "actual", "truth", "target", "expected"),
    "pred": ("pred", "prediction", "predicted", "y_pred", "output"),
    "score": ("score", "probability", "prob"),
    "rater": (),
}
MEANINGS = {"gold": "gold labels", "pred": "predictions", "score": "scores", "rater": "ratings"}


class Role(NamedTuple):
    """A column that a command needs: the option that names it, and the name given, if any."""

    option: str
    chosen: str | None = None

    def flag(self) -> str:
        return named(f"--{self.option}")


def plain(name: str) -> str:
    """A name without the differences that nobody means: case, padding and Unicode form."""
    return unicodedata.normalize("NFKC", name).replace("\u200b", "").strip().casefold()


def candidates(header: Sequence[str], role: Role, roles: Sequence[Role]) -> list[int]:
    """The positions of the columns that could play this role."""
    names = [plain(name) for name in header]
    if role.chosen is not None:
        exact = [i for i, name in enumerate(header) if name.strip() == role.chosen.strip()]
        return exact or [i for i, name in enumerate(names) if name == plain(role.chosen)]
    taken = {plain(other.chosen) for other in roles if other.chosen is not None}
    usual = [i for i, n in enumerate(names) if n in USUAL_NAMES[role.option] and n not in taken]
    outright = [i for i in usual if names[i] in ("gold", "pred")]
    return outright or usual


def roles_named(header: Sequence[str], roles: Sequence[Role]) -> int:
    return sum(1 for role in roles if candidates(header, role, roles))


def choose(header: Sequence[str], roles: Sequence[Role], source: Source, line: int) -> list[int]:
    """The position of each role's column. It refuses to guess between two."""
    positions: list[int] = []
    for role in roles:
        found = candidates(header, role, roles)
        if not found:
            raise source.error(_missing(header, role, roles), line)
        if len(found) > 1:
            raise source.error(
                f"the {MEANINGS[role.option]} could be in any of {_names(header, found)}. Name "
                f"one with {role.flag()}, or rename the others.",
                line,
            )
        if found[0] in positions:
            raise source.error(
                f"the column {_names(header, found)} cannot fill two roles. Name a different "
                f"one with {role.flag()}.",
                line,
            )
        positions += found
    return positions


def _missing(header: Sequence[str], role: Role, roles: Sequence[Role]) -> str:
    wanted = f"no column is named {quoted(role.chosen or '')}"
    if role.chosen is None:
        wanted = f"no column has a usual name for the {MEANINGS[role.option]}"
    message = (
        f"{wanted}. The columns are {_names(header, range(len(header)))}. "
        f"Name the right one with {role.flag()}."
    )
    if not roles_named(header, roles):
        example = ", ".join(other.chosen or other.option for other in roles)
        message += f" If those are data, add a header line above them, such as: {example}"
    return message


def _names(header: Sequence[str], positions: Sequence[int]) -> str:
    return some_of([quoted(header[i].strip()) for i in positions], 30)
