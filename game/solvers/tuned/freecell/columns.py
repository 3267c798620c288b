"""Columns, each measured once and then known by a number."""

from dataclasses import dataclass

from game.core.cards import KING
from game.solvers.tuned.freecell.building import Building
from game.solvers.tuned.freecell.cards import EMPTY_COLUMN, SPADES
from game.solvers.tuned.freecell.weights import Weights


@dataclass(slots=True)
class Column:
    number: int = 0
    under: int = 0  # the number of this column without its top card
    top: int = EMPTY_COLUMN  # as a place
    top_bit: int = 0
    takes: int = 0  # the cards that can be built on it
    cards: int = 0
    run: tuple[int, ...] = ()  # the run on top, highest card first
    base: int = 0  # the cards under that run
    lowest: int = KING  # rank
    cost: int = 0  # the part of the estimate that depends on this column alone


class Columns:
    """Every column met in one search. Number 0 is the empty one."""

    def __init__(self, building: Building, weights: Weights) -> None:
        self._parents, self._taken_by = building.parents, building.taken_by
        self._weights = weights
        self._known: dict[int, Column] = {}
        self.numbered = [Column()]

    def stacked(self, column: Column, cards: tuple[int, ...]) -> Column:
        for card in cards:
            column = self._known.get(column.number << 6 | card) or self._measure(column, card)
        return column

    def _measure(self, under: Column, card: int) -> Column:
        weights, rank, bit = self._weights, card >> 2, 1 << card
        builds = under.takes & bit
        cost = under.cost + weights.card_left
        if not under.cards:
            cost += weights.low_bottom * (KING - rank)
        elif not builds:
            cost += weights.broken_run
            if under.cards & self._parents[card]:
                cost += weights.over_parent
        if rank > under.lowest:
            cost += weights.over_lower + weights.rank_gap * (rank - under.lowest)
            if not builds:
                cost += weights.run_over_lower
            if under.cards & (SPADES << (card & 3)) & (bit - 1):
                cost += weights.over_own_suit
        column = Column(
            number=len(self.numbered),
            under=under.number,
            top=card,
            top_bit=bit,
            takes=self._taken_by(bit),
            cards=under.cards | bit,
            run=(*under.run, card) if builds else (card,),
            base=under.base if builds else under.cards,
            lowest=min(under.lowest, rank),
            cost=cost,
        )
        self.numbered.append(column)
        self._known[under.number << 6 | card] = column
        return column
