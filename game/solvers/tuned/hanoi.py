"""The Tower of Hanoi needs no search: its shortest route can be written down."""

from game.core.position import Position
from game.games.hanoi.rules import Hanoi, shortest_route
from game.solvers.search import EXPANDED, Goals, Search, Verdict


def solve(game: Hanoi, position: Position) -> Search[Verdict]:
    moves = []
    for move in shortest_route(position):
        moves.append(move)
        yield EXPANDED  # each position on the route, and no other
    return Verdict("solved", tuple(moves))


SUPPORTED = (Hanoi(),)
GOALS: Goals = {"win": solve}
