"""Spiderette: Spider with one deck, laid out as Klondike is."""

from game.core.messages import _
from game.games.variant import HIDDEN, Family, only_variant
from game.rules.record import Rules

RULES = Rules(
    columns=tuple((down, 1) for down in range(7)),
    builds="any_suit",
    lifts="run_in_suit",
    home="runs",
    stock="row_over_spaces",
)

FAMILY = Family("spiderette", _("Spiderette"), HIDDEN, _("Spider with one deck and seven columns."))
VARIANTS = only_variant(FAMILY, RULES)
