"""A search on a game's real rules. It is slow, but prunes nothing, so it can be trusted."""

from collections.abc import Callable, Iterator

from game.rules import Game, Move, Position
from game.solvers.search import GraphSearch, Search, Verdict


class _Rules:
    step_cost = 0
    crowding_cost = 0

    def __init__(self, game: Game, distance: Callable[[Position], int]) -> None:
        self._game, self._distance = game, distance

    def successors(self, state: Position) -> Iterator[tuple[Move, Position]]:
        return ((move, self._game.apply(state, move)) for move in self._game.legal_moves(state))

    def is_goal(self, state: Position) -> bool:
        return self._game.is_won(state)

    def estimate(self, state: Position) -> int:
        return self._distance(state)

    def region(self, state: Position) -> None:
        return None


def solve_on_the_rules(
    game: Game, position: Position, distance: Callable[[Position], int]
) -> Search[Verdict]:
    moves = yield from GraphSearch(_Rules(game, distance), position).find_route()
    return Verdict("unsolvable") if moves is None else Verdict("solved", tuple(moves))
