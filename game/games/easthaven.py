"""Easthaven: built as Klondike is, and dealt as Spider is."""

from game.core.messages import _
from game.games.variant import HIDDEN, Family, only_variant
from game.rules.record import Rules

RULES = Rules(columns=((2, 1),) * 7, comes_back=True, stock="row_over_spaces")

FAMILY = Family("easthaven", _("Easthaven"), HIDDEN, _("Klondike, but the stock deals whole rows."))
VARIANTS = only_variant(FAMILY, RULES)
