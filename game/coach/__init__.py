"""Verdicts, hints, reasons, reviews and difficulty. Takes positions, and returns data."""
