from game.core.cards import KING
from game.look.layout import CARD_HEIGHT, Layout, Place, Seating, enlarged

PITCH = 1.05


def layouts(seating: Seating) -> tuple[Layout, ...]:
    on_left = seating.stock_on_left
    stock, homes = (0, 2) if on_left else (9, 0)
    tall = (
        Place(stock * PITCH, 0),
        *(Place((homes + n) * PITCH, 0) for n in range(8)),
        *_columns(0, CARD_HEIGHT + 0.2, 5),
    )
    side, first = (0, 1.2) if on_left else (10.65, 0)
    sideways = (
        Place(side, 5.2, shift=1),
        *(Place(side, n * 0.5, layer=n * KING) for n in range(8)),
        *_columns(first, 0, 6.6),
    )
    either = Layout(tall, give=1.2), Layout(sideways, "sideways", give=0.2)
    return either if seating.classic_stock else (*either, _upright(on_left))


def _columns(x: float, y: float, room: float) -> list[Place]:
    return [Place(x + n * PITCH, y, room, grow=1) for n in range(10)]


def _upright(stock_on_left: bool) -> Layout:
    room, size = 8.8, 1.4
    stock, homes = (0, 2) if stock_on_left else (9 * PITCH + 1 - size, 0)
    foot = room + 0.2
    places = (
        enlarged(stock, foot, size),
        *(Place((homes + n) * PITCH, foot + CARD_HEIGHT * (size - 1), shift=1) for n in range(8)),
        *_columns(0, 0, room),
    )
    return Layout(places, "upright", give=3)
