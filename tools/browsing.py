"""Serve a built site and open it in Chromium. The tests and the benchmark both use this."""

import gzip
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

SITE = Path(__file__).resolve().parent.parent / "site"
SUB_PATH = "/some/project/"  # as on GitHub Pages, where the site is not at the root


class UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "outside-the-site"
        return super().translate_path(f"/{inside}")

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet."""


@contextmanager
def serving(folder: Path = SITE) -> Iterator[str]:
    """The site's address, for as long as it is served."""
    handler = partial(UnderSubPath, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH or, without one, Playwright's own. The bare shell is the quickest."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser"]
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


def page_weight(browser: Browser, site: str, page: str) -> int:
    """The gzipped bytes of all that a page loads before any click."""
    addresses: set[str] = set()
    with browser.new_context() as context:
        context.on("request", lambda request: addresses.add(request.url))
        context.new_page().goto(site + page, wait_until="networkidle")
    paths = [SITE / a.removeprefix(site) for a in addresses]
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    return sum(len(gzip.compress(file.read_bytes(), compresslevel=6)) for file in files)
