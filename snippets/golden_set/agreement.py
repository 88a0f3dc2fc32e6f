from scoring.agreement import alpha, kappa, raw_agreement
from scoring.samples.made_up import FIRST, SECOND, THIRD

print(f"raw agreement {raw_agreement(FIRST, SECOND):.2f}")
print(f"kappa         {kappa(FIRST, SECOND):.2f}")
print(f"alpha, two    {alpha([FIRST, SECOND]):.2f}")
print(f"alpha, three  {alpha([FIRST, SECOND, THIRD]):.2f}")
print(f"The third labeller skipped {THIRD.count(None)} tickets.")
