"""The Tower of Hanoi needs no search: its shortest route can be written down."""

from game.core.position import Position
from game.games.hanoi import shortest_route
from game.rules.game import Game
from game.solvers.search import EXPANDED, Goals, Search, Verdict


def solve(game: Game, position: Position) -> Search[Verdict]:
    moves = []
    for move in shortest_route(position):
        moves.append(move)
        yield EXPANDED  # each position on the route, and no other
    return Verdict("solved", tuple(moves))


GOALS: Goals = {"win": solve}
