"""Microsoft's 32,000 deals."""

from game.core.messages import _
from game.core.shuffle import MICROSOFT_DEALS
from game.games.freecell.rules import FreeCell
from game.games.series import Series

_MICROSOFTS = Series(
    _("The 32,000"),
    range(1, MICROSOFT_DEALS + 1),
    unwinnable=frozenset({11982}),
    # Translators: each of these four describes a famous deal, on a small button.
    famous={1: _("The first"), 617: _("Tricky"), 1941: _("Very hard"), 11982: _("Impossible")},
)


def series(game: FreeCell) -> Series | None:
    """With other rules, other deals are hard or impossible."""
    return _MICROSOFTS if game.without_id() == FreeCell() else None
