"""Pyramid: take away pairs that add up to 13."""

from dataclasses import replace

from game.core.messages import _
from game.games.variant import QUICK, Family, only_variant, passes
from game.look.layout import CARD_HEIGHT, Layout, PileSettings, Place, Rows, pattern_places
from game.look.presentation import Presentation
from game.rules.game import Game
from game.rules.record import Rules

RULES = Rules(
    pattern=tuple(tuple(range(6 - row, 7 + row, 2)) for row in range(7)),
    home="pairs",
    stock="open",
    passes=3,
)
PYRAMID = Game(RULES, "pyramid")

PITCH = 1.07
WIDE_ROWS, UPRIGHT_ROWS = Rows(0.6, 1 / 6), Rows(0.68, 0.025)
CAPTION = 0.3


class _Presentation(Presentation):
    def layouts(self, settings: PileSettings) -> tuple[Layout, ...]:
        def mirrored(x: float, width: float) -> float:
            return width - x if settings.stock_on_left else x

        # On a wide screen the stock and waste fit in the pyramid's empty corners.
        wide = (
            *pattern_places(self.game.spots, PITCH, WIDE_ROWS, left=1.59),
            *(Place(mirrored(x, 9.6), 0) for x in (9.6, 8.48, 7.36, 0)),
        )
        row = [Place(mirrored(x, 6) * PITCH, 0) for x in (6, 4.85, 3.7, 0)]
        pyramid = pattern_places(self.game.spots, PITCH, UPRIGHT_ROWS, shift=0.4)
        if settings.classic_stock:
            pyramid = [replace(place, y=place.y + CARD_HEIGHT + CAPTION) for place in pyramid]
        else:
            foot = 6 * UPRIGHT_ROWS.step + CARD_HEIGHT + 0.3
            row = [replace(place, y=foot, shift=1) for place in row]
        upright = (*pyramid, *row)
        return (
            Layout(wide, give=0.9, max_spare=0.4, max_stretch=1.15, rows=WIDE_ROWS),
            Layout(upright, "upright", max_spare=4, rows=UPRIGHT_ROWS, caption_room=CAPTION),
        )


FAMILY = Family(
    "pyramid",
    _("Pyramid"),
    QUICK,
    _("Clear the pyramid in pairs that make 13."),
    _Presentation,
    house_rules=(passes(3, 1),),
)
VARIANTS = only_variant(FAMILY, RULES)
