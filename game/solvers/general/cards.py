"""Cards as small numbers, piles as bytes, and sets of cards as bits."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from game.core.cards import ACE, KING, SUITS, Card
from game.core.position import Cards
from game.rules.game import Game

Key = TypeVar("Key")
Value = TypeVar("Value")

# A card's number is its place here, so twins from two decks are alike.
FACES = [Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1)]
BLANK = len(FACES)  # a card that has not been seen. It fits nowhere, and nothing fits on it
DOWN = 64  # added to the number of a card that is face down in a column
ALONE = [bytes([card]) for card in range(BLANK + 1)]
MOST_REMEMBERED = 1 << 15


class Memo(dict[Key, Value]):
    """A function's latest results. A search meets few piles, each very often, and looking one up
    here costs half of what a call to `lru_cache` does."""

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self._function = function

    def __missing__(self, key: Key) -> Value:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._function(key)
        return value


def number(card: Card) -> int:
    return SUITS.index(card.suit) * KING + card.rank - ACE if card.rank else BLANK


def packed_column(cards: Cards) -> bytes:
    return bytes(number(card) + DOWN * (not card.face_up) for card in cards)


def bits(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


@cache
def parents_in(game: Game) -> list[list[int]]:
    """For each card, those that it may be built on."""
    return [*([number(u) for u in FACES if game.follows(card, u)] for card in FACES), []]


@cache
def parent_sets(game: Game) -> list[int]:
    return [bits(parents) for parents in parents_in(game)]


@cache
def children_in(game: Game) -> list[list[int]]:
    """For each card, those that may be built on it."""
    parents = parents_in(game)
    return [[child for child in range(BLANK) if card in parents[child]] for card in range(BLANK)]


@cache
def space_fillers(game: Game) -> int:
    return bits(number(card) for card in FACES if game.fills_space(card))


def places_from(base: int) -> list[int]:
    """For each card, how many of its suit go home before it, if this rank goes first."""
    return [(card.rank - base) % KING for card in FACES]
