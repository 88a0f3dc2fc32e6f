"""The HTML templates: the shared ones in sitegen/templates/, and each lesson's own."""

from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from sitegen import ROOT


@cache
def templates() -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(sorted(ROOT.glob("sitegen/**/templates"))),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return jinja


def render(template: str, **values: Any) -> str:
    return templates().get_template(template).render(**values)
