"""Notebooks: when to run them again, how they look on the site, and their downloads."""

import base64
import hashlib
import re
import shutil
from html import escape
from importlib.metadata import version
from pathlib import Path, PurePosixPath

import jupytext
from bs4 import BeautifulSoup, Tag
from nbformat.v4 import new_code_cell

from sitegen import ROOT, runtime

CODE_FOLDER = "scoring_basics_code"
SET_UP = f"""\
# This notebook carries its own copy of the Scoring Basics code. This cell unpacks it into a folder.
import base64, io, sys, zipfile

packed = "{{packed}}"
zipfile.ZipFile(io.BytesIO(base64.b64decode(packed))).extractall("{CODE_FOLDER}")
sys.path.insert(0, "{CODE_FOLDER}")"""


def cache_folder() -> Path:
    """A cache named after the project's code, because mkdocs-jupyter's own ignores imports."""
    code = b"".join(path.read_bytes() for path in runtime.package_files())
    libraries = version("scikit-learn") + version("matplotlib")
    folder = ROOT / ".cache/notebooks" / hashlib.sha256(code + libraries.encode()).hexdigest()[:16]
    for outdated in set(folder.parent.glob("*")) - {folder}:
        shutil.rmtree(outdated)
    return folder


def download(script: Path) -> str:
    """The notebook as .ipynb text that runs anywhere, since it writes out the code it imports."""
    notebook = jupytext.read(script)
    uses_package = re.search(r"from scoring\b", script.read_text("utf-8"))
    code = runtime.package_files() if uses_package else [ROOT / "scoring_basics.py"]
    set_up = SET_UP.format(packed=base64.b64encode(runtime.archive(code)).decode())
    folded = {"jupyter": {"source_hidden": True}}
    notebook.cells.insert(1, new_code_cell(set_up, metadata=folded))  # type: ignore[no-untyped-call]
    notebook.metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
    }
    return str(jupytext.writes(notebook, fmt="ipynb"))


def in_site_style(notebook: BeautifulSoup, source: str) -> BeautifulSoup:
    """Only the prose, code and outputs. Jupyter's own styles and scripts weigh 600 KB."""
    for anchor in notebook.select("a.anchor-link"):
        anchor.decompose()
    for cell in notebook.select(".jp-OutputArea"):  # the kernel sends one cell's prints in pieces
        first, *more = cell.select(".jp-RenderedText pre") or [cell]
        for piece in more:
            first.append(piece.extract().get_text())
    parts = notebook.select(
        ".jp-RenderedMarkdown, .highlight-ipynb pre, .jp-RenderedText pre, .jp-RenderedImage img,"
        ".jp-OutputArea .report"
    )
    link = (
        f'<p><a class="md-button" href="../../downloads/{PurePosixPath(source).stem}.ipynb" '
        "download>Download the notebook</a></p>"
    )
    title, *rest = [restyled(part) for part in parts]
    return BeautifulSoup("\n".join([title, link, *rest]), "html.parser")


def restyled(part: Tag) -> str:
    if "report" in part.get_attribute_list("class"):
        return f'<div class="printed">{part}</div>'
    if part.name == "img":
        return f'<p><img class="plot" src="{part["src"]}" alt="{escape(plot_text(part))}"></p>'
    if part.name == "pre":
        language = "python" if part.find_parent(class_="highlight-ipynb") else "text"
        code = f"<pre><code>{part.decode_contents()}</code></pre>"
        return f'<div class="language-{language} highlight cell">{code}</div>'
    return part.decode_contents()


def plot_text(image: Tag) -> str:
    """A plot's text alternative: the comment that opens the cell that drew it."""
    cell = image.find_previous(class_="highlight-ipynb")
    return cell.get_text().strip().splitlines()[0].lstrip("# ") if cell else ""
