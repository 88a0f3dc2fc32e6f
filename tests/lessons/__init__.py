from itertools import product

from sitegen.course import lessons
from sitegen.exercises import Number
from sitegen.figure_pages import FIGURES

MODULES = {name: lesson.module("exercises") for name, lesson in lessons().items()}
EXERCISES = {name: module["EXERCISES"] for name, module in MODULES.items()}
PRACTICE = {name: module["PRACTICE"] for name, module in MODULES.items() if "PRACTICE" in module}


def answers(lesson):
    return [e.answer if isinstance(e, Number) else e.right for e in EXERCISES[lesson]]


def states(name):
    """Each setting of a figure's controls, with its slots as the reader is shown them."""
    figure = FIGURES[name]
    for values in product(*figure.controls.values()):
        setting = dict(zip(figure.controls, values, strict=True))
        yield setting, {slot: str(value) for slot, value in figure.state(**setting).items()}


def shows(text, value):
    """Whether the text is this value, to the places that it has."""
    return text == "undefined (0/0)" if value is None else abs(float(text) - value) < 0.005


def check_grid(state, tp, fp, fn, tn=None):
    """The counts and scores of a figure's state, against arithmetic done here."""
    assert [state["tp"], state["fp"], state["fn"]] == [str(tp), str(fp), str(fn)]
    parts = {"precision": (tp, tp + fp), "recall": (tp, tp + fn), "f1": (2 * tp, 2 * tp + fp + fn)}
    if tn is not None:
        assert state["tn"] == str(tn)
        parts |= {"accuracy": (tp + tn, tp + fp + fn + tn), "fpr": (fp, fp + tn)}
    for name, (top, bottom) in parts.items():
        assert (state[f"{name}_top"], state[f"{name}_bottom"]) == (str(top), str(bottom))
        assert shows(state[name], top / bottom if bottom else None), name
