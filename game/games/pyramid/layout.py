from game.games.pattern_look import pattern_places
from game.games.pyramid.rules import PYRAMID
from game.layout import CARD_HEIGHT, Layout, Place


def layouts(left_handed: bool) -> tuple[Layout, ...]:
    pitch, step = 1.07, 0.62
    last_row = 6 * step

    def mirrored(x: float, width: float) -> float:
        return width - x if left_handed else x

    row = (
        Place(mirrored(x, 6) * pitch, last_row + CARD_HEIGHT + 0.3, shift=1)
        for x in (5.5, 4.3, 3.1, 0.5)
    )
    tall = (*pattern_places(PYRAMID, pitch, step, shift=0.09), *row)
    # On a wide screen the stock and waste fit in the pyramid's empty corners.
    corners = [(9.6, 0), (8.48, 0), (7.36, 0), (0, 0)]
    wide = (
        *pattern_places(PYRAMID, pitch, step, left=1.59),
        *(Place(mirrored(x, 9.6), y) for x, y in corners),
    )
    return (
        Layout(wide, pitch, min_card=56, max_stretch=1.08, max_spare=0),
        Layout(tall, pitch, max_stretch=1.08, max_spare=2, caption_room=0.3),
    )
