"""What each kind of pile is called, and how it is drawn and reached."""

from typing import NamedTuple

from game.core.messages import NOTHING, Message, _, pgettext
from game.core.position import DRAW
from game.rules.game import Game


class PileLook(NamedTuple):
    label: Message  # in speech: "column 3"
    mark: str = ""  # drawn on the empty place: a suit letter, "cell", "redeal", "waste", "peg"
    caption: Message = NOTHING  # written under the pile
    action: str = ""  # the move that a tap anywhere on the pile makes
    key: str = ""  # jumps the keyboard's cursor here, or to each in turn of the piles that share it
    key_help: Message = NOTHING
    vanishes: bool = False  # has no place to show when it is empty
    counted_by: int = 0  # if it shows how much is left in it, how many cards count as one
    stacks_up: bool = False  # its pieces lie edge on, and a press anywhere takes the top one
    destination: Message = NOTHING  # in a hint, if it has no card to be named by


# By suit: its only foundation, and those of a game that builds up and down.
_FOUNDATIONS = {
    "S": (_("spades foundation"), _("spades building up"), _("spades building down")),
    "H": (_("hearts foundation"), _("hearts building up"), _("hearts building down")),
    "C": (_("clubs foundation"), _("clubs building up"), _("clubs building down")),
    "D": (_("diamonds foundation"), _("diamonds building up"), _("diamonds building down")),
}
# Translators: from the ace to the king, and back.
_DIRECTIONS = NOTHING, _("A→K"), _("K→A")
_WASTE = PileLook(_("waste"), key="x", key_help=_("Jump to the waste"))


def pile_look(game: Game, index: int) -> PileLook:
    rules, pile = game.rules, game.piles[index]
    number = game.of_kind(pile.kind).index(index) + 1
    match pile.kind:
        case "column" if game.can_go_in_circles:
            return PileLook(_("pile {number}", number=number))
        case "column":
            return PileLook(
                _("column {number}", number=number),
                key=str(number % 10),
                key_help=_("Jump to a column"),
                destination=pgettext("where a hint sends a card", "an empty column"),
            )
        case "cell":
            return PileLook(
                _("free cell {letter}", letter=pile.name.upper()),
                mark="cell",
                key="x",
                key_help=_("Jump to a free cell"),
                destination=pgettext("where a hint sends a card", "a free cell"),
            )
        case "foundation":
            way = 1 + pile.descends if rules.home == "both_ways" else 0
            label, caption = _FOUNDATIONS[pile.suit][way], _DIRECTIONS[way]
            return PileLook(label, pile.suit, caption, key="o", key_help=_("Jump to a foundation"))
        case "pattern":
            row, x = game.spots[index]
            place = rules.pattern[row].index(x) + 1
            return PileLook(_("row {row}, place {place}", row=row + 1, place=place), vanishes=True)
        case "run":
            return PileLook(_("finished run {number}", number=number), vanishes=True)
        case "stock":
            mark = "" if rules.passes == 1 else "redeal"
            at_once = len(game.column_piles) if rules.deals_rows else 1
            return PileLook(_("stock"), mark, action=DRAW.action, counted_by=at_once)
        case "reserve":
            return PileLook(
                _("reserve"), caption=_("reserve"), key="r", key_help=_("Jump to the reserve")
            )
        case "open":
            return _WASTE._replace(label=_("top of the stock"), caption=pgettext("caption", "next"))
        case "waste" if rules.stock == "open":
            return _WASTE._replace(caption=pgettext("caption", "waste"))
        case "waste":
            return _WASTE._replace(mark="" if rules.home == "waste" else "waste")
    return PileLook(_("discards"), caption=pgettext("caption", "done"))
