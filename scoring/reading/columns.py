"""Deciding which of a table's columns plays which role."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from scoring.places import Place
from scoring.wording import named, plain, quoted, some_of


class Role(NamedTuple):
    """A column that a command needs."""

    option: str  # the one that names it
    meaning: str  # such as "gold labels"
    usual: tuple[str, ...]  # the names that are tried if none is given
    chosen: str | None

    def flag(self) -> str:
        return named(f"--{self.option}")


def candidates(header: Sequence[str], role: Role, roles: Sequence[Role]) -> list[int]:
    """The positions of the columns that could play this role."""
    names = [plain(name) for name in header]
    if role.chosen is not None:
        exact = [i for i, name in enumerate(header) if name.strip() == role.chosen.strip()]
        return exact or [i for i, name in enumerate(names) if name == plain(role.chosen)]
    taken = {plain(other.chosen) for other in roles if other.chosen is not None}
    usual = [i for i, n in enumerate(names) if n in role.usual and n not in taken]
    outright = [i for i in usual if names[i] in ("gold", "pred")]
    return outright or usual


def fit(header: Sequence[str], roles: Sequence[Role]) -> float:
    """The share of the roles that this header has a column for."""
    return sum(1 for role in roles if candidates(header, role, roles)) / len(roles)


def choose(header: Sequence[str], roles: Sequence[Role], place: Place, line: int) -> list[int]:
    """The position of each role's column. It refuses to guess between two."""
    positions: list[int] = []
    for role in roles:
        found = candidates(header, role, roles)
        if not found:
            raise place.error(_missing(header, role, roles), line)
        if len(found) > 1:
            raise place.error(
                f"the {role.meaning} could be in any of {_names(header, found)}. Name "
                f"one with {role.flag()}, or rename the others.",
                line,
            )
        if found[0] in positions:
            raise place.error(
                f"the column {_names(header, found)} cannot fill two roles. Name a different "
                f"one with {role.flag()}.",
                line,
            )
        positions += found
    return positions


def _missing(header: Sequence[str], role: Role, roles: Sequence[Role]) -> str:
    wanted = f"no column is named {quoted(role.chosen or '')}"
    if role.chosen is None:
        wanted = f"no column has a usual name for the {role.meaning}"
    message = (
        f"{wanted}. The columns are {_names(header, range(len(header)))}. "
        f"Name the right one with {role.flag()}."
    )
    if not fit(header, roles):
        example = ", ".join(other.chosen or other.option for other in roles)
        message += f" If those are data, add a header line above them, such as: {example}"
    return message


def _names(header: Sequence[str], positions: Sequence[int]) -> str:
    return some_of([quoted(header[i].strip()) for i in positions], 30)
