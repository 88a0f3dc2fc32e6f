"""The report of `score entities`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from scoring.classes import support
from scoring.reading.gold import listed
from scoring.reading.passages import Passage
from scoring.reading.source import Source
from scoring.reports.entity_tally import OVERALL, EntityTally, counts_of
from scoring.reports.report import (
    Report,
    Score,
    ScoreRow,
    Scores,
    Section,
    Table,
    class_scores,
    rows_of,
    scores_json,
    the_rest,
)
from scoring.wording import counted, rounded, short_names
from scoring_basics import Counts, f1

ERRORS = ["missed", "spurious", "wrong type", "wrong boundary"]
FEW_CLUSTERS = 20
EXPLAINED = (
    'An exact match has the same start, end and type. "Overlap" also accepts the right type with '
    "a wrong boundary. The intervals allow for errors that bunch together in a {}."
)


def entities_report(passages: Iterable[Passage], sources: list[Source]) -> Report:
    source = sources[0]
    tally = EntityTally(passages, source.show)
    if not tally.passages:
        raise source.error("there is no text to score. Check that this is the right file.")
    exact, overlap = counts_of(tally.outcomes), counts_of(tally.outcomes, "overlap")
    scores = {kind: tally.clusters.scores(kind, counts) for kind, counts in exact.items()}
    types = [kind for kind in exact if kind != OVERALL]
    errors = {e: sum(n for (kind, *_), n in tally.outcomes.items() if kind == e) for e in ERRORS}
    cluster = "document" if tally.documents > 1 else "sentence"
    names = short_names(exact, 30)

    def table(kinds: list[str]) -> Scores:
        rows = [row for k in kinds for row in type_rows(names[k], scores[k], overlap[k])]
        return Scores(rows, beside="overlap", headline=kinds == [OVERALL])

    def as_json(kind: str) -> dict[str, Any]:
        loose = {name: Score(s.value) for name, s in class_scores(overlap[kind]).items()}
        beside = {"overlap": scores_json(loose, overlap[kind])}
        return scores_json(scores[kind], exact[kind]) | beside

    overall, shown = exact[OVERALL], types[: source.show]
    each_type = [table(shown), *the_rest(len(types), len(shown))]
    kinds = Table(ERRORS, [[str(count) for count in errors.values()]])
    mistakes = [mistake._replace(unit=source.unit) for mistake in tally.mistakes]
    return Report(
        title=f"Entities in {' and '.join(s.name for s in sources)}",
        summary=f"{counted(support(overall), 'gold entity', 'gold entities')} and "
        f"{overall.tp + overall.fp:,} predicted, with "
        f"{counted(overall.tp, 'exact match', 'exact matches')}, in "
        f"{counted(tally.passages, 'text' if tally.has_spans else 'sentence')}. "
        f"{layout(tally, sources)}",
        results=[
            Section("Scores", "names", [table([OVERALL]), EXPLAINED.format(cluster)]),
            *([Section("Each type", "names", each_type)] if shown else []),
        ],
        findings=findings(tally, errors, overall, overlap[OVERALL], cluster),
        notes=file_notes(sources) + type_notes(exact),
        details=[
            Section(
                "Errors",
                "names",
                [kinds, *mistakes, *the_rest(sum(errors.values()), len(mistakes))],
            )
        ],
        data={
            "overall": as_json(OVERALL),
            "types": {kind: as_json(kind) for kind in types},
            "errors": {kind.replace(" ", "_"): count for kind, count in errors.items()},
            "mistakes": [
                {
                    "line": m.line,
                    "kind": m.kind,
                    "gold": m.gold._asdict(),
                    "pred": m.pred._asdict(),
                }
                for m in tally.mistakes
            ],
        },
    )


def layout(tally: EntityTally, sources: list[Source]) -> str:
    if len(sources) == 2:
        return "Gold is the first file, and predictions are the second."
    if tally.has_spans:
        return 'Gold is under "gold", and predictions are under "pred".'
    return "Gold is the last column but one, and predictions are the last."


def type_rows(kind: str, scores: dict[str, Score], overlap: Counts) -> list[ScoreRow]:
    beside = {n: s.value for n, s in class_scores(overlap).items() if s.value is not None}
    return rows_of(kind or "all types", scores, beside)


def findings(
    tally: EntityTally, errors: dict[str, int], exact: Counts, overlap: Counts, cluster: str
) -> list[str]:
    said = []
    if not sum(exact):
        return ["Neither side marks any entity, so every score is undefined."]
    if errors["wrong boundary"]:
        said.append(
            f"The right type has a wrong boundary in {counted(errors['wrong boundary'], 'name')}. "
            "Each costs a false positive and a false negative: forgiving them lifts F1 from "
            f"{rounded(f1(exact))} to {rounded(f1(overlap))}."
        )
    clusters = tally.documents if cluster == "document" else tally.passages
    if clusters < FEW_CLUSTERS:
        said.append(f"With only {counted(clusters, cluster)}, even the intervals are rough.")
    return said


def file_notes(sources: list[Source]) -> list[str]:
    if len(sources) == 1:
        return sources[0].notes()
    return [f"{source.name}: {note}" for source in sources for note in source.notes()]


def type_notes(exact: dict[str, Counts]) -> list[str]:
    gold = [kind for kind, counts in exact.items() if kind and support(counts)]
    pred = [kind for kind, counts in exact.items() if kind and counts.tp + counts.fp]
    if not (gold or pred) or set(gold) & set(pred):
        return []
    return [
        f"Gold and the predictions share no type. Gold has {listed(gold) or 'none'}, and the "
        f"predictions have {listed(pred) or 'none'}. Check the columns and the types' names."
    ]
