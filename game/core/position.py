"""Positions and moves, which mean the same in every game."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.cards import Card

Cards = tuple[Card, ...]


def turned(cards: Iterable[Card], face_up: bool) -> Cards:
    return tuple(Card(card.rank, card.suit, card.id, face_up) for card in cards)


class Move(NamedTuple):
    """Some cards from one pile to another, by index; or a named action such as a redeal."""

    source: int = -1
    target: int = -1
    cards: int = 1
    action: str = ""

    @property
    def names_card(self) -> bool:
        """Whether it only says which card has turned up. Its `action` is then a face."""
        return len(self.action) == len("7H")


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
        """Carry cards across, without checking that the move is legal."""
        piles = list(self.piles)
        piles[move.target] += piles[move.source][-move.cards :]
        piles[move.source] = piles[move.source][: -move.cards]
        return Position(tuple(piles), self.deal, self.redeals)

    def locate(self, card_id: int) -> tuple[int, int]:
        """A card's pile, and how many cards taking hold of it would carry."""
        return next(
            (index, len(pile) - depth)
            for index, pile in enumerate(self.piles)
            for depth, card in enumerate(pile)
            if card.id == card_id
        )

    def carried(self, move: Move) -> list[int]:
        """The ids of the cards that a move carries."""
        return [] if move.action else [card.id for card in self.piles[move.source][-move.cards :]]

    def moved_card(self, move: Move) -> Card:
        """The card that a player takes hold of to make this move."""
        return self.piles[move.source][-move.cards]

    def left_behind(self, move: Move) -> Cards:
        """What stays in the pile that a move starts from."""
        return self.piles[move.source][: -move.cards]

    def turns_a_card(self, move: Move) -> bool:
        left = self.left_behind(move)
        return bool(left) and not left[-1].face_up

    def joins_in_suit(self, move: Move) -> bool:
        target = self.piles[move.target]
        return bool(target) and target[-1].suit == self.moved_card(move).suit

    def face_down(self) -> set[int]:
        """The ids of the cards that a player cannot see."""
        return {card.id for pile in self.piles for card in pile if not card.face_up}

    def turned_up_since(self, earlier: "Position") -> list[Card]:
        hidden = earlier.face_down()
        return [card for pile in self.piles for card in pile if card.face_up and card.id in hidden]
