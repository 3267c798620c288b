"""The search of one phase of Crescent: the play from one reshuffle to the next."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, pairwise

from game.solvers.crescent.packed import NEIGHBOURS, State, Step, cards_left, successors, wanted

CARD_LEFT = 100
BREAK = 25  # a card on one that is not its neighbour; no move makes a new break
COVER = 10  # a card over the nearest copy of one that can go home
EMPTY_PILE = 30  # it takes no card until the next reshuffle
STEP = 35  # high, to keep routes short
CLASSIC_STEP = 8  # a classic redeal keeps the order in the piles, so long digs pay
# Counted in cards left. A player who is told to reshuffle should have nothing to send home.
CARD_IGNORED = 6
# Classic exits with the same cards home tend to fare alike, so others are tried in between.
SAME_CARDS_HOME = 2


@lru_cache(maxsize=1 << 14)
def _pile_cost(pile: bytes) -> int:
    if not pile:
        return EMPTY_PILE
    breaks = sum(card not in NEIGHBOURS[under] for under, card in pairwise(pile))
    return CARD_LEFT * len(pile) + BREAK * breaks


class Phase:
    """A search for the win that also collects exits: positions from which to reshuffle."""

    crowding_cost = 40

    def __init__(self, *, can_reshuffle: bool, classic: bool) -> None:
        self.step_cost = CLASSIC_STEP if classic else STEP
        self._can_reshuffle = can_reshuffle
        self._classic = classic
        self._exits: list[tuple[int, int, State]] = []
        self._order = count()  # of equal exits, the one found first has the least aimless play
        self._alike: dict[bytes, int] = {}

    def successors(self, state: State) -> Iterator[tuple[Step, State]]:
        if self._can_reshuffle:
            self._note_exit(state)
        return successors(state)

    def is_goal(self, state: State) -> bool:
        return not any(state[0])

    def estimate(self, state: State) -> int:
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
        alike = self._alike.get(homes, 0)
        # A true shuffle depends only on which cards are left, so one exit stands for them all.
        if alike and not self._classic:
            return
        self._alike[homes] = alike + 1
        going_home = wanted(homes)
        ignores = any(pile[-1] in going_home for pile in piles if pile)
        cost = cards_left(state) + CARD_IGNORED * ignores + SAME_CARDS_HOME * alike.bit_length()
        heappush(self._exits, (cost, next(self._order), state))

    def take_exit(self) -> State | None:
        """The best exit found so far that has not been taken."""
        return heappop(self._exits)[-1] if self._exits else None
