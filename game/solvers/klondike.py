"""The Klondike solver."""

from game.rules import Game, Position
from game.solvers.plain import solve_on_the_rules
from game.solvers.search import Search, Verdict


def solve(game: Game, position: Position) -> Search[Verdict]:
    def distance(now: Position) -> int:
        hidden = sum(not card.face_up for pile in now.piles[6:] for card in pile)
        return 3 * hidden - game.cards_home(now)

    return solve_on_the_rules(game, position, distance)
