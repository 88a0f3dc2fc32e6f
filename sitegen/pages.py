"""The last touches to a page's HTML, once its Markdown or its notebook has been converted."""

import re
from pathlib import Path

from bs4 import BeautifulSoup

from sitegen import figure_pages, formulas, notebooks

# Parsing these is slow, and they hold only links that MkDocs has made itself.
SIDEBARS = re.compile(r'<div class="md-sidebar .*?(?=<div class="md-content")', re.DOTALL)


def finish(html: str, source: str, url: str) -> str:
    page = BeautifulSoup(html, "html.parser")
    if source.endswith(".py"):
        page = notebooks.in_site_style(page, source)
    formulas.typeset(page, source)
    thin_tooltips(page)
    make_scrollable(page)
    for corner in page.select("th:empty"):  # Markdown has no other way to leave a corner blank
        corner.name = "td"
    return figure_pages.insert(str(page), root="../" * url.count("/"))


def thin_tooltips(page: BeautifulSoup) -> None:
    """Keep a term's tooltip only where a section's prose first uses it."""
    seen: set[str] = set()
    for element in page.select("h2, abbr"):
        if element.name == "h2":
            seen.clear()
        elif element.text in seen or element.find_parent(["h1", "h2", "h3", "a", "dl", "table"]):
            element.unwrap()
        else:
            seen.add(element.text)


def make_scrollable(page: BeautifulSoup) -> None:
    """Let whatever may be wider than a phone scroll by itself, by keyboard too."""
    for table in page.select("table:not([class])"):
        table["class"] = "plain"
        table.wrap(page.new_tag("div", attrs={"class": "scrolls"}))
    # Material takes this off a `code` on touch screens, so it is the `pre` that scrolls.
    for element in page.select(".scrolls, pre, div.arithmatex"):
        element["tabindex"] = "0"


def finish_theme(html: str) -> str:
    """Repairs to Material's markup that are too small to be worth a copied template."""
    # Given these links, Material turns the page at a stray "." or "n", in the middle of an answer.
    html = re.sub(r'<link rel="(prev|next)"[^>]*>', "", html)
    if "doc-object" not in html:  # only the API's pages need its styles
        html = re.sub(r"<link [^>]*_mkdocstrings.css[^>]*>", "", html)
    return html.replace(' data-md-component="source"', "")  # with this, it asks GitHub for stars


def read_built(site: Path) -> dict[str, BeautifulSoup]:
    """Every page of a built site, by its address, such as "lessons/marbles/"."""
    pages = {}
    for path in sorted(site.rglob("index.html")):
        html = SIDEBARS.sub("", path.read_text("utf-8"), count=1)
        address = path.relative_to(site).as_posix().removesuffix("index.html")
        pages[address] = BeautifulSoup(html, "html.parser")
    return pages
