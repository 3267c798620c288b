"""Where piles lie on the table. Every length is in card widths; the page scales them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

CARD_HEIGHT = 1.4
SPREAD = 0.38  # between the cards that a waste shows side by side


class PileSettings(NamedTuple):
    """The settings that move piles."""

    left_handed: bool = False
    classic_stock: bool = False  # where the books put it, and not under the thumb

    @property
    def stock_on_left(self) -> bool:
        return self.left_handed or self.classic_stock


@dataclass
class Rows:
    """How far apart the rows of a pattern are, and the share of any spare height added to that."""

    step: float
    opening: float = 0


@dataclass
class Place:
    """A pile's top left corner when the table has no height to spare.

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
    rise: int = 0  # added to that once it is free, so that it lies over its covered neighbours
    size: float = 1  # of its cards, beside the table's others
    across: float = 1  # how much of its width shows, if a neighbour overlaps it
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

    The page tries those made for its `screen`, then those for any, and takes the first whose cards
    are not much smaller than they could be. A `sideways` screen is a phone's.
    """

    places: tuple[Place, ...]
    screen: Literal["any", "upright", "sideways"] = "any"
    give: float = 0  # the height that it can do without, as spare height below 0
    max_spare: float = 100  # the most spare height worth using
    max_stretch: float = 1.6  # how far piles may spread sideways on a wide screen
    column: int = 2  # the most face-up cards dealt to one, which the shared spacing must fit
    in_large_print: float = 1  # how much of its height a card then keeps, if height is scarce
    rows: Rows | None = None  # if face-up cards lie in overlapping rows
    caption_room: float = 0  # under the lowest piles
    card_height: float = CARD_HEIGHT
    width: float = field(init=False)
    height: float = field(init=False)

    def __post_init__(self) -> None:
        self.width = max(place.x + place.width for place in self.places)
        self.height = max(place.y + place.room for place in self.places) + self.caption_room


def pattern_places(
    spots: list[tuple[int, int]], pitch: float, rows: Rows, *, left: float = 0, shift: float = 0
) -> list[Place]:
    """For overlapping cards. `shift` is the share of any spare height that moves them all down."""
    widest = max(Counter(row for row, _x in spots).values())
    return [
        Place(
            left + x * pitch / 2,
            row * rows.step,
            shift=shift + row * rows.opening,
            layer=row * 2 * widest + x // 2,
            rise=widest,
            across=min(1, pitch),
        )
        for row, x in spots
    ]
