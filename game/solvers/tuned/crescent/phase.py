"""The search of one phase of standard Crescent: the play from one reshuffle to the next."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, pairwise

from game.solvers.tuned.crescent.packed import (
    NEIGHBOURS,
    State,
    Step,
    cards_left,
    successors,
    wanted,
)
from game.solvers.tuned.crescent.weights import Weights


@lru_cache(maxsize=2)
def _pile_costs(weights: Weights) -> Callable[[bytes], int]:
    """What a pile adds to the estimate. Phases share the function, and so its cache."""

    @lru_cache(maxsize=1 << 14)
    def cost(pile: bytes) -> int:
        if not pile:
            return weights.empty_pile
        breaks = sum(card not in NEIGHBOURS[under] for under, card in pairwise(pile))
        return weights.card_left * len(pile) + weights.off_neighbour * breaks

    return cost


class Phase:
    """A search for the win that also collects exits: positions from which to reshuffle."""

    def __init__(self, weights: Weights, *, can_reshuffle: bool) -> None:
        self.step_cost = weights.step
        self.crowding_cost = weights.crowding
        self._weights = weights
        self._pile_cost = _pile_costs(weights)
        self._can_reshuffle = can_reshuffle
        self._exits: list[tuple[int, int, State]] = []
        self._order = count()  # of equal exits, the one found first has the least aimless play
        self._homes_noted: set[bytes] = set()

    def successors(self, state: State) -> Iterator[tuple[Step, State]]:
        if self._can_reshuffle:
            self._note_exit(state)
        return successors(state)

    def is_goal(self, state: State) -> bool:
        return not any(state[0])

    def estimate(self, state: State) -> int:
        piles, homes = state
        # In one string, with a zero after each pile, a card's depth is its distance to a zero.
        row = b"\0".join(piles) + b"\0"
        covering = 0
        for card in wanted(homes):
            first, last = row.find(card), row.rfind(card)
            covering += min(row.find(0, first) - first, row.find(0, last) - last) - 1
        return sum(map(self._pile_cost, piles)) + self._weights.over_wanted * covering

    def region(self, state: State) -> bytes:
        return state[1]

    def _note_exit(self, state: State) -> None:
        piles, homes = state
        # A shuffle depends only on which cards are left, so one exit stands for them all.
        if homes in self._homes_noted:
            return
        self._homes_noted.add(homes)
        going_home = wanted(homes)
        ignores = any(pile[-1] in going_home for pile in piles if pile)
        cost = cards_left(state) + self._weights.card_ignored * ignores
        heappush(self._exits, (cost, next(self._order), state))

    def take_exit(self) -> State | None:
        """The best exit found so far that has not been taken."""
        return heappop(self._exits)[-1] if self._exits else None
