from game.core.messages import _
from game.games.pyramid.advice import PyramidAdvice
from game.games.pyramid.presentation import PyramidPresentation
from game.games.pyramid.rules import Pyramid
from game.games.variant import QUICK, Family

__all__ = ["PYRAMID", "Pyramid"]

PYRAMID = Family[Pyramid](
    "pyramid",
    _("Pyramid"),
    QUICK,
    _("Clear the pyramid in pairs that make 13."),
    PyramidPresentation,
    PyramidAdvice,
)
