"""The shuffles behind deal numbers. Shared links depend on them, so they never change."""

from collections.abc import Iterator

from game.cards import ACE, KING, Card

MICROSOFT_DEALS = 32_000
FREECELL_PRO_DEALS = 2**33 - 1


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


def _draw_all(cards: list[Card], numbers: Iterator[int]) -> list[Card]:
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
