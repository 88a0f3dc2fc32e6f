"""What every figure is: a template, some controls, and one state for each setting of them.

Python draws the opening state and writes out all the others, already formatted.
docs/assets/js/figures.js only looks a state up and copies it into the page.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from markupsafe import Markup

from sitegen.numbers import Ratio, Scored
from sitegen.templating import render

State = dict[str, object]  # the name of each slot in the template, and what fills it


@dataclass
class Figure:
    name: str  # also names its template
    title: str
    caption: str
    state: Callable[..., State] = dict  # takes one argument for each control
    controls: Mapping[str, Sequence[int | str]] = field(default_factory=dict)
    opening: Mapping[str, int | str] = field(default_factory=dict)
    fixed: Mapping[str, Any] = field(default_factory=dict)  # what the controls never change
    address: str = ""  # of its own page under figures/, if that is not its name
    followed_by: Sequence[str] = ()  # other figures that its page shows too

    @property
    def page(self) -> str:
        return self.address or self.name

    def html(self, root: str, with_link: bool) -> str:
        slots = Slots(self.state(**self.opening))
        body = render(f"{self.name}.html", figure=self, slots=slots, **self.fixed)
        return render(
            "figure.html",
            figure=self,
            body=Markup(body),
            slots=slots,
            table=lambda: self.table(sorted(slots.used)),
            link=f"{root}figures/{self.page}/" if with_link else None,
        )

    def table(self, slots: list[str]) -> dict[str, object]:
        """Every state that the controls can reach, keyed by the controls' values."""
        states = {}
        for values in product(*self.controls.values()):
            state = self.state(**dict(zip(self.controls, values, strict=True)))
            states[" ".join(map(str, values))] = [str(state[slot]) for slot in slots]
        return {"controls": list(self.controls), "slots": slots, "states": states}


class Slots:
    """Writes the opening state into a template, and marks each place for the script."""

    def __init__(self, opening: State) -> None:
        self.opening = opening
        self.used: set[str] = set()

    def value(self, slot: str) -> str:
        self.used.add(slot)
        return str(self.opening[slot])

    def text(self, slot: str) -> Markup:
        """A span whose text follows the slot."""
        return Markup('<span data-text="{}">{}</span>').format(slot, self.value(slot))

    def bind(self, **slots: str) -> Markup:
        """Attributes that follow slots: `bind(style="bar")`. Write data_x for data-x."""
        named = {attribute.replace("_", "-"): slot for attribute, slot in slots.items()}
        pairs = " ".join(f"{attribute}:{slot}" for attribute, slot in named.items())
        values = [Markup('{}="{}"').format(name, self.value(slot)) for name, slot in named.items()]
        return Markup(" ").join([*values, Markup('data-bind="{}"').format(pairs)])


def bar(value: float) -> str:
    """The style that sets a bar's length, or a marker's place, between 0 and 1."""
    return f"--at:{value:.3f}"


def ratio_slots(name: str, ratio: Ratio) -> State:
    """The slots of one score row."""
    return {
        name: ratio,
        f"{name}_top": ratio.top,
        f"{name}_bottom": ratio.bottom,
        f"{name}_bar": bar(ratio.value),
    }


def grid_slots(scored: Scored) -> State:
    """The slots of a confusion matrix and its score rows."""
    counts = ["tp", "fp", "fn", "tn", "positives", "negatives", "flagged", "passed", "total"]
    state: State = {name: getattr(scored, name) for name in counts}
    for name in ["accuracy", "precision", "recall", "f1", "fpr"]:
        state |= ratio_slots(name, getattr(scored, name))
    return state


def in_order(**counts: int) -> str:
    """A bucket for each item in a row of items: `in_order(tp=2, fn=1)` is "tp tp fn"."""
    return " ".join(name for name, count in counts.items() for _ in range(count))
