from dataclasses import replace

from game.look.layout import CARD_HEIGHT, Layout, Place

OFFSETS = [n - 3.5 for n in range(8)]  # of a row's piles, from its middle
HOME_PITCH = 1.07
DEALT = 6  # to each pile


def layouts() -> tuple[Layout, ...]:
    """Two rows of piles, with the foundations in a row between them."""
    return _arcs(), _sideways(), _upright()


def _rows(pitch: float, room: float, below: float, bend: float = 0) -> list[Place]:
    """The ends of both rows are drawn `bend` towards the middle."""
    return [
        Place(
            (offset + 3.5) * pitch,
            y + inwards * bend * (offset**2 - 0.25) / 12,
            room,
            shift,
            grow=0.5,
            tilt=inwards * bend * offset * 2.6,
        )
        for y, inwards, shift in ((0, 1, 0), (below, -1, 0.5))
        for offset in OFFSETS
    ]


def _homes(pitch: float, y: float, room: float = CARD_HEIGHT, parting: float = 0) -> list[Place]:
    """`parting` sets those that build up apart from those that build down."""
    return [
        Place(3.5 * pitch + n * HOME_PITCH + (parting if n > 0 else -parting), y, room, shift=0.5)
        for n in OFFSETS
    ]


def _arcs() -> Layout:
    pitch, room = 1.5, CARD_HEIGHT + 5 * 0.31
    # The second pile from each end leans towards a foundation.
    middle = room + 0.42
    piles = _rows(pitch, room, below=middle + CARD_HEIGHT + 0.62, bend=0.5)
    places = (*piles, *_homes(pitch, middle, parting=0.12))
    return Layout(places, give=0.9, max_spare=2, column=DEALT, in_large_print=0.86)


def _upright() -> Layout:
    room, gap, caption = CARD_HEIGHT + 5 * 0.56, 0.26, 0.24
    piles = _rows(HOME_PITCH, room, below=room + gap + CARD_HEIGHT + caption + gap)
    return Layout(
        (*piles, *_homes(HOME_PITCH, room + gap)),
        "upright",
        give=2.8,
        column=DEALT,
        in_large_print=0.86,
    )


def _sideways() -> Layout:
    """Height is scarce, so the cards are short and the captions stand at the ends of their row."""
    pitch, card, room, gap = 1.4, 1.2, 3.1, 0.22
    piles = _rows(pitch, room, below=room + gap + card + gap)
    first, *others, last = _homes(pitch, room + gap, card, parting=0.12)
    homes = (
        replace(first, caption="left"),
        *(replace(place, caption="none") for place in others),
        replace(last, caption="right"),
    )
    return Layout((*piles, *homes), "sideways", give=0.4, column=DEALT, card_height=card)
