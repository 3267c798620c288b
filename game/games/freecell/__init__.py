from game.core.messages import _
from game.formats.freecell_board import readings
from game.games.freecell.advice import FreeCellAdvice
from game.games.freecell.lesson import lesson
from game.games.freecell.presentation import FreeCellPresentation
from game.games.freecell.rules import FreeCell
from game.games.freecell.series import series
from game.games.variant import OPEN, Family

__all__ = ["FREECELL", "FreeCell"]

FREECELL = Family[FreeCell](
    "freecell",
    _("FreeCell"),
    OPEN,
    _("Every card in view, and nearly every deal can be won."),
    FreeCellPresentation,
    FreeCellAdvice,
    readings,
    lesson=lesson,
    series=series,
    more_variants=_("Fewer cells, and FreeCell's relatives"),
)
