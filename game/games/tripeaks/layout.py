from game.games.pattern_look import pattern_places
from game.games.tripeaks.rules import PEAKS
from game.layout import CARD_HEIGHT, Layout, Place, Seating, enlarged

PITCH = 1.05
WIDTH = 9 * PITCH + 1


def layouts(seating: Seating) -> tuple[Layout, ...]:
    stock, waste = (3.8, 5.2) if seating.stock_on_left else (5.2, 3.8)
    places = pattern_places(PEAKS, PITCH, 0.62, opening=0.13)
    places += (Place(x * PITCH, 3 * 0.62 + CARD_HEIGHT + 0.4, shift=1) for x in (stock, waste))
    return Layout(tuple(places), PITCH, max_stretch=1.05, max_spare=2.6), _upright(seating)


def _upright(seating: Seating) -> Layout:
    """Ten cards across are small, so the two piles that are looked at most are drawn large."""
    step, size = 0.85, 2
    waste = (WIDTH - size) / 2
    stock = waste + (size + 0.9) * (-1 if seating.stock_on_left else 1)
    places = pattern_places(PEAKS, PITCH, step, opening=0.03, shift=0.4)
    below = 3 * step + CARD_HEIGHT + 0.6
    places += (enlarged(x, below, size) for x in (stock, waste))
    # The classic place is just under the peaks.
    return Layout(tuple(places), PITCH, upright=True, max_spare=2 if seating.classic_stock else 12)
