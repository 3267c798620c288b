from game.cards import KING
from game.layout import CARD_HEIGHT, Layout, Place


def layouts(left_handed: bool) -> tuple[Layout, ...]:
    pitch, below = 1.05, CARD_HEIGHT + 0.2
    stock, homes = (0, 2) if left_handed else (9, 0)
    tall = (
        Place(stock * pitch, 0),
        *(Place((homes + n) * pitch, 0) for n in range(8)),
        *(Place(n * pitch, below, 7.4 - below, grow=1) for n in range(10)),
    )
    side, first = (0, 2.35) if left_handed else (10.75, 0)
    wide = (
        Place(side + 0.5, 4.6, shift=1),
        *(Place(side + n % 2 * pitch, n // 2 * 0.9, layer=n // 2 * KING) for n in range(8)),
        *(Place(first + n * pitch, 0, 6, grow=1) for n in range(10)),
    )
    return Layout(tall, pitch), Layout(wide, pitch)
