"""The shuffles behind deal numbers. Shared links depend on them, so they never change."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.core.cards import ACE, KING, Card

MICROSOFT_DEALS = 32_000
FREECELL_PRO_DEALS = 2**33 - 1
OWN_DEALS = 1_000_000_000

Item = TypeVar("Item")


def _microsoft_numbers(deal: int) -> Iterator[int]:
    """The Microsoft C library's `rand`, with FreeCell Pro's two ranges above 2**31."""
    state = deal
    while True:
        state = (state * 214013 + 2531011) & 0xFFFFFFFF
        high = state >> 16
        if deal < 2**31:
            yield high & 0x7FFF
        elif deal < 2**32:
            yield high | 0x8000
        else:
            yield high + 1


def _splitmix64(state: int) -> Iterator[int]:
    mask = 2**64 - 1
    while True:
        state = (state + 0x9E3779B97F4A7C15) & mask
        mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & mask
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & mask
        yield mixed ^ (mixed >> 31)


def _draw_all(cards: Sequence[Item], numbers: Iterator[int]) -> list[Item]:
    """Fisher-Yates: draw any card, and fill its gap with the last one."""
    deck, drawn = list(cards), []
    while deck:
        pick = next(numbers) % len(deck)
        deck[pick], deck[-1] = deck[-1], deck[pick]
        drawn.append(deck.pop())
    return drawn


def microsoft_deck(deal: int) -> list[Card]:
    """One deck in the order that Microsoft FreeCell deals it.

    >>> [card.face for card in microsoft_deck(1)[:4]]
    ['JD', '2D', '9H', 'JC']
    """
    deck = [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in "CDHS"]
    return _draw_all(deck, _microsoft_numbers(deal))


def shuffled(cards: Sequence[Item], deal: int, redeal: int = 0) -> list[Item]:
    """Our own shuffle, for a deal or one of its redeals."""
    return _draw_all(cards, _splitmix64(deal << 8 | redeal))
