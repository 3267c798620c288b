"""Simple Simon: Spider with one deck, all of it dealt face up."""

from game.core.messages import _
from game.games.variant import OPEN, Family, only_variant
from game.rules.record import Rules, face_up

RULES = Rules(
    columns=face_up(8, 8, 8, 7, 6, 5, 4, 3, 2, 1),
    builds="any_suit",
    lifts="run_in_suit",
    home="runs",
)

FAMILY = Family(
    "simple-simon", _("Simple Simon"), OPEN, _("Spider with one deck, and nothing hidden.")
)
VARIANTS = only_variant(FAMILY, RULES)
