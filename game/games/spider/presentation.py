from game.core.cards import card_name
from game.core.messages import Message, _, pgettext
from game.core.position import Position
from game.games.spider.layout import layouts
from game.games.spider.rules import COLUMNS, FOUNDATIONS, STOCK, Spider
from game.look.layout import Layout, Seating
from game.look.presentation import (
    DRAW_BUTTON,
    STOCK_LOOK,
    Counter,
    PileLook,
    Presentation,
    column_look,
    no_better_place,
)


class SpiderPresentation(Presentation[Spider]):
    how_to = _(
        "Build runs from king to ace in one suit. Any suit may stack. Tap the stock for more."
    )
    clears_cards = True
    buttons = (
        DRAW_BUTTON._replace(
            label=_("Deal a row"), instruction=_("Deal a row."), announcement=_("Dealt a row.")
        ),
    )
    piles = (
        STOCK_LOOK._replace(counted_by=len(COLUMNS)),
        *(PileLook(_("finished run {number}", number=n), vanishes=True) for n in range(1, 9)),
        *map(column_look, range(1, len(COLUMNS) + 1)),
    )

    def layouts(self, seating: Seating) -> tuple[Layout, ...]:
        return layouts(seating)

    def counters(self, position: Position) -> list[Counter]:
        rows = len(position.piles[STOCK]) // len(COLUMNS)
        return [Counter("rows", pgettext("left to deal", "Rows"), rows)]

    def action_refusal(self, position: Position) -> Message:
        if position.piles[STOCK]:
            return _("Put a card in every empty column before you deal.")
        return _("The stock is empty.")

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> Message:
        card = position.piles[source][-cards]
        if source in FOUNDATIONS:
            return _("A finished run stays where it is.")
        if not card.face_up:
            return _("That card is face down.")
        if cards > self.game.liftable(position, source):
            return _("Only a run in one suit can move together.")
        if target is None:
            return no_better_place(card)
        if target not in COLUMNS:
            return _("A run leaves by itself, once it goes from king to ace in one suit.")
        return _("The {card} can only go on a card one rank higher.", card=card_name(card))
