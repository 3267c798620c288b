"""How hard a deal is, judged by how many positions the solver expands to win it."""

from bisect import bisect_left

from game.rules import Game

LEVELS = ("easy", "medium", "hard")
# These cut each game's winnable deals into thirds. The benchmark's `difficulty` part finds them.
THRESHOLDS = {
    "freecell": (65, 110),
    "crescent": (550, 900),
    "crescent-classic": (2000, 9000),
}


def level(game: Game, positions: int) -> str:
    return LEVELS[bisect_left(THRESHOLDS[game.id], positions)]
