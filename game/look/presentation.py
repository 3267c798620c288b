"""How a game looks and reads: its piles, buttons and keys, and its moves in words."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from game.core.cards import Card, card_label, card_name
from game.core.messages import NOTHING, Message, _, ngettext, pgettext, sentences
from game.core.position import DRAW, Move, Position
from game.look.column_layouts import column_layouts
from game.look.layout import Layout, PileSettings
from game.look.piles import PileLook, pile_look
from game.rules.game import Game


@dataclass
class Piece:
    """How to draw something that is not a playing card."""

    text: str
    width: float  # as a share of its pile's


@dataclass
class Counter:
    """A figure in the stats row."""

    id: str  # its `data-stat`
    label: Message
    value: int
    out_of: int = 0


class Shortcut(NamedTuple):
    """A key that sends the card under the cursor to the first of `targets` that takes it."""

    key: str
    help: Message
    targets: range


class ActionButton(NamedTuple):
    """The button for a move that carries no card."""

    name: str
    label: Message
    icon: str
    key: str
    instruction: Message
    announcement: Message
    uses: int | None = None  # if there is a limit, each use counts as a redeal
    when_needed: Message = NOTHING  # said when no card can get home without it
    repeats: bool = False  # quick taps all count, as what they pass over comes round again


class Presentation:
    """All of it follows from the rules. A family overrides what it has of its own."""

    deal_help: ClassVar[Message] = NOTHING
    extended_range_name: ClassVar[Message] = NOTHING
    more_figures: ClassVar[tuple[str, ...]] = ()  # of "best" and "solvable", those in the stats row

    def __init__(self, game: Game) -> None:
        self.game = game
        # They leave the table, and no player speaks of a home.
        self.clears_cards = game.rules.clears_tableau or game.rules.home == "runs"

    @property
    def how_to(self) -> Message:
        """A few short sentences for a first visit."""
        rules, tap = self.game.rules, _("Tap or drag.")
        if rules.home == "pairs":
            return _("Tap two free cards that add up to 13. Jack is 11, queen 12; kings go alone.")
        if rules.home == "both_ways":
            return _(
                "Build aces up and kings down. Stack in suit, one rank either way. Tap or drag."
            )
        if rules.home == "waste":
            more = NOTHING if rules.stock == "none" else _("Tap the stock when none fits.")
            return sentences(_("Tap a card one rank above or below the waste."), more)
        aim, stock = _("Send each suit home, ace to king."), _("Tap the stock.")
        if rules.deals_base:
            aim = _("Build each suit up from the base rank.")
        if rules.home == "runs":
            aim, stock = _("Build runs from king to ace in one suit."), _("Tap the stock for more.")
        stack = {
            "alternate_colours": _("Stack down in alternate colours."),
            "suit": _("Stack down in suit."),
            "any_suit": _("Any suit may stack."),
        }[rules.builds]
        if rules.lifts == "card":
            stack = sentences(stack, _("Cards move one at a time."))
            tap = stock = NOTHING
        if rules.lifts == "face_up":
            return sentences(aim, stack, _("Any face-up card can move."))
        if (rules.builds, rules.spaces, rules.stock) == ("suit", "kings", "none"):
            return sentences(aim, _("Stack down in suit; only kings fill a gap."))
        return sentences(aim, stack, tap if rules.stock == "none" else stock)

    @cached_property
    def piles(self) -> tuple[PileLook, ...]:
        return tuple(pile_look(self.game, index) for index in range(len(self.game.piles)))

    @cached_property
    def shortcuts(self) -> tuple[Shortcut, ...]:
        cells = self.game.cell_piles
        return (Shortcut("c", _("Send the card to a free cell"), cells),) if cells else ()

    @cached_property
    def buttons(self) -> tuple[ActionButton, ...]:
        rules = self.game.rules
        if rules.stock == "none":
            return ()
        label, instruction, done = _("Draw"), _("Draw."), _("Draw done.")
        if rules.deals_rows:
            label, instruction, done = _("Deal a row"), _("Deal a row."), _("Dealt a row.")
        repeats = rules.passes != 1
        return (
            ActionButton(DRAW.action, label, "layers", "d", instruction, done, repeats=repeats),
        )

    def button(self, name: str) -> ActionButton:
        return next(button for button in self.buttons if button.name == name)

    def layouts(self, settings: PileSettings) -> tuple[Layout, ...]:
        """The ways to arrange the piles, the preferred one first."""
        return column_layouts(self.game, settings)

    def mark(self, position: Position, index: int) -> str:
        """A stock shows its arrow while a pass is to come, and a foundation any dealt base."""
        game, mark = self.game, self.piles[index].mark
        if mark == "redeal":
            return mark if game.has_pass_left(position) and DRAW in game.actions(position) else ""
        if game.rules.deals_base and index in game.foundation_piles:
            is_known = game.cards_in(position, "foundation") and game.base_rank(position)
            return Card(game.base_rank(position), mark).face if is_known else mark
        return mark

    def counters(self, position: Position) -> list[Counter]:
        game, rules, stock = self.game, self.game.rules, self.game.cards_in(position, "stock")
        if rules.reserve:
            return [Counter("reserve", _("Reserve"), game.cards_in(position, "reserve"))]
        if rules.deals_rows:
            rows = -(-stock // len(game.column_piles))
            return [Counter("rows", pgettext("left to deal", "Rows"), rows)]
        if rules.passes not in (None, 1):
            label = pgettext("through the stock", "Pass")
            return [Counter("pass", label, position.redeals + 1, rules.passes or 0)]
        if rules.home == "both_ways":
            home, cards = game.cards_home(position), game.cards_to_win(position)
            return [Counter("home", _("Cards home"), home, cards)]
        is_counted = rules.stock != "none" and rules.passes == 1
        return [Counter("stock", _("Stock"), stock)] if is_counted else []

    def kind_name(self, deal: int) -> Message:
        """What the deals of this one's `Game.deal_kind` have in common."""
        return NOTHING

    def piece(self, card: Card, pieces: int) -> Piece | None:
        """None for a playing card. `pieces` is how many the deal has."""
        return None

    def instruction(self, position: Position, move: Move) -> Message:
        """A move that is yet to be made, by what the table shows: it numbers no pile."""
        if move.names_card:
            return self.announcement(position, move)
        if move.action:
            return self.button(move.action).instruction
        game, home, pile = self.game, self.game.rules.home, position.piles[move.target]
        card, target = card_name(position.moved_card(move)), self.piles[move.target]
        under = card_name(pile[-1]) if pile else NOTHING
        if home == "waste":
            return _("Play the {card}.", card=card)
        if home == "pairs":
            if game.ends_at_home(move):
                return _("Remove the {card}.", card=card)
            return _("Pair the {card} with the {other}.", card=card, other=under)
        if move.target in game.foundation_piles:
            if move.source in game.foundation_piles:
                return _("Move the {card} across to its other foundation.", card=card)
            if home == "both_ways":
                return _("Move the {card} home, onto the {under}.", card=card, under=under)
            return _("Move the {card} home.", card=card)
        if target.destination and (target.stacks_up or not pile):
            return _to_place(card, move.cards - 1, target.destination)
        return _onto_card(card, move.cards - 1, under)

    def announcement(self, position: Position, move: Move) -> Message:
        """A move that has just been made from `position`."""
        if move.names_card:
            return _("Turned up: {cards}.", cards=card_label(Card.parse(move.action)))
        if move.action:
            return self.button(move.action).announcement
        card, pile = card_name(position.moved_card(move)), self.piles[move.target].label
        if self.game.rules.home == "pairs":
            if self.game.ends_at_home(move):
                return _("Removed the {card}.", card=card)
            other = card_name(position.piles[move.target][-1])
            return _("Paired the {card} with the {other}.", card=card, other=other)
        if move.cards == 1:
            return _("Moved the {card} to {pile}.", card=card, pile=pile)
        return ngettext(
            "Moved the {card} and {count} more to {pile}.",
            "Moved the {card} and {count} more to {pile}.",
            move.cards - 1,
            card=card,
            pile=pile,
        )


def _to_place(card: Message, more: int, pile: Message) -> Message:
    if not more:
        return _("Move the {card} to {pile}.", card=card, pile=pile)
    return ngettext(
        "Move the {card} and {count} more to {pile}.",
        "Move the {card} and {count} more to {pile}.",
        more,
        card=card,
        pile=pile,
    )


def _onto_card(card: Message, more: int, under: Message) -> Message:
    if not more:
        return _("Move the {card} onto the {under}.", card=card, under=under)
    return ngettext(
        "Move the {card} and {count} more onto the {under}.",
        "Move the {card} and {count} more onto the {under}.",
        more,
        card=card,
        under=under,
    )
