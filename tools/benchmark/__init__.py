"""Measures the figures that the docs report. Run it with `python3 build.py benchmark`."""
