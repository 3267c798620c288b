"""Whether any card can still get home without a redeal. Works for any game, on its real rules."""

from collections import deque

from game.rules import Game, Move, Position
from game.solvers.search import EXPANDED, Search, Verdict

# A real dead end has only a few cards that can shuttle to and fro, so it is a small search.
POSITION_LIMIT = 20_000


def find_progress(game: Game, position: Position) -> Search[Verdict]:
    """The shortest way to bring one more card home; "unsolvable" if there is none."""
    routes: dict[Position, tuple[Move, ...]] = {position: ()}
    queue = deque([position])
    while queue:
        if len(routes) > POSITION_LIMIT:
            return Verdict("unknown")
        position = queue.popleft()
        yield EXPANDED
        for move in game.legal_moves(position):
            if move.action:
                continue
            route = (*routes[position], move)
            if game.piles[move.target].home and not game.piles[move.source].home:
                return Verdict("solved", route)
            child = game.apply(position, move)
            if child not in routes:
                routes[child] = route
                queue.append(child)
    return Verdict("unsolvable")
