from collections.abc import Sequence

from game.core.position import Move, Position
from game.games.advice import AIMLESS, Advice
from game.games.crescent.rules import RESHUFFLE, TABLEAU, Crescent, are_neighbours

GOES_HOME = 100
LETS_A_CARD_HOME = 50
UNCOVERS = 10


def _goes_home(move: Move) -> bool:
    return move.source in TABLEAU and move.target not in TABLEAU


class CrescentAdvice(Advice[Crescent]):
    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return next(filter(_goes_home, moves), None)

    def rate(self, position: Position, move: Move) -> int:
        if move == RESHUFFLE:
            return 0
        if _goes_home(move):
            return GOES_HOME
        if next(self.game.moves_home(position.after(move)), None):
            return LETS_A_CARD_HOME
        # A move between foundations, or off a neighbour, can always be made in reverse.
        if move.source not in TABLEAU:
            return AIMLESS
        left = position.left_behind(move)
        return AIMLESS if left and are_neighbours(left[-1], position.moved_card(move)) else UNCOVERS
