from game.core.messages import _
from game.games.tripeaks.advice import TriPeaksAdvice
from game.games.tripeaks.presentation import TriPeaksPresentation
from game.games.tripeaks.rules import TriPeaks
from game.games.variant import QUICK, Family

__all__ = ["TRIPEAKS", "TriPeaks"]

TRIPEAKS = Family[TriPeaks](
    "tripeaks",
    _("TriPeaks"),
    QUICK,
    _("Quick chains, one rank up or down."),
    TriPeaksPresentation,
    TriPeaksAdvice,
)
