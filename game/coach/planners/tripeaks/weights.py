"""What the TriPeaks planner weighs when a streak ends."""

from typing import NamedTuple


class Features(NamedTuple):
    """A card's neighbours are the cards one rank from it that are not yet on the waste."""

    constant: int
    stock: int
    cards_left: int  # as a square root
    free_cards: int  # as a square root
    covered_summits: int
    covered_in_second_row: int
    half_covered: int  # cards that one more card would turn up
    draw_fits: int  # the chance that the next draw starts a streak
    next_streak: int  # its expected length, among the cards that are free now
    wait: int  # tens of draws until a neighbour comes, summed over the free cards
    wait_by_rows: int  # the same, each card counted once for every row below it
    stranded: int  # free cards of a rank that has more of them than neighbours
    nearly_stranded: int  # falls steeply with each neighbour that a free rank has to spare
    may_be_stranded: int  # the cards by which ranks outnumber their neighbours, if in the peaks
    competition: int  # for the cards in the peaks: their rank's cards for each of its neighbours
    unlinked: int  # the free cards by which ranks outnumber their free neighbours
    linked_twins: int  # ranks with several free cards and a free neighbour


class Weights(NamedTuple):
    """The features' weights slide from `early` to `late` as the peaks are cleared. They are fitted
    together and overlap, so one weight's sign says little."""

    early: Features
    late: Features
    holding_back: int  # the gain in the chance of a win that it takes to draw though a card fits


WEIGHTS = Weights(
    early=Features(
        constant=20063,
        stock=115,
        cards_left=-3290,
        free_cards=-665,
        covered_summits=218,
        covered_in_second_row=129,
        half_covered=-2,
        draw_fits=-234,
        next_streak=87,
        wait=64,
        wait_by_rows=119,
        stranded=1013,
        nearly_stranded=357,
        may_be_stranded=303,
        competition=-307,
        unlinked=-74,
        linked_twins=15,
    ),
    late=Features(
        constant=2508,
        stock=81,
        cards_left=-4305,
        free_cards=2052,
        covered_summits=188,
        covered_in_second_row=101,
        half_covered=105,
        draw_fits=530,
        next_streak=164,
        wait=-935,
        wait_by_rows=342,
        stranded=-2399,
        nearly_stranded=-390,
        may_be_stranded=-705,
        competition=-10,
        unlinked=7,
        linked_twins=69,
    ),
    holding_back=29,
)
