"""What the searches charge for each feature of a position. The weights only order a search, so
no value can make a verdict wrong. They were fitted together, and mean little one by one."""

from typing import NamedTuple

from game.solvers.freecell.cards import CELL, EMPTY_COLUMN, HOME


class Weights(NamedTuple):
    card_left: int  # each card not yet home
    low_foot: int  # each rank by which a column's bottom card falls short of a king
    broken_run: int  # a card that is not built on the one under it
    over_parent: int  # such a card, above one that it could be built on
    over_lower: int  # a card above a lower rank
    rank_gap: int  # each rank between that card and the lowest under it
    run_over_lower: int  # that card, if it starts a run
    over_own_suit: int  # that card, if a lower one under it has its suit
    over_needed: int  # each card above each card that a foundation needs next
    cell_rank: int  # each rank of each card in a cell
    full_cells: tuple[int, int, int, int, int]  # by how many are full
    no_space: int  # no free cell and no empty column
    # The rest are credits.
    empty_columns: tuple[int, int, int]  # the first, the second, and each after that
    cell_can_build: int  # a card in a cell that some column would take
    top_can_build: int  # a column's top card that another column would take

    def space(self, full: int, empty: int) -> int:
        """The charge for this many full cells and empty columns."""
        credit = sum(self.empty_columns[min(nth, 2)] for nth in range(empty))
        return self.full_cells[full] - credit + (self.no_space if full == 4 and not empty else 0)


ANY_WIN = Weights(
    card_left=267,
    low_foot=31,
    broken_run=136,
    over_parent=68,
    over_lower=-14,
    rank_gap=19,
    run_over_lower=140,
    over_own_suit=0,
    over_needed=96,
    cell_rank=26,
    full_cells=(0, 258, 483, 1026, 1629),
    no_space=294,
    empty_columns=(814, 221, 279),
    cell_can_build=163,
    top_can_build=60,
)
SHORT_WIN = Weights(
    card_left=167,
    low_foot=24,
    broken_run=160,
    over_parent=70,
    over_lower=54,
    rank_gap=39,
    run_over_lower=157,
    over_own_suit=98,
    over_needed=114,
    cell_rank=34,
    full_cells=(0, 180, 275, 376, 935),
    no_space=187,
    empty_columns=(416, -56, -143),
    cell_can_build=0,
    top_can_build=66,
)

# The search for any win also charges for the steps taken, which keeps its routes direct.
PER_CARD_MOVED = 59
PER_STEP_TO = {HOME: -3, CELL: 165, EMPTY_COLUMN: -21}
PER_BUILD = 22

# And for each doubling of the positions that it has expanded in the same region, or with the
# same foundations. Some work always comes between two cards going home, so that much is free.
REGION_CROWDING = 442
FOUNDATION_CROWDING = 337
FOUNDATION_GRACE = 16
