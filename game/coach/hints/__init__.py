"""Which move to advise, and why."""
