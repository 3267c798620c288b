"""A review in words."""

from game.coach.review import Timeline
from game.messages import NOTHING, Message, _, ngettext, sentences
from game.table.coach_wording import NEVER_WINNABLE
from game.table.protocol import Stretch


def review_verdict(found: Timeline, *, won: bool) -> Message:
    if found.to_ask:
        return _("Looking back…")
    if won:
        return _("You won, so every position on the way was winnable.")
    if found.first_lost == 0:
        return NEVER_WINNABLE
    if not found.undecided:
        losing_move = _("Move {number} lost the game.", number=found.first_lost)
        return losing_move if found.lost else _("You can still win.")
    winnable = _("It was winnable until at least move {number}.", number=found.winnable)
    lost = _("It was lost by move {number}.", number=found.first_lost)
    undecided = ngettext(
        "The solver could not decide {count} position.",
        "The solver could not decide {count} positions.",
        found.undecided,
    )
    return sentences(
        winnable if found.winnable else NOTHING, lost if found.lost else NOTHING, undecided
    )


def stretches(found: Timeline) -> list[Stretch]:
    # Translators: these count positions.
    winnable = ngettext("{count} winnable", "{count} winnable", found.winnable)
    undecided = ngettext("{count} undecided", "{count} undecided", found.undecided)
    lost = ngettext("{count} lost", "{count} lost", found.lost)
    return [
        Stretch(outlook="winnable", positions=found.winnable, label=winnable),
        Stretch(outlook="undecided", positions=found.undecided, label=undecided),
        Stretch(outlook="lost", positions=found.lost, label=lost),
    ]


def rewind_outcome(found: Timeline, moves_back: int) -> Message:
    if found.first_lost == 0:
        return NEVER_WINNABLE
    if not found.winnable:
        return _("The solver could not decide whether any of these positions can be won.")
    if not moves_back:
        return _("You can still win from here.")
    back = ngettext(
        "Back {count} move. You can win from here.",
        "Back {count} moves. You can win from here.",
        moves_back,
    )
    undecided = ngettext(
        "The solver could not decide {count} later position.",
        "The solver could not decide {count} later positions.",
        found.undecided,
    )
    return sentences(back, undecided if found.undecided else NOTHING)
