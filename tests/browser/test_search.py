import re

from playwright.sync_api import expect

FIRST_RESULTS = {
    "precision": "lessons/what-is-a-score/#precision-can-you-trust-a-flag",
    "kappa": "lessons/golden-set/#agreement-and-luck",
    "sensitivity": "reference/glossary/#term-recall",
    "oversampling": "lessons/golden-set/#choose-the-items",
    "labeler": "lessons/golden-set/#write-guidelines-and-label-twice",
    "statistically significant": "reference/glossary/#term-p-value",
    "best_f1": "reference/scoring/#scoring.thresholds.best_f1",
}


def searching(visit, **options):
    page = visit("guides/which-score/", **options)
    assert not any("search" in request.url for request in visit.requests)
    page.get_by_role("button", name="Search").click()
    return page, page.get_by_role("textbox", name="Search"), page.get_by_role("dialog")


def test_a_word_leads_first_to_where_it_is_taught(visit, site, check_page):
    page, box, dialog = searching(visit, width=320, color_scheme="dark")
    for word, address in FIRST_RESULTS.items():
        box.fill(word)
        expect(dialog.get_by_role("link").first).to_have_attribute("href", site + address)
    check_page(page)
    box.fill("percision")
    expect(dialog).to_contain_text("Nothing matches")
    box.fill("sensitivity")
    box.press("Enter")
    expect(page.locator("#term-recall")).to_be_in_viewport()


def test_previews_hold_no_flattened_formula_and_no_answer(visit):
    page, _, _ = searching(visit)
    everything = page.evaluate(
        """async () => {
          const { results } = await (await import("../../search/pagefind.js")).search(null);
          return (await Promise.all(results.map((r) => r.data()))).map((r) => r.content).join();
        }"""
    )
    assert "Watch precision when false alarms cost most" in everything
    assert not re.search(r"TP ?TP|precision ?=|Worked answer|5/8 = |\"slips\"", everything)


def test_a_figure_reached_by_search_stays_live_whatever_has_marked_its_text(visit):
    page, box, _ = searching(visit, width=375)
    box.fill("kappa")
    box.press("Enter")
    figure = page.locator("[data-figure=kappa]")
    expect(figure.get_by_role("slider")).to_be_enabled()
    figure.locator("[data-text]").evaluate_all(
        "(all) => all.forEach((e) => { e.innerHTML = `<mark>a</mark>${e.innerHTML}`; })"
    )
    figure.get_by_role("slider").fill("10")
    said = "They agree on 18 of 20. Chance alone would give 10.0, so kappa is 0.80."
    expect(figure.locator(".says")).to_have_text(said)
    expect(figure.locator("[data-score=kappa]")).to_have_text("0.80")
