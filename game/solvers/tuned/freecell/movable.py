"""Which cards the searches try to move, and where to. docs/solvers.md argues that the
moves left out lose no win."""

from game.rules.game import Game
from game.solvers.bitsets import members
from game.solvers.tuned.freecell.building import building
from game.solvers.tuned.freecell.cards import CELL, EMPTY_COLUMN, HOME, KINGS
from game.solvers.tuned.freecell.columns import Column

# A card, how many cards move with it, the slot that it leaves, the column left behind there, and
# the places for it with their slots.
Movable = tuple[int, int, int, Column, list[tuple[int, int]]]
NO_SLOT = -1
_ANY_CARD = -1


class MovableCards:
    def __init__(self, game: Game, numbered: list[Column]) -> None:
        self._numbered = numbered
        self._cells = game.rules.cells
        self._taken_by = building(game).taken_by
        self._in_suit = game.rules.builds == "suit"
        self._kings_only = game.rules.spaces == "kings"

    def of(
        self, columns: list[Column], cells: int, needed: int, tops: int, empty: int
    ) -> list[Movable]:
        numbered, taken = self._numbered, self._taken_by(tops)
        free = self._cells - cells.bit_count()
        if self._in_suit and taken & cells:
            return self._build_or_dig(columns, taken & cells, free)
        # The longest run that can go onto a card, and into an empty column; and what may head it.
        if self._kings_only:
            limit, gap_limit, fills_gap = free + 1, free + 1, KINGS if empty else 0
        else:
            limit = (free + 1) << empty
            gap_limit, fills_gap = limit >> 1, _ANY_CARD if empty else 0
        # Empty columns are all alike, so one stands for them all.
        gap = [column.number for column in columns].index(0) if empty else NO_SLOT

        def places_for(card: int, to_gap: bool, alone: bool) -> list[tuple[int, int]]:
            bit, places = 1 << card, []
            if taken & bit:
                for slot, column in enumerate(columns):
                    if column.takes & bit:
                        places.append((column.top, slot))
            if to_gap and fills_gap & bit:
                places.append((EMPTY_COLUMN, gap))
            if alone and needed & bit:
                places.append((HOME, NO_SLOT))
            return places

        # No other card has anywhere to go but a cell.
        movable = taken | needed | fills_gap
        cells_to_spare = free > 1 or (free and self._in_suit)
        found = [
            (card, 1, NO_SLOT, numbered[0], places_for(card, True, True))
            for card in members(cells & movable)
        ]
        for source, column in enumerate(columns):
            if not (free or column.top_bit & movable):
                continue  # with no room a card moves alone, and this one cannot
            rest, count = column, 0
            for card in column.run[: -limit - 1 : -1]:
                rest, count = numbered[rest.under], count + 1
                places = []
                if movable & (1 << card):
                    places = places_for(card, count <= gap_limit and rest.cards > 0, count == 1)
                if count == 1 and free:
                    # Filling the last cell can wait until what it uncovers is of use.
                    loose = (tops ^ column.top_bit) | cells
                    is_of_use = rest.top_bit & movable or rest.takes & loose or not rest.cards
                    if cells_to_spare or is_of_use:
                        places.append((CELL, NO_SLOT))
                if places:
                    found.append((card, count, source, rest, places))
        return found

    def _build_or_dig(self, columns: list[Column], fitting: int, free: int) -> list[Movable]:
        """In suit, a card in a cell that fits on a column might as well lie there: no other card
        wants the place, and it can always come back. It is off only to let its parent follow."""
        card, numbered = fitting.bit_length() - 1, self._numbered
        slot, column = next(pair for pair in enumerate(columns) if pair[1].takes == 1 << card)
        build = card, 1, NO_SLOT, numbered[0], [(column.top, slot)]
        dig = column.top, 1, slot, numbered[column.under], [(CELL, NO_SLOT)]
        return [build, dig] if free else [build]
