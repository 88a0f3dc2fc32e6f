"""Gold in one table and a model's answers in another, read as one table."""
