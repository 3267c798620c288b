"""The solver for any game that is played onto a waste, whatever the suits, with no cells.

A state is a bit for each card left in the tableau, over four bits for the rank on the waste. A step
plays one card, after drawing until the waste fits it.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import add
from typing import NamedTuple

from game.core.cards import ACE, KING
from game.core.position import DRAW, Move, Position
from game.rules.game import Game
from game.solvers.earliest import search_earliest
from game.solvers.search import Goal, Goals, Search, Verdict


class Weights(NamedTuple):
    """They only order the search, so neither can change a verdict."""

    card_left: int  # a card in the tableau
    card_drawn: int  # each draw leaves one fewer for later


IN_A_PATTERN = Weights(card_left=1, card_drawn=1)
IN_COLUMNS = Weights(card_left=1, card_drawn=2)


def serves(game: Game) -> bool:
    rules = game.rules
    is_plain = rules.stock in ("none", "waste") and rules.draw == 1 and not rules.cells
    return rules.home == "waste" and rules.builds == "any_suit" and is_plain


def _can_all_follow(state: int, of_rank: list[int], to_come: list[int]) -> bool:
    """Whether each card left can have a card of its own to lie on, as it must in a win. With no
    wrap, a rank is the last that can use the one below it, so it uses those first."""
    left = [(state & mask).bit_count() for mask in of_rank]
    offered = list(map(add, left, to_come))
    offered[state % 16] += 1
    for rank in range(ACE, KING + 1):
        if (wanting := left[rank] - offered[rank - 1]) > 0:
            offered[rank + 1] -= wanting
            if offered[rank + 1] < 0:
                return False
    return True


def solve(game: Game, position: Position, weights: Weights | None = None) -> Search[Verdict]:
    card_left, card_drawn = weights or weights_for(game, "win")
    piles, waste, fits = position.piles, game.pile_index["waste"], game.parent_ranks
    cards = [(pile, card.rank) for pile in game.tableau for card in piles[pile]]
    # The cards that lie on each: in a column the later ones, and in a pattern those of its covers.
    covers = [
        sum(
            1 << n
            for n, (other, _) in enumerate(cards)
            if (other in game.covers[pile] if game.covers else other == pile and n > bit)
        )
        for bit, (pile, _) in enumerate(cards)
    ]
    stock = [card.rank for pile in game.of_kind("stock") for card in reversed(piles[pile])]
    # By cards drawn and by rank: how many will have been drawn when the stock next offers a fit.
    next_fit = [[0] * (KING + 1)]  # 0 for never
    for drawn, offered in reversed(list(enumerate(stock, 1))):
        onward = enumerate(next_fit[0])
        next_fit.insert(0, [drawn if offered in fits[rank] else n for rank, n in onward])
    ranks = range(KING + 2)
    of_rank = [
        sum(16 << bit for bit, card in enumerate(cards) if card[1] == rank) for rank in ranks
    ]
    to_come = [[stock[drawn:].count(rank) for rank in ranks] for drawn in range(len(stock) + 1)]

    @lru_cache(maxsize=1 << 12)
    def free(left: int) -> list[int]:
        return [bit for bit, cover in enumerate(covers) if left >> bit & 1 and not left & cover]

    def successors(state: int, drawn: int) -> Iterator[tuple[int, int, int]]:
        left, on_waste = divmod(state, 16)
        for bit in free(left):
            pile, rank = cards[bit]
            child = (left ^ 1 << bit) * 16 + rank
            if on_waste in fits[rank]:
                later = drawn
            elif not (later := next_fit[drawn][rank]):
                continue
            if game.rules.wraps or _can_all_follow(child, of_rank, to_come[later]):
                yield pile, child, later

    def estimate(state: int, drawn: int) -> int | None:
        left = (state >> 4).bit_count()
        return card_left * left + card_drawn * drawn if left else None

    start = ((1 << len(cards)) - 1) * 16 + piles[waste][-1].rank
    sources = yield from search_earliest((start, 0), successors, estimate)
    if sources is None:
        return Verdict("unsolvable")
    moves: list[Move] = []
    for source in sources:
        move = DRAW
        while move == DRAW:
            moves.append(move := next(game.moves_from(position, source), DRAW))
            position = game.apply(position, move)
    return Verdict("solved", tuple(moves))


def weights_for(game: Game, goal: Goal) -> Weights:
    return IN_A_PATTERN if game.rules.pattern else IN_COLUMNS


GOALS: Goals = {"win": solve}
