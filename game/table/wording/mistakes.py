"""What was wrong with a move, in words."""

from game.coach.review.mistakes import Cause, Mistake
from game.core.cards import card_name
from game.core.messages import NOTHING, Message, _

_WITH_NO_CARD: dict[Cause, Message] = {
    "last_cell": _("This filled your last cell."),
    "last_space": _("This filled your last empty column."),
    "used_cell": _("This used up a cell."),
    "used_space": _("This used up an empty column."),
    "reshuffled_too_soon": _("This spent a reshuffle too soon."),
    "passed_card": _("This drew too soon: it was better to play a card first."),
}


def mistake_text(mistake: Mistake) -> Message:
    if not mistake.card:
        return _WITH_NO_CARD[mistake.cause]
    card, other = card_name(mistake.card), card_name(mistake.other) if mistake.other else NOTHING
    texts: dict[Cause, Message] = {
        "last_cell": _("This filled your last cell, and the {card} stayed buried.", card=card),
        "last_space": _(
            "This filled your last empty column, and the {card} stayed buried.", card=card
        ),
        "used_cell": _("This used up a cell, and the {card} stayed buried.", card=card),
        "used_space": _("This used up an empty column, and the {card} stayed buried.", card=card),
        "took_cell": _("This took the cell that the {card} needed.", card=card),
        "took_space": _("This took the empty column that the {card} needed.", card=card),
        "played_too_soon": _("This played the {card} too soon.", card=card),
        "wrong_place": _("The {card} had a better place to go.", card=card),
        "covered": _("This covered the {card}, which needed to move first.", card=card),
        "took_place": _("This took the place that the {card} needed.", card=card),
        "took_twins_place": _("This took the place that the other {card} needed.", card=card),
        "home_too_soon": _(
            "This sent the {card} home, but it was needed to hold the {other}.",
            card=card,
            other=other,
        ),
        "wrong_foundation": _("The {card} was needed on its other foundation.", card=card),
        "took_partner": _(
            "This used up the {card}, which the {other} needed.", card=card, other=other
        ),
        "changed_draws": _("Taking the {card} changed which cards later draws turn up.", card=card),
        "reshuffled_too_soon": _(
            "This spent a reshuffle while the {card} could still get home.", card=card
        ),
        "dealt_too_soon": _("This dealt a row while the {card} still had a move.", card=card),
        "drew_over": _(
            "This draw put the {card} out of reach, and the {other} needed it.",
            card=card,
            other=other,
        )
        if other
        else _("This draw put the {card} out of reach, and it was needed first.", card=card),
        "passed_card": _("This drew while the {card} could still be played.", card=card),
        "missed_turning": _(
            "This turned no card over, when playing the {card} would have.", card=card
        ),
    }
    return texts[mistake.cause]
