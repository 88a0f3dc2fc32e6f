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
    """Opens pages, and remembers every request and every error."""

    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.contexts, self.requests, self.errors = [], [], []
        self.other_hosts = ()

    def __call__(self, path, width=1280, **options):
        options = {
            "viewport": {"width": width, "height": 800},
            "reduced_motion": "reduce",
        } | options
        context = self.browser.new_context(**options)
        self.contexts.append(context)
        context.on("request", lambda request: self.requests.append(request))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        page = context.new_page()
        page.goto(self.site + path)
        return page

    def strangers(self):
        allowed = (self.site, "data:", "blob:", *self.other_hosts)
        return [request.url for request in self.requests if not request.url.startswith(allowed)]


@pytest.fixture
def visit(browser, site):
    """Any test that visits a page also fails on a console error or a request to another host."""
    visitor = Visitor(browser, site)
    yield visitor
    for context in visitor.contexts:
        context.close()
    assert visitor.errors == []
    assert visitor.strangers() == []


@pytest.fixture(scope="session")
def check_page():
    axe = (ROOT / "node_modules/axe-core/axe.min.js").read_text()

    def check(page):
        """No axe violation and no sideways scroll, with every fold open."""
        page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
        page.evaluate(axe)
        options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
        found = page.evaluate("(options) => axe.run(options).then((r) => r.violations)", options)
        assert [(v["id"], [node["html"][:200] for node in v["nodes"][:3]]) for v in found] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return check
