"""The same marks, written in every format, give the same counts."""

import csv
import io
import json
import re
import unicodedata
from html import escape
from itertools import product

import openpyxl
import pytest

from tests.scoring.names import counts, lines

TEXTS = [
    "We met Tom Reid at Oban, late.",
    "Rain fell; #1 worry.",
    "\N{BALLOON} Zoe\N{COMBINING DIAERESIS} Finch left Coutts & Co for Bath.",
]
ZOE = "Zoe\N{COMBINING DIAERESIS} Finch"
GOLD = {"Tom Reid": "PER", "Oban": "LOC", ZOE: "PER", "Coutts & Co": "ORG"}
PRED = {"Reid": "PER", "Oban": "LOC", "Rain": "PER", ZOE: "PER", "Bath": "LOC"}


def spans(text, names):
    return [[text.index(n), text.index(n) + len(n), kind] for n, kind in names.items() if n in text]


def utf16(text, place):
    return len(text[:place].encode("utf-16-le")) // 2


def objects(text, names, start="start", end="end", label="label"):
    return [{start: a, end: b, label: kind} for a, b, kind in spans(text, names)]


def with_words(text, names):
    return [
        {"start": utf16(text, a), "end": utf16(text, b), "text": text[a:b], "labels": [kind]}
        for a, b, kind in spans(text, names)
    ]


def tagged(names, pattern=r"[\w\u0308]+|\S"):
    """For each text, its (token, tag) rows."""
    for text in TEXTS:
        rows = []
        for token in re.finditer(pattern, text):
            inside = [(a, kind) for a, b, kind in spans(text, names) if a <= token.start() < b]
            tag = next((f"{'BI'[a < token.start()]}-{kind}" for a, kind in inside), "O")
            rows.append([token[0], tag])
        yield rows


def columns(names, row="{0}\t{1}\n", before="", **how):
    return "".join(
        before + "".join(row.format(*r, i) for i, r in enumerate(rows, 1)) + "\n"
        for rows in tagged(names, **how)
    )


def under_a_header(names):
    blanked = [[[w, "" if t == "O" else t] for w, t in rows] + [["", ""]] for rows in tagged(names)]
    return [["Word", "Tag"], *(row for rows in blanked for row in rows)]


def separated(names, delimiter):
    csv.writer(out := io.StringIO(), delimiter=delimiter).writerows(under_a_header(names))
    return out.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(packed := io.BytesIO())
    return packed.getvalue()


def tei(names):
    elements = {"PER": "persName", "LOC": "placeName", "ORG": "orgName"}
    letters = list(map(escape, TEXTS))
    for name, kind in names.items():
        marked = f"<{elements[kind]}>{escape(name).replace(' ', chr(10) + '  ')}</{elements[kind]}>"
        letters = [letter.replace(escape(name), marked) for letter in letters]
    body = "".join(f'<div type="letter"><p>{letter}</p></div>' for letter in letters)
    return f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>'


def one_text(names):
    text = unicodedata.normalize("NFC", "\r\n\r\n".join(TEXTS))
    composed = {unicodedata.normalize("NFC", name): kind for name, kind in names.items()}
    return json.dumps({"text": text, "ents": objects(text, composed)}, indent=2)


def label_studio(names):
    results = ([{"type": "labels", "value": v} for v in with_words(t, names)] for t in TEXTS)
    return json.dumps(
        [
            {"data": {"text": t}, "annotations": [{"result": r}]}
            for t, r in zip(TEXTS, results, strict=True)
        ][::-1]
    )


WITH_TEXT = {
    "spans": lambda n: lines(*({"text": t, "spans": spans(t, n)} for t in TEXTS)),
    "spacy, as one composed text": one_text,
    "doccano": lambda n: lines(*({"text": t, "labels": spans(t, n)} for t in TEXTS)),
    "doccano with relations": lambda n: lines(
        *(
            {"text": t, "entities": objects(t, n, "start_offset", "end_offset"), "relations": []}
            for t in TEXTS
        )
    ),
    "prodigy": lambda n: lines(
        *(
            {"text": t, "answer": "accept"} | ({"spans": objects(t, n)} if spans(t, n) else {})
            for t in TEXTS
        )
    ),
    "label studio": label_studio,
    "label studio min": lambda n: json.dumps(
        [
            {"body": t, "annotation_id": 1} | ({"tag": with_words(t, n)} if spans(t, n) else {})
            for t in TEXTS
        ]
    ),
    "tei": tei,
    "tabs": columns,
    "spaces, a tag for each character": lambda n: columns(n, "{0} {1}\n", pattern=r"\S"),
    "suffixes and comments": lambda n: re.sub(
        r"([BI])-(\w+)", r"\2-\1", columns(n, before="# sent_id = 1\n# checked\n")
    ),
    "conll-u": lambda n: columns(
        n,
        "{2}\t{0}" + "\t_" * 7 + "\tSpaceAfter=No|name={1}\n",
        "# text = A, b\n1-2\tAb" + "\t_" * 8 + "\n",
    ),
    "commas": lambda n: separated(n, ","),
    "semicolons": lambda n: separated(n, ";"),
    "workbook": lambda n: workbook(under_a_header(n)),
}


def listing(row, before="", after=""):
    return lambda names: before + "".join(row.format(*each) for each in names.items()) + after


def grouped(names):
    kinds = dict.fromkeys(names.values())
    return "".join(
        f"**{k}:**\n" + "".join(f"- {n}\n" for n in names if names[n] == k) for k in kinds
    )


LISTS = {
    "csv": listing("{},{}\n", "name,type\n"),
    "csv in a chat": listing(
        "{1},{0}\n", "Here are the names:\n```csv\nType,Name\n", "```\nAnything else?\n"
    ),
    "markdown": listing(
        "| **{}** | {} |\n", "Sure!\n\n| Entity | Entity type |\n|---|---|\n", "\nI hope so.\n"
    ),
    "bare commas": listing("{}, {}\n"),
    "bullets": listing("- {} ({})\n", "I found these names:\n\n"),
    "numbered": listing("1. **{}** \N{EN DASH} {}\n"),
    "printed loop": listing("{} {}\n"),
    "tabs": listing("{}\t{}\n"),
    "grouped": grouped,
    "grouped, with gaps and no bullets": lambda n: (
        grouped(n).replace("\n**", "\n\n**").replace("- ", "")
    ),
    "dashes": listing("{} - {}\n"),
    "printed pairs": lambda n: f"{list(n.items())}\n",
    "json": lambda n: json.dumps({"names": [{"name": a, "type": b} for a, b in n.items()]}),
    "workbook": lambda n: workbook([["Name", "Type"], *map(list, n.items())]),
}


# Our Label Studio file is in reverse, and only whole texts can be paired out of order.
UNORDERABLE = {"label studio", "spacy, as one composed text"}


@pytest.mark.parametrize(
    ("gold", "pred"), [p for p in product(WITH_TEXT, WITH_TEXT) if set(p) != UNORDERABLE]
)
def test_any_two_can_be_paired(score, gold, pred):
    report = score.json(
        "entities", WITH_TEXT[gold](GOLD), score.file(WITH_TEXT[pred](PRED), "pred")
    )
    assert (counts(report), report["overall"]["overlap"]["tp"], report["warnings"]) == (
        (2, 3, 2),
        3,
        [],
    )


@pytest.mark.parametrize(("gold", "pred"), [*product(["spans", "tei", "tabs"], LISTS)])
def test_a_list_of_names_against_any_gold(score, gold, pred):
    report = score.json("entities", WITH_TEXT[gold](GOLD), score.file(LISTS[pred](PRED), "pred"))
    assert (counts(report), report["warnings"]) == ((2, 3, 2), [])


@pytest.mark.parametrize("write", [*WITH_TEXT.values(), *LISTS.values()], ids=[*WITH_TEXT, *LISTS])
def test_a_copy_of_gold_scores_one_and_half_of_it_has_half_the_recall(score, write):
    gold = (write if write in WITH_TEXT.values() else WITH_TEXT["spans"])(GOLD)
    assert counts(score.json("entities", gold, score.file(write(GOLD), "pred"))) == (4, 0, 0)
    half = dict(list(GOLD.items())[::2])
    assert counts(score.json("entities", gold, score.file(write(half), "pred"))) == (2, 0, 2)
