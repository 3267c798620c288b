"""Remembering the solver's steps, and turning them into the game's moves."""

from array import array
from collections.abc import Iterable, Iterator

from game.games.freecell import CELLS, COLUMNS, FOUNDATIONS
from game.rules import Move, Position
from game.solvers.freecell.cards import (
    CELL,
    EMPTY_COLUMN,
    HOME,
    Step,
    code,
    members,
    needed_cards,
    safe_cards,
    sent_home,
)
from game.solvers.freecell.packed import Shift

START = 0


class Trails:
    """Routes from one position, each known by a number. They lie in flat arrays, since a web of
    linked objects would make the garbage collector's pauses grow with the search."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._before = array("i", [START])
        self._cards, self._places = bytearray(1), bytearray(1)

    def extended(self, trail: int, shift: Shift) -> int:
        card, place, _, _, _ = shift
        self._before.append(trail)
        self._cards.append(card)
        self._places.append(place)
        return len(self._before) - 1

    def moves(self, trail: int) -> tuple[Move, ...]:
        steps = []
        while trail != START:
            steps.append((self._cards[trail], self._places[trail]))
            trail = self._before[trail]
        return tuple(_real_moves(self._position, reversed(steps)))


def _real_moves(position: Position, steps: Iterable[Step]) -> Iterator[Move]:
    """Give each step its piles, and spell out the safe moves between the steps."""
    piles = [[code(card) for card in pile] for pile in position.piles]
    pile_of = {card: index for index, pile in enumerate(piles) for card in pile}
    needed, remaining = needed_cards(position), iter(steps)

    def next_step() -> Step | None:
        for card in members(safe_cards(needed)):
            if card in pile_of and piles[pile_of[card]][-1] == card:
                return card, HOME
        return next(remaining, None)

    for card, place in iter(next_step, None):
        if place == HOME:
            target, needed = FOUNDATIONS[card & 3], sent_home(needed, 1 << card)
        elif place in (CELL, EMPTY_COLUMN):
            target = next(i for i in (CELLS if place == CELL else COLUMNS) if not piles[i])
        else:
            target = pile_of[place]
        source = pile_of[card]
        height = piles[source].index(card)
        yield Move(source, target, len(piles[source]) - height)
        for carried in piles[source][height:]:
            piles[target].append(carried)
            pile_of[carried] = target
        del piles[source][height:]
