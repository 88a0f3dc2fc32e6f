"""Terms and cited works. Each is written once, in docs/reference/, and shown in several places."""

import re
from functools import cache
from typing import Any

import yaml

from sitegen import ROOT, prose

Entry = dict[str, Any]


@cache
def load(name: str) -> dict[str, Any]:
    file = f"docs/reference/{name}"
    return dict(yaml.safe_load(prose.render((ROOT / file).read_text("utf-8"), file, {})))


def definition(term: Entry, ending: str = "") -> str:
    title = term["term"] + (f" ({term['short']})" if "short" in term else "")
    other_names = f" *Also called {term['also']}.*" if "also" in term else ""
    address = re.sub(r"\W+", "-", term["term"].lower())
    return (
        f"{title} {{#term-{address}}}\n"
        f":   {term['means']} {term.get('example', '')}{other_names}{ending}\n"
    )


def definitions(lesson: str) -> str:
    """The terms that one lesson introduces, in the order it introduces them."""
    return "\n".join(definition(term) for term in load("terms.yml")[lesson])


def all_definitions(root: str) -> str:
    """Every term from A to Z, each with a link to the section that teaches it."""
    entries = {}
    for lesson, terms in load("terms.yml").items():
        for term in terms:
            link = f" [See the lesson]({root}/lessons/{lesson}.md#{term['section']})."
            entries[term["term"].casefold()] = definition(term, link)
    return "\n".join(entries[name] for name in sorted(entries))


def tooltips() -> str:
    """Markdown abbreviations, which give a term its meaning as a tooltip."""
    lines = [
        f"*[{word}]: {term['means']}"
        for terms in load("terms.yml").values()
        for term in terms
        for word in term.get("tooltip_on", [])
    ]
    return "\n\n" + "\n".join(lines)


def citation(work: str, root: str) -> str:
    return f"[{load('works.yml')[work]['short']}]({root}/reference/references.md#{work})"


def reading_list(**reasons: str) -> str:
    """A list of works, each with the reason to read it."""
    return "\n".join(f"- {load('works.yml')[work]['full']} {why}" for work, why in reasons.items())


def all_works() -> str:
    works = sorted(load("works.yml").items(), key=lambda item: item[1]["full"].casefold())
    return "\n\n".join(f"{work['full']}\n{{#{name}}}" for name, work in works)


def taught_at(address: str) -> str:
    """The terms that the section at this address teaches, for the search index."""
    return ", ".join(
        f"{term['term']} {term.get('short', '')}"
        for lesson, terms in load("terms.yml").items()
        for term in terms
        if address == f"lessons/{lesson}/#{term['section']}"
    )
