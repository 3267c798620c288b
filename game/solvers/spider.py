"""The Spider solver."""

from game.rules import Game, Position
from game.solvers.plain import solve_on_the_rules
from game.solvers.search import Search, Verdict


def solve(game: Game, position: Position) -> Search[Verdict]:
    def distance(now: Position) -> int:
        return sum(len(pile) - game.liftable(now, n) for n, pile in enumerate(now.piles) if n > 8)

    return solve_on_the_rules(game, position, distance)
