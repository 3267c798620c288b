from game.core.messages import _
from game.games.klondike.advice import KlondikeAdvice
from game.games.klondike.lesson import lesson
from game.games.klondike.presentation import KlondikePresentation
from game.games.klondike.rules import Klondike
from game.games.variant import HIDDEN, Family

__all__ = ["KLONDIKE", "Klondike"]

KLONDIKE = Family[Klondike](
    "klondike",
    _("Klondike"),
    HIDDEN,
    _("The classic: seven columns and a stock."),
    KlondikePresentation,
    KlondikeAdvice,
    lesson=lesson,
)
