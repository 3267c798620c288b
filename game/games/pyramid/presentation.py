from game.core.cards import KING, card_name
from game.core.messages import Message, _, pgettext
from game.core.position import Move, Position
from game.games.pattern_look import pattern_looks
from game.games.pyramid.layout import layouts
from game.games.pyramid.rules import OUT, PYRAMID, WASTE, Pyramid
from game.look.layout import Layout, Seating
from game.look.presentation import (
    DRAW_BUTTON,
    STOCK_LOOK,
    WASTE_LOOK,
    Counter,
    PileLook,
    Presentation,
)


class PyramidPresentation(Presentation[Pyramid]):
    how_to = _("Tap two free cards that add up to 13. Jack is 11, queen 12; kings go alone.")
    taps_pick_up = clears_cards = True
    buttons = (DRAW_BUTTON._replace(repeats=True),)
    piles = (
        *pattern_looks(PYRAMID),
        STOCK_LOOK._replace(mark="redeal"),
        WASTE_LOOK._replace(label=_("top of the stock"), caption=pgettext("caption", "next")),
        WASTE_LOOK._replace(caption=pgettext("caption", "waste")),
        PileLook(_("discards"), caption=pgettext("caption", "done")),
    )

    def layouts(self, seating: Seating) -> tuple[Layout, ...]:
        return layouts(seating)

    def may_turn_over(self, position: Position) -> bool:
        return position.redeals + 1 < self.game.passes and super().may_turn_over(position)

    def counters(self, position: Position) -> list[Counter]:
        label = pgettext("through the stock", "Pass")
        return [Counter("pass", label, position.redeals + 1, self.game.passes)]

    def instruction(self, position: Position, move: Move) -> Message:
        if move.action:
            return super().instruction(position, move)
        card = card_name(position.moved_card(move))
        if move.target == OUT:
            return _("Remove the {card}.", card=card)
        other = card_name(position.piles[move.target][-1])
        return _("Pair the {card} with the {other}.", card=card, other=other)

    def announcement(self, position: Position, move: Move) -> Message:
        if move.action:
            return super().announcement(position, move)
        card = card_name(position.moved_card(move))
        if move.target == OUT:
            return _("Removed the {card}.", card=card)
        other = card_name(position.piles[move.target][-1])
        return _("Paired the {card} with the {other}.", card=card, other=other)

    def action_refusal(self, position: Position) -> Message:
        if position.piles[WASTE]:
            return _("That was the last pass.")
        return _("No cards are left to draw.")

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> Message:
        if source == OUT:
            return _("Those cards are out of the game.")
        if cards > self.game.liftable(position, source):
            return _("That card is still covered.")
        card = position.piles[source][-1]
        if card.rank == KING:
            return _("A king leaves alone: just tap it.")
        return _(
            "The {card} needs a free card worth {value} to make 13.",
            card=card_name(card),
            value=KING - card.rank,
        )
