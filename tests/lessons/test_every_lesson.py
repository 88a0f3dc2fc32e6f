"""What holds for every lesson, its text and figures included. A new lesson is found by itself."""

import json
import re

import pytest
from jinja2 import nodes

from sitegen import placeholders, prose
from sitegen.exercises import Number
from sitegen.figure_pages import FIGURES
from tests import LESSONS, ROOT
from tests.lessons import EXERCISES, PRACTICE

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


@pytest.mark.parametrize("name", NAMES)
def test_it_has_three_to_five_exercises_whose_slips_all_differ(name):
    assert 3 <= len(EXERCISES[name]) <= 5
    everything = EXERCISES[name] + PRACTICE.get(name, [])
    assert [e.question for e in everything if isinstance(e, Number) and not e.is_clear()] == []


@pytest.mark.parametrize("name", NAMES)
def test_its_prose_does_no_arithmetic_outside_its_claims(name):
    text = re.sub(r"\{%-? claim .*?%\}", "", (ROOT / f"docs/lessons/{name}.md").read_text())
    sums = (nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Pow)
    assert [node.lineno for node in prose.environment().parse(text).find_all(sums)] == []


def test_a_page_sees_another_lessons_values_only_by_importing_them(caplog):
    page = '{% from "what-is-a-score" import tickets %}{{ tickets.recall }} {{ marbles.recall }}'
    assert placeholders.fill(page, "lessons/marbles.md", None).startswith("0.60 0.67")
    placeholders.fill("{{ tickets.recall }}", "lessons/marbles.md", None)
    assert "'tickets' is undefined" in caplog.text
