"""Russian Solitaire: Yukon, built in suit."""

from game.core.messages import _
from game.games.variant import HIDDEN, Family, only_variant
from game.rules.record import Rules

RULES = Rules(
    columns=((0, 1), *((down, 5) for down in range(1, 7))),
    builds="suit",
    lifts="face_up",
    spaces="kings",
)

FAMILY = Family("russian", _("Russian Solitaire"), HIDDEN, _("Yukon, but columns build in suit."))
VARIANTS = only_variant(FAMILY, RULES, mostly_lost=True)
