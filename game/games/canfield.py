"""Canfield: four columns, a reserve, and foundations that start at a rank that is dealt."""

from game.core.messages import _
from game.games.variant import HIDDEN, Family, only_variant
from game.rules.record import Rules, face_up

RULES = Rules(
    columns=face_up(1) * 4,
    deals_base=True,
    reserve=13,
    wraps=True,
    stock="waste",
    draw=3,
    passes=None,
)

FAMILY = Family(
    "canfield", _("Canfield"), HIDDEN, _("Four columns, and a reserve to work through.")
)
VARIANTS = only_variant(FAMILY, RULES)
