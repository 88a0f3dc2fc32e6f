from scoring_basics import QUIET_GOLD, confusion, show_scores

always_no = [0] * len(QUIET_GOLD)
show_scores(confusion(QUIET_GOLD, always_no))
