from game.core.messages import _
from game.games.crescent.advice import CrescentAdvice
from game.games.crescent.lesson import lesson
from game.games.crescent.presentation import CrescentPresentation
from game.games.crescent.rules import Crescent
from game.games.variant import OPEN, Family

__all__ = ["CRESCENT", "Crescent"]

CRESCENT = Family[Crescent](
    "crescent",
    _("Crescent"),
    OPEN,
    _("Two decks, sixteen piles and three reshuffles."),
    CrescentPresentation,
    CrescentAdvice,
    lesson=lesson,
)
