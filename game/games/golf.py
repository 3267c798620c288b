"""Golf: clear seven columns onto the waste, one rank up or down at a time."""

from game.core.messages import _
from game.games.variant import QUICK, Family, Variant
from game.rules.game import Game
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

FAMILY = Family("golf", _("Golf"), QUICK, _("Clear seven columns, one rank up or down."))
VARIANTS = (Variant(FAMILY, Game(RULES, "golf"), FAMILY.title, "hard"),)
