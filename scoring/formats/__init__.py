"""The kinds of file that can be read. Of those that recognise a file, the first reads it."""

from scoring.formats import conll, delimited, json_records, markdown, spans, workbook

FORMATS = [
    workbook.FORMAT,
    json_records.FORMAT,
    spans.FORMAT,
    markdown.FORMAT,
    conll.FORMAT,
    delimited.FORMAT,
]
