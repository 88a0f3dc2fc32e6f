import pytest
from playwright.sync_api import expect

from tests import ROOT
from tools.browsing import chromium, serving

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def site(built):
    with serving(built) as address:
        yield address


@pytest.fixture(scope="package")
def browser():
    with chromium() as opened:
        yield opened


class Visitor:
    """Opens pages, and remembers every request and every error.

    A new tab costs as much as loading a page, so tabs are used again from test to test.
    """

    def __init__(self, browser, site):
        self.browser, self.site, self.tabs = browser, site, {}
        self.requests, self.errors, self.other_hosts = [], [], ()

    def __call__(self, path, width=1280, height=800, color_scheme="light", motion=False, **device):
        page = self.tab(str(device), **device)
        if page.url.startswith(self.site):
            page.goto(self.site + "assets/site.css")  # which, unlike a page, stores nothing more
            page.evaluate("sessionStorage.clear(); localStorage.clear()")
        page.set_viewport_size({"width": width, "height": height})
        reduced = "no-preference" if motion else "reduce"
        page.emulate_media(media="null", color_scheme=color_scheme, reduced_motion=reduced)
        page.mouse.move(0, 0)
        page.goto(self.site + path)
        return page

    def tab(self, name, **device):
        if name not in self.tabs:
            context = self.browser.new_context(**device)
            context.on("request", lambda request: self.requests.append(request))
            context.on("weberror", lambda error: self.errors.append(str(error.error)))
            context.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
            self.tabs[name] = context.new_page()
        return self.tabs[name]

    def strangers(self):
        allowed = (self.site, "data:", "blob:", *self.other_hosts)
        return [request.url for request in self.requests if not request.url.startswith(allowed)]


@pytest.fixture(scope="package")
def visitor(browser, site):
    return Visitor(browser, site)


@pytest.fixture
def visit(visitor):
    """Any test that visits a page also fails on a console error or a request to another host."""
    visitor.requests, visitor.errors, visitor.other_hosts = [], [], ()
    yield visitor
    for page in visitor.tabs.values():
        page.unroute_all(behavior="ignoreErrors")
        page.context.set_offline(False)
    assert visitor.errors == []
    assert visitor.strangers() == []


@pytest.fixture(scope="session")
def check_page():
    axe = (ROOT / "node_modules/axe-core/axe.min.js").read_text()

    def check(page):
        """No axe violation and no sideways scroll, with every fold open."""
        page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
        if not page.evaluate("Boolean(window.axe)"):
            page.evaluate(axe)
        options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
        found = page.evaluate("(options) => axe.run(options).then((r) => r.violations)", options)
        assert [(v["id"], [node["html"][:200] for node in v["nodes"][:3]]) for v in found] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return check
