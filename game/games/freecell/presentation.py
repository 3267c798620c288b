from functools import cached_property

from game.core.cards import Card, card_name
from game.core.messages import Message, _, ngettext, pgettext
from game.core.position import Position
from game.games.freecell.layout import layouts
from game.games.freecell.rules import FreeCell
from game.look.layout import Layout, Seating
from game.look.presentation import (
    FOUNDATION_LOOKS,
    PileLook,
    Presentation,
    Shortcut,
    colour_refusal,
    column_look,
    foundation_refusal,
    no_better_place,
)


class FreeCellPresentation(Presentation[FreeCell]):
    extended_range_name = _("FreeCell Pro")
    more_figures = ("best", "solvable")

    @property
    def how_to(self) -> Message:
        if self.game.spaces == "kings":
            return _("Send each suit home, ace to king. Stack down in suit; only kings fill a gap.")
        if self.game.builds == "suit":
            return _("Send each suit home, ace to king. Stack down in suit. Tap or drag.")
        return _("Send each suit home, ace to king. Stack down in alternate colours. Tap or drag.")

    @cached_property
    def piles(self) -> tuple[PileLook, ...]:
        letters = (self.game.piles[cell].name.upper() for cell in self.game.cell_piles)
        return (
            *map(_cell_look, letters),
            *FOUNDATION_LOOKS,
            *map(column_look, range(1, self.game.columns + 1)),
        )

    @property
    def shortcuts(self) -> tuple[Shortcut, ...]:
        cells = self.game.cell_piles
        return (Shortcut("c", _("Send the card to a free cell"), cells),) if cells else ()

    def layouts(self, seating: Seating) -> tuple[Layout, ...]:
        return layouts(self.game, seating.left_handed)

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> Message:
        game = self.game
        if source in game.foundation_piles:
            return _("Cards on a foundation are final. Undo can take a move back.")
        if cards > game.liftable(position, source):
            return self._not_a_run()
        card = position.piles[source][-cards]
        if target is None:
            return self._nowhere_to_go(position, card, cards)
        pile = position.piles[target]
        if target in game.foundation_piles:
            return foundation_refusal(len(pile) + 1, self.piles[target].mark, cards)
        if target in game.cell_piles:
            if source in game.cell_piles:
                return _("A card cannot move from one free cell to another.")
            if all(position.piles[cell] for cell in game.cell_piles):
                return _("The free cells are full.")
            return _("A free cell holds only one card.")
        if pile and not game.follows(card, pile[-1]):
            return self._does_not_follow(card, pile[-1])
        if not pile and not game.fills_space(card):
            return _("Only a king can go into an empty column.")
        if cards == 1:
            return _("Moving a column's only card to an empty column changes nothing.")
        return _too_long(game.run_limit(position, target))

    def _not_a_run(self) -> Message:
        if self.game.builds == "suit":
            return _("Only a run in one suit can move together.")
        return _("Only a run can move: cards that count down in alternating colours.")

    def _does_not_follow(self, card: Card, under: Card) -> Message:
        if self.game.builds != "suit":
            return colour_refusal(card, under)
        return _(
            "The {card} cannot go on the {under}: build down in suit.",
            card=card_name(card),
            under=card_name(under),
        )

    def _nowhere_to_go(self, position: Position, card: Card, cards: int) -> Message:
        game = self.game

        def takes(column: int) -> bool:
            pile = position.piles[column]
            return game.follows(card, pile[-1]) if pile else game.fills_space(card)

        limits = [game.run_limit(position, column) for column in filter(takes, game.column_piles)]
        if not limits:
            return _("There is no place for the {card}.", card=card_name(card))
        return _too_long(max(limits)) if max(limits) < cards else no_better_place(card)


def _cell_look(letter: str) -> PileLook:
    return PileLook(
        _("free cell {letter}", letter=letter),
        mark="cell",
        key="x",
        key_help=_("Jump to a free cell"),
        destination=pgettext("where a hint sends a card", "a free cell"),
    )


def _too_long(limit: int) -> Message:
    return ngettext(
        "You can move at most {count} card at once.",
        "You can move at most {count} cards at once.",
        limit,
    )
