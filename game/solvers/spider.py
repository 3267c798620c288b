"""The Spider solver: ever wider attempts at a win."""

from game.rules import Game, Position
from game.solvers.search import Search, Verdict
from game.solvers.spider_board import pack, unpack
from game.solvers.spider_stages import Attempt

WIDTHS = (100, 200, 400, 800, 1600, 3200, 6400, 8000)


def solve(game: Game, position: Position) -> Search[Verdict]:
    board, rows = pack(position)
    for width in WIDTHS:
        steps = yield from Attempt(width).run(board, rows)
        if steps is not None:
            return Verdict("solved", tuple(map(unpack, steps)))
    return Verdict("unknown")
