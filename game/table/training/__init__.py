"""Puzzles, the player's own mistakes among them, and habits. None of it touches a record."""
