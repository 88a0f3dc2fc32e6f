from functools import cache

from bs4 import BeautifulSoup


@cache
def shown(site):
    """Each snippet on the built site: its code, and the output under it."""
    texts = [path.read_text() for path in site.rglob("index.html")]
    pages = [BeautifulSoup(text, "html.parser") for text in texts if "data-snippet" in text]
    boxes = [box for page in pages for box in page.select("[data-snippet]")]
    return {box["data-snippet"]: [code.text for code in box.select("pre > code")] for box in boxes}
