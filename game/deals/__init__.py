"""The tables of deals that the solver has won: each day's, and those for New game."""
