"""One of the solver's staged searches alone, for when any deal that it wins will do."""

from game.position import Position
from game.solvers.search import Search, Verdict
from game.solvers.spider.board import Columns, pack, unpack
from game.solvers.spider.stages import StagedSearch
from game.solvers.spider.weights import WEIGHTS

# The narrower searches seldom win with four suits, yet together take twice as long as this one.
# It is one of the widths that the solver tries, so the solver wins whatever it wins.
WIDTH = 505


def solve_at_one_width(position: Position) -> Search[Verdict]:
    steps = yield from StagedSearch(WIDTH, WEIGHTS).find_route(*pack(Columns(WEIGHTS), position))
    return Verdict("unknown") if steps is None else Verdict("solved", tuple(map(unpack, steps)))
