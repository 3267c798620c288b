"""Forty Thieves: two decks, built in suit a card at a time, with one pass through the stock."""

from game.core.messages import _
from game.games.variant import HIDDEN, Family, only_variant
from game.rules.record import Rules, face_up

RULES = Rules(columns=face_up(4) * 10, decks=2, builds="suit", lifts="card", stock="waste")

FAMILY = Family(
    "forty-thieves", _("Forty Thieves"), HIDDEN, _("Two decks, one card at a time, one pass.")
)
VARIANTS = only_variant(FAMILY, RULES)
