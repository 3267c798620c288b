"""The Pyramid solver.

A state has a bit for each card left: first the pyramid's, then the stock's in the order they come
up. Its time is the pass and the bit of the open card. A step takes one pair, after drawing until
both cards show. Kings are left out, since taking one as soon as it shows can do no harm.
"""

from collections.abc import Iterator
from functools import cache

from game.cards import KING, Card
from game.games.pyramid import OPEN, OUT, PASSES, PYRAMID, STOCK, WASTE
from game.rules import DRAW, Game, Move, Position
from game.solvers.earliest import Node, search_earliest
from game.solvers.search import Crowding, Goals, Search, Verdict

Pair = tuple[int, int]
SLOTS = len(PYRAMID.slots)
IN_PYRAMID = (1 << SLOTS) - 1
PASS = 64  # the time that one pass takes
# Weights, against one for each card drawn.
CARD_LEFT = 16  # in the pyramid
PARTNER_KEPT = 6  # a card still in the stock or the waste
CROWDING = 24


@cache
def _below(slot: int) -> int:
    """Every card that has to go before this one is free."""
    mask = 0
    for cover in PYRAMID.covers[slot]:
        mask |= 1 << cover | _below(cover)
    return mask


class _Packed:
    def __init__(self, position: Position) -> None:
        piles = position.piles
        talon = piles[WASTE] + piles[OPEN] + piles[STOCK][::-1]
        placed = [(slot, card) for slot in PYRAMID.slots for card in piles[slot]]
        placed += enumerate(talon, SLOTS)
        self.cards = {bit: card for bit, card in placed if card.rank != KING}
        self.start = sum(1 << bit for bit in self.cards)
        self.time = position.redeals * PASS + SLOTS + len(piles[WASTE])
        self.partners = {bit: self._partners(bit, card) for bit, card in self.cards.items()}
        self._looks: dict[int, tuple[int, list[int]]] = {}

    def _partners(self, bit: int, card: Card) -> int:
        """Two cards can never pair if one holds the other down."""

        def holds(low: int, high: int) -> bool:
            return high < SLOTS and bool(_below(high) >> low & 1)

        fitting = (n for n, other in self.cards.items() if card.rank + other.rank == KING)
        return sum(1 << n for n in fitting if not (holds(n, bit) or holds(bit, n)))

    def _look(self, pyramid: int) -> tuple[int, list[int]]:
        """The free cards, and the possible partners of each card that is left."""
        if pyramid not in self._looks:
            slots = list(_bits(pyramid))
            free = sum(1 << slot for slot in slots if not pyramid & _below(slot))
            self._looks[pyramid] = free, [self.partners[slot] for slot in slots]
        return self._looks[pyramid]

    def successors(self, left: int, time: int) -> Iterator[tuple[Pair, int, int]]:
        free, needs = self._look(left & IN_PYRAMID)
        if not all(left & partners for partners in needs):
            return  # a card in the pyramid has no partner left
        pairs = [(a, b, time) for a in _bits(free) for b in _bits(free & self.partners[a]) if a < b]
        this_pass, cursor = time - time % PASS, time % PASS
        talon = list(_bits(left & ~IN_PYRAMID))
        waste_top = max((bit for bit in talon if bit < cursor), default=None)
        can_pass = this_pass + PASS < PASSES * PASS
        for before, bit in zip([None, *talon], talon, strict=False):
            if bit < cursor and bit != waste_top and not can_pass:
                continue
            when = this_pass + bit + PASS * (bit < cursor)
            partners = self.partners[bit]
            pairs += ((bit, n, time if bit == waste_top else when) for n in _bits(free & partners))
            if before is not None and partners >> before & 1 and when < PASSES * PASS:
                pairs.append((bit, before, when))
        for a, b, when in pairs:
            yield (a, b), left ^ 1 << a ^ 1 << b, when

    @staticmethod
    def estimate(left: int, time: int) -> int | None:
        in_pyramid = (left & IN_PYRAMID).bit_count()
        kept = (left >> SLOTS).bit_count()
        return CARD_LEFT * in_pyramid - PARTNER_KEPT * kept + time if in_pyramid else None


def _region(node: Node) -> int:
    """Only taking cards from the pyramid is progress."""
    left, _ = node
    return left & IN_PYRAMID


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def _real_moves(game: Game, position: Position, pairs: list[set[int]]) -> Iterator[Move]:
    """`pairs` holds card ids."""
    while not game.is_won(position):
        move = DRAW
        for legal in game.legal_moves(position):
            if legal.target == OUT:
                move = legal
                break
            if pairs and not legal.action:
                ids = {position.piles[pile][-1].id for pile in (legal.source, legal.target)}
                move = legal if ids == pairs[0] else move
        if move != DRAW and move.target != OUT:
            pairs = pairs[1:]
        yield move
        position = game.apply(position, move)


def solve(game: Game, position: Position) -> Search[Verdict]:
    packed = _Packed(position)
    start, crowding = (packed.start, packed.time), Crowding(_region, CROWDING)
    pairs = yield from search_earliest(start, packed.successors, packed.estimate, crowding)
    if pairs is None:
        return Verdict("unsolvable")
    ids = [{packed.cards[bit].id for bit in pair} for pair in pairs]
    return Verdict("solved", tuple(_real_moves(game, position, ids)))


GOALS: Goals = {"win": solve}
