from game.games.pattern_look import pattern_places
from game.games.tripeaks.rules import PEAKS
from game.look.layout import CARD_HEIGHT, Layout, Place, Rows, Seating, enlarged

PITCH = 1.05


def layouts(seating: Seating) -> tuple[Layout, ...]:
    stock, waste = (3.8, 5.2) if seating.stock_on_left else (5.2, 3.8)
    places = pattern_places(PEAKS, PITCH, Rows(0.62, 0.2))
    places += (Place(x * PITCH, 3 * 0.62 + CARD_HEIGHT + 0.4, shift=1) for x in (stock, waste))
    return Layout(tuple(places), give=0.7, max_spare=1.2, max_stretch=1.1), _upright(seating)


def _upright(seating: Seating) -> Layout:
    """Ten cards side by side would be small, so they overlap like cards in a hand."""
    pitch, rows, size = 0.72, Rows(0.85, 0.09), 1.25
    waste = (9 * pitch + 1 - size) / 2
    stock = waste + (size + 0.6) * (-1 if seating.stock_on_left else 1)
    places = pattern_places(PEAKS, pitch, rows, shift=0.25)
    places += (enlarged(x, 3 * rows.step + CARD_HEIGHT + 0.5, size) for x in (stock, waste))
    # The classic place is just under the peaks.
    spare = 1 if seating.classic_stock else 4.5
    return Layout(tuple(places), "upright", max_spare=spare, max_stretch=1.4)
