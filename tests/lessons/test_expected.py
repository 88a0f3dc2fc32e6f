"""Each lesson's filled text, and its figures in every state. A new lesson is found by itself."""

import json
import re

import pytest

from sitegen import placeholders
from sitegen.figures import FIGURES
from tests import LESSONS, ROOT

NAMES = [address.split("/")[1] for address in LESSONS]


def filled(name):
    source = f"lessons/{name}.md"
    return placeholders.fill((ROOT / "docs" / source).read_text(), source, None)


def drawn(figure):
    """The opening state as HTML, and then one line for each state."""
    html = figure.html(root="", with_link=True)
    lines = [line.strip() for line in re.sub(r"<script.*</script>", "", html).splitlines()]
    for data in re.findall(r"<script.*?>(.*)</script>", html):
        table = json.loads(data)
        lines.append(f"{' '.join(table['controls'])}: {' | '.join(table['slots'])}")
        lines += [f"{key}: {' | '.join(state)}" for key, state in table["states"].items()]
    return "\n".join(filter(None, lines)) + "\n\n"


@pytest.mark.parametrize("name", NAMES)
def test_the_text(expect_file, caplog, name):
    expect_file(f"{name}.txt", filled(name).replace('},{"question"', '},\n{"question"') + "\n")
    assert caplog.messages == []


@pytest.mark.parametrize("name", NAMES)
def test_the_figures(expect_file, name):
    figures = [FIGURES[used] for used in re.findall(r'data-insert="(.+?)"', filled(name))]
    assert figures
    expect_file(f"{name}.figures.txt", "".join(map(drawn, figures)))
