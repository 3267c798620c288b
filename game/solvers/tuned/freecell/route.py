"""Remembering the solver's steps, and turning them into the game's moves."""

from array import array
from collections.abc import Iterable, Iterator

from game.core.position import Move, Position
from game.rules.game import Game
from game.solvers.bitsets import members
from game.solvers.tuned.freecell.building import building
from game.solvers.tuned.freecell.cards import (
    CELL,
    EMPTY_COLUMN,
    HOME,
    code,
    needed_cards,
    sent_home,
)
from game.solvers.tuned.freecell.packed import Step

START = 0
Placing = tuple[int, int]  # a step's card and place


class Routes:
    """Routes from one position, each known by a number. They lie in flat arrays, since
    linked objects would make the garbage collector's pauses grow with the search."""

    def __init__(self, game: Game, position: Position) -> None:
        self._game = game
        self._position = position
        self._before = array("i", [START])
        self._cards, self._places = bytearray(1), bytearray(1)

    def extended(self, route: int, step: Step) -> int:
        card, place, _, _, _ = step
        self._before.append(route)
        self._cards.append(card)
        self._places.append(place)
        return len(self._before) - 1

    def moves(self, route: int) -> tuple[Move, ...]:
        steps = []
        while route != START:
            steps.append((self._cards[route], self._places[route]))
            route = self._before[route]
        return tuple(_real_moves(self._game, self._position, reversed(steps)))


def _real_moves(game: Game, position: Position, steps: Iterable[Placing]) -> Iterator[Move]:
    """Give each step its piles, and spell out the safe moves between the steps."""
    piles = [[code(card) for card in pile] for pile in position.piles]
    pile_of = {card: index for index, pile in enumerate(piles) for card in pile}
    needed, remaining = needed_cards(game, position), iter(steps)
    safe_cards = building(game).safe_cards

    def next_step() -> Placing | None:
        for card in members(safe_cards(needed)):
            if card in pile_of and piles[pile_of[card]][-1] == card:
                return card, HOME
        return next(remaining, None)

    for card, place in iter(next_step, None):
        if place == HOME:
            target = game.foundation_piles[card & 3]
            needed = sent_home(needed, 1 << card)
        elif place in (CELL, EMPTY_COLUMN):
            candidates = game.cell_piles if place == CELL else game.column_piles
            target = next(index for index in candidates if not piles[index])
        else:
            target = pile_of[place]
        source = pile_of[card]
        height = piles[source].index(card)
        yield Move(source, target, len(piles[source]) - height)
        for carried in piles[source][height:]:
            piles[target].append(carried)
            pile_of[carried] = target
        del piles[source][height:]
