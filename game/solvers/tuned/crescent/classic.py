"""The search for classic Crescent, where a reshuffle moves each pile's bottom card to its top.

That is a move like any other, and its result can be scored. But a position with reshuffles in hand
has no fair price beside one without, so each phase has its own frontier, and they take turns. No
move is left out, so empty frontiers prove a loss.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice, pairwise

from game.core.position import Position
from game.games.crescent import Crescent
from game.solvers.leftovers import free_after
from game.solvers.search import EXPANDED, Crowding, Frontier, Search, Status
from game.solvers.tuned.crescent.packed import (
    FOUNDATIONS_OF,
    NEIGHBOURS,
    Plan,
    State,
    pack,
    successors,
)
from game.solvers.tuned.crescent.weights import ClassicWeights

# Holding this many positions, the search gives up, which bounds its memory.
MOST_POSITIONS = 400_000

# A state as one string, which takes a third of the memory: the piles and then the foundations.
Row = bytes
_HOMES = 2 * len(FOUNDATIONS_OF)


def _row(state: State) -> Row:
    piles, homes = state
    return b"\0".join((*piles, homes))


def _state(row: Row) -> State:
    *piles, homes = row.split(b"\0")
    return tuple(piles), homes


def rotated(state: State) -> State:
    piles, homes = state
    return tuple([pile[1:] + pile[:1] for pile in piles]), homes


def _pile_cost(weights: ClassicWeights, reshuffles: int, pile: bytes) -> int:
    if not pile:
        return weights.empty_pile
    breaks = [card not in NEIGHBOURS[under] for under, card in pairwise(pile)]
    return (
        weights.card_left * len(pile)
        + weights.breaks[min(sum(breaks), len(weights.breaks) - 1)]
        - weights.low_break * sum(breaks[:reshuffles])
    )


class _Phase:
    """The positions found with this many reshuffles left."""

    def __init__(self, reshuffles: int, weights: ClassicWeights) -> None:
        self.share = weights.shares[reshuffles]
        # A position that is its own parent begins the phase.
        self.parents: dict[Row, Row] = {}
        free_after(self, self.parents)
        self._pile_cost = lru_cache(maxsize=1 << 14)(partial(_pile_cost, weights, reshuffles))
        self.frontier: Frontier[tuple[Row, int]]  # with the cost of the steps to it
        self.frontier = Frontier(Crowding(lambda node: node[0][-_HOMES:], weights.crowding))

    def add(self, state: State, parent: Row | None, spent: int) -> None:
        if (row := _row(state)) not in self.parents:
            self.parents[row] = parent or row
            self.frontier.push(sum(map(self._pile_cost, state[0])) + spent, (row, spent))

    def back_from(self, row: Row) -> Iterator[State]:
        yield _state(row)
        while (parent := self.parents[row]) != row:
            yield _state(row := parent)


def _plan(phases: list[_Phase], won: Row) -> Plan:
    plan: Plan = []
    for phase in reversed(phases):
        states = list(phase.back_from(won))[::-1]
        steps = [
            next(step for step, child in successors(state) if child == after)
            for state, after in pairwise(states)
        ]
        plan.insert(0, (states[0], steps))
        piles, homes = states[0]
        won = _row((tuple(pile[-1:] + pile[:-1] for pile in piles), homes))
    return plan


def find_plan(
    game: Crescent, position: Position, weights: ClassicWeights
) -> Search[tuple[Status, Plan]]:
    phases = [_Phase(n, weights) for n in range(game.rules.reshuffles - position.redeals, -1, -1)]
    phases[0].add(pack(position), None, 0)
    while any(phase.frontier for phase in phases):
        if sum(len(phase.parents) for phase in phases) > MOST_POSITIONS:
            return "unknown", []
        for number, phase in enumerate(phases, 1):
            for row, spent in islice(phase.frontier, max(1, phase.share)):
                state = _state(row)
                if not any(state[0]):
                    return "solved", _plan(phases[:number], row)
                yield EXPANDED
                spent += weights.step
                for _, child in successors(state):
                    phase.add(child, row, spent)
                if number < len(phases):
                    phases[number].add(rotated(state), None, spent)
    return "unsolvable", []
