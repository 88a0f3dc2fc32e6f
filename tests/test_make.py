"""How `make` chooses its Python. The interpreters are fakes, so that one real Python is enough."""

import shutil
import subprocess
import sys

import pytest

from tests import ROOT

# It runs `-c` for real, under another version number. Its `-m venv` keeps an interpreter that is
# already there, as the real one does, and its pip fails if that interpreter is too old.
FAKE_PYTHON = """
import shutil, sys
from pathlib import Path

if sys.argv[1] == "-c":
    sys.version_info = VERSION
    exec(sys.argv[2])
elif sys.argv[1] == "install":
    sys.exit("No matching distribution found" if VERSION < (3, 11) else 0)
else:
    if "--clear" in sys.argv:
        shutil.rmtree(".venv", ignore_errors=True)
    Path(".venv/bin").mkdir(parents=True, exist_ok=True)
    if not Path(".venv/bin/python").exists():
        shutil.copy(__file__, ".venv/bin/python")
    shutil.copy(".venv/bin/python", ".venv/bin/pip")
"""


@pytest.fixture
def project(tmp_path):
    for file in ["Makefile", "requirements.txt", "pyproject.toml"]:
        shutil.copy(ROOT / file, tmp_path)
    for minor in [9, 10, 11]:
        python = tmp_path / f"python3.{minor}"
        python.write_text(f"#!{sys.executable}\nVERSION = (3, {minor}, 0){FAKE_PYTHON}")
        python.chmod(0o755)
    return tmp_path


def make(project, python, target=".venv/.site"):
    command = ["make", f"PYTHON=./{python}", target]
    return subprocess.run(command, cwd=project, capture_output=True, text=True)


@pytest.mark.parametrize("python", ["python3.9", "python3.10", "absent"])
def test_an_old_or_missing_python_gets_one_message_and_leaves_nothing(project, python):
    result = make(project, python, "serve")
    message, _makes_own_line = result.stderr.splitlines()
    assert result.returncode != 0
    assert "3.11 or later" in message and python in message and "PYTHON=" in message
    assert not (project / ".venv").exists()


def test_a_venv_left_by_an_old_python_is_replaced(project):
    subprocess.run(["./python3.9", "-m", "venv", ".venv"], cwd=project, check=True)
    result = make(project, "python3.11")
    assert result.returncode == 0, result.stderr
    assert (project / ".venv/.site").exists()


@pytest.mark.parametrize("lost", ["python", "pip"])
def test_a_venv_that_lost_a_part_is_made_and_filled_again(project, lost):
    make(project, "python3.11")
    (project / ".venv/bin" / lost).unlink()
    assert "pip install" in make(project, "python3.11").stdout
    assert (project / ".venv/bin" / lost).exists()


def test_a_working_venv_is_kept_whatever_the_default_python(project):
    make(project, "python3.11")
    result = make(project, "python3.9")
    assert result.returncode == 0, result.stderr
    assert "pip install" not in result.stdout
