"""Check the links that MkDocs cannot: those in figures, notebooks and other ready-made HTML."""

from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup

from sitegen import log

BASE = "/any/folder/"  # the site may be hosted below a server's root


def check(site: Path, pages: dict[str, BeautifulSoup]) -> None:
    """Warn of each link in the built site that leads to no file, or to no place in its page."""
    places = {name: {tag["id"] for tag in page.find_all(id=True)} for name, page in pages.items()}
    for name, page in pages.items():
        links = page.find_all(["a", "img", "link", "script"])
        for address in {str(tag.get("href") or tag.get("src") or "") for tag in links}:
            link = urlsplit(urljoin(BASE + name, address))
            if link.scheme:
                continue  # another site: the build never uses the network
            path, place = unquote(link.path).removeprefix(BASE), unquote(link.fragment)
            if path in places:
                is_there = not place or place in places[path]
            else:
                is_there = (site / path).is_file()
            if not is_there:
                log.warning("%sindex.html: broken link to %s", name, address)
