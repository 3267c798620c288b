from game.core.messages import Message, _
from game.core.position import Position
from game.games.klondike.layout import layouts
from game.games.klondike.rules import COLUMNS, FOUNDATIONS, STOCK, WASTE, Klondike
from game.look.layout import Layout, Seating
from game.look.presentation import (
    DRAW_BUTTON,
    FOUNDATION_LOOKS,
    STOCK_LOOK,
    WASTE_LOOK,
    ActionButton,
    Presentation,
    colour_refusal,
    column_look,
    foundation_refusal,
    no_better_place,
)


class KlondikePresentation(Presentation[Klondike]):
    how_to = _("Send each suit home, ace to king. Stack down in alternate colours. Tap the stock.")
    piles = (
        STOCK_LOOK._replace(mark="redeal"),
        WASTE_LOOK._replace(mark="waste"),
        *FOUNDATION_LOOKS,
        *map(column_look, range(1, len(COLUMNS) + 1)),
    )

    @property
    def buttons(self) -> tuple[ActionButton, ...]:
        return (DRAW_BUTTON._replace(repeats=self.game.passes != 1),)

    def layouts(self, seating: Seating) -> tuple[Layout, ...]:
        return layouts(seating, self.game.draw)

    def action_refusal(self, position: Position) -> Message:
        if position.piles[WASTE]:
            return _("That was the last pass.")
        return _("The stock and the waste are both empty.")

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> Message:
        card = position.piles[source][-cards]
        if not card.face_up:
            return _("That card is face down.")
        if cards > self.game.liftable(position, source):
            return _("Only the top card can move.")
        if target is None:
            return no_better_place(card)
        pile = position.piles[target]
        if target in FOUNDATIONS:
            return foundation_refusal(len(pile) + 1, self.piles[target].mark, cards)
        if target == STOCK:
            return _("Cards cannot go back to the stock.")
        if target == WASTE:
            return _("Cards cannot go back to the waste.")
        if not pile:
            return _("Only a king can go into an empty column.")
        return colour_refusal(card, pile[-1])
