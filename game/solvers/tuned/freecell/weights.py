"""What the searches charge for each feature of a position. The weights only order a search, so
no value can make a verdict wrong. They were fitted together, and mean little one by one."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The estimate of the work left in a position."""

    card_left: int  # each card not yet home
    low_bottom: int  # each rank by which a column's bottom card falls short of a king
    broken_run: int  # a card that is not built on the one under it
    over_parent: int  # such a card, above one that it could be built on
    over_lower: int  # a card above a lower rank
    rank_gap: int  # each rank between that card and the lowest under it
    run_over_lower: int  # that card, if it starts a run
    over_own_suit: int  # that card, if a lower one under it has its suit
    over_needed: int  # each card above each card that a foundation needs next
    cell_rank: int  # each rank of each card in a cell
    full_cells: tuple[int, int, int, int, int]  # by how many are free, from four or more to none
    no_space: int  # no free cell and no empty column
    # The rest are credits.
    empty_columns: tuple[int, int, int]  # the first, the second, and each after that
    cell_can_build: int  # a card in a cell that some column would take
    top_can_build: int  # a column's top card that another column would take

    def space(self, free: int, empty: int) -> int:
        """The charge for this many free cells and empty columns."""
        credit = sum(self.empty_columns[min(nth, 2)] for nth in range(empty))
        no_space = 0 if free or empty else self.no_space
        return self.full_cells[max(0, 4 - free)] + no_space - credit


class AnyWinWeights(NamedTuple):
    estimate: Weights
    # Charges for the steps taken, which keep routes direct.
    card_moved: int
    step_home: int
    step_to_cell: int
    step_to_empty_column: int
    step_to_card: int
    # Crowding: for each doubling of the positions expanded that are like this one.
    same_buried_cards: int  # those under the columns' top runs
    same_foundations: int


ANY_WIN = AnyWinWeights(
    estimate=Weights(
        card_left=267,
        low_bottom=31,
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
    ),
    card_moved=59,
    step_home=-3,
    step_to_cell=165,
    step_to_empty_column=-21,
    step_to_card=22,
    same_buried_cards=442,
    same_foundations=337,
)
# Where only a king fills an empty column.
KINGS_ONLY = AnyWinWeights(
    estimate=Weights(
        card_left=353,
        low_bottom=48,
        broken_run=219,
        over_parent=53,
        over_lower=3,
        rank_gap=14,
        run_over_lower=173,
        over_own_suit=52,
        over_needed=152,
        cell_rank=61,
        full_cells=(-2, 252, 703, 1202, 3253),
        no_space=731,
        empty_columns=(754, 184, 290),
        cell_can_build=50,
        top_can_build=-104,
    ),
    card_moved=127,
    step_home=20,
    step_to_cell=164,
    step_to_empty_column=-68,
    step_to_card=75,
    same_buried_cards=596,
    same_foundations=362,
)
SHORT_WIN = Weights(
    card_left=167,
    low_bottom=24,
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
