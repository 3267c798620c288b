"""Baker's Dozen: thirteen columns, which are never refilled. It is no relative of Baker's Game."""

from game.core.messages import _
from game.games.variant import OPEN, Family, only_variant
from game.rules.record import Rules, face_up

RULES = Rules(
    columns=face_up(4) * 13,
    kings_deepest=True,
    builds="any_suit",
    lifts="card",
    spaces="nothing",
)

FAMILY = Family(
    "bakers-dozen", _("Baker's Dozen"), OPEN, _("Thirteen short columns, and a gap stays empty.")
)
VARIANTS = only_variant(FAMILY, RULES)
