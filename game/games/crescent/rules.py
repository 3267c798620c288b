"""Crescent: two decks, sixteen open piles, and foundations that build both ways."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.cards import ACE, KING, SUITS, Card, numbered
from game.core.position import Cards, Move, Position
from game.core.shuffle import shuffled
from game.rules.game import Game, Pile

TABLEAU = range(16)
UP = range(16, 20)
DOWN = range(20, 24)
FOUNDATIONS_OF = {suit: (up, down) for suit, up, down in zip(SUITS, UP, DOWN, strict=True)}
RESHUFFLE = Move(action="reshuffle")


def are_neighbours(card: Card, other: Card) -> bool:
    """One rank apart in the same suit, counting round the corner from king to ace."""
    return card.suit == other.suit and (card.rank - other.rank) % KING in (1, KING - 1)


def wanted_rank(position: Position, foundation: int) -> int:
    """Out of range once the foundation is complete."""
    return position.piles[foundation][-1].rank + (1 if foundation in UP else -1)


def _to_foundations(position: Position, source: int) -> Iterator[Move]:
    card = position.piles[source][-1]
    for foundation in FOUNDATIONS_OF[card.suit]:
        if wanted_rank(position, foundation) == card.rank:
            yield Move(source, foundation)


def _dealt_round(cards: Sequence[Card]) -> tuple[Cards, ...]:
    return tuple(tuple(cards[first :: len(TABLEAU)]) for first in TABLEAU)


@dataclass(frozen=True)
class Crescent(Game):
    classic: bool = False  # a reshuffle only moves each pile's bottom card to its top
    reshuffles: int = 3

    piles = (
        *(Pile(f"t{pile + 1}") for pile in TABLEAU),
        *(Pile(way + suit, home=True) for way in "ud" for suit in SUITS),
    )
    hint_limit = 5
    can_go_in_circles = True

    def deal(self, number: int) -> Position:
        starters = [Card(rank, suit) for rank in (ACE, KING) for suit in SUITS]
        ranks = [*range(ACE, KING), *range(ACE + 1, KING + 1)]
        rest = sorted(Card(rank, suit) for rank in ranks for suit in SUITS)
        deck = numbered([*starters, *shuffled(rest, number)])
        foundations = tuple((card,) for card in deck[: len(starters)])
        return Position(_dealt_round(deck[len(starters) :]) + foundations, number)

    def liftable(self, position: Position, source: int) -> int:
        must_stay = 0 if source in TABLEAU else 1  # a foundation keeps its starting card
        return int(len(position.piles[source]) > must_stay)

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        if not self.liftable(position, source):
            return
        yield from _to_foundations(position, source)
        if source in TABLEAU:
            card = position.piles[source][-1]
            for target in TABLEAU:
                pile = position.piles[target]
                if pile and pile[-1].suit == card.suit and are_neighbours(card, pile[-1]):
                    yield Move(source, target)

    def moves_home(self, position: Position) -> Iterator[Move]:
        # Every view asks this many times over, so it skips the moves between piles.
        for source in TABLEAU:
            if position.piles[source]:
                yield from _to_foundations(position, source)

    def actions(self, position: Position) -> Iterator[Move]:
        if position.redeals < self.reshuffles and not self.is_won(position):
            yield RESHUFFLE

    @property
    def blind_shuffles(self) -> int:
        return 0 if self.classic else self.reshuffles

    def apply(self, position: Position, move: Move) -> Position:
        if move != RESHUFFLE:
            return position.after(move)
        tableau, redeal = position.piles[: len(TABLEAU)], position.redeals + 1
        if self.classic:
            tableau = tuple(pile[1:] + pile[:1] for pile in tableau)
        else:
            # Sorted first, so the result depends on which cards are left and not on where.
            cards = sorted(card for pile in tableau for card in pile)
            tableau = _dealt_round(shuffled(cards, position.deal, redeal))
        return position._replace(piles=tableau + position.piles[len(TABLEAU) :], redeals=redeal)
