"""The Spider solver: quick attempts that can only find wins, then a search that can prove a loss.

It sees the face-down cards and the stock.
"""

from collections.abc import Iterator

from game.rules import Game, Position
from game.solvers.search import Goals, GraphSearch, Search, Verdict
from game.solvers.spider.board import (
    DEAL,
    Board,
    Columns,
    Step,
    can_deal,
    cost,
    dealt,
    legal_steps,
    moved,
    only_changes_column,
    pack,
    unpack,
)
from game.solvers.spider.route import straightened
from game.solvers.spider.stages import Attempt

# Each attempt starts afresh and is half as wide again as the last, so an easy deal costs little
# and one unlucky choice of boards is not final. The widest sets the memory used.
FIRST_WIDTH = 20
WIDEST = 12_000
# The complete search gives up once it holds this many boards.
PROOF_BOARDS = 50_000

State = tuple[Board, int]  # with the number of rows dealt


def solve(game: Game, position: Position) -> Search[Verdict]:
    columns = Columns()
    board, rows = pack(columns, position)
    width = FIRST_WIDTH
    while width <= WIDEST:
        attempt = Attempt(width)
        if (steps := (yield from attempt.run(board, rows))) is not None:
            return (yield from _solved(board, rows, steps))
        if not attempt.cramped:
            # So little can happen from here that it may be possible to try everything.
            return (yield from _settle(columns, board, rows))
        width += width // 2
    return Verdict("unknown")


def _settle(columns: Columns, board: Board, rows: list[bytes]) -> Search[Verdict]:
    search = GraphSearch(EveryMove(columns, rows), (board, 0))
    status, steps = yield from search.find_verdict(PROOF_BOARDS)
    return (yield from _solved(board, rows, steps)) if status == "solved" else Verdict(status)


def _solved(board: Board, rows: list[bytes], steps: list[Step]) -> Search[Verdict]:
    steps = yield from straightened(board, rows, steps)
    return Verdict("solved", tuple(map(unpack, steps)))


class EveryMove:
    """The whole game, for proofs. Boards are compared by their cards, never by a fingerprint."""

    step_cost = 1
    crowding_cost = 0

    def __init__(self, columns: Columns, rows: list[bytes]) -> None:
        self._rows = rows
        self._columns = columns

    def successors(self, state: State) -> Iterator[tuple[Step, State]]:
        board, row = state
        for step in legal_steps(board):
            # The only pruning. With no row to come, the order of the columns cannot matter.
            if row == len(self._rows) and only_changes_column(board, step):
                continue
            yield step, (moved(self._columns, board, step), row)
        if row < len(self._rows) and can_deal(board):
            yield DEAL, (dealt(self._columns, board, self._rows[row]), row + 1)

    def is_goal(self, state: State) -> bool:
        return state[1] == len(self._rows) and not cost(state[0])

    def estimate(self, state: State) -> int:
        return cost(state[0])

    def region(self, state: State) -> None:
        return None


GOALS: Goals = {"win": solve}
