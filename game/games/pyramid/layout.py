from dataclasses import replace

from game.games.pattern_look import pattern_places
from game.games.pyramid.rules import PYRAMID
from game.layout import CARD_HEIGHT, Layout, Place, Seating

PITCH, STEP = 1.07, 0.62
CAPTION = 0.3


def layouts(seating: Seating) -> tuple[Layout, ...]:
    def mirrored(x: float, width: float) -> float:
        return width - x if seating.stock_on_left else x

    # On a wide screen the stock and waste fit in the pyramid's empty corners.
    wide = (
        *pattern_places(PYRAMID, PITCH, STEP, left=1.59),
        *(Place(mirrored(x, 9.6), 0) for x in (9.6, 8.48, 7.36, 0)),
    )
    row = [Place(mirrored(x, 6) * PITCH, 0) for x in (6, 4.85, 3.7, 0)]
    pyramid = pattern_places(PYRAMID, PITCH, STEP, opening=0.09, shift=0.2)
    if seating.classic_stock:
        pyramid = [replace(place, y=place.y + CARD_HEIGHT + CAPTION) for place in pyramid]
    else:
        row = [replace(place, y=6 * STEP + CARD_HEIGHT + 0.3, shift=1) for place in row]
    return (
        Layout(wide, PITCH, max_stretch=1.08, max_spare=0),
        Layout((*pyramid, *row), PITCH, upright=True, max_spare=6, caption_room=CAPTION),
    )
