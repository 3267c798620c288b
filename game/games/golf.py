"""Golf: clear seven columns onto the waste, one rank up or down at a time."""

from game.core.messages import _
from game.games.variant import QUICK, Choice, Family, HouseRule, only_variant
from game.rules.record import Rules, face_up

RULES = Rules(
    columns=face_up(5) * 7,
    builds="any_suit",
    either_way=True,
    lifts="card",
    spaces="nothing",
    home="waste",
    stock="waste",
)

_WRAPPING = HouseRule(
    _("King and ace"),
    "wraps",
    (Choice(_("Not neighbours"), False), Choice(_("Wrap around"), True, "-wrap")),
)

FAMILY = Family(
    "golf",
    _("Golf"),
    QUICK,
    _("Clear seven columns, one rank up or down."),
    house_rules=(_WRAPPING,),
)
VARIANTS = only_variant(FAMILY, RULES)
