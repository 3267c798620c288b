"""How a pattern of overlapping cards is named and laid out."""

from game.core.messages import _
from game.games.patterns import Pattern
from game.look.layout import Place, Rows
from game.look.presentation import PileLook


def pattern_looks(pattern: Pattern) -> list[PileLook]:
    return [
        PileLook(_("row {row}, place {place}", row=row, place=place), vanishes=True)
        for row, cards in enumerate(pattern.rows, 1)
        for place in range(1, len(cards) + 1)
    ]


def pattern_places(
    pattern: Pattern, pitch: float, rows: Rows, *, left: float = 0, shift: float = 0
) -> list[Place]:
    """`shift` is the share of any spare height that moves them all down."""
    widest = max(map(len, pattern.rows))
    return [
        Place(
            left + x * pitch / 2,
            row * rows.step,
            shift=shift + row * rows.opening,
            layer=row * 2 * widest + x // 2,
            rise=widest,
            across=min(1, pitch),
        )
        for row, x in pattern.spots
    ]
