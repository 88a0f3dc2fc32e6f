import json
from pathlib import Path

from transformers import pipeline

# With `stride`, a long text is read in overlapping parts, and not cut short.
finder = pipeline("ner", "dslim/bert-base-NER", aggregation_strategy="first", stride=64)
text = Path("letters.txt").read_text(encoding="utf-8")
with Path("letters-pipeline.jsonl").open("w", encoding="utf-8") as answer:
    for paragraph in text.split("\n\n"):
        record = {"text": paragraph, "entities": finder(paragraph)}
        print(json.dumps(record, default=float), file=answer)
