"""Hints, reviews and levels."""
