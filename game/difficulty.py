"""Released names, kept for outside scripts: a level from the solver's count of positions.

The app's own levels come from `game.players.levels`.
"""

from bisect import bisect_left

from game.deals.winnable import LEVELS
from game.games import GAMES
from game.rules.game import Game

__all__ = ["LEVELS", "THRESHOLDS", "level"]

# Counts of positions that cut a game's winnable deals into thirds.
THRESHOLDS: dict[str, tuple[int, int] | None] = {
    **dict.fromkeys(GAMES),
    "freecell": (48, 69),
    "crescent": (612, 642),
    "crescent-classic": (920, 8436),
    "klondike": (234, 410),
    "klondike-3": (307, 708),
    "klondike-vegas": (234, 410),
    "klondike-3-vegas": (307, 708),
    "spider": (150, 357),
    "spider-2": (1157, 1925),
    "spider-4": (9480, 23019),
    "tripeaks": (47, 229),
    "pyramid": (25, 36),
    "hanoi": (15, 47),
}


def level(game: Game, positions: int) -> str | None:
    """None for a variant that has no cuts."""
    cuts = THRESHOLDS.get(game.id)
    return LEVELS[bisect_left(cuts, positions)] if cuts else None
