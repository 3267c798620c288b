"""The solver for rules that no other supports: a search that asks the game for every move.

It is slow, but it knows no rule, prunes nothing and merges only equal positions, so its verdicts
hold for any game.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.core.position import Cards, Move, Position
from game.rules.game import Game
from game.solvers.progress import find_progress
from game.solvers.search import Goal, Goals, GraphSearch, Search, Verdict

# It gives up once it holds this many positions, which bounds its memory.
MOST_POSITIONS = 100_000


class Weights(NamedTuple):
    """What is good in most solitaires. They only order the search, so none can change a verdict."""

    card_home: int  # a credit
    pile_in_use: int  # an empty cell or column gives room to move
    face_down: int  # a card under a face-up one, still to be turned
    in_stock: int  # about what the card will cost in the waste, so that drawing is not put off
    over_lower: int  # a card above a lower one, which is likely to be needed first
    out_of_sequence: int  # a card that is not one rank below the card under it
    step: int  # keeps routes direct
    crowding: int  # for each doubling of the positions expanded with as many cards home


WEIGHTS = Weights(
    card_home=20,
    pile_in_use=10,
    face_down=20,
    in_stock=20,
    over_lower=10,
    out_of_sequence=10,
    step=1,
    crowding=10,
)


class _RealRules:
    def __init__(self, game: Game, weights: Weights) -> None:
        self.step_cost = weights.step
        self.crowding_cost = weights.crowding
        self._game = game
        self._weights = weights

    def successors(self, state: Position) -> Iterator[tuple[Move, Position]]:
        for move in self._game.legal_moves(state):
            yield move, self._game.apply(state, move)

    def is_goal(self, state: Position) -> bool:
        return self._game.is_won(state)

    def estimate(self, state: Position) -> int:
        game, weights = self._game, self._weights
        piles = (state.piles[index] for index in game.playing_piles)
        disorder = sum(_pile_cost(pile, weights) for pile in piles if pile)
        return disorder - weights.card_home * game.cards_home(state)

    def region(self, state: Position) -> int:
        return self._game.cards_home(state)


@lru_cache(maxsize=1 << 12)
def _pile_cost(pile: Cards, weights: Weights) -> int:
    if not pile[-1].face_up:
        return weights.in_stock * len(pile)
    cost, lowest = weights.pile_in_use, pile[0].rank
    for under, card in pairwise(pile):
        cost += weights.face_down * (not under.face_up)
        cost += weights.over_lower * (card.rank > lowest)
        cost += weights.out_of_sequence * (card.rank + 1 != under.rank)
        lowest = min(lowest, card.rank)
    return cost


def solve(game: Game, position: Position, weights: Weights = WEIGHTS) -> Search[Verdict]:
    search = GraphSearch(_RealRules(game, weights), position)
    status, moves = yield from search.find_verdict(MOST_POSITIONS)
    return Verdict(status, tuple(moves))


def weights_for(game: Game, goal: Goal) -> Weights:
    return WEIGHTS


GOALS: Goals = {"win": solve, "progress": find_progress}
