from scoring.classes import grid, macro, per_class
from scoring.samples import column
from scoring.uncertainty import bootstrap
from scoring_basics import f1


def gap(images: list[tuple[str, ...]]) -> float:
    """Naive Bayes's macro F1, less the tree's, on the same images."""
    gold, tree, bayes = zip(*images)
    tree_f1 = macro(f1, per_class(grid(gold, tree)))
    return macro(f1, per_class(grid(gold, bayes))) - tree_f1


columns = [column("digits.csv", name) for name in ["gold", "tree", "bayes"]]
images = list(zip(*columns))

low, high = bootstrap(images, gap, rounds=400)
print(f"gap {gap(images):+.2f}, from {low:+.2f} to {high:+.2f}")
