"""All the figures, and how one reaches a page."""

import re

from sitegen.course import lessons
from sitegen.figure import Figure

FIGURES: dict[str, Figure] = {}
for lesson in lessons().values():
    for figure in lesson.module("figures").get("FIGURES", []):
        if FIGURES.setdefault(figure.name, figure) is not figure:
            raise ValueError(f"Two lessons have a figure named {figure.name!r}. Rename one.")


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
