"""The questions that the rules of every game answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce
from typing import ClassVar, NamedTuple, Self

from game.core.cards import Card
from game.core.messages import Message, _, sentences
from game.core.position import DRAW, Cards, Move, Position, Score
from game.core.shuffle import OWN_DEALS
from game.errors import InputError, quoted

__all__ = ["DRAW", "Cards", "Game", "Move", "Pile", "Position", "Score"]


class Pile(NamedTuple):
    name: str  # in notation: "3", "hS"
    home: bool = False  # cards here count as home
    in_pattern: bool = False  # holds one card of an overlapping pattern, and is never refilled


def _not_legal(notation: str) -> Message:
    return _("{move} is not a legal move in that position.", move=quoted(notation))


class UnplayableMove(InputError):
    """In a list of written moves, which are numbered from 1."""

    def __init__(self, number: int, notation: str) -> None:
        where = _("Move {number} cannot be played.", number=number)
        super().__init__(sentences(where, _not_legal(notation)))
        self.number = number


@dataclass(frozen=True)
class Game(ABC):
    """The rules of one variant. A subclass is a frozen dataclass, with a field for each rule that
    its variants differ in. It holds no state: it answers questions about positions."""

    id: str = field(default="", kw_only=True)

    last_deal: ClassVar[int] = OWN_DEALS  # New game draws from 1 to this
    last_extended_deal: ClassVar[int] = OWN_DEALS  # links and commands reach this far
    deal_sequence: ClassVar[Sequence[int]] = ()  # if given, New game takes these deals in order
    hides_cards: ClassVar[bool] = False
    hint_limit: ClassVar[int | None] = None
    can_go_in_circles: ClassVar[bool] = False  # moves may remain though no card can get home

    def without_id(self) -> Self:
        """Equal for two variants only if they are of one class and agree in every rule."""
        return replace(self, id="")

    @property
    @abstractmethod
    def piles(self) -> tuple[Pile, ...]:
        """In the order that a position lists them."""

    @property
    def opening_score(self) -> int | None:
        """None if the game keeps no score."""
        return None

    def bankroll(self, games: int, cards_home: int) -> int | None:
        """What so many games have won or lost in all. None unless scores carry over."""
        return None

    def deal_kind(self, deal: int) -> int:
        """Where deals differ too much to share a best time, one deal that stands for all those
        like this one. Otherwise 0."""
        return 0

    @abstractmethod
    def deal(self, number: int) -> Position:
        """The opening position of a numbered deal."""

    @abstractmethod
    def moves_from(self, position: Position, source: int) -> Iterable[Move]:
        """The legal moves out of one pile. With `actions`, the only judge of legality."""

    @abstractmethod
    def liftable(self, position: Position, source: int) -> int:
        """How many of a pile's top cards can be picked up, whether or not they can be put down."""

    def actions(self, position: Position) -> Iterable[Move]:
        """The legal moves that carry no particular card."""
        return ()

    @property
    def blind_shuffles(self) -> int:
        """How many redeals lay the cards out in an order that no player could foresee."""
        return 0

    def shuffles_to_come(self, position: Position) -> bool:
        return position.redeals < self.blind_shuffles

    def needs_unknown_shuffle(self, position: Position, move: Move) -> bool:
        """Shuffles follow from a deal's number, and a position that was entered has none."""
        return bool(move.action) and not position.deal and self.shuffles_to_come(position)

    def apply(self, position: Position, move: Move) -> Position:
        """The result of a legal move, with whatever must follow it."""
        return position.after(move)

    def scored(self, score: Score, position: Position, move: Move, after: Position) -> Score:
        return score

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
    def _lower_pile_index(self) -> dict[str, int]:
        return {name.lower(): index for name, index in self.pile_index.items()}

    @cached_property
    def playing_piles(self) -> tuple[int, ...]:
        return tuple(index for index, pile in enumerate(self.piles) if not pile.home)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        for source in range(len(self.piles)):
            yield from self.moves_from(position, source)
        yield from self.actions(position)

    def is_in_reach(self, position: Position, card: Card) -> bool:
        source, cards = position.locate(card.id)
        return cards <= self.liftable(position, source)

    def is_stuck(self, position: Position) -> bool:
        return _is_stuck(self, position)

    def cards_home(self, position: Position) -> int:
        piles = zip(self.piles, position.piles, strict=True)
        return sum(len(cards) for pile, cards in piles if pile.home)

    def cards_to_win(self, position: Position) -> int:
        return sum(map(len, position.piles))

    def parse_move(self, position: Position, notation: str) -> Move:
        """The legal move that is written this way, in either case."""
        written = notation.lower()
        source = self._lower_pile_index.get(self.source_name(written))
        moves = self.actions(position) if source is None else self.moves_from(position, source)
        for move in moves:
            if self.notation(position, move).lower() == written:
                return move
        raise InputError(_not_legal(notation))

    def padding(self, position: Position, notation: str) -> Move | None:
        """A step that other programs write though it is no move here, as it changes nothing."""
        return None

    def replay(
        self, position: Position, notations: Sequence[str], *, padded: bool = False
    ) -> Position:
        """Play written moves exactly as given, with no auto-moves."""
        return reduce(self.apply, self.parse_moves(position, notations, padded=padded), position)

    def parse_moves(
        self, position: Position, notations: Sequence[str], *, padded: bool = False
    ) -> Iterator[Move]:
        """A `padded` list may have steps that are no moves here before its last move. They are
        carried out, because the moves after them name the piles as they left them."""
        for number, notation in enumerate(notations, 1):
            step = self.padding(position, notation) if padded and number < len(notations) else None
            try:
                move = step or self.parse_move(position, notation)
            except InputError:
                raise UnplayableMove(number, notation) from None
            yield move
            position = self.apply(position, move)

    def ends_at_home(self, move: Move) -> bool:
        return not move.action and self.piles[move.target].home

    def moves_home(self, position: Position) -> Iterator[Move]:
        """The legal moves that bring one more card home."""
        for source in self.playing_piles:
            for move in self.moves_from(position, source):
                if self.piles[move.target].home:
                    yield move


# Saving a move and making its view ask this several times over.
@lru_cache(maxsize=1)
def _is_stuck(game: Game, position: Position) -> bool:
    return not game.is_won(position) and next(game.legal_moves(position), None) is None
