from playwright.sync_api import expect

from scoring import score

NOTEBOOK = '<p class="track side" data-bucket="tp">Mine</p><h1>Title</h1><div id="cell"></div>'
STYLES = """() => [...document.querySelectorAll("html, body, body > p, body > h1")].map((each) => {
  const style = getComputedStyle(each);
  const sizes = /^(height|block-size|.*-origin)$/;
  return [...style].filter((n) => !sizes.test(n)).map((n) => `${n}: ${style.getPropertyValue(n)}`);
})"""


def test_a_report_is_styled_and_styles_nothing_else(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(NOTEBOOK)
        before = page.evaluate(STYLES)
        html = score.labels([1, 1, 0], [1, 0, "<img src=x>"])._repr_html_()
        page.locator("#cell").evaluate("(cell, html) => { cell.innerHTML = html; }", html)
        assert page.evaluate(STYLES) == before
        expect(page.locator("#cell .point").first).to_have_css(
            "background-color", "rgb(31, 39, 41)"
        )
        expect(page.locator("img")).to_have_count(0)
