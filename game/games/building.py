"""What games of columns and foundations have in common."""

from collections.abc import Callable, Container, Iterable

from game.cards import KING, SUIT_NAMES, SUITS, Card
from game.rules import Cards, Move, Pile, Position


def builds_on(card: Card, under: Card) -> bool:
    return card.rank + 1 == under.rank and card.red != under.red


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
    return position._replace(piles=tuple(piles.get(n, p) for n, p in enumerate(position.piles)))


class Foundations:
    """Four piles that build up from the ace, a suit to each, at these places among a game's."""

    piles = tuple(
        Pile(f"h{suit}", f"{SUIT_NAMES[suit]} foundation", home=True, mark=suit) for suit in SUITS
    )

    def __init__(self, places: range) -> None:
        self.of = dict(zip(SUITS, places, strict=True))

    def take(self, position: Position, card: Card) -> bool:
        return len(position.piles[self.of[card.suit]]) + 1 == card.rank

    def is_safe(self, position: Position, card: Card) -> bool:
        """No card that could be built on this one is still in play."""
        opposite = "SC" if card.red else "HD"
        return all(len(position.piles[self.of[suit]]) >= card.rank - 1 for suit in opposite)

    def safe_move(
        self, position: Position, sources: Iterable[int], kept: Container[int]
    ) -> Move | None:
        for source in sources:
            for card in position.piles[source][-1:]:
                goes = self.take(position, card) and self.is_safe(position, card)
                if goes and card.id not in kept:
                    return Move(source, self.of[card.suit])
        return None

    @staticmethod
    def refusal(foundation: Cards, suit: str, cards: int) -> str:
        if cards > 1:
            return "Cards go to a foundation one at a time."
        if len(foundation) == KING:
            return "That foundation is complete."
        return f"That foundation needs the {Card(len(foundation) + 1, suit).name} next."
