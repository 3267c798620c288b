"""Cards, and how they are written and spoken."""

from collections.abc import Iterable
from typing import NamedTuple

ACE, KING = 1, 13
RANKS = "A23456789TJQK"
SUITS = "SHCD"
DISC = "O"  # in place of a suit, for a disc whose rank is its size
SUIT_NAMES = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
_RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")


class Card(NamedTuple):
    """A card. Its `id` tells twins apart and stays with it for the whole game.

    >>> card = Card.parse("TD")
    >>> card.rank, card.red, card.name
    (10, True, '10 of diamonds')
    """

    rank: int
    suit: str
    id: int = 0
    face_up: bool = True

    @classmethod
    def parse(cls, face: str) -> "Card":
        return cls(RANKS.index(face[0]) + 1, face[1])

    @property
    def face(self) -> str:
        return RANKS[self.rank - 1] + self.suit if self.face_up else "??"

    @property
    def name(self) -> str:
        if not self.face_up:
            return "face-down card"
        if self.suit == DISC:
            return f"size {self.rank} disc"
        return f"{_RANK_NAMES[self.rank - 1]} of {SUIT_NAMES[self.suit]}"

    @property
    def red(self) -> bool:
        return self.suit in "HD"


def numbered(cards: Iterable[Card]) -> list[Card]:
    """Give ids in dealt order, so that an id says nothing about a face."""
    return [card._replace(id=place) for place, card in enumerate(cards)]
