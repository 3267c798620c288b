"""Where piles lie on the table. Every length is in card widths; the page scales them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

CARD_HEIGHT = 1.4
SPREAD = 0.38  # between the cards that a waste shows side by side


class Seating(NamedTuple):
    """The settings that move piles."""

    left_handed: bool = False
    classic_stock: bool = False  # where the books put it, and not under the thumb

    @property
    def stock_on_left(self) -> bool:
        return self.left_handed or self.classic_stock


@dataclass
class Place:
    """A pile's top left corner when the table is at its smallest.

    A pile with more `room` than one card fans downwards. When the screen has height to spare,
    `shift` is the share of it that moves the pile down, and `grow` the share added to its room.
    """

    x: float
    y: float
    room: float = CARD_HEIGHT
    shift: float = 0
    grow: float = 0
    tilt: float = 0  # degrees clockwise
    shown: int = 1  # how many top cards are spread out: downwards with room, or else to the right
    layer: int = 0  # where piles overlap, the higher lies on top
    size: float = 1  # of its cards, beside the table's others
    caption: Literal["below", "left", "right", "none"] = "below"
    width: float = field(init=False)

    def __post_init__(self) -> None:
        sideways = self.room <= CARD_HEIGHT * self.size
        self.width = self.size + SPREAD * (self.shown - 1) * sideways


def enlarged(x: float, y: float, size: float) -> Place:
    """A pile at the foot of the table, large enough for a thumb."""
    return Place(x, y, CARD_HEIGHT * size, shift=1, size=size)


@dataclass
class Layout:
    """One arrangement of a game's piles, listed in the game's own pile order.

    An upright screen takes the `upright` layout, unless that makes the cards much smaller. Of the
    others the page takes the first whose cards come out `min_card` pixels wide or more, and failing
    that the one with the largest cards.
    """

    places: tuple[Place, ...]
    pitch: float  # between neighbouring piles: the width that a crowded pile may use
    upright: bool = False
    min_card: int = 64
    max_card: int = 168
    caption_room: float = 0  # under the lowest piles
    max_stretch: float = 1.2  # how far piles may spread sideways on a wide screen
    max_spare: float = 100  # the most spare height worth using
    card_height: float = CARD_HEIGHT
    width: float = field(init=False)
    height: float = field(init=False)

    def __post_init__(self) -> None:
        self.width = max(place.x + place.width for place in self.places)
        self.height = max(place.y + place.room for place in self.places) + self.caption_room
