import seqeval.metrics
from pytest import approx

from scoring import entities, samples
from scoring.samples import made_up
from sitegen.lessons.names import values
from tests.lessons import answers, check_grid, states


def test_the_short_letter():
    kinds = {values.spelled(m.gold or m.pred): m.kind for m in values.note.matches}
    assert (kinds["Tom Reid (PER)"], kinds["Florence (PER)"]) == ("wrong boundary", "wrong type")
    assert (values.note.exact.counts, values.note.overlap.counts) == ((2, 3, 4, 0), (3, 2, 3, 0))
    assert values.note_words.exact.counts == (4, 2, 4, 0)
    silent = set(made_up.PRED_NAMES) - {made_up.mark("Reid", "PER")}
    assert (
        values.Names(entities.match(made_up.GOLD_NAMES, silent)).exact.f1.value
        > values.note.exact.f1.value
    )


def test_the_real_name_finders_mistakes():
    def words(text, name):
        return name and f"{text[name.start : name.end]}/{name.type}"

    found = [
        (m.kind, words(text, m.gold), words(text, m.pred))
        for text, gold, pred in samples.letters()
        for m in entities.match(gold, pred)
    ]
    assert found.count(("spurious", None, "DEAR/ORG")) == 2
    assert set(found) >= {
        *(("missed", f"{name}/PER", None) for name in ["HARTOPP", "NELL", "GEO. LATIMER"]),
        ("wrong boundary", "Wm. Tulloch/PER", "Wm/PER"),
        ("spurious", None, "Tulloch/PER"),
        ("wrong boundary", "Robt. Imrie/PER", "Robt/PER"),
        ("wrong boundary", "C. M. Dunnett/PER", "C/PER"),
        ("wrong type", "Coutts/ORG", "Coutts/PER"),
        ("wrong type", "Blackwood/ORG", "Blackwood/LOC"),
        ("spurious", None, "Papa/PER"),
    }
    types = values.letters.types
    assert sorted(types, key=lambda kind: -types[kind].f1.value) == ["LOC", "PER", "ORG"]


def test_the_figure_by_counting():
    for now, state in states("name-marks"):
        ada, reid, oban, florence, quite = (now[f"mark{i}"] for i in range(5))
        right = ada + oban + (reid if now["rule"] == "overlap" else 0)
        check_grid(state, right, ada + reid + oban + florence + quite - right, 6 - right)


def test_token_accuracy_against_seqeval():
    assert values.model_tokens.value == approx(
        seqeval.metrics.accuracy_score([values.gold_tags], [values.pred_tags])
    )
    assert len(entities.entities_in(values.gold_tags)) == values.letters.exact.positives


def test_the_exercises():
    assert answers("names") == approx([3, 5 / 10, "It rises", "Exact-match F1"])
