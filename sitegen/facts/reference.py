"""The values of the guides and the reference pages."""

from scoring.reading.columns import USUAL_NAMES
from scoring.samples import FOLDER
from scoring.samples.made_up import PROMPTS
from sitegen import runtime

usual_names = USUAL_NAMES
judge_prompts = PROMPTS
pyodide_version = runtime.VERSION
sample_files = sorted(path.name for path in FOLDER.iterdir() if path.suffix in (".csv", ".jsonl"))

public_api = {
    "classes": "grid per_class support pooled macro weighted micro".split(),
    "thresholds": "Cut counts_at sweep false_positive_rate roc_curve precision_recall_curve "
    "roc_auc average_precision best_f1 best_with_recall best_with_precision cheapest".split(),
    "entities": "Entity Match entities_in match counts_by_type".split(),
    "uncertainty": "Interval wilson wald f1_interval bootstrap items_needed disagreements "
    "mcnemar".split(),
    "agreement": "raw_agreement chance_agreement kappa alpha".split(),
    "samples": "column scored letters".split(),
}


def sample_top(file: str, lines: int) -> str:
    """Markdown that shows the first lines of a sample."""
    top = (FOLDER / file).read_text("utf-8-sig").splitlines()[:lines]
    return "\n".join(["```text", *top, "```"])
