from scoring.classes import grid, macro, micro, per_class, weighted
from scoring.samples import column
from scoring_basics import f1

gold = column("digits.csv", "gold")

for model in ["tree", "bayes"]:
    classes = per_class(grid(gold, column("digits.csv", model)))
    print(model)
    for average in [macro, weighted, micro]:
        print(f"  {average.__name__:9} F1 {average(f1, classes):.2f}")
