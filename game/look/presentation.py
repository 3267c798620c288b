"""How a game looks and reads: its piles, buttons and keys, and its moves in words."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from game.core.cards import KING, Card, card_name
from game.core.messages import NOTHING, Message, _, ngettext, pgettext
from game.core.position import DRAW, Move, Position
from game.look.layout import Layout, Seating
from game.rules.game import Game

Rules = TypeVar("Rules", bound=Game, covariant=True)


class PileLook(NamedTuple):
    label: Message  # in speech: "column 3"
    mark: str = ""  # drawn on the empty place: a suit letter, "cell", "redeal", "waste", "peg"
    caption: Message = NOTHING  # written under the pile
    action: str = ""  # the move that a tap anywhere on the pile makes
    key: str = ""  # jumps the keyboard's cursor here, or to each in turn of the piles that share it
    key_help: Message = NOTHING
    vanishes: bool = False  # has no place to show when it is empty
    counted_by: int = 0  # if it shows how much is left in it, how many cards count as one
    stacks_up: bool = False  # its pieces lie edge on, each above the last
    grabs_top: bool = False  # a press anywhere on it takes hold of its top piece
    destination: Message = NOTHING  # in a hint, if it has no card to be named by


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


def foundation_look(label: Message, suit: str, caption: Message = NOTHING) -> PileLook:
    return PileLook(label, suit, caption, key="o", key_help=_("Jump to a foundation"))


DRAW_BUTTON = ActionButton(DRAW.action, _("Draw"), "layers", "d", _("Draw."), _("Draw done."))
STOCK_LOOK = PileLook(_("stock"), action=DRAW.action, counted_by=1)
WASTE_LOOK = PileLook(_("waste"), key="x", key_help=_("Jump to the waste"))
FOUNDATION_LOOKS = (
    foundation_look(_("spades foundation"), "S"),
    foundation_look(_("hearts foundation"), "H"),
    foundation_look(_("clubs foundation"), "C"),
    foundation_look(_("diamonds foundation"), "D"),
)


class Presentation(ABC, Generic[Rules]):
    deal_help: ClassVar[Message] = NOTHING
    extended_range_name: ClassVar[Message] = NOTHING
    taps_pick_up: ClassVar[bool] = False  # a tap with no move picks the card up; Enter is a tap
    lifts_idle_cards: ClassVar[bool] = False  # even one with nowhere to go, and says nothing
    more_figures: ClassVar[tuple[str, ...]] = ()  # of "best" and "solvable", those in the stats row
    clears_cards: ClassVar[bool] = False  # they leave the table, and no player speaks of a home

    def __init__(self, game: Rules) -> None:
        self.game = game

    @property
    @abstractmethod
    def how_to(self) -> Message:
        """Two short sentences for a first visit."""

    @property
    @abstractmethod
    def piles(self) -> tuple[PileLook, ...]:
        """In the game's own pile order."""

    @property
    def shortcuts(self) -> tuple[Shortcut, ...]:
        return ()

    @property
    def buttons(self) -> tuple[ActionButton, ...]:
        return ()

    @abstractmethod
    def layouts(self, seating: Seating) -> tuple[Layout, ...]:
        """The ways to arrange the piles, the preferred one first."""

    @abstractmethod
    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> Message:
        """Why these cards cannot go to `target`, or with no target, why they cannot move."""

    def action_refusal(self, position: Position) -> Message:
        return _("That cannot be done now.")

    def may_turn_over(self, position: Position) -> bool:
        """Whether the stock has another pass to come, and so shows its arrow."""
        return DRAW in self.game.actions(position)

    def counters(self, position: Position) -> list[Counter]:
        return []

    def kind_name(self, deal: int) -> Message:
        """What the deals of this one's `Game.deal_kind` have in common."""
        return NOTHING

    def piece(self, card: Card, pieces: int) -> Piece | None:
        """None for a playing card. `pieces` is how many the deal has."""
        return None

    def button(self, name: str) -> ActionButton:
        return next(button for button in self.buttons if button.name == name)

    def instruction(self, position: Position, move: Move) -> Message:
        """A move that is yet to be made, by what the table shows: it numbers no pile."""
        if move.action:
            return self.button(move.action).instruction
        card, target = card_name(position.moved_card(move)), self.piles[move.target]
        if target in FOUNDATION_LOOKS:
            return _("Move the {card} home.", card=card)
        if target.destination and (target.stacks_up or not position.piles[move.target]):
            return _to_place(card, move.cards - 1, target.destination)
        return _onto_card(card, move.cards - 1, card_name(position.piles[move.target][-1]))

    def announcement(self, position: Position, move: Move) -> Message:
        """A move that has just been made from `position`."""
        if move.action:
            return self.button(move.action).announcement
        card, pile = card_name(position.moved_card(move)), self.piles[move.target].label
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


def column_look(number: int) -> PileLook:
    return PileLook(
        _("column {number}", number=number),
        key=str(number % 10),
        key_help=_("Jump to a column"),
        destination=pgettext("where a hint sends a card", "an empty column"),
    )


def foundation_refusal(wanted_rank: int, suit: str, cards: int) -> Message:
    if cards > 1:
        return _("Cards go to a foundation one at a time.")
    if not 1 <= wanted_rank <= KING:
        return _("That foundation is complete.")
    return _("That foundation needs the {card} next.", card=card_name(Card(wanted_rank, suit)))


def colour_refusal(card: Card, under: Card) -> Message:
    return _(
        "The {card} cannot go on the {under}: build down in alternating colours.",
        card=card_name(card),
        under=card_name(under),
    )


def no_better_place(card: Card) -> Message:
    return _("There is no better place for the {card}.", card=card_name(card))
