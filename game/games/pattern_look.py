"""How a pattern of overlapping cards is named and laid out."""

from game.games.patterns import Pattern
from game.games.presentation import PileLook
from game.layout import Place
from game.messages import _


def pattern_looks(pattern: Pattern) -> list[PileLook]:
    return [
        PileLook(_("row {row}, place {place}", row=row, place=place), vanishes=True, dims=True)
        for row, cards in enumerate(pattern.rows, 1)
        for place in range(1, len(cards) + 1)
    ]


def pattern_places(
    pattern: Pattern,
    pitch: float,
    step: float,
    *,
    left: float = 0,
    opening: float = 0,
    shift: float = 0,
) -> list[Place]:
    """Of any spare height, the share `opening` parts the rows, and `shift` moves them all down."""
    return [
        Place(left + x * pitch / 2, row * step, shift=shift + row * opening, layer=row * 2)
        for row, x in pattern.spots
    ]
