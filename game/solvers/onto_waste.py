"""The TriPeaks solver. A state is a bit for each card in the peaks, over four bits for the rank
on the waste. A step plays one card, after drawing until the waste fits it."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.core.cards import KING
from game.core.position import DRAW, Position
from game.games.tripeaks.rules import PEAKS, STOCK, WASTE, TriPeaks, are_adjacent
from game.solvers.earliest import search_earliest
from game.solvers.search import Goal, Goals, Search, Verdict

COVERS = [sum(1 << cover for cover in covers) for covers in PEAKS.covers]


class Weights(NamedTuple):
    """They only order the search, so neither can change a verdict."""

    card_left: int  # a card in the peaks
    card_drawn: int  # each draw leaves one fewer for later


WEIGHTS = Weights(card_left=1, card_drawn=1)


def solve(game: TriPeaks, position: Position, weights: Weights = WEIGHTS) -> Search[Verdict]:
    card_left, card_drawn = weights
    ranks = {slot: card.rank for slot in PEAKS.slots for card in position.piles[slot]}
    stock = [card.rank for card in reversed(position.piles[STOCK])]
    # By cards drawn and by rank: how many will have been drawn when the stock next offers a fit.
    next_fit = [[0] * (KING + 1)]  # 0 for never
    for drawn, offered in reversed(list(enumerate(stock, 1))):
        fits = enumerate(next_fit[0])
        next_fit.insert(0, [drawn if are_adjacent(rank, offered) else n for rank, n in fits])

    @cache
    def free(left: int) -> list[int]:
        return [slot for slot in ranks if left >> slot & 1 and not left & COVERS[slot]]

    def successors(state: int, drawn: int) -> Iterator[tuple[int, int, int]]:
        left, waste = divmod(state, 16)
        for slot in free(left):
            rank = ranks[slot]
            child = (left ^ 1 << slot) * 16 + rank
            if are_adjacent(rank, waste):
                yield slot, child, drawn
            elif later := next_fit[drawn][rank]:
                yield slot, child, later

    def estimate(state: int, drawn: int) -> int | None:
        left = (state >> 4).bit_count()
        return card_left * left + card_drawn * drawn if left else None

    start = sum(16 << slot for slot in ranks) + position.piles[WASTE][-1].rank
    slots = yield from search_earliest((start, 0), successors, estimate)
    if slots is None:
        return Verdict("unsolvable")
    moves = []
    for slot in slots:
        while position.piles[slot]:
            moves.append(next(iter(game.moves_from(position, slot)), DRAW))
            position = game.apply(position, moves[-1])
    return Verdict("solved", tuple(moves))


def weights_for(game: TriPeaks, goal: Goal) -> Weights:
    return WEIGHTS


SUPPORTED = (TriPeaks(),)
GOALS: Goals = {"win": solve}
