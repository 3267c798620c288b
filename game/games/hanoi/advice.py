from collections.abc import Sequence

from game.core.position import Move, Position
from game.games.advice import Advice
from game.games.hanoi.rules import Hanoi, shortest_route


class HanoiAdvice(Advice[Hanoi]):
    has_finish = False
    has_foundations = False

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return None

    def rate(self, position: Position, move: Move) -> int:
        return int(move == next(shortest_route(position), None))
