"""Where the command's report goes: to standard output, and to the file named by `--html`."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from scoring.places import InputError

HTML_ENDINGS = (".html", ".htm", ".xhtml")
HTML_START = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype\s+html|html)[\s>]", re.IGNORECASE)


def show(text: str) -> None:
    if sys.stdout is None:
        raise InputError("standard output is closed. Send it to a terminal or a file.")
    try:
        print(text, flush=True)
    except OSError as error:
        # Python would try the unwritten text again as it exits, and fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # `score ... | head` is no fault
            raise unwritable("standard output", error) from None


def check_replaceable(name: str, inputs: Iterable[str]) -> None:
    """Refuse to write the page over someone's data, as `--html a.conll b.conll` would."""
    target = Path(name)
    try:
        if not target.is_file() or not target.stat().st_size:
            return
        if any(Path(path).exists() and target.samefile(path) for path in inputs):
            raise InputError(f"{name}: this is the file being scored. Give `--html` a new name.")
        if not is_html(target):
            raise InputError(
                f"{name}: this file is not HTML, and the report would replace it. Put a name for "
                "the report straight after `--html`, such as report.html."
            )
    except OSError as error:
        raise unwritable(name, error) from None


def is_html(path: Path) -> bool:
    if path.suffix.lower() in HTML_ENDINGS:
        return True
    with path.open("rb") as file:
        return bool(HTML_START.match(file.read(1024)))


def write_page(name: str, page: str) -> None:
    try:
        Path(name).write_text(page, encoding="utf-8")
    except OSError as error:
        raise unwritable(name, error) from None


def unwritable(name: str, error: OSError) -> InputError:
    return InputError(
        f"{name}: cannot be written ({error.strerror}). Check the path, and that the disk has room."
    )
