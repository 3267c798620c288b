"""Whether a player can get any further: turn up an unseen card, or have more cards home."""

from collections.abc import Iterator

from game.solvers.search import GraphSearch, Search
from game.solvers.tuned.klondike.packed import Packed, State, Step, has_blank
from game.solvers.tuned.klondike.pruning import successors


class _Problem:
    step_cost = 1
    crowding_cost = 0

    def __init__(self, packed: Packed) -> None:
        self._packed = packed
        self._cards_home = packed.start[0].bit_count()

    def successors(self, state: State) -> Iterator[tuple[Step, State]]:
        return successors(self._packed, state)

    def is_goal(self, state: State) -> bool:
        return has_blank(state) or state[0].bit_count() > self._cards_home

    def estimate(self, state: State) -> int:
        return 0

    def region(self, state: State) -> None:
        return None


def steps_to_progress(packed: Packed) -> Search[list[Step] | None]:
    """None proves that there is no way."""
    return GraphSearch(_Problem(packed), packed.start).find_route()
