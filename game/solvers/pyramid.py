"""The Pyramid solver.

A state has a bit for each card left: first the pyramid's, then the stock's in the order they come
up. Its time is the pass and the bit of the open card. A step takes one pair, after drawing until
both cards show. Kings are left out, since taking one as soon as it shows can do no harm.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.cards import KING, Card
from game.games.pyramid.rules import OPEN, OUT, PYRAMID, STOCK, WASTE, Pyramid
from game.position import DRAW, Move, Position
from game.solvers.earliest import Node, search_earliest
from game.solvers.search import Crowding, Goal, Goals, Search, Verdict

Pair = tuple[int, int]
SLOTS = len(PYRAMID.slots)
IN_PYRAMID = (1 << SLOTS) - 1
PASS = 64  # the time that one pass takes


class Weights(NamedTuple):
    """Against one for each card drawn. They only order the search, so none can change a verdict."""

    card_left: int  # a card in the pyramid
    partner_kept: int  # a credit for a card in the stock or the waste, which may yet be needed
    crowding: int  # for each doubling of the states expanded with the same pyramid


WEIGHTS = Weights(card_left=16, partner_kept=6, crowding=24)


@cache
def below(slot: int) -> int:
    """Every card that has to go before this one is free."""
    mask = 0
    for cover in PYRAMID.covers[slot]:
        mask |= 1 << cover | below(cover)
    return mask


class _Packed:
    def __init__(self, game: Pyramid, position: Position, weights: Weights) -> None:
        self._end = game.passes * PASS  # the time at which the last pass is over
        self._card_left, self._partner_kept = weights.card_left, weights.partner_kept
        piles = position.piles
        talon = piles[WASTE] + piles[OPEN] + piles[STOCK][::-1]
        placed = [(slot, card) for slot in PYRAMID.slots for card in piles[slot]]
        placed += enumerate(talon, SLOTS)
        self.cards = {bit: card for bit, card in placed if card.rank != KING}
        self.start = sum(1 << bit for bit in self.cards)
        self.time = position.redeals * PASS + SLOTS + len(piles[WASTE])
        self.partners = {bit: self._partners(bit, card) for bit, card in self.cards.items()}
        self._pyramids: dict[int, tuple[int, list[Pair], list[int]]] = {}

    def _partners(self, bit: int, card: Card) -> int:
        """Two cards can never pair if one holds the other down."""

        def holds(low: int, high: int) -> bool:
            return high < SLOTS and bool(below(high) >> low & 1)

        fitting = (n for n, other in self.cards.items() if card.rank + other.rank == KING)
        return sum(1 << n for n in fitting if not (holds(n, bit) or holds(bit, n)))

    def _pyramid(self, left: int) -> tuple[int, list[Pair], list[int]]:
        """The free cards, the pairs among them, and the possible partners of each card left."""
        if left not in self._pyramids:
            slots = list(bits(left))
            free = sum(1 << slot for slot in slots if not left & below(slot))
            pairs = [(a, b) for a in bits(free) for b in bits(free & self.partners[a]) if a < b]
            self._pyramids[left] = free, pairs, [self.partners[slot] for slot in slots]
        return self._pyramids[left]

    def successors(self, left: int, time: int) -> Iterator[tuple[Pair, int, int]]:
        free, pairs_in_pyramid, partners_needed = self._pyramid(left & IN_PYRAMID)
        for partners in partners_needed:
            if not left & partners:
                return  # a card in the pyramid has no partner left
        pairs = [(a, b, time) for a, b in pairs_in_pyramid]
        cursor = time % PASS
        this_pass = time - cursor
        talon = list(bits(left & ~IN_PYRAMID))
        waste_top = max((bit for bit in talon if bit < cursor), default=None)
        can_pass = this_pass + PASS < self._end
        for before, bit in zip([None, *talon], talon, strict=False):
            in_waste = bit < cursor
            if in_waste and bit != waste_top and not can_pass:
                continue
            opens_at = this_pass + bit + PASS * in_waste
            partners = self.partners[bit]
            if free & partners:
                shows_at = time if bit == waste_top else opens_at
                pairs += ((bit, slot, shows_at) for slot in bits(free & partners))
            # When a card is open, the one before it tops the waste.
            if before is not None and partners >> before & 1 and opens_at < self._end:
                pairs.append((bit, before, opens_at))
        for a, b, when in pairs:
            yield (a, b), left ^ 1 << a ^ 1 << b, when

    def estimate(self, left: int, time: int) -> int | None:
        in_pyramid = (left & IN_PYRAMID).bit_count()
        if not in_pyramid:
            return None
        kept = (left >> SLOTS).bit_count()
        return self._card_left * in_pyramid - self._partner_kept * kept + time


def _region(node: Node) -> int:
    """Only taking cards from the pyramid is progress."""
    left, _ = node
    return left & IN_PYRAMID


def bits(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def _real_moves(game: Pyramid, position: Position, pairs: list[set[int]]) -> Iterator[Move]:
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


def solve(game: Pyramid, position: Position, weights: Weights = WEIGHTS) -> Search[Verdict]:
    packed = _Packed(game, position, weights)
    start, crowding = (packed.start, packed.time), Crowding(_region, weights.crowding)
    pairs = yield from search_earliest(start, packed.successors, packed.estimate, crowding)
    if pairs is None:
        return Verdict("unsolvable")
    ids = [{packed.cards[bit].id for bit in pair} for pair in pairs]
    return Verdict("solved", tuple(_real_moves(game, position, ids)))


def weights_for(game: Pyramid, goal: Goal) -> Weights:
    return WEIGHTS


SUPPORTED = tuple(Pyramid(passes=passes) for passes in (1, 2, 3))
GOALS: Goals = {"win": solve}
