"""Demilune: solitaire rules, solvers and saved state, for the browser and the command line."""
