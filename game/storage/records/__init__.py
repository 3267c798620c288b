"""Finished attempts, and the figures worked out from them."""
