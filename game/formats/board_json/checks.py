"""Checks that the boards of several games share. Each raises an error that names the cause."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from game.core.cards import Card
from game.core.messages import verbatim
from game.core.position import Position
from game.errors import InputError
from game.games.patterns import PatternGame
from game.rules.game import Game
from game.rules.seen import deck

_MOST_CARDS_NAMED = 13

Faces = Counter[tuple[int, str]]


def refusal(text: str) -> InputError:
    return InputError(verbatim(text))


def face(card: Card) -> str:
    """Even of a card that is face down."""
    return Card(card.rank, card.suit).face


def faces_in(position: Position) -> Faces:
    return Counter((card.rank, card.suit) for pile in position.piles for card in pile)


def _named(faces: Faces) -> str:
    names = [Card(*each).face for each in sorted(faces.elements(), key=lambda f: f[::-1])]
    more = len(names) - _MOST_CARDS_NAMED
    return " ".join(names[:_MOST_CARDS_NAMED]) + (f" and {more} more" if more > 0 else "")


def check_deck(game: Game, position: Position) -> None:
    given, wanted = faces_in(position), deck(game)
    foreign = Counter(each for each in given if each not in wanted)
    if foreign:
        suits = " and ".join(sorted({suit for _, suit in wanted}))
        raise refusal(f"This game's cards are all of suit {suits}. It has no {_named(foreign)}.")
    if given != wanted:
        copies = max(wanted.values())
        times = {1: "once", 2: "twice"}.get(copies, f"{copies} times")
        faults = {"Missing": wanted - given, "Too many": given - wanted}
        named = (f"{fault}: {_named(faces)}." for fault, faces in faults.items() if faces)
        raise refusal(" ".join([f"The board must have each card {times}.", *named]))


def check_face_up(game: Game, position: Position, piles: Iterable[int]) -> None:
    for index in piles:
        for card in position.piles[index]:
            if not card.face_up:
                raise refusal(
                    f"Pile {game.piles[index].name} has {face(card).lower()} face down, "
                    f"where the rules have it face up. Write {face(card)}."
                )


def check_single(game: Game, position: Position, piles: Iterable[int]) -> None:
    for index in piles:
        if (count := len(position.piles[index])) > 1:
            raise refusal(f"Pile {game.piles[index].name} holds one card at most, not {count}.")


def check_foundation(game: Game, position: Position, index: int, order: list[Card]) -> None:
    """`order` is the foundation when it is complete."""
    name, pile = game.piles[index].name, position.piles[index]
    for place, (card, due) in enumerate(zip(pile, order, strict=False), 1):
        if face(card) != due.face:
            raise refusal(
                f"Foundation {name} is out of order: "
                f"card {place} from the bottom must be {due.face}, not {face(card)}."
            )
    if len(pile) > len(order):
        raise refusal(f"Foundation {name} ends at {order[-1].face}, but has more cards on it.")


def check_column(game: Game, position: Position, index: int) -> None:
    """Face-down cards, and then at least one that is face up."""
    name, pile = game.piles[index].name, position.piles[index]
    if pile and not pile[-1].face_up:
        raise refusal(
            f"Pile {name} ends in {face(pile[-1]).lower()}, face down, but a column's top card "
            "is face up. List its cards bottom first, the face-up ones in upper case."
        )
    for under, card in pairwise(pile):
        if under.face_up and not card.face_up:
            raise refusal(
                f"Pile {name} has {face(card).lower()} face down on {under.face}, which is face up."
            )


def check_pattern(game: PatternGame, position: Position) -> None:
    check_single(game, position, game.pattern.slots)
    for slot, covers in enumerate(game.pattern.covers):
        for cover in covers:
            if position.piles[cover] and not position.piles[slot]:
                raise refusal(
                    f"Pile {game.piles[slot].name} is empty, but its card cannot have left "
                    f"while {game.piles[cover].name} covers it."
                )
