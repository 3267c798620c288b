from dataclasses import replace

from game.look.layout import CARD_HEIGHT, SPREAD, Layout, Place, Seating

PITCH = 1.08
BELOW = CARD_HEIGHT + 0.25
UPRIGHT_COLUMN = 6.8


def layouts(seating: Seating, shown: int) -> tuple[Layout, ...]:
    """`shown` is how many of the waste's cards are spread out. The waste keeps close to the stock
    and away from the foundations, so that it is not taken for one of them."""
    on_left = seating.stock_on_left
    stock = Place(0 if on_left else 6 * PITCH, 0)
    waste = Place(PITCH if on_left else 5 * PITCH - SPREAD * (shown - 1), 0, shown=shown)
    columns = [Place(n * PITCH, BELOW, 4, grow=1) for n in range(7)]
    tall = Layout(
        (stock, waste, *_homes(3 if on_left else 0), *columns), give=0.9, max_stretch=1.75
    )
    sideways = _sideways(on_left, shown)
    if seating.classic_stock:
        return tall, sideways
    columns = [replace(column, room=UPRIGHT_COLUMN) for column in columns]
    at_foot = (replace(place, y=BELOW + UPRIGHT_COLUMN + 0.15, shift=1) for place in (stock, waste))
    return tall, sideways, Layout((*at_foot, *_homes(1.5), *columns), "upright", give=3)


def _homes(first: float) -> list[Place]:
    return [Place((first + n) * PITCH, 0) for n in range(4)]


def _sideways(stock_on_left: bool, shown: int) -> Layout:
    pitch, side, height = 1.06, 1.35, 4 * CARD_HEIGHT + 0.3
    far_side = 2 * side + 6 * pitch
    near, far = (0, far_side) if stock_on_left else (far_side, 0)
    waste = CARD_HEIGHT + 0.5 * (shown - 1)
    places = (
        Place(near, height - CARD_HEIGHT, shift=1),
        Place(near, height - BELOW - waste, waste, shift=1, shown=shown),
        *(Place(far, n * (CARD_HEIGHT + 0.1)) for n in range(4)),
        *(Place(side + n * pitch, 0, height, grow=1) for n in range(7)),
    )
    return Layout(places, "sideways")
