"""The complete search for a card to turn or a run to finish, once the stock is gone."""

from game.coach.planners.spider.columns import SeenColumns, cards_in, shows_progress
from game.solvers.search import GraphSearch, Search, Status
from game.solvers.tuned.spider import EveryMove, State
from game.solvers.tuned.spider.board import Board, Step

# The search gives up once it holds this many boards.
MOST_BOARDS = 8_000


def search_every_move(columns: SeenColumns, board: Board) -> Search[tuple[Status, list[Step]]]:
    search = GraphSearch(_AnyProgress(columns, board), (board, 0))
    return (yield from search.find_verdict(MOST_BOARDS))


class _AnyProgress(EveryMove):
    step_cost = 5
    crowding_cost = 40

    def __init__(self, columns: SeenColumns, start: Board) -> None:
        super().__init__(columns, rows=[])
        self._cards = cards_in(start)

    def is_goal(self, state: State) -> bool:
        return shows_progress(state[0], self._cards)

    def region(self, state: State) -> int:
        return sum([column.region for column in state[0]])
