from scoring_basics import GOLD, PRED, accuracy, confusion, f1, precision, recall

pred = list(PRED)  # a copy, so that you can change it: try pred[2] = 1
counts = confusion(GOLD, pred)

print(counts)
print(f"accuracy  {accuracy(counts):.2f}")
print(f"precision {precision(counts):.2f}")
print(f"recall    {recall(counts):.2f}")
print(f"F1        {f1(counts):.2f}")
