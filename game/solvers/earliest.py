"""A search for games in which drawing a card is always allowed, and only uses up the stock.

Of two ways to the same cards, the one that has drawn less can draw on and become the other, so
only the earliest needs searching. That loses no win, and an exhausted search is a proof.
"""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from typing import TypeVar

from game.solvers.search import Search

Step = TypeVar("Step")


def search_earliest(
    cards: int,
    time: int,
    successors: Callable[[int, int], Iterable[tuple[Step, int, int]]],
    distance: Callable[[int, int], int | None],
    region_mask: int = 0,
    crowding_cost: int = 0,
) -> Search[list[Step] | None]:
    """`cards` packs what is left and `time` how far the stock has got. A `distance` of None
    means that the game is won. States that agree on `region_mask` cost more the more of them have
    been expanded, which keeps the search from settling in one corner."""
    if distance(cards, time) is None:
        return []
    earliest = {cards: time}
    came_from: dict[int, tuple[int, Step]] = {}
    crowds: dict[int, int] = {}
    frontier = [(0, 0, 0, cards, time)]
    pushed = 0
    while frontier:
        priority, order, charged, cards, time = heappop(frontier)
        if earliest[cards] < time:
            continue
        crowd = crowds.get(cards & region_mask, 0)
        if (crowding := crowding_cost * crowd.bit_length()) > charged:
            heappush(frontier, (priority + crowding - charged, order, crowding, cards, time))
            continue
        crowds[cards & region_mask] = crowd + 1
        yield
        for step, child, later in successors(cards, time):
            if later < earliest.get(child, later + 1):
                earliest[child], came_from[child] = later, (cards, step)
                if (guess := distance(child, later)) is None:
                    return _steps_to(child, came_from)
                pushed -= 1  # the newest first, among equals
                heappush(frontier, (guess, pushed, 0, child, later))
    return None


def _steps_to(cards: int, came_from: dict[int, tuple[int, Step]]) -> list[Step]:
    """A link may have been replaced by an earlier one since, from which the same step works."""
    steps = []
    while cards in came_from:
        cards, step = came_from[cards]
        steps.append(step)
    return steps[::-1]
