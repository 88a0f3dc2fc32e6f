"""All the figures, and how one reaches a page."""

import re

from sitegen.figures import agreement, classes, marbles, names, thresholds, tickets, uncertainty
from sitegen.figures.figure import Figure

LESSONS = [tickets, marbles, thresholds, classes, names, uncertainty, agreement]
FIGURES: dict[str, Figure] = {
    figure.name: figure for lesson in LESSONS for figure in lesson.FIGURES
}


def marker(name: str, alone: bool = False) -> str:
    """Holds a figure's place in Markdown. Its HTML goes in later, where Markdown cannot harm it."""
    return f'<div data-insert="{FIGURES[name].name}{" alone" if alone else ""}"></div>'


def insert(html: str, root: str) -> str:
    return re.sub(
        r'<div data-insert="([\w-]+)( alone)?"></div>',
        lambda found: FIGURES[found[1]].html(root, with_link=not found[2]),
        html,
    )


def page_titles() -> dict[str, str]:
    return {figure.page: figure.title for figure in FIGURES.values()}


def pages() -> dict[str, str]:
    """The Markdown of the pages that show figures alone, for projecting."""
    return {f"figures/{figure.page}.md": page_text(figure) for figure in FIGURES.values()}


def page_text(figure: Figure) -> str:
    markers = [marker(name, alone=True) for name in [figure.name, *figure.followed_by]]
    settings = "hide: [navigation, toc, footer]"
    blocks = [f"---\n{settings}\n---", f"# {figure.title} {{.projected .unseen}}", *markers]
    return "\n\n".join([*blocks, "[All figures](index.md)"])
