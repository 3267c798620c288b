"""What the Spider planner charges. Costs are per column, and an empty column costs nothing."""

from typing import NamedTuple


class Weights(NamedTuple):
    card_left: int  # so that a finished run is worth sending home
    unseen: int  # a card that is face down, or only just turned
    unseen_squared: int  # a quarter of this for the square of their number
    turned: int  # a column whose top card has just been turned, in place of `runs_on_unseen`
    turned_early: int  # half of this comes off that for each row still to be dealt
    off_suit: int  # a card on the next rank of another suit
    off_suit_on_top: int  # extra where nothing out of sequence lies above it
    gap: int  # a card on a rank more than one higher
    block: int  # a card on its own rank or a lower one
    break_on_unseen: int  # extra for either, in a column with face-down cards
    king_on_card: int  # extra for a king, which can leave only for an empty column
    king_at_bottom: int  # a column that only a finished run is likely to empty
    rank_at_bottom: int  # a quarter of this for each rank that any other bottom card is above 7
    ace_on_top: int  # nothing can go on it
    runs: tuple[int, int, int, int]  # a column of one, two, three or more runs, all face up
    runs_on_unseen: tuple[int, int, int, int]  # the same, on top of face-down cards
    one_sequence: int  # a column that is all face up and in order of rank
    run_squared: int  # an eighth of this comes off for the square of each run's length
    run_at_deal: int  # each run when a row is dealt, so that what can be joined is joined first
    # These come off for a board that a plan ends with.
    empty_column: int  # if it has one
    has_place: int  # times the chance that a card turned can go on another
    takes_run: int  # times the chance that a run can go on a card turned
    # These steer the search.
    step: int  # each move, which keeps lines short
    crowding: int  # for each doubling of the boards expanded that differ only in their top runs


ONE_SUIT = Weights(
    card_left=9,
    unseen=17,
    unseen_squared=-4,
    turned=-31,
    turned_early=17,
    off_suit=57,
    off_suit_on_top=4,
    gap=23,
    block=24,
    break_on_unseen=-18,
    king_on_card=24,
    king_at_bottom=50,
    rank_at_bottom=11,
    ace_on_top=16,
    runs=(121, 181, 187, 164),
    runs_on_unseen=(102, 179, 137, 126),
    one_sequence=70,
    run_squared=11,
    run_at_deal=40,
    empty_column=70,
    has_place=31,
    takes_run=56,
    step=6,
    crowding=49,
)
TWO_SUITS = Weights(
    card_left=9,
    unseen=13,
    unseen_squared=7,
    turned=-15,
    turned_early=23,
    off_suit=59,
    off_suit_on_top=7,
    gap=11,
    block=39,
    break_on_unseen=-15,
    king_on_card=2,
    king_at_bottom=27,
    rank_at_bottom=14,
    ace_on_top=14,
    runs=(123, 171, 177, 135),
    runs_on_unseen=(119, 155, 124, 146),
    one_sequence=55,
    run_squared=9,
    run_at_deal=45,
    empty_column=62,
    has_place=58,
    takes_run=59,
    step=4,
    crowding=53,
)
FOUR_SUITS = Weights(
    card_left=9,
    unseen=17,
    unseen_squared=3,
    turned=-63,
    turned_early=8,
    off_suit=84,
    off_suit_on_top=-1,
    gap=12,
    block=58,
    break_on_unseen=-12,
    king_on_card=-7,
    king_at_bottom=24,
    rank_at_bottom=18,
    ace_on_top=25,
    runs=(123, 149, 187, 180),
    runs_on_unseen=(71, 116, 157, 133),
    one_sequence=74,
    run_squared=10,
    run_at_deal=42,
    empty_column=70,
    has_place=42,
    takes_run=97,
    step=3,
    crowding=68,
)
