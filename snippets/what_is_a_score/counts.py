from scoring_basics import GOLD, PRED, confusion, show_grid

print("gold:", GOLD)
print("pred:", PRED)
print()

counts = confusion(GOLD, PRED)
show_grid(counts, yes="urgent", no="routine")
