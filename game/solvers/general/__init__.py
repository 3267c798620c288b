"""The solver for any record of columns that are built down, towards foundations or whole runs."""

from game.core.position import Position
from game.rules.game import Game
from game.solvers.general.exploration import Exploration
from game.solvers.general.judge import Judge, Weights
from game.solvers.general.packed import Packed, serves
from game.solvers.general.weights import weights_for
from game.solvers.search import EXPANDED, FULL, Goals, Search, Verdict

__all__ = ["GOALS", "serves", "weights_for"]

FULL_FROM = 200_000  # states seen; those of two decks are twice the size


def solve(game: Game, position: Position, weights: Weights | None = None) -> Search[Verdict]:
    if game.is_won(position):
        return Verdict("solved")
    packed = Packed(game, position)
    exploration = Exploration(Judge(packed, weights or weights_for(game, "win")))
    for node in exploration.in_turns():
        if len(exploration.seen) * game.rules.decks > FULL_FROM:
            yield FULL
        yield EXPANDED
        if exploration.is_deadlocked(node):
            continue
        for child in exploration.children(node):
            if packed.is_won(child.state):
                return Verdict("solved", child.route())
            exploration.keep(child)
    return Verdict("unsolvable")


GOALS: Goals = {"win": solve}
