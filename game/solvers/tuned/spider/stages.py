"""The search that finds Spider's wins: improve the board, keep the best few, deal a row, repeat.

One search over the whole game would never choose to deal, since a row always makes things worse.
So boards compete only with others that have the same rows to come. Most boards are discarded, and
a failure here proves nothing.
"""

from itertools import islice
from operator import itemgetter

from game.solvers.leftovers import free_after
from game.solvers.search import EXPANDED, Crowding, Frontier, Search
from game.solvers.tuned.spider.board import (
    CLEARED_KEY,
    DEAL,
    Board,
    Columns,
    Step,
    can_deal,
    cost,
    dealt,
    filling_steps,
    is_cleared,
    moved,
    useful_steps,
)
from game.solvers.tuned.spider.weights import Weights

# One board goes on to the next row for this many positions searched.
POSITIONS_PER_BOARD_KEPT = 30
# Boards tried against the row for each that goes on, since the row suits some better.
TRIALS_PER_BOARD_KEPT = 3
# With the stock gone, all that is left is to find the win, which deserves a longer search.
LAST_STAGE_SHARE = 2

Route = tuple["Route", Step] | None  # the route before the last step, and that step
Line = tuple[Board, Route]  # a board and the way to it
# A board that is yet to be built: its region, key and score, its parent, and the step from that.
Node = tuple[int, int, int, Line, Step | None]


def steps_of(route: Route) -> list[Step]:
    steps = []
    while route:
        route, step = route
        steps.append(step)
    return steps[::-1]


def push_children(
    columns: Columns, frontier: Frontier[Node], seen: dict[int, int], built: Node, step_cost: int
) -> None:
    """Queue the new boards that are one useful step from a node whose line has been built."""
    region, key, score, line, _ = built
    board = line[0]
    for step in useful_steps(board):
        source, target, count = step
        column, onto = board[source], board[target]
        left = columns[column.cards[:-count]]
        grown = columns[onto.cards + column.cards[-count:]]
        new_key = key + left.key + grown.key - column.key - onto.key
        if new_key not in seen:
            seen[new_key] = -len(seen)
            new_score = score + left.cost + grown.cost - column.cost - onto.cost + step_cost
            new_region = region + left.region + grown.region - column.region - onto.region
            frontier.push(new_score, (new_region, new_key, new_score, line, step))


class StagedSearch:
    """Goes once through the game, expanding about `width` positions between each two rows."""

    def __init__(self, width: int, weights: Weights) -> None:
        self._width = width
        self._weights = weights
        self._columns = Columns(weights)
        self.was_cut_short = False  # whether a wider search would have seen more

    def find_route(self, board: Board, rows: list[bytes]) -> Search[list[Step] | None]:
        lines: list[Line] = [(board, None)]
        for row in rows:
            lines = yield from self._improve(lines, self._width)
            lines = yield from self._deal(lines, row)
            self._columns.clear()  # the row has changed them all
        lines = yield from self._improve(lines, self._width * LAST_STAGE_SHARE)
        board, route = lines[0]
        return steps_of(route) if is_cleared(board) else None

    def _improve(self, starts: list[Line], positions: int) -> Search[list[Line]]:
        """Search best first without dealing. Returns each region's best board, the best first.

        A board's key is the sum of its columns' keys, so their order is ignored, and a move
        updates it without building the board. Most boards are never expanded, nor built.
        """
        columns, step_cost = self._columns, self._weights.step
        frontier: Frontier[Node] = Frontier(Crowding(itemgetter(0), self._weights.crowding))
        # Each key seen, with a number that settles ties in the frontier's own order.
        seen: dict[int, int] = {}
        for number, line in reversed(list(enumerate(starts))):
            board, _ = line
            key = sum(column.key for column in board)
            region = sum(column.region for column in board)
            score = cost(board)
            seen[key] = number
            frontier.push(score, (region, key, score, line, None))

        best: dict[int, tuple[int, int, Line]] = {}  # by region: score, tie-break and line
        free_after(frontier, seen, best)
        for region, key, score, line, step in islice(frontier, positions):
            board, route = line
            if step:
                board = moved(columns, board, step)
                line = board, (route, step)
            if key == CLEARED_KEY:
                return [line]
            if region not in best or score < best[region][0]:
                best[region] = score, seen[key], line
            yield EXPANDED
            push_children(columns, frontier, seen, (region, key, score, line, None), step_cost)
        self.was_cut_short |= bool(frontier)
        return [line for _, _, line in sorted(best.values())]

    def _deal(self, lines: list[Line], row: bytes) -> Search[list[Line]]:
        """Deal the row onto the best boards, and keep those that it suits best."""
        keep = self._width // POSITIONS_PER_BOARD_KEPT + 1
        self.was_cut_short |= len(lines) > keep
        results: list[Line] = []
        for line in lines[: keep * TRIALS_PER_BOARD_KEPT]:
            yield EXPANDED  # its one child is the board after the row
            board, route = self._filled(line, row)
            results.append((dealt(self._columns, board, row), (route, DEAL)))
        return sorted(results, key=lambda line: cost(line[0]))[:keep]

    def _filled(self, line: Line, row: bytes) -> Line:
        """Fill the empty columns, as the rules demand, in the way that best suits the row."""
        columns, (board, route) = self._columns, line

        def added_cost(step: Step) -> int:
            source, target, count = step
            cards, lands = board[source].cards, row[source : source + 1]
            left = columns[columns[cards[:-count]].cards + lands]
            filled = columns[cards[-count:] + row[target : target + 1]]
            return left.cost + filled.cost - columns[cards + lands].cost

        while not can_deal(board):
            step = min(filling_steps(board), key=added_cost)
            board, route = moved(columns, board, step), (route, step)
        return board, route
