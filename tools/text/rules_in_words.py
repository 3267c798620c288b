"""A game's rules as a guide gives them, a paragraph to each part."""

from game.core.messages import NOTHING, Message, _, ngettext, sentences
from game.rules.record import Builds, Home, Lifts, Rules

_AIMS: dict[Home, Message] = {
    "foundations": _("The aim is to build each suit on its foundation, from ace to king."),
    "both_ways": _("The aim is to build each suit twice: up from an ace, and down from a king."),
    "runs": _("The aim is to build runs from king to ace in one suit, which then leave the table."),
    "waste": _("The aim is to clear the table onto the waste, one uncovered card at a time."),
    "pairs": _("The aim is to clear the table in pairs that add up to 13. A king leaves alone."),
}
_AIM_FROM_A_BASE = _(
    "One card is dealt home. The aim is to build each suit up from its rank, "
    "going on from king to ace."
)
_SUITS: dict[Builds, Message] = {
    "alternate_colours": _("The colours must alternate."),
    "suit": _("The suits must match."),
    "any_suit": _("Suits do not count."),
}
_LIFTS: dict[Lifts, Message] = {
    "card": _("Cards move one at a time."),
    "run": _("Cards that are built in order can move together."),
    "run_in_suit": _("Only a run in one suit can move together."),
    "run_by_cells": _("A run can move together if there is room to move it card by card."),
    "face_up": _(
        "Any face-up card can move, and takes along all that lies on it, in order or not."
    ),
}
_SPACES = {
    "any": _("An empty column takes any card."),
    "kings": _("Only a king can go into an empty column."),
    "nothing": _("An empty pile takes no card."),
}


def rules_in_words(rules: Rules) -> list[Message]:
    parts = (_aim(rules), _building(rules), _moving(rules), _room(rules), _stock(rules))
    return [part for part in parts if part]


def _aim(rules: Rules) -> Message:
    decks = ngettext(
        "It is played with {count} deck.", "It is played with {count} decks.", rules.decks
    )
    back = _("A card that is home stays there.")
    if rules.comes_back:
        back = _("A foundation's top card may come back to a column.")
    return sentences(
        _AIM_FROM_A_BASE if rules.deals_base else _AIMS[rules.home],
        decks if rules.decks > 1 else NOTHING,
        back if rules.home == "foundations" else NOTHING,
    )


def _building(rules: Rules) -> Message:
    if rules.home == "pairs":
        return NOTHING
    rank, corner = _("A card goes on one that is a rank higher."), NOTHING
    if rules.either_way:
        rank = _("A card goes on one that is a rank higher or lower.")
        corner = _("A king and an ace are not neighbours.")
    if rules.wraps:
        corner = _("A king and an ace are neighbours.")
    only = _("Cards go only to the waste.") if rules.home == "waste" else NOTHING
    return sentences(only, rank, _SUITS[rules.builds], corner)


def _moving(rules: Rules) -> Message:
    turns = rules.hides_covered or any(down for down, _up in rules.columns)
    return sentences(
        NOTHING if rules.clears_tableau else _LIFTS[rules.lifts],
        _("A face-down card turns over when it is uncovered.") if turns else NOTHING,
    )


def _room(rules: Rules) -> Message:
    reserve = _(
        "The reserve's top card can be played. "
        "While the reserve lasts, it fills an empty column at once."
    )
    return sentences(
        reserve if rules.reserve else NOTHING,
        NOTHING if rules.clears_tableau else _SPACES[rules.spaces],
        _("Kings are dealt to the bottom of their columns.") if rules.kings_deepest else NOTHING,
        _("A free cell holds only one card.") if rules.cells else NOTHING,
    )


def _stock(rules: Rules) -> Message:
    if rules.stock == "none":
        return NOTHING
    if rules.deals_rows:
        waits = _("Put a card in every empty column before you deal.")
        row = _("The stock deals a card onto each column, from the left, while it lasts.")
        return sentences(row, waits if rules.stock == "row" else NOTHING)
    draws = ngettext(
        "The stock turns {count} card at a time onto the waste.",
        "The stock turns {count} cards at a time onto the waste.",
        rules.draw,
    )
    in_play = NOTHING if rules.home == "waste" else _("The waste's top card can be played.")
    beside = _("The stock's next card lies face up, and can be played too.")
    passes = _("You may go through the stock as often as you like.")
    if rules.passes:
        passes = ngettext(
            "You have {count} pass through the stock.",
            "You have {count} passes through the stock.",
            rules.passes,
        )
    return sentences(draws, in_play, beside if rules.stock == "open" else NOTHING, passes)
