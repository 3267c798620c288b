"""How hard a deal is, judged by how many positions the solver expands to win it."""

from bisect import bisect_left

from game.games import variant_of
from game.rules import Game

LEVELS = ("easy", "medium", "hard")


def level(game: Game, positions: int) -> str | None:
    """None for a variant whose deals are not rated."""
    cuts = variant_of(game).level_cuts
    return LEVELS[bisect_left(cuts, positions)] if cuts else None
