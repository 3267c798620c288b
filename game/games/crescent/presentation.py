from functools import cached_property

from game.core.cards import card_name
from game.core.messages import NOTHING, Message, _, ngettext
from game.core.position import Move, Position
from game.games.crescent.layout import layouts
from game.games.crescent.rules import RESHUFFLE, TABLEAU, Crescent, wanted_rank
from game.look.layout import Layout, Seating
from game.look.presentation import (
    ActionButton,
    Counter,
    PileLook,
    Presentation,
    foundation_look,
    foundation_refusal,
)

# Translators: from the ace to the king, and back.
_UP, _DOWN = _("A→K"), _("K→A")


class CrescentPresentation(Presentation[Crescent]):
    how_to = _("Build aces up and kings down. Stack in suit, one rank either way. Tap or drag.")
    taps_pick_up = lifts_idle_cards = True
    piles = (
        *(PileLook(_("pile {number}", number=pile + 1)) for pile in TABLEAU),
        foundation_look(_("spades building up"), "S", _UP),
        foundation_look(_("hearts building up"), "H", _UP),
        foundation_look(_("clubs building up"), "C", _UP),
        foundation_look(_("diamonds building up"), "D", _UP),
        foundation_look(_("spades building down"), "S", _DOWN),
        foundation_look(_("hearts building down"), "H", _DOWN),
        foundation_look(_("clubs building down"), "C", _DOWN),
        foundation_look(_("diamonds building down"), "D", _DOWN),
    )

    @cached_property
    def buttons(self) -> tuple[ActionButton, ...]:
        reshuffle = ActionButton(
            RESHUFFLE.action,
            _("Reshuffle"),
            icon="shuffle",
            key="r",
            instruction=_("Reshuffle."),
            announcement=NOTHING,
            uses=self.game.reshuffles,
            when_needed=_("No card can get home until you reshuffle."),
        )
        return (reshuffle,)

    def layouts(self, seating: Seating) -> tuple[Layout, ...]:
        return layouts()

    def instruction(self, position: Position, move: Move) -> Message:
        if move.action or move.target in TABLEAU:
            return super().instruction(position, move)
        card, under = (
            card_name(position.moved_card(move)),
            card_name(position.piles[move.target][-1]),
        )
        if move.source in TABLEAU:
            return _("Move the {card} home, onto the {under}.", card=card, under=under)
        return _("Move the {card} across to its other foundation.", card=card)

    def announcement(self, position: Position, move: Move) -> Message:
        if move != RESHUFFLE:
            return super().announcement(position, move)
        left = self.game.reshuffles - position.redeals - 1
        return ngettext("Reshuffle done, {count} left.", "Reshuffle done, {count} left.", left)

    def action_refusal(self, position: Position) -> Message:
        return _("There is no reshuffle left.")

    def counters(self, position: Position) -> list[Counter]:
        home, cards = self.game.cards_home(position), self.game.cards_to_win(position)
        return [Counter("home", _("Cards home"), home, cards)]

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> Message:
        card = card_name(position.piles[source][-cards])
        if cards > 1:
            return _("Only the top card of a pile can move.")
        if not self.game.liftable(position, source):
            return _("A foundation keeps its starting card.")
        if target is None:
            return _("The {card} cannot go home yet.", card=card)
        if target not in TABLEAU:
            return foundation_refusal(wanted_rank(position, target), self.piles[target].mark, cards)
        if source not in TABLEAU:
            return _("A card that is home can only cross to its suit's other foundation.")
        if not position.piles[target]:
            return _("An empty pile takes no card.")
        return _(
            "The {card} cannot go on the {under}: build in suit, one rank up or down.",
            card=card,
            under=card_name(position.piles[target][-1]),
        )
