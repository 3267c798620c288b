"""A second simple player, to check the levels against. It shares nothing with `game.players`.

It plays on the real rules. It makes the move that `Advice.rate` likes best after some noise,
unless that leads to a position that it has been in.
"""

from random import Random
from typing import NamedTuple

from game.core.position import Position
from game.games import variant_of
from game.games.spider.rules import STOCK, Spider

NOISE = 15  # on the scale of the ratings
PATIENCE = 80  # moves that neither bring a card home nor turn one up, before it gives up
# After this many in Spider it fills the spaces and deals. By the ratings alone, it would empty a
# space again as soon as it had filled it, and so lose the games that were going best.
RESTLESS = 25


class State(NamedTuple):
    position: Position
    furthest: int  # the best standing so far
    idle: int = 0  # moves since then
    over: bool = False


class SecondPlayer:
    def __init__(self, game, seed):
        self._game = game
        self._advice = variant_of(game).advice
        self._random = Random(seed).random

    def play(self, opening, tries=1):
        """The position in which it wins or gives up.

        With more `tries`, it plays each stretch up to a draw that often, and keeps the best.
        """
        state, visited = State(opening, self._standing(opening)), {opening}
        while not state.over:
            stretches = [self._stretch(state, visited) for _ in range(tries)]
            state, met = max(stretches, key=lambda end: self._standing(end[0].position))
            visited |= met
        return state.position

    def _standing(self, position):
        return self._game.cards_home(position) - len(position.face_down())

    def _stretch(self, state, visited):
        """The state after the next draw or reshuffle, and the positions met on the way."""
        game, met = self._game, set()
        position, furthest, idle, _ = state
        while idle < PATIENCE and not game.is_won(position):
            for move in self._in_order(position, idle):
                after = game.apply(position, move)
                if after not in met and after not in visited:
                    break
            else:
                break
            met.add(position := after)
            standing = self._standing(position)
            furthest, idle = (standing, 0) if standing > furthest else (furthest, idle + 1)
            if move.action:
                return State(position, furthest, idle), met
        return State(position, furthest, idle, over=True), met

    def _in_order(self, position, idle):
        """The moves rated above a draw or a reshuffle, then that, and then all the rest."""
        game, rate = self._game, self._advice.rate
        to_beat = max((rate(position, move) for move in game.actions(position)), default=0)
        wants_a_row = isinstance(game, Spider) and position.piles[STOCK] and idle >= RESTLESS

        def preference(move):
            rating = rate(position, move)
            tier = 1 if move.action else 2 * (rating > to_beat)
            if wants_a_row and (move.action or _fills_a_space(position, move)):
                tier = 3
            return tier, rating + NOISE * self._random()

        return sorted(game.legal_moves(position), key=preference, reverse=True)


def _fills_a_space(position, move):
    return not position.piles[move.target] and bool(position.left_behind(move))
