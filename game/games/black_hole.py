"""Black Hole: the whole deck goes onto one pile, a rank up or down at a time."""

from game.core.messages import _
from game.games.variant import QUICK, Family, only_variant
from game.rules.record import Rules, face_up

RULES = Rules(
    columns=face_up(3) * 17,
    starts_home="AS",
    builds="any_suit",
    either_way=True,
    wraps=True,
    lifts="card",
    spaces="nothing",
    home="waste",
)

FAMILY = Family(
    "black-hole", _("Black Hole"), QUICK, _("One unbroken chain through the whole deck.")
)
VARIANTS = only_variant(FAMILY, RULES)
