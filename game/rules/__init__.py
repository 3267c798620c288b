"""A game's record, and the one interpreter that reads it."""
