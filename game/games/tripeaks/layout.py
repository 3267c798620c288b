from game.games.pattern_look import pattern_places
from game.games.tripeaks.rules import PEAKS
from game.layout import CARD_HEIGHT, Layout, Place


def layouts(left_handed: bool) -> tuple[Layout, ...]:
    pitch, step = 1.05, 0.62
    below = 3 * step + CARD_HEIGHT + 0.4
    stock, waste = (3.8, 5.2) if left_handed else (5.2, 3.8)
    places = pattern_places(PEAKS, pitch, step, shift=0.13)
    places += (Place(x * pitch, below, shift=1) for x in (stock, waste))
    return (Layout(tuple(places), pitch, max_stretch=1.05, max_spare=2.6),)
