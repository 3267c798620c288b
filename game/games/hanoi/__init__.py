from game.core.messages import _
from game.games.hanoi.advice import HanoiAdvice
from game.games.hanoi.presentation import HanoiPresentation
from game.games.hanoi.rules import Hanoi
from game.games.variant import PUZZLE, Family

__all__ = ["HANOI", "Hanoi"]

HANOI = Family[Hanoi](
    "hanoi",
    _("Tower of Hanoi"),
    PUZZLE,
    _("Three pegs, three to ten discs, and no luck."),
    HanoiPresentation,
    HanoiAdvice,
)
