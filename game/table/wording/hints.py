"""Hints and their reasons in words."""

from game.coach.hints.choosing import Hint
from game.coach.hints.reasons import Principle, Reason
from game.core.cards import card_name
from game.core.messages import NOTHING, Message, _, ngettext, sentences
from game.core.position import Position
from game.look.presentation import Presentation
from game.solvers.search import Status
from game.table.wording.verdicts import about_deal


def hint_text(
    presentation: Presentation,
    position: Position,
    hint: Hint,
    why: Reason | None,
    deal: Status | None = None,
) -> Message:
    """`deal` is the verdict on the deal as it was dealt, if the player has been shown one."""
    if not hint.move:
        return _no_move(hint, deal)
    if hint.draws > 1:
        instruction = ngettext("Draw {count} time.", "Draw {count} times.", hint.draws)
    else:
        instruction = presentation.instruction(position, hint.move)
    if hint.kind == "guess_without_route":
        return sentences(_("A guess, as no winning route is known."), instruction)
    return sentences(instruction, reason_text(why) if why else NOTHING)


def nudge_text(hint: Hint, why: Reason | None, deal: Status | None) -> Message:
    """Whether there is a useful move, without saying which."""
    if not hint.move:
        return _no_move(hint, deal)
    if hint.kind == "guess_without_route":
        return _("There are moves to try, but no winning route is known.")
    if not hint.move.action:
        return _("A useful move exists.")
    if why and why.principle == "draws_for":
        return _("A useful move exists, with a card that is still to be drawn.")
    return _("No card is worth moving just now.")


def _no_move(hint: Hint, deal: Status | None) -> Message:
    if hint.kind == "lost":
        return sentences(_("This position is lost."), about_deal(deal))
    if hint.kind == "only_circles":
        return _("Every move from here leads back to where you have been. Try Undo.")
    return _("No useful move is in sight, though one may exist. Try Undo, or Solver's hint.")


def reason_text(reason: Reason) -> Message:
    card = (
        card_name(reason.card._replace(face_up=True))
        if reason.card and reason.card.rank
        else NOTHING
    )
    texts: dict[Principle, Message] = {
        "wins": _("It wins the game."),
        "finishes_run": _("It finishes a run."),
        "works_to_finish_run": _("It works towards finishing a run."),
        "turns_a_card": _("It turns a card over."),
        "digs_to_face_down": _("It works towards turning a card over."),
        "works_to_home": _("It works towards sending the {card} home.", card=card),
        "lets_home": _("It lets the {card} go home.", card=card),
        "frees": _("It frees the {card}.", card=card),
        "digs_towards": _("It digs towards the {card}.", card=card),
        "uncovers": _("It uncovers the {card}.", card=card),
        "lets_follow": _("It lets the {card} follow.", card=card),
        "makes_place": _("It makes a place for the {card}.", card=card),
        "draws_for": _("That brings up the {card}, to play next.", card=card),
        "keeps_for_later": _("Keep the {card} until you have seen more cards.", card=card),
        "not_needed": _("No other card needs it."),
        "next_home": _("Its foundation takes the {card} next.", card=card),
        "starts_foundation": _("It starts a foundation."),
        "completes_foundation": _("It completes a foundation."),
        "empties_column": _("It empties a column."),
        "frees_a_cell": _("It frees a cell."),
        "keeps_cells_free": _("It builds a run and keeps the cells free."),
        "joins_in_suit": _("It joins a run in suit."),
        "lengthens_run": _("It makes a longer run."),
        "fills_for_deal": _("Every column needs a card before the next row."),
        "builds": _("It puts cards in order."),
        "comes_into_play": _("It brings a card into play."),
        "clears_peak": _("It clears a peak."),
        "needs_no_partner": _("A king needs no partner."),
        "thins_stock": _("It leaves fewer cards to draw through."),
        "nothing_else_moves": _("No card can move."),
        "stock_unseen": ngettext(
            "See the whole stock first: {count} card is still unseen.",
            "See the whole stock first: {count} cards are still unseen.",
            reason.unseen,
        ),
        "moves_can_wait": _("It shows new cards, and no move here is better."),
        "needed_cards_buried": _("Every card that could go home is buried."),
        "unexplained": NOTHING,
    }
    return texts[reason.principle]
