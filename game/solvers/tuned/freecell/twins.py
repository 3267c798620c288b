"""Telling positions apart only as far as the rules yet can.

In alternating colours a card's suit matters only when it goes home. So two twins, of one rank and
colour, are alike for as long as no foundation has needed either. A lost position seldom gets far,
and its search would meet every way of swapping the high twins.
"""

from game.solvers.bitsets import members
from game.solvers.tuned.freecell.cards import SPADES
from game.solvers.tuned.freecell.columns import Column
from game.solvers.tuned.freecell.packed import State

_BLACK = (
    SPADES | SPADES << 4
) * 0b0101  # with the rank above the king, which a full foundation needs
_TWIN_BIT = 2


class Twins:
    def __init__(self, numbered: list[Column]) -> None:
        self._numbered = numbered
        self._highest = 0, 0  # for each colour, the highest rank that is told apart
        self._alike = bytes(range(56))
        self._shapes: dict[int, bytes] = {}
        self.met: set[bytes] = set()

    def widen(self, needed: int) -> bool:
        """Tell these cards from their twins from now on. True if that is a change, after which
        positions that were alike may be so no longer."""
        colours = needed & _BLACK, needed & _BLACK << 1
        black, red = ((cards.bit_length() - 1) >> 2 for cards in colours)
        if (black, red) == self._highest:
            return False
        self._highest = black, red
        self._alike = bytes(
            card & ~_TWIN_BIT if card >> 2 > self._highest[card & 1] else card for card in range(56)
        )
        self._shapes = {0: b"\0"}
        self.met.clear()
        return True

    def is_first_of_its_kind(self, state: State) -> bool:
        numbers, cells, _, _ = state
        in_cells = bytes(sorted(self._alike[card] for card in members(cells)))
        known = len(self.met)
        self.met.add(in_cells + b"".join(sorted(map(self._shape, numbers))))
        return len(self.met) > known

    def _shape(self, number: int) -> bytes:
        """A column's cards, after a zero that parts it from the next."""
        if (shape := self._shapes.get(number)) is None:
            column = self._numbered[number]
            shape = self._shape(column.under) + self._alike[column.top : column.top + 1]
            self._shapes[number] = shape
        return shape
