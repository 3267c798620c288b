from dataclasses import replace

from game.games.pattern_look import pattern_places
from game.games.pyramid.rules import PYRAMID
from game.look.layout import CARD_HEIGHT, Layout, Place, Rows, Seating

PITCH = 1.07
WIDE_ROWS, UPRIGHT_ROWS = Rows(0.6, 1 / 6), Rows(0.68, 0.025)
CAPTION = 0.3


def layouts(seating: Seating) -> tuple[Layout, ...]:
    def mirrored(x: float, width: float) -> float:
        return width - x if seating.stock_on_left else x

    # On a wide screen the stock and waste fit in the pyramid's empty corners.
    wide = (
        *pattern_places(PYRAMID, PITCH, WIDE_ROWS, left=1.59),
        *(Place(mirrored(x, 9.6), 0) for x in (9.6, 8.48, 7.36, 0)),
    )
    row = [Place(mirrored(x, 6) * PITCH, 0) for x in (6, 4.85, 3.7, 0)]
    pyramid = pattern_places(PYRAMID, PITCH, UPRIGHT_ROWS, shift=0.4)
    if seating.classic_stock:
        pyramid = [replace(place, y=place.y + CARD_HEIGHT + CAPTION) for place in pyramid]
    else:
        row = [
            replace(place, y=6 * UPRIGHT_ROWS.step + CARD_HEIGHT + 0.3, shift=1) for place in row
        ]
    return (
        Layout(wide, give=0.9, max_spare=0.4, max_stretch=1.15, rows=WIDE_ROWS),
        Layout((*pyramid, *row), "upright", max_spare=4, rows=UPRIGHT_ROWS, caption_room=CAPTION),
    )
