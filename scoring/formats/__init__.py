"""The kinds of file that can be read. Of those that recognise a file, the first reads it."""

from scoring.formats import conll, delimited, json_records, spans

FORMATS = [json_records.FORMAT, spans.FORMAT, conll.FORMAT, delimited.FORMAT]
