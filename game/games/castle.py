"""Beleaguered Castle: every card face up, and no cells."""

from game.core.messages import _
from game.games.variant import OPEN, Family, only_variant
from game.rules.record import Rules, face_up

RULES = Rules(columns=face_up(6) * 8, starts_home="AS AH AC AD", builds="any_suit", lifts="card")

FAMILY = Family(
    "castle", _("Beleaguered Castle"), OPEN, _("No cells: only an empty column gives room.")
)
VARIANTS = only_variant(FAMILY, RULES)
