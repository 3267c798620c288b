"""The Tower of Hanoi. Deals 3 to 10 are the towers of that many discs; in any other deal the
discs start scattered."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.cards import DISC, Card, numbered
from game.core.position import Move, Position
from game.core.shuffle import shuffled
from game.rules.game import Game, Pile

PEGS = range(3)
GOAL = 2
TOWERS = range(3, 11)
SCATTERED = range(15, 20)  # a scattered deal of each size, the smallest first


def disc_count(deal: int) -> int:
    return deal if deal in TOWERS else TOWERS[deal % len(SCATTERED)]


def shortest_route(position: Position) -> Iterator[Move]:
    """The largest disc that is out of place has to move just once, after all the smaller ones
    have gathered on the third peg."""
    peg_of = {disc.rank: peg for peg in PEGS for disc in position.piles[peg]}

    def gather(size: int, target: int) -> Iterator[Move]:
        if size and (source := peg_of[size]) != target:
            yield from gather(size - 1, sum(PEGS) - source - target)
            peg_of[size] = target
            yield Move(source, target)
        if size:
            yield from gather(size - 1, target)

    return gather(len(peg_of), GOAL)


@dataclass(frozen=True)
class Hanoi(Game):
    piles = (Pile("a"), Pile("b"), Pile("c", home=True))
    last_deal = last_extended_deal = 9999
    deal_sequence = TOWERS

    def deal_kind(self, deal: int) -> int:
        return deal if deal in TOWERS else SCATTERED[deal % len(SCATTERED)]

    def deal(self, number: int) -> Position:
        count = disc_count(number)
        discs = numbered(Card(size, DISC) for size in range(count, 0, -1))
        # The largest disc always starts on the left, so that no deal is already won.
        scattered = [0, *shuffled([*PEGS] * count, number)]
        pegs = [0] * count if number in TOWERS else scattered
        piles = (tuple(disc for disc in discs if pegs[disc.id] == peg) for peg in PEGS)
        return Position(tuple(piles), number)

    def liftable(self, position: Position, source: int) -> int:
        return int(bool(position.piles[source]))

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        for disc in position.piles[source][-1:]:
            for target in PEGS:
                if not position.piles[target] or position.piles[target][-1].rank > disc.rank:
                    yield Move(source, target)
