"""FreeCell in the form that the searches use: its steps, and a guess at the work left.

Most positions that a search sees are never expanded. So a child's key and estimate come from its
parent's by difference, and the child is built only when it reaches the front.

States and children are plain tuples of integers, which the garbage collector stops tracking.
Objects would make its pauses grow with the search.
"""

from collections.abc import Container, Iterator
from typing import Final

from game.games.freecell.rules import FreeCell
from game.position import Position
from game.solvers.freecell.cards import (
    CELL,
    EMPTY_COLUMN,
    HOME,
    SPADES,
    code,
    members,
    needed_cards,
    safe_cards,
    sent_home,
)
from game.solvers.freecell.columns import Column, Columns
from game.solvers.freecell.weights import Weights

# Column numbers, the cards in cells, the needed cards, and the key.
State = tuple[tuple[int, ...], int, int, int]
NEEDED: Final = 2
KEY: Final = 3
# Card, place, how many cards move, and the slots of the columns that they leave and join.
Step = tuple[int, int, int, int, int]
# Estimate, key, and the step that leads there.
Child = tuple[int, int, Step]
NO_SLOT = -1

# A key gives each card six bits, which name the place that it lies on. That fixes the position
# exactly, ignores the order of columns and cells, and changes in one field when a run moves.
LIES_ON = {card: [place << 6 * (card - 4) for place in range(56)] for card in range(4, 56)}
WON = 0


def _taken_by(tops: int) -> int:
    """The cards that can be built on any of these, for all ranks at once."""
    ranks = (tops | tops >> 2) >> 4
    return (ranks & SPADES) * 0b1010 | (ranks >> 1 & SPADES) * 0b0101


class PackedFreeCell:
    def __init__(self, weights: Weights) -> None:
        self._over_needed = weights.over_needed
        self._cell_can_build = weights.cell_can_build
        self._top_can_build = weights.top_can_build
        self._columns = Columns(weights)
        self._numbered = self._columns.numbered
        self._in_cell = [weights.card_left + weights.cell_rank * (card >> 2) for card in range(56)]
        self._space = [[weights.space(full, empty) for empty in range(9)] for full in range(5)]

    def pack(self, game: FreeCell, position: Position) -> State:
        cells, key, slots = 0, WON, []
        for index in game.cell_piles:
            for card in map(code, position.piles[index]):
                cells |= 1 << card
                key += LIES_ON[card][CELL]
        for index in game.column_piles:
            column = self._numbered[0]
            for card in map(code, position.piles[index]):
                key += LIES_ON[card][column.top]
                column = self._columns.stacked(column, (card,))
            slots.append(column.number)
        return self._with_safe_cards_home(slots, cells, needed_cards(game, position), key)

    def after(self, state: State, step: Step) -> State:
        numbers, cells, needed, key = state
        card, place, count, source, target = step
        numbered, slots = self._numbered, list(numbers)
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
        if place == HOME or safe_cards(needed) & (1 << left):
            return self._with_safe_cards_home(slots, cells, needed, key)
        return tuple(slots), cells, needed, key

    def _with_safe_cards_home(self, slots: list[int], cells: int, needed: int, key: int) -> State:
        numbered = self._numbered
        while True:
            safe = safe_cards(needed)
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
        numbered, cards = self._numbered, 0
        for number in state[0]:
            cards |= numbered[number].base
        return cards

    def estimate(self, state: State) -> int:
        """A guess at the work left; lower is nearer to a win."""
        numbers, cells, needed, _ = state
        numbered = self._numbered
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
        taken = _taken_by(tops)
        from_cells, from_tops = (taken & cells).bit_count(), (taken & tops).bit_count()
        return self._cell_can_build * from_cells + self._top_can_build * from_tops

    def children(self, state: State, estimate: int, seen: Container[int]) -> Iterator[Child]:
        """Every position that is one step from this one and whose key is not in `seen`."""
        numbers, cells, needed, key = state
        numbered, stacked = self._numbered, self._columns.stacked
        space, in_cell, over_needed = self._space, self._in_cell, self._over_needed
        columns = [numbered[number] for number in numbers]
        full, empty, safe = cells.bit_count(), numbers.count(0), safe_cards(needed)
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

    def _movable_cards(
        self, columns: list[Column], cells: int, needed: int, tops: int, empty: int
    ) -> Iterator[tuple[int, int, int, Column, list[tuple[int, int]]]]:
        """Each card that can move: how many cards that takes, from which slot, the column left
        behind, and the places for it with their slots."""
        numbered, taken = self._numbered, _taken_by(tops)
        free = 4 - cells.bit_count()
        limit = (free + 1) << empty
        # Empty columns are all alike, so one stands for them all.
        gap = [column.number for column in columns].index(0) if empty else NO_SLOT

        def places_for(card: int, to_gap: bool, alone: bool) -> list[tuple[int, int]]:
            bit, places = 1 << card, []
            if taken & bit:
                for slot, column in enumerate(columns):
                    if column.takes & bit:
                        places.append((column.top, slot))
            if to_gap:
                places.append((EMPTY_COLUMN, gap))
            if alone and needed & bit:
                places.append((HOME, NO_SLOT))
            return places

        # With no empty column, no other card has anywhere to go but a cell.
        movable = -1 if empty else taken | needed
        for card in members(cells & movable):
            yield card, 1, NO_SLOT, numbered[0], places_for(card, empty > 0, True)
        for source, column in enumerate(columns):
            if not (free or column.top_bit & movable):
                continue  # with no space a card moves alone, and this one cannot
            rest, count = column, 0
            for card in column.run[: -limit - 1 : -1]:
                rest, count = numbered[rest.under], count + 1
                places = []
                if movable & (1 << card):
                    to_gap = empty > 0 and count <= limit >> 1 and rest.cards > 0
                    places = places_for(card, to_gap, count == 1)
                if free and count == 1:
                    places.append((CELL, NO_SLOT))
                if places:
                    yield card, count, source, rest, places
