"""The ways to turn up an unseen card, each scored by what could be done after it."""

from collections import deque
from heapq import heappop, heappush
from typing import NamedTuple

from game.coach.planners.klondike.scoring import Scorer
from game.solvers.search import EXPANDED, PAUSE, Search
from game.solvers.tuned.klondike.packed import Packed, State, Step, has_blank
from game.solvers.tuned.klondike.pruning import successors

POSITIONS_BEFORE = 1_000  # searched for ways to turn a card, or more if that finds none
SHORTEST_COMPARED = 3
OTHERS_COMPARED = 21
POSITIONS_AFTER = 8  # searched beyond each of those


class Turn(NamedTuple):
    score: int
    steps: list[Step]
    state: State


def best_turns(packed: Packed, scorer: Scorer) -> Search[list[Turn]]:
    """The best first. If there are none, it is proved that no unseen card can be turned."""
    ways = yield from _ways_to_turn(packed)
    if len(ways) < 2:
        return [Turn(0, steps, state) for state, steps in ways.items()]
    turns = []
    for state, steps in ways.items():
        yield PAUSE
        turns.append(Turn(scorer.at_turn(state, len(steps)), steps, state))
    # The shortest ways leave most still to do, so a first glance undervalues them.
    shortest, others = turns[:SHORTEST_COMPARED], turns[SHORTEST_COMPARED:]
    others.sort(key=lambda turn: -turn.score - scorer.later(turn.state))
    compared = []
    for turn in shortest + others[:OTHERS_COMPARED]:
        outlook = yield from _outlook(packed, scorer, turn.state)
        compared.append(turn._replace(score=turn.score + outlook))
    return sorted(compared, key=lambda turn: -turn.score)


def _ways_to_turn(packed: Packed) -> Search[dict[State, list[Step]]]:
    """Breadth-first, since the fewer steps a way takes, the more choices it leaves open."""
    ways: dict[State, list[Step]] = {}
    visited, expanded = {packed.start}, 0
    # A state, the steps to it, and the steps that could have been taken one step sooner.
    queue: deque[tuple[State, list[Step], list[Step]]] = deque([(packed.start, [], [])])
    while queue and (expanded < POSITIONS_BEFORE or not ways):
        yield EXPANDED
        expanded += 1
        state, steps, passed_over = queue.popleft()
        possible: list[Step] = []
        for step, child in successors(packed, state):
            possible.append(step)
            if has_blank(child):
                # A step that the turn does not need is better taken once the card is known.
                if step not in passed_over:
                    ways.setdefault(child, [*steps, step])
            elif child not in visited:
                visited.add(child)
                queue.append((child, [*steps, step], possible))
    return ways


def _outlook(packed: Packed, scorer: Scorer, start: State) -> Search[int]:
    """A short best-first search of what can follow, whatever the turned card proves to be."""
    scores = {start: scorer.later(start)}
    heap = [(0, start)]
    for _ in range(POSITIONS_AFTER):
        if not heap:
            break
        yield EXPANDED
        for _, child in successors(packed, heappop(heap)[1]):
            if child not in scores:
                scores[child] = scorer.later(child)
                heappush(heap, (-scores[child], child))
    return max(scores.values()) + scorer.prospects(scores)
