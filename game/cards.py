"""Cards, and how they are written and spoken."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.messages import Message, _

ACE, KING = 1, 13
RANKS = "A23456789TJQK"
SUITS = "SHCD"
DISC = "O"  # in place of a suit, for a disc whose rank is its size
_RANK_NAMES = {ACE: _("ace"), 11: _("jack"), 12: _("queen"), KING: _("king")}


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
        return str(card_name(self))

    @property
    def red(self) -> bool:
        return self.suit in "HD"


@cache
def card_name(card: Card) -> Message:
    if not card.face_up:
        return _("face-down card")
    rank = _RANK_NAMES.get(card.rank, card.rank)
    names = {
        "S": _("{rank} of spades", rank=rank),
        "H": _("{rank} of hearts", rank=rank),
        "C": _("{rank} of clubs", rank=rank),
        "D": _("{rank} of diamonds", rank=rank),
        DISC: _("size {size} disc", size=card.rank),
    }
    return names[card.suit]


def numbered(cards: Iterable[Card]) -> list[Card]:
    """Give ids in dealt order, so that an id says nothing about a face."""
    return [card._replace(id=place) for place, card in enumerate(cards)]
