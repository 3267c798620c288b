"""Judging legal moves with no search: for a tap, a guess, a reason, Auto-move and Finish."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Sequence
from typing import ClassVar, Generic, Literal, TypeVar

from game.core.position import DRAW, Move, Position
from game.rules.game import Game

Rules = TypeVar("Rules", bound=Game, covariant=True)

# The rating of a move that achieves nothing. No hint offers a move rated below zero.
AIMLESS = -1

# What a move is good for in itself, whatever comes after it.
Merit = Literal[
    "empties_column",
    "frees_a_cell",
    "keeps_cells_free",
    "joins_in_suit",
    "lengthens_run",
    "fills_for_deal",
    "builds",
    "comes_into_play",
    "clears_peak",
    "needs_no_partner",
    "thins_stock",
]


class Advice(ABC, Generic[Rules]):
    """It may use only what the player can see."""

    has_auto_move: ClassVar[bool] = False
    has_finish: ClassVar[bool] = True
    has_foundations: ClassVar[bool] = True  # whether a player would speak of cards going home

    def __init__(self, game: Rules) -> None:
        self.game = game

    @abstractmethod
    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Which of one card's legal moves a tap makes, if any."""

    @abstractmethod
    def rate(self, position: Position, move: Move) -> int:
        """How good a move looks. Higher is better."""

    def merit(self, position: Position, move: Move) -> Merit | None:
        return None

    def may_be_stuck(self, seen: Position) -> bool:
        """In a game with hidden cards, whether it would take a search to find any progress."""
        return False

    def unseen_to_draw(self, seen: Position) -> int:
        """How many cards are yet to show, if a look through the whole stock costs nothing."""
        return 0

    def safe_moves_now(self, position: Position) -> Iterable[Move]:
        """The moves home that cannot cost the game."""
        return ()

    def auto_moves(self, position: Position, taken_back: Container[int] = ()) -> list[Move]:
        """All that Auto-move would play from here. It leaves alone the cards `taken_back`."""

        def choose(now: Position) -> Move | None:
            safe = self.safe_moves_now(now)
            return next((move for move in safe if now.moved_card(move).id not in taken_back), None)

        return self._play_on(position, choose)[0]

    def finish(self, position: Position) -> list[Move]:
        """The moves to the win if they take no thought; otherwise none. While a card on the table
        is face down, only sending cards home takes none."""
        if not self.has_finish:
            return []
        stock = self.game.pile_index.get("stock")
        laid = (card for n, pile in enumerate(position.piles) if n != stock for card in pile)
        is_open = all(card.face_up for card in laid)
        moves, end = self._play_on(position, self.obvious_move if is_open else self._move_home)
        return moves if self.game.is_won(end) else []

    def obvious_move(self, position: Position) -> Move | None:
        """What anyone would play with every card on the table face up. None if it takes thought."""
        return self._move_home(position)

    def _move_home(self, position: Position) -> Move | None:
        return next(self.game.moves_home(position), None)

    def _draw(self, position: Position) -> Move | None:
        return DRAW if DRAW in self.game.actions(position) else None

    def _only_move(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """A draw if there is none of these, and nothing if there is a choice."""
        if not moves:
            return self._draw(position)
        return moves[0] if len(moves) == 1 else None

    def _play_on(
        self, position: Position, choose: Callable[[Position], Move | None]
    ) -> tuple[list[Move], Position]:
        moves = []
        drawn_from = set()  # a stock may go round for ever
        while (move := choose(position)) and not (move == DRAW and position in drawn_from):
            if move == DRAW:
                drawn_from.add(position)
            moves.append(move)
            position = self.game.apply(position, move)
        return moves, position
