"""The search of one phase of Crescent: the play from one reshuffle to the next."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from game.solvers.crescent_packed import NEIGHBOURS, State, Step, successors, wanted

CARD_LEFT = 100
BREAK = 30  # a card on one that is not its neighbour; no move makes a new break
COVER = 10  # a card over the nearest copy of one that can go home
EMPTY_PILE = 30  # it takes no card until the next reshuffle
# Counted in cards left. A player who is told to reshuffle should have nothing to send home.
CARD_IGNORED = 6


def cards_left(state: State) -> int:
    return sum(map(len, state[0]))


@lru_cache(maxsize=1 << 14)
def _pile_cost(pile: bytes) -> int:
    if not pile:
        return EMPTY_PILE
    breaks = sum(card not in NEIGHBOURS[under] for under, card in pairwise(pile))
    return CARD_LEFT * len(pile) + BREAK * breaks


class Phase:
    """A search for the win that also collects exits: positions from which to reshuffle."""

    step_cost = 8
    crowding_cost = 40

    def __init__(self, *, can_reshuffle: bool, classic: bool) -> None:
        self._can_reshuffle = can_reshuffle
        self._classic = classic
        self._exits: list[tuple[int, int, State]] = []
        self._outcomes: set[Hashable] = set()

    def successors(self, state: State) -> Iterator[tuple[Step, State]]:
        if self._can_reshuffle:
            self._note_exit(state)
        return successors(state)

    def is_goal(self, state: State) -> bool:
        return not any(state[0])

    def distance(self, state: State) -> int:
        piles, homes = state
        total = sum(map(_pile_cost, piles))
        # In one string, with a zero after each pile, a card's cover is its distance to a zero.
        row = b"\0".join(piles) + b"\0"
        for card in wanted(homes):
            first, last = row.find(card), row.rfind(card)
            total += COVER * (min(row.find(0, first) - first, row.find(0, last) - last) - 1)
        return total

    def region(self, state: State) -> bytes:
        return state[1]

    def _note_exit(self, state: State) -> None:
        piles, homes = state
        # A true shuffle depends only on which cards are left, so one exit stands for them all.
        outcome = state if self._classic else homes
        if outcome not in self._outcomes:
            self._outcomes.add(outcome)
            going_home = wanted(homes)
            ignores = any(pile[-1] in going_home for pile in piles if pile)
            cost = cards_left(state) + CARD_IGNORED * ignores
            heappush(self._exits, (cost, len(self._outcomes), state))

    def take_exit(self) -> State | None:
        """The best exit found so far that has not been taken."""
        return heappop(self._exits)[-1] if self._exits else None
