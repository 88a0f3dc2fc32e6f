import json
from pathlib import Path

import spacy

finder = spacy.load("en_core_web_sm")
text = Path("letters.txt").read_text(encoding="utf-8")
with Path("letters-spacy.jsonl").open("w", encoding="utf-8") as answer:
    for paragraph in text.split("\n\n"):
        names = finder(paragraph).to_json()["ents"]
        print(json.dumps({"text": paragraph, "ents": names}), file=answer)
