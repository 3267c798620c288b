"""The Crescent solver: bring cards home while any can get there, then reshuffle."""

from game.rules import Game, Move, Position
from game.solvers.progress import find_progress
from game.solvers.search import Search, Verdict


def solve(game: Game, position: Position) -> Search[Verdict]:
    route: list[Move] = []
    while not game.is_won(position):
        progress = yield from find_progress(game, position)
        moves = progress.moves or tuple(game.actions(position))
        if not moves:
            return Verdict("unknown" if route else progress.status)
        for move in moves:
            position = game.apply(position, move)
        route += moves
    return Verdict("solved", tuple(route))
