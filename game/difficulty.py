"""Released names, kept for outside scripts. The code is in `game.coach.difficulty`."""

from game.coach.difficulty import LEVELS, level
from game.games import VARIANTS

__all__ = ["LEVELS", "THRESHOLDS", "level"]

THRESHOLDS = {game_id: variant.level_cuts for game_id, variant in VARIANTS.items()}
