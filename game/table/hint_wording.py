"""Hints and their reasons in words."""

from game.cards import card_name
from game.coach.hints import Hint, Kind
from game.coach.reasons import Principle, Reason, reason
from game.games.presentation import Presentation
from game.messages import NOTHING, Message, _, ngettext, sentences
from game.position import Position
from game.rules import Game
from game.table.coach_wording import CANNOT_BE_WON

_HINTS: dict[Kind, Message] = {
    "redeal": _("Nothing else brings a card home."),
    "plan": _("A guess from the cards you can see."),
    "guess_without_route": _("A guess, as no winning route is known."),
    "nothing_in_sight": _("No useful move is in sight. Try Undo, or Solver's hint."),
    "only_circles": _("Every move from here leads back to where you have been. Try Undo."),
    "position_lost": sentences(CANNOT_BE_WON, _("Undo some moves.")),
    "deal_lost": sentences(CANNOT_BE_WON, _("Try another deal.")),
}


def hint_text(presentation: Presentation[Game], position: Position, hint: Hint) -> Message:
    if not hint.move:
        return _HINTS[hint.kind]
    instruction = presentation.instruction(position, hint.move)
    if hint.kind == "route":
        why = reason(presentation.game, position, hint.line)
        return sentences(instruction, reason_text(presentation, why))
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
