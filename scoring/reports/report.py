"""A whole report. Text, JSON and HTML are views of it."""

from __future__ import annotations

from typing import Any, NamedTuple

from scoring.reports import html, text
from scoring.reports.parts import Bullets, Section


class Report(NamedTuple):
    title: str
    summary: str  # what was read, and from which columns
    results: list[Section]
    findings: list[str]
    notes: list[str]
    details: list[Section]
    data: dict[str, Any]

    def sections(self) -> list[Section]:
        remarks = [("What to notice", self.findings), ("Notes", self.notes)]
        middle = [Section(title, None, [Bullets(said)]) for title, said in remarks if said]
        return [*self.results, *middle, *self.details]

    def as_json(self) -> dict[str, Any]:
        return {**self.data, "findings": self.findings, "notes": self.notes}

    def as_html(self, site: str | None = None) -> str:
        return html.page(self.title, self.fragment(site, level=1))

    def fragment(self, site: str | None, level: int) -> html.Html:
        """The report under a heading of this level. `site` is where the lessons are, if known."""
        return html.fragment(self.title, self.summary, self.sections(), site, level)

    def __repr__(self) -> str:
        return text.as_text(self.title, self.summary, self.sections())

    def _repr_html_(self) -> str:
        """Jupyter shows this."""
        return html.embedded(self.fragment(None, level=3))
