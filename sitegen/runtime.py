"""Python in the browser: where Pyodide comes from, and the project's code packed up for it."""

import io
import json
import zipfile
from pathlib import Path

from sitegen import ROOT

VERSION = json.loads((ROOT / "package.json").read_text("utf-8"))["dependencies"]["pyodide"]
PUBLIC_ADDRESS = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
INSTALLED = ROOT / "node_modules/pyodide"
SITE_FOLDER = f"assets/pyodide-{VERSION}/"
FETCHED = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json".split()

# Stated even where the package is not installed. A test compares them with it.
FETCHED_BYTES = 13_530_536
DOWNLOAD = "14 MB, or 6 MB compressed"


def files() -> dict[str, Path]:
    """The runtime's files by their place in the site, if npm has installed the pinned version."""
    package = INSTALLED / "package.json"
    if not package.exists() or json.loads(package.read_text("utf-8"))["version"] != VERSION:
        return {}
    return {SITE_FOLDER + name: INSTALLED / name for name in FETCHED}


def settings() -> str:
    """Tells the page where the runtime is, as seen from assets/python/, and how big."""
    address = f"../../{SITE_FOLDER}" if files() else PUBLIC_ADDRESS
    return json.dumps({"address": address, "files": FETCHED, "bytes": FETCHED_BYTES})


def package_files() -> list[Path]:
    """The very files that the command runs."""
    package = [p for p in (ROOT / "scoring").rglob("*") if p.is_file() and p.suffix != ".pyc"]
    return [ROOT / "scoring_basics.py", *sorted(package)]


def project_archive() -> bytes:
    helpers = [ROOT / "sitegen/__init__.py", *sorted((ROOT / "sitegen/in_browser").glob("*.py"))]
    return archive(package_files() + helpers)


def archive(paths: list[Path]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        for path in paths:
            entry = zipfile.ZipInfo(path.relative_to(ROOT).as_posix())
            zipped.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()
