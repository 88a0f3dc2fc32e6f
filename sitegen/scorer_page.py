"""The form on the "Score your own" page."""

from sitegen import runtime
from sitegen.templating import render

KINDS = {
    "labels": ("Labels", "one model's answers"),
    "thresholds": ("Thresholds", "one model's scores"),
    "entities": ("Entities", "names marked in text"),
    "compare": ("Compare", "two models' answers"),
    "agreement": ("Agreement", "two or more labellers"),
}

# Each sample's title and file, and the controls to set for it.
SAMPLES = [
    ("Handwritten digits: labels", "digits.csv", {"kind": "labels", "pred": "bayes"}),
    (
        "Tumours: thresholds",
        "tumours-validation.csv",
        {"kind": "thresholds", "positive": "malignant"},
    ),
    ("Victorian letters: entities", "letters.jsonl", {"kind": "entities"}),
    (
        "A messy export of two prompts: compare",
        "prompts.csv",
        {"kind": "compare", "pred": "Prompt A", "second": "Prompt B"},
    ),
    (
        "A judge and gold labels: agreement",
        "judged-tickets.csv",
        {"kind": "agreement", "rater": ["gold", "plain", "guided"]},
    ),
]


def html() -> str:
    return render("scorer.html", kinds=KINDS, samples=SAMPLES, download=runtime.DOWNLOAD)
