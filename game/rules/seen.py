"""A position as the player knows it, with the faces that they have never seen taken out."""

from functools import cache

from game.core.cards import UNSEEN, Card
from game.core.position import Move, Position
from game.rules.game import Game
from game.rules.unknown import awaited, has_unseen

Remembered = frozenset[int]  # the ids of cards that were seen, and then turned face down again


def remember(remembered: Remembered, position: Position, move: Move, after: Position) -> Remembered:
    """Only an action, such as turning the waste over, puts a card face down."""
    return remembered | (after.face_down() - position.face_down()) if move.action else remembered


def as_seen(position: Position, remembered: Remembered = frozenset()) -> Position:
    """The deal's number goes too, since the faces follow from it.

    The rules accept the result, as far as a move that turns up an unseen card.
    """
    piles = (
        tuple(c if c.face_up or c.id in remembered else _unseen(c.id) for c in pile)
        for pile in position.piles
    )
    return Position(tuple(piles), 0, position.redeals)


@cache
def _unseen(card_id: int) -> Card:
    return Card(UNSEEN, "", card_id, False)


def unseen_in_stock(game: Game, seen: Position) -> int:
    """Or buried in the waste, as they may be in a position that was entered."""
    talon = (*game.of_kind("stock"), *game.of_kind("waste"))
    return sum(card.rank == UNSEEN for n in talon for card in seen.piles[n])


def turned_unseen(seen: Position) -> list[Card]:
    """The cards, still not known, that moves played on a position as seen have turned up."""
    return [card for pile in seen.piles for card in pile if card.rank == UNSEEN and card.face_up]


def shows_unseen(seen: Position) -> bool:
    return bool(awaited(seen))


def leaves_to_chance(game: Game, seen: Position) -> bool:
    """Whether the solver would know more of what is to come than the player can."""
    return has_unseen(seen) or game.shuffles_to_come(seen)


def reveals(game: Game, seen: Position, move: Move) -> bool:
    """Whether a move shows something that the player could not have known."""
    if move.action and game.shuffles_to_come(seen):
        return True
    return game.hides_cards and shows_unseen(game.apply(seen, move))
