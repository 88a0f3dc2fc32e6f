from scoring_basics import GOLD, PRED, accuracy, confusion

print(f"with the right gold:    {accuracy(confusion(GOLD, PRED)):.2f}")

for ticket in [1, 5]:
    gold = list(GOLD)
    gold[ticket - 1] = 1 - gold[ticket - 1]  # mislabel this one ticket
    print(f"ticket {ticket} mislabelled:   {accuracy(confusion(gold, PRED)):.2f}")
