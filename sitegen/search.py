"""The search index, made by Pagefind. Each section and each glossary term is one result."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from sitegen import glossary
from sitegen.templating import render

GLOSSARY = "reference/glossary/"
# Formulas and code make no sense as a line of text, and exercises would give their answers away.
LEFT_OUT = "[data-search-exclude], div.arithmatex, .snippet, details.code, .headerlink, .md-button"
AMERICAN = {r"ll(?=ers?$|ed$|ing$)": "l", r"(?<=\w{3})our": "or", r"is(?=e|ing|ation)": "iz"}


class Result(NamedTuple):
    address: str
    title: str
    page: str
    html: str

    def weight(self) -> float:
        """Someone who searches a course wants the teaching before the reference."""
        return 0.1 if self.address.startswith("reference/") and GLOSSARY not in self.address else 1

    def other_spellings(self) -> str:
        """Such as "labeler" and "oversampling", for a text with "labeller" and "over-sampling"."""
        others = set()
        for word in set(re.findall(r"[a-z]+(?:-[a-z]+)*", f"{self.title} {self.html}".lower())):
            other = word.replace("-", "")
            for british, american in AMERICAN.items():
                other = re.sub(british, american, other)
            if other != word:
                others.add(other)
        return " ".join(sorted(others))


def entries(address: str, page: BeautifulSoup) -> Iterator[Result]:
    article = page.select("article")[0]
    # A lesson's terms are found in the glossary, and a program's output in the reference.
    extras = ", dl, .highlight" if address.startswith(("lessons/", "guides/", "notebooks/")) else ""
    for unwanted in article.select(LEFT_OUT + extras):
        unwanted.extract()
    for wrapper in article.select("dl, div"):
        wrapper.unwrap()
    sections: list[list[Tag]] = []
    for part in article.find_all(recursive=False):
        if part.name in ("h1", "h2", "h3", "dt") and part.get("id"):
            sections.append([])
        if sections:
            sections[-1].append(part)
    title = " ".join(article.select("h1")[0].text.split())
    for heading, *body in sections:
        place = "" if heading.name == "h1" else f"#{heading['id']}"
        if body:
            yield Result(address + place, heading.text.strip(), title, "".join(map(str, body)))


def write_index(site: Path, pages: dict[str, BeautifulSoup]) -> None:
    worded = {name: page for name, page in pages.items() if not page.select_one(".projected")}
    found = [entry for name, page in worded.items() for entry in entries(name, page)]
    with TemporaryDirectory() as folder:
        for number, entry in enumerate(found):
            html = render("search-entry.html", entry=entry, terms=glossary.taught_at(entry.address))
            Path(folder, f"{number}.html").write_text(html, "utf-8")
        options = ["--site", folder, "--output-path", str(site / "search"), "--silent"]
        subprocess.run([sys.executable, "-m", "pagefind", *options], check=True)
    for unused in ("pagefind-*ui.*", "pagefind-highlight.js"):
        for path in (site / "search").glob(unused):
            path.unlink()
