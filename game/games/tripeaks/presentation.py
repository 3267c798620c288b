from game.core.cards import card_name
from game.core.messages import Message, _
from game.core.position import Move, Position
from game.games.pattern_look import pattern_looks
from game.games.tripeaks.layout import layouts
from game.games.tripeaks.rules import PEAKS, STOCK, WASTE, TriPeaks
from game.look.layout import Layout, Seating
from game.look.presentation import DRAW_BUTTON, STOCK_LOOK, WASTE_LOOK, Counter, Presentation


class TriPeaksPresentation(Presentation[TriPeaks]):
    how_to = _("Tap a card one rank above or below the waste. Tap the stock when none fits.")
    taps_pick_up = clears_cards = True
    buttons = (DRAW_BUTTON,)
    piles = (*pattern_looks(PEAKS), STOCK_LOOK, WASTE_LOOK)

    def layouts(self, seating: Seating) -> tuple[Layout, ...]:
        return layouts(seating)

    def counters(self, position: Position) -> list[Counter]:
        return [Counter("stock", _("Stock"), len(position.piles[STOCK]))]

    def instruction(self, position: Position, move: Move) -> Message:
        if move.action:
            return super().instruction(position, move)
        return _("Play the {card}.", card=card_name(position.moved_card(move)))

    def action_refusal(self, position: Position) -> Message:
        return _("The stock is empty, and there is only one pass.")

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> Message:
        if source not in PEAKS.slots:
            return _("Only cards from the peaks can be played.")
        if not self.game.liftable(position, source):
            return _("That card is still covered.")
        if target not in (None, WASTE):
            return _("Cards go only to the waste.")
        waste = card_name(position.piles[WASTE][-1])
        return _("You need a card one rank above or below the {card}.", card=waste)
