import json

from bs4 import BeautifulSoup

from sitegen import runtime


def test_the_credits_name_the_served_pyodide_with_its_licence_and_source(built):
    (served,) = built.glob("assets/pyodide-*")
    version = served.name.removeprefix("pyodide-")
    package = json.loads((runtime.INSTALLED / "package.json").read_text())
    repository = package["repository"]["url"].removeprefix("git+").removesuffix(".git")

    folder = built / "reference/credits"
    page = BeautifulSoup((folder / "index.html").read_text(), "html.parser")
    notice = page.find("strong", string=f"Pyodide {version}").parent
    licence, source = notice.select("a")
    assert source["href"] == f"{repository}/tree/{version}"
    assert licence["href"].endswith(f"/{package['license']}.txt")
    assert (folder / licence["href"]).read_text().startswith("Mozilla Public License Version 2.0")
