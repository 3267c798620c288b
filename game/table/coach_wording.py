"""The coach's verdicts in words."""

from game.messages import NOTHING, Message, _
from game.rules import Game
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
NEVER_WINNABLE = _("This deal could never have been won.")


def lost(deal: Status | None) -> Message:
    """Of a position. The stats row gives the verdict on the `deal`, so this tells the two apart."""
    if deal == "solved":
        return _("This game is lost: the deal was solvable, but this position cannot be won.")
    if deal == "unsolvable":
        return _("This game is lost: the deal cannot be won. Try another.")
    return _("This game is lost: this position cannot be won.")


def caveat(game: Game) -> Message:
    """Said wherever the solver's advice appears."""
    return _("The solver sees face-down cards.") if game.hides_cards else NOTHING
