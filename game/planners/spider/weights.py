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
    card_left=5,
    unseen=16,
    unseen_squared=13,
    turned=21,
    turned_early=23,
    off_suit=70,
    off_suit_on_top=7,
    gap=34,
    block=56,
    king_on_card=17,
    king_at_bottom=27,
    rank_at_bottom=16,
    ace_on_top=25,
    runs=(133, 184, 166, 162),
    runs_on_unseen=(127, 144, 141, 136),
    one_sequence=44,
    run_squared=6,
    empty_column=31,
    has_place=80,
    takes_run=37,
    step=5,
    crowding=44,
)
TWO_SUITS = Weights(
    card_left=5,
    unseen=16,
    unseen_squared=13,
    turned=21,
    turned_early=23,
    off_suit=70,
    off_suit_on_top=7,
    gap=34,
    block=56,
    king_on_card=17,
    king_at_bottom=27,
    rank_at_bottom=16,
    ace_on_top=25,
    runs=(133, 184, 166, 162),
    runs_on_unseen=(127, 144, 141, 136),
    one_sequence=44,
    run_squared=6,
    empty_column=31,
    has_place=80,
    takes_run=37,
    step=5,
    crowding=44,
)
FOUR_SUITS = Weights(
    card_left=5,
    unseen=16,
    unseen_squared=13,
    turned=21,
    turned_early=23,
    off_suit=70,
    off_suit_on_top=7,
    gap=34,
    block=56,
    king_on_card=17,
    king_at_bottom=27,
    rank_at_bottom=16,
    ace_on_top=25,
    runs=(133, 184, 166, 162),
    runs_on_unseen=(127, 144, 141, 136),
    one_sequence=44,
    run_squared=6,
    empty_column=31,
    has_place=80,
    takes_run=37,
    step=5,
    crowding=44,
)
