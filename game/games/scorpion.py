"""Scorpion: untangle four runs, where any face-up card may move."""

from game.core.messages import _
from game.games.variant import HIDDEN, Family, only_variant
from game.rules.record import Rules, face_up

RULES = Rules(
    columns=((3, 4),) * 4 + face_up(7) * 3,
    builds="suit",
    lifts="face_up",
    spaces="kings",
    home="runs",
    stock="row_over_spaces",
)

FAMILY = Family(
    "scorpion", _("Scorpion"), HIDDEN, _("Untangle four suits. Any face-up card can move.")
)
VARIANTS = only_variant(FAMILY, RULES, mostly_lost=True)
