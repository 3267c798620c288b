"""Cards, and how they are written and spoken."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.core.messages import Message, _, pgettext

ACE, KING = 1, 13
UNSEEN = 0  # the rank of a card whose face is not known, or has been taken out
RANKS = "A23456789TJQK"
SUITS = "SHCD"
FACE = f"[{RANKS}][{SUITS}]"  # as a regular expression
DISC = "O"  # in place of a suit, for a disc whose rank is its size
_RANK_LABELS = (
    pgettext("rank", "ace"),
    pgettext("rank", "2"),
    pgettext("rank", "3"),
    pgettext("rank", "4"),
    pgettext("rank", "5"),
    pgettext("rank", "6"),
    pgettext("rank", "7"),
    pgettext("rank", "8"),
    pgettext("rank", "9"),
    pgettext("rank", "10"),
    pgettext("rank", "jack"),
    pgettext("rank", "queen"),
    pgettext("rank", "king"),
)
_RANK_NAMES = (
    pgettext("rank in a sentence", "ace"),
    pgettext("rank in a sentence", "2"),
    pgettext("rank in a sentence", "3"),
    pgettext("rank in a sentence", "4"),
    pgettext("rank in a sentence", "5"),
    pgettext("rank in a sentence", "6"),
    pgettext("rank in a sentence", "7"),
    pgettext("rank in a sentence", "8"),
    pgettext("rank in a sentence", "9"),
    pgettext("rank in a sentence", "10"),
    pgettext("rank in a sentence", "jack"),
    pgettext("rank in a sentence", "queen"),
    pgettext("rank in a sentence", "king"),
)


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
        return self.known_face if self.face_up else "??"

    @property
    def known_face(self) -> str:
        """Whichever way up it lies."""
        return RANKS[self.rank - 1] + self.suit if self.rank else "??"

    @property
    def name(self) -> str:
        return str(card_label(self))

    @property
    def red(self) -> bool:
        return self.suit in "HD"


@cache
def card_label(card: Card) -> Message:
    """Its name standing alone."""
    if not card.face_up:
        return _("face-down card")
    if card.rank == UNSEEN:
        return _("unknown card")
    if card.suit == DISC:
        return _("size {size} disc", size=card.rank)
    return _of_suit(_RANK_LABELS[card.rank - 1], card.suit)


@cache
def card_name(card: Card) -> Message:
    """Its name within a sentence, where a language may give it an article or a case."""
    if not card.face_up:
        return pgettext("in a sentence", "face-down card")
    if card.suit == DISC:
        return pgettext("in a sentence", "size {size} disc", size=card.rank)
    return _of_suit(_RANK_NAMES[card.rank - 1], card.suit)


def _of_suit(rank: Message, suit: str) -> Message:
    names = {
        "S": _("{rank} of spades", rank=rank),
        "H": _("{rank} of hearts", rank=rank),
        "C": _("{rank} of clubs", rank=rank),
        "D": _("{rank} of diamonds", rank=rank),
    }
    return names[suit]


def numbered(cards: Iterable[Card]) -> list[Card]:
    """Give ids in dealt order, so that an id says nothing about a face."""
    return [card._replace(id=place) for place, card in enumerate(cards)]
