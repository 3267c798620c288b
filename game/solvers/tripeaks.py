"""The TriPeaks solver. A state is a bit for each card in the peaks, over four bits for the rank
on the waste. A step plays one card, after drawing until the waste fits it."""

from collections.abc import Iterator
from functools import cache

from game.cards import KING
from game.games.tripeaks import PEAKS, STOCK, WASTE, are_adjacent
from game.rules import DRAW, Game, Position
from game.solvers.earliest import search_earliest
from game.solvers.search import Goals, Search, Verdict

_COVERS = [sum(1 << cover for cover in covers) for covers in PEAKS.covers]


def solve(game: Game, position: Position) -> Search[Verdict]:
    ranks = {slot: card.rank for slot in PEAKS.slots for card in position.piles[slot]}
    stock = [card.rank for card in reversed(position.piles[STOCK])]
    # By cards drawn and by rank: how many will have been drawn when the stock next offers a fit.
    next_fit = [
        [
            next((n + 1 for n in range(drawn, len(stock)) if are_adjacent(rank, stock[n])), 0)
            for rank in range(KING + 1)
        ]
        for drawn in range(len(stock) + 1)
    ]

    @cache
    def free(left: int) -> list[int]:
        return [slot for slot in ranks if left >> slot & 1 and not left & _COVERS[slot]]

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
        return left + drawn if left else None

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


GOALS: Goals = {"win": solve}
