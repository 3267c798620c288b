"""Games in progress, and what becomes of each attempt."""
