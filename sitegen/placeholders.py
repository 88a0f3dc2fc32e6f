"""Fill the `{{ placeholders }}` of a Markdown page with computed values and ready-made parts."""

import posixpath
import re
from pathlib import PurePosixPath
from typing import Any

from sitegen import examples, exercises, figures, glossary, problems, prose, scorer_page


def parts_for(source: str) -> dict[str, Any]:
    """The ready-made parts, with their links worked out from the page at `source`."""
    root = posixpath.relpath(".", posixpath.dirname(source) or ".")
    lesson = PurePosixPath(source).stem
    return {
        "figure": figures.marker,
        "figure_pages": figures.page_titles,
        "snippet": examples.snippet,
        "exercises": lambda: exercises.html(lesson),
        "scorer": scorer_page.html,
        "source": examples.source,
        "command": examples.command,
        "command_help": examples.command_help,
        "sample": lambda file: f'[`{file}`]({root}/downloads/{file}){{download="{file}"}}',
        "terms": lambda: glossary.definitions(lesson),
        "all_terms": lambda: glossary.all_definitions(root),
        "cite": lambda work: glossary.citation(work, root),
        "reading": glossary.reading_list,
        "all_works": glossary.all_works,
    }


def fill(markdown: str, source: str, repository: str | None, first_line: int = 1) -> str:
    """The page's Markdown with every placeholder filled. If one fails, warn and show why."""
    try:
        values = {"repository": repository, **parts_for(source)}
        filled = prose.render(markdown, f"docs/{source}", values, first_line)
        examples.check_fences(filled, source)
        if source.startswith("lessons/"):
            title = filled.partition("\n")[0].lstrip("# ")
            filled += f"\n\n{exercises.answer_sheet(PurePosixPath(source).stem, title)}"
            filled += glossary.tooltips()
    except Exception as error:
        return outline(markdown, problems.report(error, "a placeholder"))
    return filled


def outline(markdown: str, problem: str) -> str:
    """A failed page keeps its headings and addresses, so that no link to it fails as well."""
    headings = re.findall(r"^#+ .*", markdown, re.MULTILINE)
    addresses = [f'<p id="{name}"></p>' for name in re.findall(r' id="([\w-]+)"', markdown)]
    return "\n\n".join([*headings[:1], f"```text\n{problem}\n```", *headings[1:], *addresses])
