"""Yukon: Klondike with no stock, in which any face-up card may move."""

from game.core.messages import _
from game.games.variant import HIDDEN, Family, only_variant
from game.rules.record import Rules

RULES = Rules(
    columns=((0, 1), *((down, 5) for down in range(1, 7))),
    lifts="face_up",
    spaces="kings",
    comes_back=True,
)

FAMILY = Family("yukon", _("Yukon"), HIDDEN, _("No stock, and any face-up card can move."))
VARIANTS = only_variant(FAMILY, RULES)
