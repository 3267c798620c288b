"""Cards as small numbers, and sets of cards as the bits of an integer.

A card is `rank * 4 + suit`, with the suits ordered so that the low bit is the colour.
"""

from collections.abc import Iterator
from functools import lru_cache

from game.cards import SUITS, Card
from game.games.freecell.rules import FreeCell
from game.position import Position

# A place is a card to lie on, or one of these three, whose numbers no card has.
HOME, CELL, EMPTY_COLUMN = 0, 1, 2

SPADES = sum(1 << rank * 4 for rank in range(1, 14))
# For each card, the two that it can be built on and the two that can be built on it.
PARENTS = [0b101 << (((card + 4) ^ 1) & ~2) for card in range(56)]
CHILDREN = [0b101 << (((card - 4) ^ 1) & ~2) if card >= 8 else 0 for card in range(56)]


def code(card: Card) -> int:
    return card.rank * 4 + SUITS.index(card.suit)


def members(cards: int) -> Iterator[int]:
    """The cards in a set, lowest first."""
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


def needed_cards(game: FreeCell, position: Position) -> int:
    """The next card for each foundation. A full one waits for a rank above the king."""
    piles = position.piles
    ranks = (len(piles[home]) + 1 for home in game.foundation_piles)
    return sum(1 << (rank * 4 + suit) for suit, rank in enumerate(ranks))


def sent_home(needed: int, cards: int) -> int:
    """What is needed once these needed cards have gone home."""
    return (needed ^ cards) | (cards << 4)


@lru_cache(maxsize=1 << 14)
def safe_cards(needed: int) -> int:
    """The cards that can go home now without ever costing a win.

    A card stays out only to hold the next rank down of the other colour. That is needless if
    those two are home, or if they and the card that they might hold could go home instead.
    """
    ranks = {card & 3: card >> 2 for card in members(needed)}
    safe = 0
    for suit, rank in ranks.items():
        other_colour = min(ranks[suit ^ 1], ranks[suit ^ 3])
        if other_colour >= rank or (other_colour >= rank - 1 and ranks[suit ^ 2] >= rank - 2):
            safe |= 1 << (rank * 4 + suit)
    return safe
