"""The coach's verdicts in words."""

from game.core.messages import NOTHING, Message, _, sentences
from game.errors import InputError
from game.rules.game import Game
from game.solvers.search import Status

SOLVABLE: dict[Status | None, Message] = {
    None: _("checking…"),
    "solved": _("yes"),
    "unknown": _("not found yet"),
    "unsolvable": _("no solution found"),
}
SOLVABLE_HELP: dict[Status | None, Message] = {
    None: _("The solver is still searching. You can play in the meantime."),
    "solved": _("The solver found a win for this deal, and played it through to the last card."),
    "unknown": _("The search stopped without an answer. This deal may still be winnable."),
    "unsolvable": _("The solver tried every possibility in this deal, and none of them wins."),
}
WINNABLE: dict[Status | None, Message] = SOLVABLE | {
    "unknown": _("undecided"),
    "unsolvable": _("no"),
}
NEEDS_EVERY_CARD = _("The solver needs every card, and some are not known. Hint does without.")
NEVER_WINNABLE = _("This deal could never have been won.")


def about_deal(deal: Status | None) -> Message:
    """Goes with any word that a position is lost, since Solvable judges the `deal` instead."""
    if deal == "solved":
        return _("The deal itself could be won.")
    return NEVER_WINNABLE if deal == "unsolvable" else NOTHING


def outlook_text(position: Status | None, deal: Status | None) -> Message:
    if position == "solved":
        return _("You can still win from here.")
    if position != "unsolvable":
        return _("The solver could not decide whether you can still win.")
    if deal == "unsolvable":
        return NEVER_WINNABLE
    return sentences(_("No win is left from here."), about_deal(deal))


def caveat(game: Game, *, in_review: bool = False) -> Message:
    """Said wherever the solver's advice appears."""
    if game.blind_shuffles and not in_review:
        return _("The solver knows how reshuffles will fall.")
    return _("The solver sees face-down cards.") if game.hides_cards else NOTHING


def check_known(is_unknown: bool) -> None:
    """For help that only the solver can give."""
    if is_unknown:
        raise InputError(NEEDS_EVERY_CARD)
