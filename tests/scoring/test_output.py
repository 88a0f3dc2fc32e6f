import subprocess
import sys

import pytest

from scoring import __version__
from tests import CASES, ROOT

TAGS = "Tom B-PER B-PER\n"


@pytest.mark.parametrize("name", ["a.conll", "results", "notes.html.txt"])
def test_html_never_replaces_a_file_of_data(score, name):
    precious = score.file(TAGS, name)
    assert "straight after `--html`" in score.error("entities", TAGS, "--html", precious)
    assert (score.folder / name).read_text() == TAGS


@pytest.mark.parametrize(
    ("name", "before"), [("old.HTM", "text"), ("empty", ""), ("old", "<!DOCTYPE html>\n<p>")]
)
def test_html_replaces_an_empty_file_or_a_page(score, name, before):
    score.text("entities", TAGS, "--html", score.file(before, name))
    assert "Entities in" in (score.folder / name).read_text()


def in_a_shell(arguments):
    line = f"'{sys.executable}' -m scoring {arguments}"
    return subprocess.run(line, shell=True, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("labels {} > /dev/full", "No space left"),
        ("labels {} --html /dev/full", "No space left"),
        ("labels {} >&-", "standard output is closed"),
        ("labels - <&-", "standard input: it is closed"),
    ],
)
def test_a_full_disk_or_a_closed_stream_gets_one_message(arguments, cause):
    result = in_a_shell(arguments.format(f"'{CASES}/perfect.csv'"))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


def test_a_reader_that_stops_early_is_no_error():
    assert in_a_shell(f"labels '{CASES}/perfect.csv' | true").stderr == ""


def test_version():
    assert in_a_shell("--version").stdout == f"score {__version__}\n"
