"""What the page does with a second file, which it never uses or ignores unasked.

`paired` says how that file came to be here. It was "chosen" as the second, "dropped" with the
first, given "next" after a first that lacked something, or "left over" from another first file.
"""

from scoring.cli import COMMANDS
from scoring.wording import printable, quoted
from sitegen.in_browser.file_top import Top

ONLY_GOLD, ONLY_ANSWERS = (True, False), (False, True)


def better_order(first: Top, second: Top, paired: str) -> list[int] | None:
    """The files to use, if not both as they stand."""
    if paired == "next" and not second.is_half():
        return [1]
    if paired == "left over" and first.entities == "no" and not first.is_half():
        return [0]
    is_reversed = first.sides() == ONLY_ANSWERS and second.is_half() and not second.sides()[1]
    return [1, 0] if is_reversed and paired in ("dropped", "next") else None


def question(files: list[str], top: Top, kind: str, paired: str) -> str:
    if len(files) < 2 or paired == "chosen":
        return ""
    first, second = (quoted(printable(name)) for name in files)
    if not COMMANDS[kind].second_file:
        one_file = (
            f"The {kind.capitalize()} report reads one file. Press Score to use {first} alone."
        )
        return "" if paired == "left over" else one_file
    is_plain = top.second and (top.sides(), top.second.sides()) == (ONLY_GOLD, ONLY_ANSWERS)
    if is_plain and paired != "left over":
        return ""
    return (
        f"Is {first} gold, and are {COMMANDS[kind].second_file} in {second}? If not, swap them or "
        "remove the second. Check the menus, and press Score."
    )
