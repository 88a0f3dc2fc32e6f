"""Builds and serves a small copy of the site, in which things can be broken and edited."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import urlopen

import nbformat
import pytest
from nbclient import NotebookClient

from sitegen import runtime
from tests import ROOT

PAGE = '# Home\n\nPrecision is {{ tickets.precision }}.\n\n{{ snippet("tickets/scores") }}\n\n'
NOTEBOOK = (
    "# %% [markdown]\n# # Notes\n\n# %%\nfrom scoring_basics import PRED\nprint('sum', sum(PRED))\n"
)
MKDOCS = [sys.executable, "-m", "mkdocs"]


@pytest.fixture
def project(tmp_path):
    for folder in ["scoring", "sitegen", "snippets", "docs/assets"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ["scoring_basics.py", "package.json", "docs/reference/terms.yml"]:
        (tmp_path / file).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / file, tmp_path / file)
    config = re.sub(r"(?ms)^nav:.*?^(?=\w)", "", (ROOT / "mkdocs.yml").read_text())
    (tmp_path / "mkdocs.yml").write_text(config)
    for folder in ["figures", "notebooks"]:
        (tmp_path / "docs" / folder).mkdir()
    (tmp_path / "docs/figures/index.md").write_text("# Figures\n")
    (tmp_path / "docs/reference/credits.md").write_text("# Credits\n")
    (tmp_path / "docs/index.md").write_text(PAGE)
    return tmp_path


def build(project, **environment):
    command, env = [*MKDOCS, "build", "--strict"], os.environ | environment
    return subprocess.run(command, cwd=project, env=env, capture_output=True, text=True)


def test_the_address_and_repository_come_from_the_environment(project):
    result = build(project, SITE_URL="https://example.org/sub/", REPO_URL="https://example.org/r")
    assert result.returncode == 0, result.stderr
    home = (project / "site/index.html").read_text()
    assert 'href="https://example.org/sub/"' in home and 'href="https://example.org/r"' in home
    assert 'data-md-component="source"' not in home
    assert 'href="/sub/assets/site.css"' in (project / "site/404.html").read_text()
    # This copy has no node_modules.
    assert runtime.PUBLIC_ADDRESS in (project / "site/assets/python/runtime.json").read_text()


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("docs/index.md", '```python exce="1"\nprint(1)\n```', "may never run"),
        ("docs/index.md", r"$$\frak{1}{2} + \nonsense$$", "formula"),
        ("docs/index.md", "Seven.{% claim tickets.tp == 7 %}", "docs/index.md, line 1: this"),
        ("docs/index.md", "[gone](gone.md)", "gone.md"),
        ("docs/index.md", '<a href="figures/#gone">gone</a>', "broken link"),
        ("docs/notebooks/notes.py", NOTEBOOK + "1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_broken_part_fails_the_strict_build(project, file, text, message):
    (project / file).write_text(text + "\n")
    result = build(project)
    assert result.returncode != 0
    assert message in result.stdout + result.stderr


def test_a_failed_snippet_or_placeholder_names_its_file_and_line_once(project):
    broken = {
        "snippets/tickets/scores.py": "print(1)\n1 / 0",
        "snippets/tickets/counts.py": "raise SystemExit(0)",
        "snippets/tickets/always_no.py": "\n\nprint(",
        "docs/a.md": '# A\n{{ snippet("tickets/counts") }}\n\n{{ snippet("tickets/always_no") }}',
        "docs/b.md": "---\nhide: [toc]\n---\n\n# B\n\n## Part\n\n{{ tickets.precission }}",
        "docs/c.md": '# C\n\n[B](b.md#part)\n\n{{ snippet("tickets/scores") }}',
        "docs/d.md": '# D\n\n{{ snippet("tickets/absent") }}',
        "docs/e.md": "# E\n\n\n{{ 1 + }}",
    }
    for file, text in broken.items():
        (project / file).write_text(text + "\n")
    result = build(project)
    assert result.returncode != 0
    assert sorted(re.findall(r"WARNING - +(.*?: .*?: \w+)", result.stderr)) == [
        "docs/b.md, line 9: a placeholder failed: UndefinedError",
        "docs/d.md, line 3: a placeholder failed: FileNotFoundError",
        "docs/e.md, line 4: a placeholder failed: TemplateSyntaxError",
        "snippets/tickets/always_no.py, line 3: the snippet failed: SyntaxError",
        "snippets/tickets/counts.py, line 1: the snippet failed: SystemExit",
        "snippets/tickets/scores.py, line 2: the snippet failed: ZeroDivisionError",
    ]
    assert result.stderr.count("WARNING - ") == 6, result.stderr


@pytest.mark.parametrize(
    ("gold", "sentence"),
    [
        ("[1, 1, 0, 0, 0, 0, 0, 0, 0, 0]", "the set is *balanced*"),
        ("[0, 1, 1, 0, 0, 1, 0, 0, 1, 0]", "ticket, rightly,"),
    ],
)
def test_a_sentence_that_new_data_makes_false_is_named(project, gold, sentence):
    shutil.copy(ROOT / "docs/reference/works.yml", project / "docs/reference")
    companion, lesson = project / "scoring_basics.py", ROOT / "docs/lessons/what-is-a-score.md"
    companion.write_text(re.sub(r"(?m)^GOLD = .*", f"GOLD = {gold}", companion.read_text()))
    fill = f"placeholders.fill(open(0).read(), 'lessons/{lesson.name}', None)"
    code = f"from sitegen import placeholders; {fill}"
    filled = subprocess.run(
        [sys.executable, "-c", code],
        input=lesson.read_text(),
        cwd=project,
        capture_output=True,
        text=True,
    )
    line = lesson.read_text().split(sentence)[0].count("\n") + 1
    assert f"docs/lessons/{lesson.name}, line {line}: this sentence is not true" in filled.stderr


def wait_for(address, text):
    deadline = time.monotonic() + 120  # only so that a failure ends; this measures nothing
    while time.monotonic() < deadline:
        with suppress(OSError), urlopen(address, timeout=60) as response:
            if text in response.read().decode():
                return
        time.sleep(0.2)
    pytest.fail(f"{text!r} never appeared")


def test_serve_shows_every_kind_of_edit(project):
    def edit(file, old, new):
        (project / file).write_text((project / file).read_text().replace(old, new))

    (project / "docs/notebooks/notes.py").write_text(NOTEBOOK)
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    home, notes = f"http://{host}/", f"http://{host}/notebooks/notes/"
    with subprocess.Popen([*MKDOCS, "serve", "-a", host], cwd=project) as server:
        try:
            wait_for(notes, "sum 4")
            edit("docs/index.md", "Precision is", "Its precision is")
            wait_for(home, "Its precision is 0.75")
            edit("snippets/tickets/scores.py", "print(counts)", "print(6 * 7, 'fresh')")
            wait_for(home, "42 fresh")
            edit("scoring_basics.py", "PRED = [1, 1, 0,", "PRED = [1, 1, 1,")
            wait_for(home, "Its precision is 0.80")
            wait_for(home, "recall    0.80")
            wait_for(notes, "sum 5")
        finally:
            server.terminate()


@pytest.mark.parametrize("name", sorted(path.stem for path in ROOT.glob("docs/notebooks/*.py")))
def test_a_downloaded_notebook_runs_on_its_own_copy_of_the_code(built, name, tmp_path):
    notebook = nbformat.read(built / f"downloads/{name}.ipynb", as_version=4)
    nbformat.validate(notebook)
    check = (
        "ours = [m for name, m in sys.modules.items() if name.startswith('scoring')]\n"
        "assert ours and all('scoring_basics_code' in m.__file__ for m in ours)"
    )
    notebook.cells.append(nbformat.v4.new_code_cell(check))
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
