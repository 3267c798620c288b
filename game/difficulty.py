"""How hard a deal is, judged by how many positions the solver expands to win it."""

from bisect import bisect_left

from game.rules import Game

LEVELS = ("easy", "medium", "hard")
# These cut each game's winnable deals into thirds. The benchmark's `wins` part finds them.
THRESHOLDS = {
    "freecell": (48, 69),
    "crescent": (663, 731),
    "crescent-classic": (1022, 8565),
    "klondike": (279, 453),
    "klondike-3": (350, 774),
    "spider": (259, 472),
    "spider-2": (1314, 2072),
    "spider-4": (10298, 23304),
    "tripeaks": (47, 229),
    "pyramid": (25, 36),
    "hanoi": (15, 47),
}


def level(game: Game, positions: int) -> str:
    return LEVELS[bisect_left(THRESHOLDS[game.id.removesuffix("-vegas")], positions)]
