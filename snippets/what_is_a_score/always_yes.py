from scoring_basics import GOLD, PRED, confusion, f1

always_yes = [1] * len(GOLD)

print(f"F1 of the model:       {f1(confusion(GOLD, PRED)):.2f}")
print(f"F1 of flagging it all: {f1(confusion(GOLD, always_yes)):.2f}")
