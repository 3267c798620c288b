"""A search for games in which drawing a card is always allowed, and only uses up the stock.

Of two ways to the same cards, the one that has drawn less can draw on and become the other, so
only the earliest needs searching. That loses no win, and an exhausted search is a proof.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.solvers.leftovers import free_after
from game.solvers.search import EXPANDED, Crowding, Frontier, Search

Step = TypeVar("Step")
# The cards that are left, packed, and the time: how far the stock has got.
Node = tuple[int, int]


def search_earliest(
    start: Node,
    successors: Callable[[int, int], Iterable[tuple[Step, int, int]]],
    estimate: Callable[[int, int], int | None],
    *crowding: Crowding[Node],
) -> Search[list[Step] | None]:
    """Both functions take a node's cards and time. An `estimate` of None means a win."""
    if estimate(*start) is None:
        return []
    earliest = dict([start])
    came_from: dict[int, tuple[int, Step]] = {}

    def if_still_earliest(node: Node) -> Node | None:
        cards, time = node
        return node if earliest[cards] == time else None

    frontier = Frontier(*crowding, prepare=if_still_earliest)
    free_after(frontier, earliest, came_from)
    frontier.push(0, start)
    for cards, time in frontier:
        yield EXPANDED
        for step, child, later in successors(cards, time):
            if later < earliest.get(child, later + 1):
                earliest[child] = later
                came_from[child] = cards, step
                if (priority := estimate(child, later)) is None:
                    return _steps_to(child, came_from)
                frontier.push(priority, (child, later))
    return None


def _steps_to(cards: int, came_from: dict[int, tuple[int, Step]]) -> list[Step]:
    """A link may have been replaced by an earlier one since, from which the same step works."""
    steps = []
    while cards in came_from:
        cards, step = came_from[cards]
        steps.append(step)
    return steps[::-1]
