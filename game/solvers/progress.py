"""Whether any card can still get home without a redeal. Works for any game, on its real rules."""

from collections import deque
from collections.abc import Container

from game.core.position import Move, Position
from game.rules.game import Game
from game.solvers.search import EXPANDED, Search, Verdict

# A real dead end has only a few cards that can move to and fro, so it is a small search.
POSITION_LIMIT = 20_000


def find_progress(
    game: Game, position: Position, targets: Container[int] | None = None
) -> Search[Verdict]:
    """The shortest way to bring one more card home; "unsolvable" if there is none.

    If only moves to some `targets` can bring one, naming them saves counting after the others.
    """
    home = game.cards_home(position)
    seen = {position}
    queue: deque[tuple[Position, tuple[Move, ...]]] = deque([(position, ())])
    while queue:
        if len(seen) > POSITION_LIMIT:
            return Verdict("unknown")
        position, route = queue.popleft()
        yield EXPANDED
        for move in game.legal_moves(position):
            if move.action:
                continue
            child = game.apply(position, move)
            known = len(seen)
            seen.add(child)  # with no test first, since hashing a position is slow
            if len(seen) > known:
                may_be_home = targets is None or move.target in targets
                if may_be_home and game.cards_home(child) > home:
                    return Verdict("solved", (*route, move))
                queue.append((child, (*route, move)))
    return Verdict("unsolvable")
