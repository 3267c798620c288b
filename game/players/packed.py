"""A card as one integer. The next rank of its suit is the next integer."""

from game.core.cards import SUITS
from game.core.position import Position

SUIT_SIZE = 16
FACES = range(SUIT_SIZE * len(SUITS))
RANK = [face % SUIT_SIZE for face in FACES]
SUIT = [face // SUIT_SIZE for face in FACES]
# Rank and colour, for games that build in alternate colours. The suits alternate in colour too.
KIND = [face % (2 * SUIT_SIZE) for face in FACES]
PARENT_KIND = [(kind ^ SUIT_SIZE) + 1 for kind in KIND]
_SUIT_START = {suit: SUIT_SIZE * number for number, suit in enumerate(SUITS)}


def packed_piles(position: Position) -> list[list[int]]:
    return [[_SUIT_START[card.suit] + card.rank for card in pile] for pile in position.piles]


def aces() -> list[int]:
    """The card that each suit's foundation wants first."""
    return [start + 1 for start in _SUIT_START.values()]


def is_safe(face: int, wanted: list[int]) -> bool:
    """Whether the cards that could be built on this one are home, or could go straight there."""
    other = ~SUIT[face] & 1
    return RANK[face] - 1 <= min(RANK[wanted[other]], RANK[wanted[other + 2]])
