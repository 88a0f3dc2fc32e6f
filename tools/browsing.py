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
    def __init__(self, *args: Any, sent: set[Path], **options: Any) -> None:
        self.sent = sent
        super().__init__(*args, **options)

    def translate_path(self, path: str) -> str:
        inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "outside-the-site"
        file = super().translate_path(f"/{inside}")
        self.sent.add(Path(file))
        return file

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet."""


@contextmanager
def serving(folder: Path = SITE, sent: set[Path] | None = None) -> Iterator[str]:
    """The site's address, for as long as it is served. Each file asked for is added to `sent`."""
    handler = partial(UnderSubPath, directory=str(folder), sent=set() if sent is None else sent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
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


def page_weight(browser: Browser, page: str) -> int:
    """The gzipped bytes of all that a page loads before any click, as the server sees it."""
    paths: set[Path] = set()
    with serving(sent=paths) as site, browser.new_context() as context:
        tab = context.new_page()
        tab.goto(site + page)
        # For what scripts fetch later. Playwright's "networkidle" can come too soon, or never.
        tab.wait_for_timeout(500)
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    return sum(len(gzip.compress(file.read_bytes(), compresslevel=6)) for file in files)
