"""TriPeaks: clear three peaks onto the waste, one rank up or down at a time."""

from game.core.messages import _
from game.games.variant import QUICK, Family, Variant
from game.look.layout import (
    CARD_HEIGHT,
    Layout,
    PileSettings,
    Place,
    Rows,
    enlarged,
    pattern_places,
)
from game.look.presentation import Presentation
from game.rules.game import Game
from game.rules.record import Rules

RULES = Rules(
    pattern=((3, 9, 15), (2, 4, 8, 10, 14, 16), tuple(range(1, 19, 2)), tuple(range(0, 20, 2))),
    hides_covered=True,
    builds="any_suit",
    either_way=True,
    wraps=True,
    home="waste",
    stock="waste",
    scoring="streaks",
)
TRIPEAKS = Game(RULES, "tripeaks")


class _Presentation(Presentation):
    def layouts(self, settings: PileSettings) -> tuple[Layout, ...]:
        pitch, beside = 1.05, (3.8, 5.2) if settings.stock_on_left else (5.2, 3.8)
        places = pattern_places(self.game.spots, pitch, Rows(0.62, 0.2))
        places += (Place(x * pitch, 3 * 0.62 + CARD_HEIGHT + 0.4, shift=1) for x in beside)
        wide = Layout(tuple(places), give=0.7, max_spare=1.2, max_stretch=1.1)
        return wide, self._upright(settings)

    def _upright(self, settings: PileSettings) -> Layout:
        """Ten cards side by side would be small, so they overlap like cards in a hand."""
        pitch, rows, size = 0.72, Rows(0.85, 0.09), 1.25
        waste = (9 * pitch + 1 - size) / 2
        stock = waste + (size + 0.6) * (-1 if settings.stock_on_left else 1)
        places = pattern_places(self.game.spots, pitch, rows, shift=0.25)
        places += (enlarged(x, 3 * rows.step + CARD_HEIGHT + 0.5, size) for x in (stock, waste))
        # The classic place is just under the peaks.
        spare = 1 if settings.classic_stock else 4.5
        return Layout(tuple(places), "upright", max_spare=spare, max_stretch=1.4)


FAMILY = Family(
    "tripeaks", _("TriPeaks"), QUICK, _("Quick chains, one rank up or down."), _Presentation
)
VARIANTS = (Variant(FAMILY, TRIPEAKS, FAMILY.title),)
