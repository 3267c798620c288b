from game.layout import CARD_HEIGHT, Layout, Place


def layouts(left_handed: bool, shown: int) -> tuple[Layout, ...]:
    """`shown` is how many of the waste's cards are spread out."""
    pitch, below = 1.08, CARD_HEIGHT + 0.25
    # The stock is tapped most, so it goes under the thumb.
    stock, waste, homes = (0, 1, 3) if left_handed else (6, 4, 0)
    tall = (
        Place(stock * pitch, 0),
        Place(waste * pitch, 0, shown=shown),
        *(Place((homes + n) * pitch, 0) for n in range(4)),
        *(Place(n * pitch, below, 6.3 - below, grow=1) for n in range(7)),
    )
    near, far = (0, 9.7) if left_handed else (9.7, 0)
    wide = (
        Place(near, 0),
        Place(near, below, shown=shown),
        *(Place(far + n % 2 * pitch, n // 2 * 1.5) for n in range(4)),
        *(Place(2.2 + n * 1.06, 0, 5.2, grow=1) for n in range(7)),
    )
    return Layout(tall, pitch), Layout(wide, 1.06)
