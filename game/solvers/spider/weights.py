"""What the Spider solver charges. The weights only order it, so none can make a verdict wrong."""

from typing import NamedTuple


class Weights(NamedTuple):
    card_left: int  # so that a finished run is worth sending home
    face_down: int  # a card that is yet to be turned
    off_suit: int  # a card on the next rank of another suit
    gap: int  # a card on a rank more than one higher
    block: int  # a card on its own rank or a lower one, which may be what it is waiting for
    king_block: int  # extra for a king, which can leave only for an empty column
    # A column of one, two, three or more runs: the fewer, the sooner it can be emptied.
    runs: tuple[int, int, int, int]
    step: int  # each move, which keeps routes short
    crowding: int  # for each doubling of the boards expanded that differ only in their top runs


WEIGHTS = Weights(
    card_left=1,
    face_down=4,
    off_suit=12,
    gap=20,
    block=24,
    king_block=6,
    runs=(30, 36, 40, 42),
    step=4,
    crowding=12,
)
