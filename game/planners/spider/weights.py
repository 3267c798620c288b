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
    turned=-32,
    turned_early=16,
    off_suit=60,
    off_suit_on_top=2,
    gap=22,
    block=23,
    break_on_unseen=-18,
    king_on_card=23,
    king_at_bottom=54,
    rank_at_bottom=11,
    ace_on_top=16,
    runs=(113, 198, 177, 157),
    runs_on_unseen=(94, 161, 147, 124),
    one_sequence=65,
    run_squared=10,
    empty_column=70,
    has_place=31,
    takes_run=59,
    step=6,
    crowding=46,
)
TWO_SUITS = Weights(
    card_left=9,
    unseen=13,
    unseen_squared=7,
    turned=-14,
    turned_early=21,
    off_suit=62,
    off_suit_on_top=4,
    gap=10,
    block=39,
    break_on_unseen=-17,
    king_on_card=1,
    king_at_bottom=29,
    rank_at_bottom=14,
    ace_on_top=14,
    runs=(120, 183, 181, 150),
    runs_on_unseen=(112, 142, 144, 136),
    one_sequence=51,
    run_squared=8,
    empty_column=68,
    has_place=57,
    takes_run=62,
    step=4,
    crowding=48,
)
FOUR_SUITS = Weights(
    card_left=9,
    unseen=17,
    unseen_squared=5,
    turned=-64,
    turned_early=9,
    off_suit=79,
    off_suit_on_top=0,
    gap=15,
    block=56,
    break_on_unseen=-14,
    king_on_card=-7,
    king_at_bottom=24,
    rank_at_bottom=19,
    ace_on_top=22,
    runs=(122, 151, 182, 170),
    runs_on_unseen=(81, 117, 146, 143),
    one_sequence=77,
    run_squared=10,
    empty_column=69,
    has_place=46,
    takes_run=97,
    step=4,
    crowding=65,
)
