import json


def counts(report):
    return tuple(report["overall"][count] for count in ("tp", "fp", "fn"))


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)
