"""What the Crescent solver charges. The weights only order it, so none can make a verdict wrong."""

from typing import NamedTuple


class Weights(NamedTuple):
    # A position within a phase.
    card_left: int
    off_neighbour: int  # a card on one that is not its neighbour; no move makes another
    over_wanted: int  # a card over the nearest copy of one that can go home
    empty_pile: int  # it takes no card until the next reshuffle
    step: int  # keeps routes short; lower in the classic game, where sorted piles last
    crowding: int  # for each doubling of the positions expanded with the same cards home
    # An exit, against one for each card left.
    card_ignored: int  # a player who is told to reshuffle should have nothing to send home
    same_cards_home: int  # such exits of the classic game fare alike, so others come in between
    # A phase's place in the queue, against one for each card left.
    reshuffle_used: int  # about what a phase should bring home
    batch_searched: int  # so that a phase that finds nothing gives way to earlier ones


STANDARD = Weights(
    card_left=100,
    off_neighbour=25,
    over_wanted=10,
    empty_pile=30,
    step=35,
    crowding=40,
    card_ignored=6,
    same_cards_home=2,
    reshuffle_used=14,
    batch_searched=12,
)
CLASSIC = STANDARD._replace(step=8)
