"""What every game has in common: positions, moves, and the questions a game must answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from game.cards import Card
from game.errors import InputError, quoted
from game.layout import Layout

Cards = tuple[Card, ...]


class Pile(NamedTuple):
    """What never changes about a pile."""

    name: str  # in notation: "3", "hS"
    label: str  # in speech: "column 3"
    home: bool = False  # cards here count as home
    mark: str = ""  # drawn on the empty place: a suit letter, "cell", "redeal" or "peg"
    caption: str = ""  # written under the pile
    action: str = ""  # the move that a tap anywhere on the pile makes
    slot: bool = False  # has no place of its own to show, so it vanishes when empty
    key: str = ""  # jumps the keyboard's cursor here


class Move(NamedTuple):
    """Some cards from one pile to another, by index; or a named action such as a redeal."""

    source: int = -1
    target: int = -1
    cards: int = 1
    action: str = ""


DRAW = Move(action="draw")


class Score(NamedTuple):
    """Kept apart from the position, since it has no bearing on what can happen next."""

    points: int = 0
    streak: int = 0


class Position(NamedTuple):
    """Everything that decides what can happen next. Piles list their bottom card first."""

    piles: tuple[Cards, ...]
    deal: int = 0
    redeals: int = 0

    def after(self, move: Move) -> "Position":
        """Carry cards across, asking no questions."""
        piles = list(self.piles)
        piles[move.target] += piles[move.source][-move.cards :]
        piles[move.source] = piles[move.source][: -move.cards]
        return self._replace(piles=tuple(piles))

    def carried(self, move: Move) -> list[int]:
        """The ids of the cards that a move carries."""
        return [] if move.action else [card.id for card in self.piles[move.source][-move.cards :]]

    def only_changes_pile(self, move: Move) -> bool:
        """Whether a move takes a whole pile, of one card or more, to an empty place."""
        return not self.piles[move.target] and move.cards == len(self.piles[move.source])

    def moved_card(self, move: Move) -> Card:
        """The card that a player takes hold of to make this move."""
        return self.piles[move.source][-move.cards]


class Shortcut(NamedTuple):
    """A key that sends the card under the cursor to the first of `targets` that takes it."""

    key: str
    help: str
    targets: range


class Action(NamedTuple):
    """The button for a move that carries no card."""

    name: str
    label: str
    icon: str
    key: str
    uses: int | None = None  # if there is a limit, each use counts as a redeal


class Game(ABC):
    """The rules of one game. A game holds no state: it answers questions about positions."""

    id: str
    title: str
    tagline: str  # for the game picker
    how_to: str  # two short sentences for a first visit
    piles: tuple[Pile, ...]
    last_deal: int  # New game draws from 1 to this
    last_extended_deal: int  # links and commands reach this far
    extended_range_name = ""
    ladder: Sequence[int] = ()  # deals that New game goes through in order, instead of at random
    deal_help = ""
    variant = ""  # what tells it from the rest of its family
    has_auto_move = False
    hides_cards = False
    opening_score: int | None = None  # None if the game keeps no score
    hint_limit: int | None = None
    taps_pick_up = False  # a tap with no move picks the card up, and Enter is a tap
    can_go_in_circles = False  # moves may remain for ever though no card can get home
    shortcuts: tuple[Shortcut, ...] = ()
    action_buttons: tuple[Action, ...] = ()

    @abstractmethod
    def deal(self, number: int) -> Position:
        """The opening position of a numbered deal."""

    @abstractmethod
    def moves_from(self, position: Position, source: int) -> Iterable[Move]:
        """The legal moves out of one pile. With `actions`, the only judge of legality."""

    @abstractmethod
    def liftable(self, position: Position, source: int) -> int:
        """How many of a pile's top cards can be picked up, whether or not they can be put down."""

    @abstractmethod
    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Which of one card's legal moves a tap makes, if any."""

    @abstractmethod
    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> str:
        """Why these cards cannot go to `target`, or with no target, why they cannot move."""

    @abstractmethod
    def promise(self, position: Position, move: Move) -> int:
        """How good a move looks without any search; higher is better, and below zero is aimless.

        It may use only what the player can see.
        """

    @abstractmethod
    def layouts(self, left_handed: bool) -> tuple[Layout, ...]:
        """The ways to arrange the piles, the most handsome first."""

    def actions(self, position: Position) -> Iterable[Move]:
        """The legal moves that carry no particular card."""
        return ()

    def apply(self, position: Position, move: Move) -> Position:
        """The result of a legal move, with whatever must follow it."""
        return position.after(move)

    def action_refusal(self, position: Position, action: Action) -> str:
        return f"There is no {action.label.lower()} left."

    def scored(self, score: Score, position: Position, move: Move, after: Position) -> Score:
        return score

    def counters(self, position: Position) -> dict[str, int]:
        """Figures for the stats row, by label."""
        return {}

    def instruction(self, position: Position, move: Move) -> str:
        """A move in words, as in "Move the 7 of hearts to column 3"."""
        if move.action:
            return next(
                button.label for button in self.action_buttons if button.name == move.action
            )
        more = f" and {move.cards - 1} more" if move.cards > 1 else ""
        card, target = position.moved_card(move), self.piles[move.target]
        return f"Move the {card.name}{more} to {target.label}"

    def safe_move(self, position: Position, kept: Container[int]) -> Move | None:
        """A move home that Auto-move may make, of a card whose id is not among those `kept`."""
        return None

    def is_won(self, position: Position) -> bool:
        return not any(position.piles[index] for index in self.playing_piles)

    def notation(self, position: Position, move: Move) -> str:
        return move.action or f"{self.piles[move.source].name}-{self.piles[move.target].name}"

    def source_name(self, notation: str) -> str:
        """The name of the pile that a written move starts from."""
        return notation.partition("-")[0]

    def diagram(self, position: Position) -> str:
        """The position as plain text."""
        return "\n".join(
            " ".join([f"{pile.name}:", *(card.face for card in cards)])
            for pile, cards in zip(self.piles, position.piles, strict=True)
        )

    @property
    def family(self) -> str:
        """The game that this is a variant of, or its own id."""
        return self.id.partition("-")[0]

    @cached_property
    def pile_index(self) -> dict[str, int]:
        return {pile.name: index for index, pile in enumerate(self.piles)}

    @cached_property
    def playing_piles(self) -> tuple[int, ...]:
        return tuple(index for index, pile in enumerate(self.piles) if not pile.home)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        for source in range(len(self.piles)):
            yield from self.moves_from(position, source)
        yield from self.actions(position)

    def is_stuck(self, position: Position) -> bool:
        return not self.is_won(position) and next(self.legal_moves(position), None) is None

    def cards_home(self, position: Position) -> int:
        piles = zip(self.piles, position.piles, strict=True)
        return sum(len(cards) for pile, cards in piles if pile.home)

    def cards_to_win(self, position: Position) -> int:
        return sum(map(len, position.piles))

    def parse_move(self, position: Position, notation: str) -> Move:
        """The legal move that is written this way."""
        source = self.pile_index.get(self.source_name(notation))
        moves = self.actions(position) if source is None else self.moves_from(position, source)
        for move in moves:
            if self.notation(position, move) == notation:
                return move
        raise InputError(f"{quoted(notation)} is not a legal move in that position.")

    def padding(self, position: Position, notation: str) -> Move | None:
        """A step that other programs write though it is no move here, as it changes nothing."""
        return None

    def replay(
        self, position: Position, notations: Sequence[str], *, padded: bool = False
    ) -> Position:
        """Play written moves exactly as given, with no auto-moves.

        A `padded` list may have such steps before its last move. They are carried out, because
        the moves after them name the piles as they left them.
        """
        for number, notation in enumerate(notations, 1):
            step = self.padding(position, notation) if padded and number < len(notations) else None
            try:
                position = self.apply(position, step or self.parse_move(position, notation))
            except InputError as error:
                raise InputError(f"Move {number}: {error}") from None
        return position

    def moves_home(self, position: Position) -> Iterator[Move]:
        """The legal moves that bring one more card home."""
        for source in self.playing_piles:
            for move in self.moves_from(position, source):
                if self.piles[move.target].home:
                    yield move

    def safe_moves(self, position: Position, kept: Container[int] = ()) -> list[Move]:
        """Everything that Auto-move would play from here."""
        return self._repeat(position, lambda now: self.safe_move(now, kept))[0]

    def finish(self, position: Position) -> list[Move]:
        """The moves to the win if nothing is left but to send cards home; otherwise none."""
        moves, end = self._repeat(position, lambda now: next(self.moves_home(now), None))
        return moves if self.is_won(end) else []

    def _repeat(
        self, position: Position, choose: Callable[[Position], Move | None]
    ) -> tuple[list[Move], Position]:
        moves = []
        while move := choose(position):
            moves.append(move)
            position = self.apply(position, move)
        return moves, position
