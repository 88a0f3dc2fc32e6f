"""Gold in one file and a model's answers in another, read as one."""
