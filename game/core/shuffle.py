"""The shuffles behind deal numbers. Shared links depend on them, so they never change."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.core.cards import ACE, KING, Card

MICROSOFT_DEALS = 32_000
FREECELL_PRO_DEALS = 2**33 - 1
OWN_DEALS = 1_000_000_000
_FACTOR, _TERM = 214013, 2531011
_MICROSOFT_ORDER = [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in "CDHS"]

Item = TypeVar("Item")


def _microsoft_numbers(deal: int) -> Iterator[int]:
    """The Microsoft C library's `rand`, with FreeCell Pro's two ranges above 2**31."""
    state = deal
    while True:
        state = (state * _FACTOR + _TERM) & 0xFFFFFFFF
        yield _by_range(state >> 16)[min(deal >> 31, 2)]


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
    return _draw_all(_MICROSOFT_ORDER, _microsoft_numbers(deal))


def shuffled(cards: Sequence[Item], deal: int, redeal: int = 0) -> list[Item]:
    """Our own shuffle, for a deal or one of its redeals."""
    return _draw_all(cards, _splitmix64(deal << 8 | redeal))


def microsoft_deal_of(faces: Sequence[str]) -> int | None:
    """The number of the deal that has these faces in this order, if any has.

    >>> microsoft_deal_of([card.face for card in microsoft_deck(7_000_000_617)])
    7000000617
    """
    left, picks = [card.face for card in _MICROSOFT_ORDER], []
    for face in faces:
        picks.append((pick := left.index(face), len(left)))
        left[pick] = left[-1]
        left.pop()
    for deal in (seed + top for seed in _seeds_for(picks) for top in (0, 2**32)):
        numbers = zip(_microsoft_numbers(deal), picks, strict=False)
        if deal and all(number % size == pick for number, (pick, size) in numbers):
            return deal
    return None


def _seeds_for(picks: Sequence[tuple[int, int]]) -> Iterator[int]:
    """The low bits of the generator follow from nothing but themselves, and each pick from an even
    number of cards gives one or two of them away. That leaves few seeds to try."""
    low, inverse = 2**18, pow(_FACTOR, -1, 2**32)
    for added in (0, 1):  # by FreeCell Pro's last range
        first = (picks[0][0] - added) % 4 << 16
        states: Sequence[int] = range(first, first + 2**16)
        factor, term = 1, 0
        for pick, size in picks[1:]:
            factor, term = factor * _FACTOR % low, (term * _FACTOR + _TERM) % low
            if mask := 3 if size % 4 == 0 else 1 - size % 2:
                bits = pick - added & mask
                states = [s for s in states if (s * factor + term) >> 16 & mask == bits]
        (pick, size), *_later = picks
        for state in (high + s for s in states for high in range(0, 2**32, low)):
            usual, higher, highest = _by_range(state >> 16)
            if pick in (usual % size, higher % size, highest % size):
                yield (state - _TERM) * inverse % 2**32


def _by_range(high: int) -> tuple[int, int, int]:
    """The number that each of the three ranges takes from a state's high bits."""
    return high & 0x7FFF, high | 0x8000, high + 1
