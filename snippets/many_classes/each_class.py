from scoring.classes import grid, per_class
from scoring.samples.made_up import TEAM_GOLD, TEAM_PRED
from scoring_basics import f1

classes = per_class(grid(TEAM_GOLD, TEAM_PRED))

for team, counts in classes.items():
    print(f"{team:9} {counts}  F1 {f1(counts):.2f}")
