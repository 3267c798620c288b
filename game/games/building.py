"""What games of columns and foundations have in common."""

from collections.abc import Callable

from game.core.cards import SUITS, Card
from game.core.position import Cards, Position
from game.rules.game import Pile


def builds_on(card: Card, under: Card) -> bool:
    return card.rank + 1 == under.rank and card.red != under.red


def follows_in_suit(card: Card, under: Card) -> bool:
    return card.rank + 1 == under.rank and card.suit == under.suit


def run_length(column: Cards, follows: Callable[[Card, Card], bool] = builds_on) -> int:
    """How many face-up cards at the end of a column each follow the one before."""
    length = min(1, len(column))
    while (
        length < len(column)
        and column[-length - 1].face_up
        and follows(column[-length], column[-length - 1])
    ):
        length += 1
    return length


def turned(cards: Cards, face_up: bool) -> Cards:
    return tuple(card._replace(face_up=face_up) for card in cards)


def top_turned_up(pile: Cards) -> Cards:
    return pile if not pile or pile[-1].face_up else pile[:-1] + turned(pile[-1:], True)


def replaced(position: Position, piles: dict[int, Cards]) -> Position:
    changed = (piles.get(index, pile) for index, pile in enumerate(position.piles))
    return position._replace(piles=tuple(changed))


class Foundations:
    """Four piles that build up from the ace, a suit to each, at these places among a game's."""

    piles = tuple(Pile(f"h{suit}", home=True) for suit in SUITS)

    def __init__(self, places: range) -> None:
        self.of = dict(zip(SUITS, places, strict=True))

    def take(self, position: Position, card: Card) -> bool:
        return len(position.piles[self.of[card.suit]]) + 1 == card.rank

    def is_safe(self, position: Position, card: Card) -> bool:
        """No card that could be built on this one is still in play."""
        opposite = "SC" if card.red else "HD"
        return all(len(position.piles[self.of[suit]]) >= card.rank - 1 for suit in opposite)
