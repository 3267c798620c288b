"""Cards whose faces nobody here knows, as in a game that is played with a real deck.

One that lies face up is awaited: the game goes no further until the player has named it. Naming it
is a move, written as its face.
"""

from collections import Counter
from functools import cache

from game.core.cards import UNSEEN, Card
from game.core.position import Position, turned
from game.rules.dealing import deck_for, settled
from game.rules.piles import Piles


@cache
def deck(game: Piles) -> Counter[tuple[int, str]]:
    """How many cards a game has of each rank and suit."""
    return Counter(sorted((card.rank, card.suit) for card in deck_for(game.rules, 1)))


def has_unseen(position: Position) -> bool:
    return not position.deal and any(c.rank == UNSEEN for pile in position.piles for c in pile)


def unseen_faces(game: Piles, position: Position) -> list[Card]:
    """The faces that the unseen cards must have between them, in the order of a sorted deck."""
    known = Counter((card.rank, card.suit) for pile in position.piles for card in pile)
    return [Card(*face) for face in (deck(game) - known).elements()]


def with_faces(position: Position, faces: list[Card]) -> Position:
    """One way that the cards could lie: these faces, given to the unseen cards in turn."""
    left = iter(faces)
    piles = (
        tuple(Card(*next(left)[:2], c.id, c.face_up) if c.rank == UNSEEN else c for c in pile)
        for pile in position.piles
    )
    return position._replace(piles=tuple(piles))


def awaited(position: Position) -> Card | None:
    """The card that has to be named next. A numbered deal never has one."""
    piles = () if position.deal else position.piles
    return next((c for pile in piles for c in pile if c.rank == UNSEEN and c.face_up), None)


def named(game: Piles, position: Position, face: str) -> Position:
    """With the awaited card known. It may finish a run, and so turn up another."""
    wanted, known = awaited(position), Card.parse(face)
    piles = (
        tuple(known._replace(id=card.id) if card == wanted else card for card in pile)
        for pile in position.piles
    )
    return settled(game, deduced(game, position._replace(piles=tuple(piles))), game.column_piles)


def spent_pile(game: Piles) -> int | None:
    """The pile whose buried cards never come back into play, if there is one."""
    name = {"pairs": "out", "waste": "waste"}.get(game.rules.home)
    return game.pile_index[name] if name else None


def deduced(game: Piles, position: Position) -> Position:
    """With no card unknown, if those that are left are all alike or all out of play."""
    if not has_unseen(position):
        return position
    faces, spent = unseen_faces(game, position), spent_pile(game)
    if len(set(faces)) == 1:
        return with_faces(position, faces)
    if spent is None or len(faces) > sum(not card.face_up for card in position.piles[spent]):
        return position
    piles = list(with_faces(position, faces).piles)
    piles[spent] = turned(piles[spent], True)
    return position._replace(piles=tuple(piles))


def in_hindsight(earlier: Position, later: Position) -> Position:
    """The earlier position, with every face that has been learnt by the later one."""
    faces = {card.id: card[:2] for pile in later.piles for card in pile}
    piles = (
        tuple(Card(*faces[c.id], c.id, c.face_up) if c.rank == UNSEEN else c for c in pile)
        for pile in earlier.piles
    )
    return earlier._replace(piles=tuple(piles))
