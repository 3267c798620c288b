"""FreeCell in the form that the searches use: its steps, and a guess at the work left.

Most positions that a search sees are never expanded. So a child's key and estimate come from its
parent's by difference, and the child is built only when it reaches the front.

States and children are plain tuples of integers, which the garbage collector stops tracking.
Objects would make its pauses grow with the search.
"""

from collections.abc import Container, Iterator
from functools import lru_cache
from typing import Final

from game.core.position import Position
from game.rules.game import Game
from game.solvers.bitsets import members
from game.solvers.tuned.freecell.building import building
from game.solvers.tuned.freecell.cards import CELL, HOME, code, needed_cards, sent_home
from game.solvers.tuned.freecell.columns import Columns
from game.solvers.tuned.freecell.movable import NO_SLOT, MovableCards
from game.solvers.tuned.freecell.weights import Weights

# Column numbers, the cards in cells, the needed cards, and the key.
State = tuple[tuple[int, ...], int, int, int]
NEEDED: Final = 2
KEY: Final = 3
# Card, place, how many cards move, and the slots of the columns that they leave and join.
Step = tuple[int, int, int, int, int]
# Estimate, key, and the step that leads there.
Child = tuple[int, int, Step]

# A key gives each card six bits, which name the place that it lies on. That fixes the position
# exactly, ignores the order of columns and cells, and changes in one field when a run moves.
LIES_ON = {card: [place << 6 * (card - 4) for place in range(56)] for card in range(4, 56)}
WON = 0


@lru_cache(maxsize=8)
def _space_charges(weights: Weights, game: Game) -> list[list[int]]:
    """By full cells, and then by empty columns."""
    return [
        [
            weights.space(game.rules.cells - full, empty)
            for empty in range(len(game.column_piles) + 1)
        ]
        for full in range(game.rules.cells + 1)
    ]


class PackedFreeCell:
    def __init__(self, game: Game, weights: Weights) -> None:
        self._game = game
        _, self._taken_by, self._safe_cards = building(game)
        self._over_needed = weights.over_needed
        self._cell_can_build = weights.cell_can_build
        self._top_can_build = weights.top_can_build
        self._columns = Columns(building(game), weights)
        self.numbered = self._columns.numbered
        self._movable_cards = MovableCards(game, self.numbered).of
        self._in_cell = [weights.card_left + weights.cell_rank * (card >> 2) for card in range(56)]
        self._space = _space_charges(weights, game)

    def pack(self, position: Position) -> State:
        game, cells, key, slots = self._game, 0, WON, []
        for index in game.cell_piles:
            for card in map(code, position.piles[index]):
                cells |= 1 << card
                key += LIES_ON[card][CELL]
        for index in game.column_piles:
            column = self.numbered[0]
            for card in map(code, position.piles[index]):
                key += LIES_ON[card][column.top]
                column = self._columns.stacked(column, (card,))
            slots.append(column.number)
        return self._with_safe_cards_home(slots, cells, needed_cards(game, position), key)

    def after(self, state: State, step: Step) -> State:
        numbers, cells, needed, key = state
        card, place, count, source, target = step
        numbered, slots = self.numbered, list(numbers)
        if source == NO_SLOT:
            cells ^= 1 << card
            left = CELL
            carried: tuple[int, ...] = (card,)
        else:
            rest = numbered[slots[source]]
            carried = rest.run[-count:]
            for _ in carried:
                rest = numbered[rest.under]
            slots[source], left = rest.number, rest.top
        if place == HOME:
            needed = sent_home(needed, 1 << card)
        elif place == CELL:
            cells |= 1 << card
        else:
            slots[target] = self._columns.stacked(numbered[slots[target]], carried).number
        key += LIES_ON[card][place] - LIES_ON[card][left]
        # Nothing was safe before, so only a card gone home or a card uncovered can change that.
        if place == HOME or self._safe_cards(needed) & (1 << left):
            return self._with_safe_cards_home(slots, cells, needed, key)
        return tuple(slots), cells, needed, key

    def _with_safe_cards_home(self, slots: list[int], cells: int, needed: int, key: int) -> State:
        numbered = self.numbered
        while True:
            safe = self._safe_cards(needed)
            gone = safe & cells
            if gone:
                cells ^= gone
                key -= sum(LIES_ON[card][CELL] for card in members(gone))
            for slot, number in enumerate(slots):
                column = numbered[number]
                if column.top_bit & safe:
                    gone |= column.top_bit
                    slots[slot] = column.under
                    key -= LIES_ON[column.top][numbered[column.under].top]
            if not gone:
                return tuple(slots), cells, needed, key
            needed = sent_home(needed, gone)

    def buried_cards(self, state: State) -> int:
        """The cards under the top runs. Moving runs to and fro leaves these as they are."""
        numbered, cards = self.numbered, 0
        for number in state[0]:
            cards |= numbered[number].base
        return cards

    def estimate(self, state: State) -> int:
        """A guess at the work left; lower is nearer to a win."""
        numbers, cells, needed, _ = state
        numbered = self.numbered
        total = self._space[cells.bit_count()][numbers.count(0)]
        tops = covering = 0
        for card in members(cells):
            total += self._in_cell[card]
        for number in numbers:
            column = numbered[number]
            total += column.cost
            tops |= column.top_bit
            while column.cards & needed:
                column = numbered[column.under]
                covering += (column.cards & needed).bit_count()
        return total + self._over_needed * covering - self._mobility(tops, cells)

    def _mobility(self, tops: int, cells: int) -> int:
        taken = self._taken_by(tops)
        from_cells, from_tops = (taken & cells).bit_count(), (taken & tops).bit_count()
        return self._cell_can_build * from_cells + self._top_can_build * from_tops

    def children(self, state: State, estimate: int, seen: Container[int]) -> Iterator[Child]:
        """Every position that is one step from this one and whose key is not in `seen`."""
        numbers, cells, needed, key = state
        numbered, stacked = self.numbered, self._columns.stacked
        space, in_cell, over_needed = self._space, self._in_cell, self._over_needed
        columns = [numbered[number] for number in numbers]
        full, empty, safe = cells.bit_count(), numbers.count(0), self._safe_cards(needed)
        tops = 0
        for column in columns:
            tops |= column.top_bit
        # What is left of the estimate changes only at the two piles that a step touches.
        local = estimate - space[full][empty] + self._mobility(tops, cells)

        for card, count, source, rest, places in self._movable_cards(
            columns, cells, needed, tops, empty
        ):
            left = CELL if source == NO_SLOT else rest.top
            lies_on = LIES_ON[card]
            lifted_key = key - lies_on[left]
            for place, target in places:
                if place == HOME or rest.top_bit & safe:
                    # Cards go home, which changes too much to work by difference.
                    step = card, place, count, source, target
                    child = self.after(state, step)
                    if child[KEY] not in seen:
                        yield self.estimate(child), child[KEY], step
                    continue
                child_key = lifted_key + lies_on[place]
                if child_key in seen:
                    continue

                if source == NO_SLOT:
                    carried: tuple[int, ...] = (card,)
                    total = local - in_cell[card]
                    new_cells, new_tops, new_empty = cells ^ (1 << card), tops, empty
                else:
                    column = columns[source]
                    carried = column.run[-count:]
                    total = local + rest.cost - column.cost
                    total -= over_needed * count * (rest.cards & needed).bit_count()
                    new_cells, new_tops = cells, (tops ^ column.top_bit) | rest.top_bit
                    new_empty = empty + (not rest.cards)
                if place == CELL:
                    total += in_cell[card]
                    new_cells |= 1 << card
                else:
                    column = columns[target]
                    taller = stacked(column, carried)
                    total += taller.cost - column.cost
                    total += over_needed * count * (column.cards & needed).bit_count()
                    new_tops ^= column.top_bit | taller.top_bit
                    new_empty -= not column.cards
                total += space[new_cells.bit_count()][new_empty]
                total -= self._mobility(new_tops, new_cells)
                yield total, child_key, (card, place, count, source, target)
