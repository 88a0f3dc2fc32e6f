"""Telling an author what is wrong with a page: which file, which line, and only once."""

import traceback
from functools import cache
from pathlib import Path

from sitegen import log


@cache  # the project's modules are loaded afresh for each build, and so is this memory
def warn(file: str, line: int | None, message: str) -> str:
    """Fail the strict build, and return the sentence that says why."""
    sentence = f"{file}, line {line}: {message}"
    log.warning("%s", sentence)
    return sentence


def report(error: BaseException, what: str) -> str:
    """Warn of an error, at the innermost line of a page, a list of terms or a snippet."""
    frames = traceback.extract_tb(error.__traceback__)
    # Those are compiled under their paths in the project, while Python's own files have full paths.
    ours = [f for f in frames if not Path(f.filename).is_absolute() and Path(f.filename).suffix]
    place = (ours[-1].filename, ours[-1].lineno) if ours else (frames[-1].filename, None)
    if isinstance(error, SyntaxError) and not ours:
        place = (str(error.filename), error.lineno)
    return warn(*place, f"{what} failed: {type(error).__name__}: {error}")
