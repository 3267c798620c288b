"""The solver for any rules at all. It asks the game for every move and passes none over, so it is
of use only near a game's end. No listed game depends on it."""

from collections.abc import Iterator

from game.core.position import Move, Position
from game.rules.game import Game
from game.solvers.progress import find_progress
from game.solvers.search import Goals, GraphSearch, Search, Verdict

MOST_POSITIONS = 50_000


class _EveryMove:
    step_cost, crowding_cost = 1, 0

    def __init__(self, game: Game) -> None:
        self._game = game

    def successors(self, state: Position) -> Iterator[tuple[Move, Position]]:
        return ((move, self._game.apply(state, move)) for move in self._game.legal_moves(state))

    def is_goal(self, state: Position) -> bool:
        return self._game.is_won(state)

    def estimate(self, state: Position) -> int:
        return -10 * self._game.cards_home(state)

    def region(self, state: Position) -> None:
        return None


def solve(game: Game, position: Position) -> Search[Verdict]:
    status, moves = yield from GraphSearch(_EveryMove(game), position).find_verdict(MOST_POSITIONS)
    return Verdict(status, tuple(moves))


GOALS: Goals = {"win": solve, "progress": find_progress}
