"""A planner for any rules: the shortest ways to turn up a card or to bring one home."""

from collections import deque

from game.coach.planners.plans import Line, Plans
from game.core.position import Position
from game.games import variant_of
from game.rules.game import Game
from game.rules.seen import shows_unseen
from game.solvers.search import EXPANDED, Search, Verdict

POSITION_LIMIT = 2_000


def plan(game: Game, seen: Position) -> Search[Plans]:
    advice, home = variant_of(game).advice, game.cards_home(seen)
    visited = {seen}
    queue: deque[tuple[Position, Line]] = deque([(seen, ())])
    while queue and len(visited) < POSITION_LIMIT:
        position, line = queue.popleft()
        yield EXPANDED
        for move in sorted(game.legal_moves(position), key=lambda m: -advice.rate(position, m)):
            child = game.apply(position, move)
            if shows_unseen(child) or game.cards_home(child) > home:
                return Plans(((*line, move),))
            if child not in visited:
                visited.add(child)
                queue.append((child, (*line, move)))
    return Plans(lost=not queue)


def find_progress(game: Game, seen: Position) -> Search[Verdict]:
    plans = yield from plan(game, seen)
    return Verdict("solved" if plans.lines else "unsolvable" if plans.lost else "unknown")
