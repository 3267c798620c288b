"""The coach's verdicts, hints and reviews in words."""

from game.cards import card_name
from game.coach.hints import Hint, Kind
from game.coach.reasons import Principle, Reason
from game.coach.review import Timeline
from game.games.presentation import Presentation
from game.messages import NOTHING, Message, _, ngettext, sentences
from game.position import Position
from game.rules import Game
from game.solvers.search import Status
from game.table.protocol import Stretch

SOLVABLE: dict[Status | None, Message] = {
    None: _("checking…"),
    "solved": _("yes"),
    "unknown": _("not found yet"),
    "unsolvable": _("no solution found"),
}
WINNABLE: dict[Status | None, Message] = SOLVABLE | {
    "unknown": _("undecided"),
    "unsolvable": _("no"),
}
NEVER_WINNABLE = _("This deal could never have been won.")
CANNOT_BE_WON = _("This position cannot be won.")

_HINTS: dict[Kind, Message] = {
    "redeal": _("Nothing else brings a card home."),
    "guess_from_visible_cards": _("A guess from the cards you can see."),
    "guess_without_route": _("A guess, as no winning route is known."),
    "nothing_in_sight": _("No useful move is in sight. Try Undo, or Solver's hint."),
    "only_circles": _("Every move from here leads back to where you have been. Try Undo."),
    "position_lost": sentences(CANNOT_BE_WON, _("Undo some moves.")),
    "deal_lost": sentences(CANNOT_BE_WON, _("Try another deal.")),
}


def caveat(game: Game) -> Message:
    """Said wherever the solver's advice appears."""
    return _("The solver sees face-down cards.") if game.hides_cards else NOTHING


def hint_text(presentation: Presentation[Game], position: Position, hint: Hint) -> Message:
    if not hint.move:
        return _HINTS[hint.kind]
    instruction = presentation.instruction(position, hint.move)
    if hint.reason:
        return sentences(instruction, reason_text(presentation, hint.reason))
    if hint.kind == "redeal":
        return sentences(instruction, _HINTS[hint.kind])
    return sentences(_HINTS[hint.kind], instruction)


def reason_text(presentation: Presentation[Game], reason: Reason) -> Message:
    card = card_name(reason.card) if reason.card else NOTHING
    pile = NOTHING if reason.pile is None else presentation.piles[reason.pile].label
    texts: dict[Principle, Message] = {
        "wins": _("It wins the game."),
        "win_follows": ngettext(
            "The win comes {count} move after it.",
            "The win comes {count} moves after it.",
            reason.moves,
        ),
        "starts_win": ngettext(
            "It starts a win in {count} move.", "It starts a win in {count} moves.", reason.moves
        ),
        "turns_a_card": _("It turns a card over."),
        "frees": _("It frees the {card}.", card=card),
        "digs_towards": _("It digs towards the {card}.", card=card),
        "uncovers": _("It uncovers the {card}.", card=card),
        "lets_follow": _("It lets the {card} follow.", card=card),
        "clears_for": _("It clears {pile} for the {card}.", pile=pile, card=card),
        "empties": _("It empties {pile}.", pile=pile),
    }
    return texts[reason.principle]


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
