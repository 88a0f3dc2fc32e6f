from scoring.agreement import kappa, ordinal_alpha, weighted_kappa
from scoring.samples.made_up import FIRST_GRADES, SECOND_GRADES

print(f"plain kappa    {kappa(FIRST_GRADES, SECOND_GRADES):.2f}")
print(f"weighted kappa {weighted_kappa(FIRST_GRADES, SECOND_GRADES):.2f}")
print(f"ordinal alpha  {ordinal_alpha([FIRST_GRADES, SECOND_GRADES]):.2f}")
