"""Habits in words."""

from game.coach.habits import Trend
from game.core.messages import Message, _, ngettext, sentences

HABITS: dict[str, Message] = {
    # Translators: each of these ten heads a habit that has cost the player games.
    "last_cell": _("You fill the last cell"),
    "uses_cell": _("You use up cells too soon"),
    "fills_space": _("You fill an empty column too soon"),
    "sends_home": _("You send cards home too soon"),
    "plays_waste": _("You play from the waste too soon"),
    "builds": _("You build too soon, or in the wrong place"),
    "wrong_card": _("You take the wrong card first"),
    "draws_past": _("You draw past a playable card"),
    "deals_row": _("You deal a new row too soon"),
    "reshuffles": _("You reshuffle too soon"),
}
_TRENDS: dict[Trend, Message] = {
    "rarer": _("It is getting rarer."),
    "commoner": _("It is getting more common."),
    "steady": _("It is about as common as before."),
    "unknown": _("It is too early to see a trend."),
}


def count_text(count: int, trend: Trend) -> Message:
    return sentences(ngettext("In {count} game.", "In {count} games.", count), _TRENDS[trend])
