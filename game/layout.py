"""Where piles lie on the table. Every length is in card widths; the page scales them."""

from dataclasses import dataclass, field

CARD_HEIGHT = 1.4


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
    shown: int = 1  # how many top cards are spread to the right, across one more card's width
    layer: int = 0  # where piles overlap, the higher lies on top


@dataclass
class Layout:
    """One arrangement of a game's piles, listed in the game's own pile order.

    The page takes the first layout whose cards come out `min_card` pixels wide or more, and
    failing that the one with the largest cards.
    """

    places: tuple[Place, ...]
    pitch: float  # between neighbouring piles: the width that a crowded pile may use
    min_card: int = 64
    max_card: int = 168
    caption_room: float = 0  # under the lowest piles
    max_stretch: float = 1.2  # how far piles may spread sideways on a wide screen
    max_spare: float = 100  # the most spare height worth using
    card_height: float = CARD_HEIGHT
    width: float = field(init=False)
    height: float = field(init=False)

    def __post_init__(self) -> None:
        self.width = max(place.x + 1 + (place.shown > 1) for place in self.places)
        self.height = max(place.y + place.room for place in self.places) + self.caption_room
