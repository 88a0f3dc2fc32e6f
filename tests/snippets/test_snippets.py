import subprocess
import sys

import pytest

from tests import ROOT
from tests.snippets import shown

SNIPPETS = {f"{path.parent.name}/{path.stem}": path for path in ROOT.glob("snippets/*/*.py")}


@pytest.mark.parametrize("name", sorted(SNIPPETS))
def test_run_as_a_script_it_prints_what_its_page_shows(built, name, tmp_path):
    source, output = shown(built)[name]
    assert source == SNIPPETS[name].read_text()
    assert output == subprocess.check_output(
        [sys.executable, SNIPPETS[name]], text=True, cwd=tmp_path
    )
