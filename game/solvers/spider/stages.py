"""The search that finds Spider's wins: tidy the board, keep the best few, deal a row, repeat.

One search over the whole game would never choose to deal, since a row always makes things worse.
So boards compete only with others that have the same rows to come. Much is thrown away, and a
failure here proves nothing.
"""

from itertools import islice
from operator import itemgetter

from game.cards import KING
from game.solvers.search import EXPANDED, Crowding, Frontier, Search
from game.solvers.spider.board import (
    DEAL,
    Board,
    Column,
    Columns,
    Step,
    can_deal,
    cost,
    dealt,
    moved,
)

# Charged for each move, which keeps routes short and stops the search from wandering.
STEP_COST = 4
# Charged each time the visits to a region double, to get the search off a plateau.
CROWDING_COST = 12
# One board goes on to the next row for this many positions searched.
POSITIONS_PER_SEED = 30
# Boards tried against the row for each that goes on, since the row falls better on some.
TRIALS_PER_SEED = 3
# With the stock gone, all that is left is to find the win, which deserves a longer look.
LAST_STAGE_SHARE = 2

Trail = tuple["Trail", Step] | None
Line = tuple[Board, Trail]  # a board and the way to it
# A board that is yet to be built: its region, key and score, the line before it, and the step.
Node = tuple[int, int, int, Line, Step | None]
_BARE_KEY = 10 * Column(b"").key


class Attempt:
    """One pass through the game, expanding about `width` positions between one row and the next."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.cramped = False  # whether a wider attempt would have seen more
        self.columns = Columns()

    def run(self, board: Board, rows: list[bytes]) -> Search[list[Step] | None]:
        lines: list[Line] = [(board, None)]
        for row in rows:
            lines = yield from self._tidy(lines, self.width)
            lines = yield from self._deal(lines, row)
            self.columns.clear()  # the row has changed them all
        lines = yield from self._tidy(lines, self.width * LAST_STAGE_SHARE)
        if not lines or cost(lines[0][0]):
            return None
        steps, trail = [], lines[0][1]
        while trail:
            trail, step = trail
            steps.append(step)
        return steps[::-1]

    def _tidy(self, seeds: list[Line], budget: int) -> Search[list[Line]]:
        """Search best first without dealing. Returns each region's best board, the best first.

        A board's key is the sum of its columns' keys, so their order is ignored, and a move
        updates it without building the board. Most boards are never expanded, nor built.
        """
        columns = self.columns
        frontier: Frontier[Node] = Frontier(Crowding(itemgetter(0), CROWDING_COST))
        # By key. Of two boards with one score, that with the lower number is preferred.
        tie_breaks: dict[int, int] = {}
        for number, line in reversed(list(enumerate(seeds))):
            board, _ = line
            key = sum(column.key for column in board)
            region = sum(column.region for column in board)
            tie_breaks[key] = number
            frontier.push(cost(board), (region, key, cost(board), line, None))

        best: dict[int, tuple[int, int, Line]] = {}  # by region
        for region, key, score, line, step in islice(frontier, budget):
            board, trail = line
            if step:
                board = moved(columns, board, step)
                line = board, (trail, step)
            if key == _BARE_KEY:
                return [line]
            if region not in best or score < best[region][0]:
                best[region] = score, tie_breaks[key], line
            yield EXPANDED
            for step in _useful_steps(board):
                source, target, count = step
                column, onto = board[source], board[target]
                left = columns[column.cards[:-count]]
                grown = columns[onto.cards + column.cards[-count:]]
                new_key = key + left.key + grown.key - column.key - onto.key
                if new_key not in tie_breaks:
                    tie_breaks[new_key] = -len(tie_breaks)
                    new_score = score + left.cost + grown.cost - column.cost - onto.cost + STEP_COST
                    new_region = region + left.region + grown.region - column.region - onto.region
                    frontier.push(new_score, (new_region, new_key, new_score, line, step))
        self.cramped |= bool(frontier)
        return [line for _, _, line in sorted(best.values())]

    def _deal(self, lines: list[Line], row: bytes) -> Search[list[Line]]:
        """Deal the row onto the best boards, and keep those that it suits best."""
        keep = self.width // POSITIONS_PER_SEED + 1
        self.cramped |= len(lines) > keep
        results: list[Line] = []
        for line in lines[: keep * TRIALS_PER_SEED]:
            yield EXPANDED
            board, trail = self._filled(line, row)
            results.append((dealt(self.columns, board, row), (trail, DEAL)))
        return sorted(results, key=lambda line: cost(line[0]))[:keep]

    def _filled(self, line: Line, row: bytes) -> Line:
        """Fill the empty columns, as the rules demand, in the way that best suits the row."""
        columns, (board, trail) = self.columns, line

        def harm(step: Step) -> int:
            source, target, count = step
            cards, lands = board[source].cards, row[source : source + 1]
            left = columns[columns[cards[:-count]].cards + lands]
            filled = columns[cards[-count:] + row[target : target + 1]]
            return left.cost + filled.cost - columns[cards + lands].cost

        while not can_deal(board):
            target = [column.rank for column in board].index(0)
            steps = [
                (source, target, count)
                for source, column in enumerate(board)
                for count in range(1, min(column.run + 1, len(column.cards)))
            ]
            step = min(steps, key=harm)
            board, trail = moved(columns, board, step), (trail, step)
        return board, trail


def _useful_steps(board: Board) -> list[Step]:
    """Whole runs, and parts of runs that go to make a longer one. One empty column is enough."""
    by_rank: list[tuple[int, ...]] = [()] * (KING + 2)
    for index, column in enumerate(board):
        by_rank[column.rank] += (index,)
    empty, steps = by_rank[0], []
    for source, column in enumerate(board):
        if run := column.run:
            rank = column.rank
            for target in by_rank[rank + run]:
                steps.append((source, target, run))
            if empty and run < len(column.cards):
                steps.append((source, empty[0], run))
            for count in range(1, run):
                for target in by_rank[rank + count]:
                    onto = board[target]
                    if onto.run + count > run and onto.cards[-1] == column.cards[-count - 1]:
                        steps.append((source, target, count))
    return steps
