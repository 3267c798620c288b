"""A guided first game: cards laid out to be won in a few moves, each of which shows one rule."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from game.core.cards import RANKS, Card
from game.core.messages import Message, _
from game.core.position import Position
from game.rules.game import Game

FINISH = "finish"  # in place of a move: the Finish button


class Step(NamedTuple):
    move: str  # in notation
    text: Message


LAST_STEP = Step(FINISH, _("Nothing is in the way now. Finish sends the rest home."))


class Lesson(NamedTuple):
    piles: Mapping[str, str]  # as `laid_out` takes them
    steps: Sequence[Step]
    shuffle: int = 0  # the deal whose reshuffles it has, if it makes one


def laid_out(game: Game, piles: Mapping[str, str]) -> Position:
    """A position from piles such as {"t1": "as 2H"}. Lower case is face down."""
    ids = count()

    def card(face: str) -> Card:
        return Card.parse(face.upper())._replace(id=next(ids), face_up=not face.islower())

    return Position(tuple(tuple(map(card, piles.get(p.name, "").split())) for p in game.piles))


def up_to(face: str) -> str:
    """A foundation built from the ace to this card."""
    return " ".join(rank + face[1] for rank in RANKS[: RANKS.index(face[0]) + 1])


def down_to(face: str) -> str:
    """A foundation built from the king to this card."""
    return " ".join(rank + face[1] for rank in reversed(RANKS[RANKS.index(face[0]) :]))
